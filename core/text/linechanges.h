#pragma once

#include "core/text/mappedtext.h"

namespace hearth {

/// How many items two sequences share at their start, and how many more at their end.
template<typename Sequence>
std::pair<qsizetype, qsizetype> sharedEnds(const Sequence &a, const Sequence &b)
{
    const qsizetype head = std::ranges::mismatch(a, b).in1 - a.begin();
    return {head,
            std::mismatch(a.rbegin(), a.rend() - head, b.rbegin(), b.rend() - head).first
                - a.rbegin()};
}

struct LineChanges {
    QList<int> added = {}; ///< The later text's lines that are new or changed, counted from 0.
    int removed = 0;

    bool isEmpty() const { return added.isEmpty() && removed == 0; }
};

/// A line that its owner had before counts as unchanged, wherever it stands now.
LineChanges changesBetween(const MappedText &before, const MappedText &after);

} // namespace hearth
