#include "core/text/linechanges.h"

#include <QHash>

namespace hearth {
namespace {

using OwnedLine = std::pair<ElementId, QStringView>;

QList<OwnedLine> ownedLines(const MappedText &text)
{
    QList<OwnedLine> lines;
    lines.reserve(text.lineCount() + 1);
    for (const QStringView line : qTokenize(text.text(), QChar('\n')))
        lines.emplace_back(ElementId(), line);
    for (const MappedText::Span &span : text.spans()) {
        for (int line = span.firstLine; line < span.firstLine + span.lineCount; ++line) {
            if (!lines[line].first)
                lines[line].first = span.owner;
        }
    }
    return lines;
}

} // namespace

LineChanges changesBetween(const MappedText &before, const MappedText &after)
{
    if (before.text() == after.text())
        return {};
    const QList<OwnedLine> old = ownedLines(before);
    const QList<OwnedLine> lines = ownedLines(after);
    constexpr qsizetype anchorLines = 12;
    const QList<Hunk> hunks = hunksBetween<OwnedLine>(old, lines, anchorLines);

    // HCL lines its equals signs up, so a new argument moves those of its neighbours.
    const auto keyOf = [](const OwnedLine &line) {
        return std::pair(line.first, line.second.toString().simplified());
    };
    QHash<std::pair<ElementId, QString>, int> unmatched;
    for (const Hunk &hunk : hunks) {
        for (qsizetype line = hunk.oldStart; line < hunk.oldEnd; ++line)
            ++unmatched[keyOf(old[line])];
    }
    LineChanges changes;
    for (const Hunk &hunk : hunks) {
        for (qsizetype line = hunk.newStart; line < hunk.newEnd; ++line) {
            if (--unmatched[keyOf(lines[line])] < 0 && !lines[line].second.isEmpty())
                changes.added << int(line);
        }
    }
    for (const auto &[line, number] : unmatched.asKeyValueRange())
        changes.removed += line.second.isEmpty() ? 0 : std::max(number, 0);
    return changes;
}

} // namespace hearth
