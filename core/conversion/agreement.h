#pragma once

#include "core/conversion/moduleconversion.h"

namespace hearth::conversion {

/// How a translated value differs in meaning from the original.
struct Disagreement {
    bool withPresentValues = false;
    QList<ElementId> parameters = {}; ///< Those for which another value gives another result.

    explicit operator bool() const { return withPresentValues || !parameters.isEmpty(); }
};

/// Evaluates a value and its translation, each as its own tool would: with the current parameter
/// values, and with samples for each parameter. Values that only the cloud knows become placeholder
/// text. A sample on which the other tool fails does not count, since a failure misleads nobody. In
/// HOT, `indexVariable` is the text that a group replaces by its member's number.
Disagreement disagreementOf(const ModuleConversion &job, const Expression &source,
                            const Expression::Transform &translate,
                            const QString &indexVariable = {});

/// Returns the simpler form of an HCL value if it has the same result with the current parameter
/// values and can have the same type. Otherwise returns the value unchanged.
Expression shortcutInHcl(const ModuleConversion &job, const Expression &value,
                         const Expression &simpler);

/// Applies the function to each part that is computed, inside lists and maps that are written out.
Expression withComputedParts(const Expression &value, const Expression::Transform &transform);

/// The value with those parameters replaced by their current values.
Expression withValuesOf(const ModuleConversion &job, const QList<ElementId> &parameters,
                        const Expression &value);

} // namespace hearth::conversion
