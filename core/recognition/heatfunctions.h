#pragma once

#include "core/expression/expression.h"

namespace hearth::recognition {

/// The first `heat_template_version` that has the function; empty if the word names none.
QString versionThatAdds(const QString &function);

/// Text with each key of the map replaced by its value, as `str_replace` does it: the longest key
/// first, and never inside a value.
Expression withReplacements(const Expression &text, const expr::Map &replacements);

/// A call of one of Heat's functions, whose argument is already in the model's terms, in those
/// terms too. Any other value, and a call that has no such form, stays as it is.
Expression withoutHeatCall(const Expression &node);

} // namespace hearth::recognition
