#pragma once

#include "core/conversion/moduleconversion.h"

namespace hearth::conversion {

/// Where a translated value does not mean what its source does.
struct Disagreement {
    bool withPresentValues = false;
    QList<ElementId> parameters = {}; ///< Those for which another value gives another result.

    explicit operator bool() const { return withPresentValues || !parameters.isEmpty(); }
};

/// Works a value and its translation out, each as its own tool would: with the present values, and
/// with samples for each parameter. What only the cloud knows is taken for some text. A sample that
/// makes the other tool fail is no disagreement, since nobody is misled by it. In HOT,
/// `indexVariable` is the text that a group replaces by its member's number.
Disagreement disagreementOf(const ModuleConversion &job, const Expression &source,
                            const Expression::Transform &translate,
                            const QString &indexVariable = {});

/// The simpler form of a value of HCL, if it gives the same with the parameters' present values and
/// can have the same type. Otherwise the value.
Expression shortcutInHcl(const ModuleConversion &job, const Expression &value,
                         const Expression &simpler);

/// Applies the function to each part that is computed, inside lists and maps that are written out.
Expression withComputedParts(const Expression &value, const Expression::Transform &transform);

/// The value with the present values of those parameters in their places.
Expression withValuesOf(const ModuleConversion &job, const QList<ElementId> &parameters,
                        const Expression &value);

} // namespace hearth::conversion
