#pragma once

#include "core/text/mappedtext.h"

namespace hearth {

struct LineChanges {
    QList<int> added = {}; ///< The later text's lines that are new or changed, counted from 0.
    int removed = 0;

    bool isEmpty() const { return added.isEmpty() && removed == 0; }
};

/// A line that its owner had before counts as unchanged, wherever it stands now.
LineChanges changesBetween(const MappedText &before, const MappedText &after);

} // namespace hearth
