#pragma once

#include "core/toolchecks/hcltypes.h"
#include "core/toolchecks/sourcecheck.h"

namespace hearth::toolchecks {

/// Throws a Diagnostic for what OpenTofu refuses in an expression as it is written, even inside
/// `try` or on a side of a choice that is not taken.
void checkAsWritten(const Module &module, const Expression &value);

/// The value with the text of each template that is at hand in place of the call that fills it.
/// Throws a Diagnostic if a template uses a variable that it is not given.
Expression withTemplatesFilled(const Module &module, const Expression &value,
                               const KnownValues &known);

/// Whether a count or the keys of a for_each depend on a value that is known only after applying.
bool needsApply(const HclTypes &types, const Expression &countOrKeys);

/// Throws a Diagnostic unless the code is a type that a variable can have.
void checkTypeConstraint(const Expression &code);

} // namespace hearth::toolchecks
