#pragma once

#include "core/model/design.h"

namespace hearth {

/// A compact copy of a design, for the undo history. It stores only how its resources and places
/// differ from a base design that many snapshots share.
class Snapshot
{
public:
    /// It is its own base.
    explicit Snapshot(const Design &design = {});
    /// Shares the base of the other, unless the design has moved too far from that.
    Snapshot(const Design &design, const Snapshot &other);

    Design design() const;

private:
    /// Resources that follow each other in the base, and then one of its own, if any.
    struct Run {
        qsizetype first = 0;
        qsizetype count = 0;
        bool endsInOwn = false;
    };
    struct Difference {
        ElementId module;
        std::optional<QList<Run>> runs = {}; ///< Nothing if the resources are the base's.
        ElementList<Resource> own = {};
        Layout placed = {};
        QList<ElementId> unplaced = {};
    };

    static Difference differenceOf(const Module &module, const Module &base);

    Design m_base;
    Design m_rest; // Without the resources and the layout of each module that has a difference.
    QList<Difference> m_differences;
};

} // namespace hearth
