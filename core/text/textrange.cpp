#include "core/text/textrange.h"

#include <algorithm>

namespace hearth {

QString withEdits(const QString &text, TextEdits edits)
{
    std::ranges::stable_sort(edits, {}, [](const TextEdit &edit) {
        return std::pair(edit.range.start, edit.range.end);
    });
    QString result;
    qsizetype done = 0;
    for (const TextEdit &edit : std::as_const(edits)) {
        result += QStringView(text).mid(done, std::max<qsizetype>(edit.range.start - done, 0));
        result += edit.text;
        done = std::max(done, edit.range.end);
    }
    return result += QStringView(text).mid(done);
}

qsizetype startOfLine(const QString &text, qsizetype position)
{
    return position <= 0 ? 0 : QStringView(text).left(position).lastIndexOf(u'\n') + 1;
}

qsizetype endOfLine(const QString &text, qsizetype position)
{
    const qsizetype found = text.indexOf('\n', position);
    return found < 0 ? text.size() : found;
}

QString indentOfLine(const QString &text, qsizetype position)
{
    const qsizetype start = startOfLine(text, position);
    qsizetype end = start;
    while (end < text.size() && (text[end] == ' ' || text[end] == '\t'))
        ++end;
    return text.mid(start, end - start);
}

bool startsLine(const QString &text, qsizetype position)
{
    return startOfLine(text, position) + indentOfLine(text, position).size() >= position;
}

} // namespace hearth
