#pragma once

#include "core/text/ids.h"

#include <QStringList>

namespace hearth {

/// Where an object stands once modules and repeats are unrolled: the uses of modules that lead to
/// it, and then its own resource.
struct ObjectAddress {
    struct Step {
        ElementId element;
        QString key = {}; ///< Which member, if the element is repeated.

        bool operator==(const Step &) const = default;
    };

    QList<Step> steps;

    /// The id of the unrolled object. Outside modules and repeats, that is the resource's own.
    ElementId toId() const;
    static ObjectAddress fromId(const ElementId &id);

    ObjectAddress operator+(const Step &step) const { return {steps + QList{step}}; }
    ElementId last() const { return steps.isEmpty() ? ElementId() : steps.last().element; }
    /// Of the members that it passes through.
    QStringList keys() const;
    /// The step that is taken inside the module that `uses` lead to; empty if it lies elsewhere.
    Step stepInside(const QList<ElementId> &uses) const;

    bool operator==(const ObjectAddress &) const = default;
};

/// The id of an implied resource is that of the drawn one, a colon and more.
ElementId drawnId(const ElementId &id);

} // namespace hearth
