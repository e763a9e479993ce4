#pragma once

#include "core/model/design.h"

namespace hearth {

/// What may stand in place of the word that is being typed.
struct Completions {
    qsizetype start = 0; ///< Where that word begins.
    QStringList words = {}; ///< Addresses, attributes, and functions with their opening bracket.
};

/// Takes a text form up to the cursor, and completes the word of an open `${…}`. After a bare `$`,
/// as in `$key`, it gives whole values such as `${var.key_name}`, which start at that sign.
Completions completionsFor(const Module &module, const QString &typed);

} // namespace hearth
