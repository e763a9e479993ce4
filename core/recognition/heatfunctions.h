#pragma once

#include "core/expression/expression.h"

namespace hearth::recognition {

/// The first `heat_template_version` that has the function; empty if the word names none.
QString versionThatAdds(const QString &function);

/// Text with each key of the map replaced by its value, as `str_replace` does it: the longest key
/// first, and never inside a value.
Expression withReplacements(const Expression &text, const expr::Map &replacements);

/// Translates a call of a Heat function, whose argument is already translated, into the model's
/// expression. Any other value, and a call with no translation, is returned unchanged.
Expression withoutHeatCall(const Expression &node);

} // namespace hearth::recognition
