#pragma once

#include "core/catalog/target.h"

#include <QStringList>

namespace hearth {

struct Definition {
    QString term;
    QString meaning;
    QString counterpart; ///< A sentence on how the other language says it.
};

/// Explains the type, property, function or keyword at a column of the last line. The lines are
/// those of an exported file, from the start of a block or earlier.
std::optional<Definition> define(const QStringList &lines, qsizetype column, Target target);

} // namespace hearth
