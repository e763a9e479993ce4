#include "core/text/escape.h"

#include <algorithm>

#include <QRegularExpression>

namespace hearth {
namespace {

bool isUnprintable(QChar c)
{
    return c.category() == QChar::Other_Control || c == QChar::LineSeparator
        || c == QChar::ParagraphSeparator || c == QChar::ByteOrderMark
        || c.unicode() >= QChar::ReplacementCharacter;
}

} // namespace

QString backslashEscaped(const QString &text)
{
    constexpr QStringView special = u"\"\\\n\r\t";
    constexpr QStringView letters = u"\"\\nrt";

    QString result;
    for (const QChar c : text) {
        if (const qsizetype i = special.indexOf(c); i >= 0)
            result.append('\\').append(letters[i]);
        else if (isUnprintable(c))
            result += QString::asprintf("\\u%04X", c.unicode());
        else
            result += c;
    }
    return result;
}

bool suitsTextBlock(const QString &text)
{
    const auto needsEscape = [](QChar c) { return c != '\n' && c != '\t' && isUnprintable(c); };
    return text.contains('\n') && !text.front().isSpace()
        && std::ranges::none_of(text, needsEscape);
}

bool opensTextBlock(const QString &line)
{
    static const QRegularExpression opening(R"((: \|\d?[-+]?|<<-?\w+)$)");
    return line.contains(opening);
}

QString inertInTerminal(const QString &text)
{
    static const QRegularExpression control(R"([^\P{Cc}\n\t])");
    return QString(text).replace(control, "?");
}

QString commentLines(const QString &text, const QString &indent)
{
    static const QRegularExpression lineEnd(R"(\R)");
    static const QRegularExpression unprintable(R"(\p{C})");
    QString result;
    for (QString line : text.trimmed().split(lineEnd))
        result += indent + ("# " + line.replace(unprintable, " ")).trimmed() + '\n';
    return text.trimmed().isEmpty() ? QString() : result;
}

QString inertInMarkdown(const QString &text)
{
    static const QRegularExpression markup(R"(([\\`*_\[\]<>#|&~$]))");
    return text.simplified().replace(markup, R"(\\1)");
}

} // namespace hearth
