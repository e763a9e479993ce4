#include "core/expression/scanner.h"

#include "core/text/tr.h"

#include <QScopeGuard>
#include <QScopedValueRollback>

namespace hearth {
namespace {

qsizetype identifierLength(QStringView text)
{
    if (text.isEmpty() || !(text[0].isLetter() || text[0] == '_'))
        return 0;
    const auto goesOn
        = [](QChar c) { return c.isLetterOrNumber() || c.isMark() || c == '_' || c == '-'; };
    return std::ranges::find_if_not(text, goesOn) - text.begin();
}

} // namespace

bool isIdentifier(const QString &text)
{
    return !text.isEmpty() && identifierLength(text) == text.size();
}

int Scanner::line() const
{
    const auto [from, to] = std::minmax(m_counted, position);
    const int lines = int(QStringView(m_text).mid(from, to - from).count(u'\n'));
    m_line += position < m_counted ? -lines : lines;
    m_counted = position;
    return m_line;
}

Diagnostic Scanner::error(const QString &summary) const
{
    const int column = int(position - startOfLine(m_text, position)) + 1;
    const int length = int(std::max<qsizetype>(identifierLength(rest()), 1));
    return {.code = "invalid-expression",
            .summary = summary,
            .remedy = m_remedy,
            .line = line(),
            .column = column,
            .endLine = line(),
            .endColumn = column + length};
}

void Scanner::fail(const QString &expected) const
{
    const QString found
        = rest().left(rest().mid(12, 1).isValidUtf16() ? 12 : 11).toString().section('\n', 0, 0);
    throw error(atEnd()               ? Tr::tr("Expected %1, but the text ends").arg(expected)
                    : found.isEmpty() ? Tr::tr("Expected %1, but the line ends").arg(expected)
                                      : Tr::tr("Expected %1 at “%2”").arg(expected, found));
}

QString Scanner::take(qsizetype length)
{
    const QString taken = rest().left(length).toString();
    position += taken.size();
    return taken;
}

bool Scanner::takeExactly(QStringView symbol)
{
    const bool found = rest().startsWith(symbol);
    position += found ? symbol.size() : 0;
    return found;
}

void Scanner::skipSpace()
{
    m_skipped.start = endOfLast();
    const auto noteEnd = qScopeGuard([this] { m_skipped.end = position; });
    while (!atEnd()) {
        const QStringView text = rest();
        if (text.startsWith('#') || text.startsWith(u"//")) {
            const QString comment = take(std::ranges::find(text, u'\n') - text.begin());
            comments.insert(line(), comment.mid(comment.startsWith('#') ? 1 : 2));
        } else if (text.startsWith(u"/*")) {
            const qsizetype end = text.indexOf(u"*/", 2);
            if (end < 0)
                throw error(Tr::tr("A comment is never closed"));
            const QString comment = take(end + 2);
            comments.insert(line(), comment.mid(2).chopped(2));
        } else if (text[0].isSpace() && !(linesMatter && text[0] == '\n')) {
            ++position;
        } else {
            return;
        }
    }
}

bool Scanner::accept(QStringView symbol)
{
    skipSpace();
    return takeExactly(symbol);
}

void Scanner::expect(QStringView symbol)
{
    if (!accept(symbol))
        fail(QString("“%1”").arg(symbol));
}

QString Scanner::word()
{
    skipSpace();
    return take(identifierLength(rest()));
}

QString Scanner::name()
{
    const QString result = word();
    if (result.isEmpty())
        fail(Tr::tr("a name"));
    return result;
}

bool Scanner::acceptWord(QStringView keyword)
{
    QScopedValueRollback start(position);
    const bool found = word() == keyword;
    if (found)
        start.commit();
    return found;
}

} // namespace hearth
