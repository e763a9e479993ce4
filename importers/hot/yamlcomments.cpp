#include "importers/hot/yamlcomments.h"

#include "importers/importer.h"

#include <QRegularExpression>

namespace hearth::hot {

YamlComments::YamlComments(const QString &text)
{
    static const QRegularExpression comment(
        R"((?<![^\s\[{,])("([^"\\]|\\.)*+"?|'[^']*+'?)(*SKIP)(*F)|(?<!\S)#)");
    static const QRegularExpression opensText(R"([:-]\s+([&!]\S*\s+)?[|>][-+\d]*\s*\z)");
    static const QRegularExpression firstCharacter(R"(\S)");
    qsizetype textBelow = -1; // The indent of the line that opened a block of text.
    for (int number = 0; const QString &line : text.split('\n')) {
        ++number;
        const qsizetype indent = line.indexOf(firstCharacter);
        if (indent < 0 || (textBelow >= 0 && indent > textBelow))
            continue;
        const qsizetype mark = line.contains('#') ? line.indexOf(comment) : -1;
        if (mark >= 0)
            m_comments.insert(number, line.mid(mark + 1));
        if (mark != indent)
            m_indents.insert(number, indent);
        textBelow = line.left(mark).contains(opensText) ? indent : -1;
    }
}

QString YamlComments::notesAt(int line) const
{
    auto last = m_indents.lowerBound(line);
    if (last == m_indents.end() || m_comments.isEmpty())
        return {};
    const int before = last == m_indents.begin() ? 0 : std::prev(last).key();
    for (const qsizetype own = *last; std::next(last) != m_indents.end() && *std::next(last) > own;)
        ++last;
    return notesBetween(m_comments, before, line, last.key());
}

} // namespace hearth::hot
