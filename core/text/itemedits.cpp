#include "core/text/itemedits.h"

#include <QStringList>

namespace hearth {
namespace {

QStringView lineAround(const QString &text, qsizetype position)
{
    const qsizetype start = startOfLine(text, position);
    return QStringView(text).mid(start, endOfLine(text, position) - start).trimmed();
}

/// The position of the comma that follows an item; -1 if none does.
qsizetype commaAfter(const QString &text, TextRange item)
{
    qsizetype position = item.end;
    while (position < text.size() && text[position].isSpace())
        ++position;
    return position < text.size() && text[position] == ',' ? position : -1;
}

TextEdits changedByLine(const QString &text, const BracketedItems &list,
                        const QSet<qsizetype> &removed,
                        const QMap<qsizetype, QStringList> &inserted)
{
    const QList<TextRange> &items = list.items;
    const bool endsInComma = commaAfter(text, items.last()) >= 0;
    const bool hasCommas = list.needsCommas || commaAfter(text, items.first()) >= 0;
    const QString indent = indentOfLine(text, items.first().start);
    qsizetype left = items.size() - removed.size();
    for (const QStringList &added : inserted)
        left += added.size();
    const auto nextGetsComma = [&] { return --left > 0 ? hasCommas : endsInComma; };

    TextEdits edits;
    for (qsizetype i = 0; i <= items.size(); ++i) {
        for (const QString &added : inserted.value(i))
            edits << insertionBelow(text, i == 0 ? list.open : items[i - 1].end,
                                    indent + added + (nextGetsComma() ? ",\n" : "\n"));
        if (i == items.size())
            break;
        const qsizetype comma = commaAfter(text, items[i]);
        if (removed.contains(i))
            edits << removal(startOfLine(text, items[i].start), endOfLine(text, items[i].end) + 1);
        else if (const bool wanted = nextGetsComma(); wanted && comma < 0)
            edits << insertion(items[i].end, ",");
        else if (!wanted && comma >= 0 && left == 0)
            edits << removal(comma, comma + 1);
    }
    return edits;
}

} // namespace

qsizetype startOfCommentsAbove(const QString &text, qsizetype position, qsizetype floor)
{
    const qsizetype depth = indentOfLine(text, position).size();
    qsizetype start = startOfLine(text, position);
    while (start > 0 && startOfLine(text, start - 1) >= floor) {
        const QStringView line = lineAround(text, start - 1);
        const qsizetype opening = line.endsWith(u"*/") ? text.lastIndexOf("/*", start) : -1;
        if (opening >= floor && startsLine(text, opening))
            start = startOfLine(text, opening);
        else if ((line.startsWith('#') || line.startsWith(u"//"))
                 && indentOfLine(text, start - 1).size() <= depth)
            start = startOfLine(text, start - 1);
        else
            break;
    }
    return start;
}

TextEdit removalOf(const QString &text, const ItemLines &item)
{
    TextRange lines{startOfLine(text, item.range.start),
                    std::min(endOfLine(text, item.range.end) + 1, text.size())};
    TextRange wide = lines;
    while (wide.start > 0 && lineAround(text, wide.start - 1).isEmpty())
        wide.start = startOfLine(text, wide.start - 1);
    while (wide.end < text.size() && lineAround(text, wide.end).isEmpty())
        wide.end = std::min(endOfLine(text, wide.end) + 1, text.size());
    if (item.isFirst && !item.isLast)
        lines.end = wide.end;
    else if (item.isLast || wide.end > lines.end)
        lines.start = wide.start;
    if (lines.end == text.size() && !text.endsWith('\n') && lines.start > 0)
        --lines.start;
    return {lines};
}

TextEdit insertionBelow(const QString &text, qsizetype position, const QString &lines)
{
    const qsizetype end = endOfLine(text, position);
    if (end < text.size() || text.isEmpty())
        return insertion(std::min(end + 1, text.size()), lines);
    return insertion(end, '\n' + lines.chopped(1));
}

bool BracketedItems::hasLinePerItem(const QString &text) const
{
    return startsLine(text, close)
        && std::ranges::all_of(items, [&](TextRange item) { return startsLine(text, item.start); });
}

TextEdits BracketedItems::changed(const QString &text, const QSet<qsizetype> &removed,
                                  const QMap<qsizetype, QStringList> &inserted) const
{
    if (hasLinePerItem(text))
        return changedByLine(text, *this, removed, inserted);

    qsizetype lastKept = items.size() - 1;
    while (removed.contains(lastKept))
        --lastKept;
    const bool wraps = items.size() > 1 && startsLine(text, items.last().start);
    const QString separator = wraps ? ",\n" + indentOfLine(text, items.last().start) : ", ";
    TextEdits edits;
    QStringList appended;
    for (qsizetype i = 0; i <= items.size(); ++i) {
        if (i > lastKept)
            appended += inserted.value(i);
        else if (inserted.contains(i))
            edits << insertion(items[i].start, inserted[i].join(separator) + separator);
        if (i < lastKept && removed.contains(i))
            edits << removal(items[i].start, items[i + 1].start);
    }
    if (lastKept >= 0)
        appended.prepend({});
    edits.append({{lastKept < 0 ? items.first().start : items[lastKept].end, items.last().end},
                  appended.join(separator)});
    return edits;
}

} // namespace hearth
