#pragma once

#include "core/text/mappedtext.h"

#include <span>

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

/// A part of one sequence, and the part of another that stands in its place.
struct Hunk {
    qsizetype oldStart;
    qsizetype oldEnd;
    qsizetype newStart;
    qsizetype newEnd;
};

/// The parts in which two sequences differ, in order. It is quick for a few small changes that lie
/// far apart. A hunk may hold equal items too, unless there are many times `anchor` of them.
template<typename Item>
QList<Hunk> hunksBetween(std::span<const Item> a, std::span<const Item> b, qsizetype anchor)
{
    QList<Hunk> hunks;
    for (QList<Hunk> pending = {{0, std::ssize(a), 0, std::ssize(b)}}; !pending.isEmpty();) {
        auto [oldStart, oldEnd, newStart, newEnd] = pending.takeLast();
        const auto [head, tail] = sharedEnds(a.subspan(oldStart, oldEnd - oldStart),
                                             b.subspan(newStart, newEnd - newStart));
        const Hunk hunk{oldStart + head, oldEnd - tail, newStart + head, newEnd - tail};
        const qsizetype oldSize = hunk.oldEnd - hunk.oldStart;
        const qsizetype newSize = hunk.newEnd - hunk.newStart;
        const auto splitAt = [&](qsizetype offset) {
            // A piece of the one is looked for about where it should be in the other.
            const qsizetype here = hunk.oldStart + offset;
            const qsizetype slack = std::abs(oldSize - newSize) + 8 * anchor;
            const qsizetype from = hunk.newStart + std::max<qsizetype>(offset - slack, 0);
            const qsizetype to = std::min(hunk.newStart + offset + slack + anchor, hunk.newEnd);
            const auto found
                = std::ranges::search(b.subspan(from, to - from), a.subspan(here, anchor));
            const qsizetype there = found.begin() - b.begin();
            if (!found.empty())
                pending << Hunk{here, hunk.oldEnd, there, hunk.newEnd}
                        << Hunk{hunk.oldStart, here, hunk.newStart, there};
            return !found.empty();
        };
        if (std::min(oldSize, newSize) > 4 * anchor
            && (splitAt(oldSize / 2) || splitAt(oldSize / 4)))
            continue;
        if (oldSize + newSize > 0)
            hunks << hunk;
    }
    return hunks;
}

struct LineChanges {
    QList<int> added = {}; ///< The later text's lines that are new or changed, counted from 0.
    int removed = 0;

    bool isEmpty() const { return added.isEmpty() && removed == 0; }
};

/// A line counts as unchanged if its owner had the same line before, even if it has moved.
LineChanges changesBetween(const MappedText &before, const MappedText &after);

} // namespace hearth
