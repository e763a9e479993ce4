// The half of ExpressionParser that reads text with holes and directives.

#include "core/expression/expressionparser.h"

#include "core/text/tr.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

namespace hearth {

using namespace expr;

namespace {

qsizetype leadingSpaceOf(const QString &text)
{
    return std::ranges::find_if_not(text, [](QChar c) { return c.isSpace(); }) - text.begin();
}

/// At least one character, and no further than what may be special, or the end of the line.
qsizetype runLength(QStringView text)
{
    const auto end = std::find_if(text.begin() + 1, text.end(), [](QChar c) {
        return c == '$' || c == '%' || c == '"' || c == '\\' || c == '\n';
    });
    return text[0] == '\n' ? 1 : end - text.begin();
}

} // namespace

Expression ExpressionParser::quoted()
{
    Pieces pieces;
    while (!m_in.takeExactly(u"\"")) {
        if (m_in.atEnd() || m_in.rest().startsWith('\n'))
            m_in.fail(Tr::tr("a closing quote"));
        addPiece(pieces, true);
    }
    return assemble(pieces);
}

Expression ExpressionParser::wholeTemplate()
{
    Pieces pieces;
    while (!m_in.atEnd())
        addPiece(pieces, false);
    return assemble(pieces);
}

Expression ExpressionParser::textForm()
{
    static const QRegularExpression shellArgument(R"(\A\$\{\d{1,2}\})");
    QList<Expression> parts;
    while (!m_in.atEnd()) {
        if (m_in.takeExactly(u"$${")) {
            parts.append(Text{"${"});
        } else if (m_in.rest().startsWith(u"${")) {
            const QString argument = shellArgument.match(m_in.rest().left(5).toLatin1()).captured();
            if (!argument.isEmpty() && (m_in.position > 0 || argument != m_in.rest()))
                throw m_in.error(Tr::tr("%1 would become a bare number").arg(argument));
            m_in.take(2);
            parts.append(expression());
            m_in.expect(u"}");
        } else {
            parts.append(Text{m_in.take(runLength(m_in.rest()))});
        }
    }
    return parts.size() == 1 ? parts.first() : concatenate(parts);
}

Expression ExpressionParser::heredoc()
{
    const bool indented = m_in.takeExactly(u"-");
    const Diagnostic unclosed = m_in.error(Tr::tr("The heredoc is never closed"));
    const QString marker = m_in.name();
    if (!m_in.takeExactly(u"\n"))
        m_in.fail(Tr::tr("a new line after the heredoc's marker"));

    Pieces pieces;
    for (bool lineStarts = true;;) {
        if (m_in.atEnd())
            throw unclosed;
        if (lineStarts) {
            const QStringView rest = m_in.rest();
            const QStringView line = rest.first(std::ranges::find(rest, u'\n') - rest.begin());
            if (line.trimmed() == marker) {
                m_in.position += line.size();
                break;
            }
        }
        lineStarts = m_in.rest().startsWith('\n');
        addPiece(pieces, false);
    }
    trimAfterTildes(pieces);
    if (indented)
        removeIndentation(pieces);
    return assemble(pieces);
}

/// Outside quotes a piece of text ends with its line, which is as far as “~” trims.
void ExpressionParser::addPiece(Pieces &pieces, bool escapes)
{
    const bool hole = m_in.takeExactly(u"${");
    if (hole || m_in.takeExactly(u"%{")) {
        const QScopedValueRollback lines(m_in.linesMatter, false);
        if (m_in.takeExactly(u"~") && !pieces.isEmpty()) {
            QString &before = pieces.last().text;
            while (!before.isEmpty() && before.back().isSpace())
                before.chop(1);
        }
        Piece piece = hole ? Piece{Piece::Sort::Hole, {}, expression()} : directive();
        piece.trimsNext = m_in.accept(u"~");
        m_in.expect(u"}");
        return pieces.append(piece);
    }

    const QString text = m_in.takeExactly(u"$${") ? "${"
        : m_in.takeExactly(u"%%{")                ? "%{"
        : escapes && m_in.takeExactly(u"\\")      ? escape()
                                                  : m_in.take(runLength(m_in.rest()));
    if (pieces.isEmpty() || pieces.last().sort != Piece::Sort::Text
        || (!escapes && pieces.last().text.endsWith('\n')))
        pieces.append(Piece{Piece::Sort::Text});
    pieces.last().text += text;
}

ExpressionParser::Piece ExpressionParser::directive()
{
    using enum Piece::Sort;
    if (m_in.acceptWord(u"if"))
        return {If, {}, expression()};
    if (m_in.acceptWord(u"for"))
        return {For, {}, loopHead()};
    for (const auto &[word, sort] :
         {std::pair(QStringView(u"else"), Else), std::pair(QStringView(u"endif"), EndIf),
          std::pair(QStringView(u"endfor"), EndFor)}) {
        if (m_in.acceptWord(word))
            return {sort};
    }
    m_in.fail(Tr::tr("“if” or “for” after “%{” (a literal one is “%%{”)"));
}

QString ExpressionParser::escape()
{
    static const QRegularExpression code(R"(\A(u[[:xdigit:]]{4}|U[[:xdigit:]]{8}))");
    if (const QString digits = code.match(m_in.rest().left(9).toLatin1()).captured();
        !digits.isEmpty()) {
        const char32_t character = m_in.take(digits.size()).mid(1).toUInt(nullptr, 16);
        if (character > QChar::LastValidCodePoint || QChar::isSurrogate(character))
            throw m_in.error(Tr::tr("\\%1 is not a valid character code").arg(digits));
        return QStringView(QChar::fromUcs4(character)).toString();
    }
    const qsizetype letter
        = m_in.atEnd() ? -1 : QStringView(u"nrt\"\\").indexOf(m_in.rest().front());
    if (letter < 0)
        m_in.fail(Tr::tr("n, r, t, u, a quote or a backslash after the backslash"));
    ++m_in.position;
    return QStringView(u"\n\r\t\"\\")[letter];
}

void ExpressionParser::trimAfterTildes(Pieces &pieces)
{
    for (qsizetype i = 1; i < pieces.size(); ++i) {
        if (std::exchange(pieces[i - 1].trimsNext, false))
            pieces[i].text.remove(0, leadingSpaceOf(pieces[i].text));
    }
}

/// Blank lines do not count, and keep their blanks.
void ExpressionParser::removeIndentation(Pieces &pieces)
{
    qsizetype least = std::numeric_limits<qsizetype>::max();
    QList<QString *> starts;
    for (bool lineStarts = true; Piece & piece : pieces) {
        const qsizetype space = leadingSpaceOf(piece.text);
        if (lineStarts && !(space == piece.text.size() && piece.text.endsWith('\n'))) {
            least = std::min(least, space);
            starts.append(&piece.text);
        }
        lineStarts = piece.text.endsWith('\n');
    }
    for (QString *start : std::as_const(starts))
        start->remove(0, least);
}

Expression ExpressionParser::assemble(Pieces pieces)
{
    if (pieces.size() == 1 && pieces.first().sort == Piece::Sort::Hole)
        return pieces.first().value;
    trimAfterTildes(pieces);
    qsizetype next = 0;
    const Expression text = textUpToDirective(pieces, next);
    if (next < pieces.size())
        throw m_in.error(
            Tr::tr("The text has an “else”, “endif” or “endfor” without a matching “if” or “for”"));
    return text;
}

/// Stops at a directive that closes or divides the one around it.
Expression ExpressionParser::textUpToDirective(const Pieces &pieces, qsizetype &next)
{
    using Sort = Piece::Sort;
    const QScopedValueRollback depth(m_depth);
    deepen();
    const auto accept = [&](Sort sort) {
        const bool found = next < pieces.size() && pieces[next].sort == sort;
        next += found ? 1 : 0;
        return found;
    };
    const auto close = [&](Sort sort, const char *word) {
        if (!accept(sort))
            throw m_in.error(Tr::tr("The text lacks a “%{ %1 }”").arg(word));
    };

    QList<Expression> parts;
    while (next < pieces.size()) {
        const Piece &piece = pieces[next];
        if (accept(Sort::Text)) {
            parts.append(Text{piece.text});
        } else if (accept(Sort::Hole)) {
            parts.append(piece.value);
        } else if (accept(Sort::If)) {
            const Expression then = textUpToDirective(pieces, next);
            parts.append(Conditional{
                piece.value, then, accept(Sort::Else) ? textUpToDirective(pieces, next) : Text{}});
            close(Sort::EndIf, "endif");
        } else if (accept(Sort::For)) {
            For loop = *piece.value.as<For>();
            loop.body = textUpToDirective(pieces, next);
            parts.append(Call{"join", {Text{}, loop}});
            close(Sort::EndFor, "endfor");
        } else {
            break;
        }
    }
    return concatenate(parts);
}

} // namespace hearth
