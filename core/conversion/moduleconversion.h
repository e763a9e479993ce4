#pragma once

#include "core/model/design.h"
#include "core/recognition/access.h"
#include "core/recognition/moduleedits.h"
#include "core/text/diagnostic.h"

#include <QSet>

namespace hearth::conversion {

class ModuleUses;

/// The state of one module's conversion to the other format, for one set of values.
struct ModuleConversion {
    Module module;
    Target from;
    /// The values of its parameters. A list or a map may hold references into the parameter itself,
    /// where only its shape is known.
    KnownValues known;
    /// The parameters, and the parts of them, that are given an object's id rather than its name.
    QList<Expression> ids;
    ModuleUses *uses = nullptr; ///< Converts the modules that it uses.
    Diagnostics diagnostics = {};
    QSet<ElementId> constants
        = {}; ///< The inputs of a module that its use gives no changeable value.
    /// The inputs of a module that get a name in HOT where they got an id in HCL.
    QSet<ElementId> namesForIds = {};
    QMap<ElementId, Subject> fixed = {}; ///< Each fixed parameter, with a value that holds it.
    QSet<ElementId> refused = {}; ///< The elements that have something which is not converted.
    QSet<ElementId> switchedOff = {}; ///< The resources whose conditions are now false.
    QSet<ElementId> mustDecide = {}; ///< Those whose conditions are not to stay open.
    bool keepsFormat
        = false; ///< It is only being worked out, and keeps what the other format lacks.

    std::optional<Module> recognised
        = {}; ///< A state in which there was nothing left to recognise.

    Target to() const { return otherThan(from); }

    /// Moves into catalog kinds and properties whatever the passes so far have made recognisable.
    void recognise();

    void warn(const Subject &subject, const QString &code, const QString &summary,
              const QString &remedy);
    /// Reports something that the other format cannot express, and returns the gap marker to put in
    /// its place.
    Expression refuse(const Subject &subject, const QString &what, const QString &remedy = {});
    /// Records that the current values of these parameters are now hard-coded in the subject.
    void fix(const Subject &subject, const QList<ElementId> &parameters);

    /// Evaluates with those values, as far as the other format needs that.
    Expression simplified(const Expression &value, const KnownValues &values = {}) const;
    /// Evaluates with everything that is known, the arguments of resources included.
    Expression presentValue(const Expression &value) const;
    /// The parameters with known values that the value refers to directly.
    QList<ElementId> knownIn(const Expression &value) const;
    /// The parameters that presentValue() would read, including those reached through resources and
    /// modules.
    QList<ElementId> knownBehind(const Expression &value) const;
    /// Like presentValue(), for a value that the conversion decides on for good. It also calls
    /// fix() for the parameters involved.
    Expression decided(const Subject &subject, const Expression &value);
};

/// Keeps the value's lists, maps and constants, and replaces every other part by the path to it
/// inside `whole`.
Expression shapeOf(const Expression &value, const Expression &whole);

} // namespace hearth::conversion
