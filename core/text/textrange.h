#pragma once

#include <QList>
#include <QString>

namespace hearth {

/// A part of a text whose lines end in "\n", in UTF-16 units. `end` is the first that is outside.
struct TextRange {
    qsizetype start = 0;
    qsizetype end = 0;

    bool isEmpty() const { return end <= start; }
    qsizetype size() const { return end - start; }
    bool contains(TextRange other) const { return start <= other.start && other.end <= end; }
    QString of(const QString &text) const { return text.mid(start, size()); }
    bool operator==(const TextRange &) const = default;
};

struct TextEdit {
    TextRange range;
    QString text = {};
};

using TextEdits = QList<TextEdit>;

inline TextEdit removal(qsizetype start, qsizetype end)
{
    return {{start, end}};
}

inline TextEdit insertion(qsizetype position, const QString &text)
{
    return {{position, position}, text};
}

/// All ranges refer to the text as it is given. Insertions at one place keep their order, and
/// removals may overlap.
QString withEdits(const QString &text, TextEdits edits);

qsizetype startOfLine(const QString &text, qsizetype position);
/// The position of the line's "\n", or the end of the text.
qsizetype endOfLine(const QString &text, qsizetype position);
/// The blanks with which the line at that position starts.
QString indentOfLine(const QString &text, qsizetype position);
/// Whether only blanks stand before the position on its line.
bool startsLine(const QString &text, qsizetype position);

} // namespace hearth
