#pragma once

#include "core/model/design.h"

namespace hearth {

/// What may stand in place of the word that is being typed.
struct Completions {
    qsizetype start = 0; ///< Where that word begins.
    QStringList words = {}; ///< Addresses, attributes, and functions with their opening bracket.
};

/// Takes a text form up to the cursor. Outside a `${…}` there is nothing to complete.
Completions completionsFor(const Module &module, const QString &typed);

} // namespace hearth
