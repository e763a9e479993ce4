#include "core/expression/parser.h"

#include "core/expression/operators.h"
#include "core/text/tr.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

namespace hearth {
namespace {

using namespace form;

/// Recursive descent over the characters: templates make HCL awkward to split into tokens.
class Parser
{
public:
    explicit Parser(const QString &text)
        : m_text(text)
    {
    }

    Expression textForm()
    {
        static const QRegularExpression shellArgument(R"(\$\{\d{1,2}\})");

        QList<Expression> parts;
        while (!atEnd()) {
            const QString argument = take(shellArgument);
            if (argument == m_text)
                return Number{argument.mid(2).chopped(1).toDouble()};
            if (!argument.isEmpty())
                throw error(Tr::tr("%1 would become a bare number").arg(argument));
            parts.append(templatePart());
        }
        return fromParts(parts);
    }

    Expression wholeExpression()
    {
        const Expression result = expression();
        skipSpace();
        if (!atEnd())
            fail(Tr::tr("the end of the expression"));
        return result;
    }

    QList<Assignment> assignments()
    {
        QList<Assignment> result;
        for (skipSpace(); !atEnd(); skipSpace()) {
            const int start = line();
            Map one;
            entry(one);
            result.append({one.entries.first().first, one.entries.first().second, start});
        }
        return result;
    }

private:
    static constexpr int deepestNesting = 100;

    bool atEnd() const { return m_position >= m_text.size(); }
    QStringView rest() const { return QStringView(m_text).mid(m_position); }

    int line() const { return int(QStringView(m_text).left(m_position).count(u'\n')) + 1; }

    Diagnostic error(const QString &summary) const
    {
        return {.code = "invalid-expression",
                .summary = summary,
                .remedy = Tr::tr("Correct the expression, or write $${ for a literal ${."),
                .line = line()};
    }

    [[noreturn]] void fail(const QString &expected) const
    {
        const QString found = rest().left(12).toString().section('\n', 0, 0);
        throw error(atEnd() ? Tr::tr("Expected %1, but the text ends").arg(expected)
                            : Tr::tr("Expected %1 at “%2”").arg(expected, found));
    }

    /// Counts one more level of the tree, which later code walks by recursion.
    void deepen()
    {
        if (++m_depth > deepestNesting)
            throw error(Tr::tr("The expression nests over %1 levels deep").arg(deepestNesting));
    }

    QString take(const QRegularExpression &pattern)
    {
        const QString found = pattern
                                  .match(m_text, m_position, QRegularExpression::NormalMatch,
                                         QRegularExpression::AnchorAtOffsetMatchOption)
                                  .captured();
        m_position += found.size();
        return found;
    }

    bool takeExactly(QStringView symbol)
    {
        const bool found = rest().startsWith(symbol);
        m_position += found ? symbol.size() : 0;
        return found;
    }

    void skipSpace()
    {
        static const QRegularExpression space(R"((?:\s++|(?:#|//)[^\n]*+|/\*(?s:.*?)\*/)*+)");
        take(space);
    }

    bool accept(QStringView symbol)
    {
        skipSpace();
        return takeExactly(symbol);
    }

    void expect(QStringView symbol)
    {
        if (!accept(symbol))
            fail(QString("“%1”").arg(symbol));
    }

    QString word()
    {
        static const QRegularExpression identifier("[A-Za-z_][A-Za-z0-9_-]*");
        skipSpace();
        return take(identifier);
    }

    QString name()
    {
        const QString result = word();
        if (result.isEmpty())
            fail(Tr::tr("a name"));
        return result;
    }

    bool acceptWord(QStringView keyword)
    {
        QScopedValueRollback position(m_position);
        const bool found = word() == keyword;
        if (found)
            position.commit();
        return found;
    }

    Expression expression()
    {
        const QScopedValueRollback depth(m_depth);
        deepen();
        const Expression condition = binary(1);
        if (!accept(u"?"))
            return condition;
        const Expression then = expression();
        expect(u":");
        return Conditional{condition, then, expression()};
    }

    Expression binary(int lowest)
    {
        const QScopedValueRollback depth(m_depth);
        Expression left = unary();
        while (true) {
            skipSpace();
            const auto next = std::ranges::find_if(binaryOperators, [&](const auto &candidate) {
                return rest().startsWith(candidate.symbol);
            });
            if (next == binaryOperators.end() || next->precedence < lowest)
                return left;
            m_position += next->symbol.size();
            deepen();
            left = Call{next->symbol.toString(), {left, binary(next->precedence + 1)}};
        }
    }

    Expression unary()
    {
        const QScopedValueRollback depth(m_depth);
        deepen();
        if (accept(u"!"))
            return Call{"!", {unary()}};
        if (!accept(u"-"))
            return postfix(primary());
        const Expression operand = unary();
        if (const auto *number = operand.as<Number>())
            return Number{0 - number->value};
        return Call{"-", {operand}};
    }

    Expression postfix(Expression object)
    {
        for (;; deepen()) {
            if (accept(u".")) {
                object = Attribute{object, name()};
            } else if (accept(u"[")) {
                object = Index{object, expression()};
                expect(u"]");
            } else {
                return object;
            }
        }
    }

    Expression primary()
    {
        static const QRegularExpression number(R"(\d+(\.\d+)?([eE][-+]?\d+)?)");

        if (accept(u"\""))
            return quoted();
        if (accept(u"["))
            return acceptWord(u"for") ? comprehension() : List{listUntil(u"]")};
        if (accept(u"{"))
            return map();
        if (accept(u"<<"))
            throw error(Tr::tr("Heredocs are not supported: write a quoted string"));
        if (accept(u"(")) {
            const Expression inner = expression();
            expect(u")");
            return inner;
        }
        if (const QString digits = take(number); !digits.isEmpty()) {
            if (!qIsFinite(digits.toDouble()))
                throw error(Tr::tr("The number %1 is too large").arg(digits));
            return Number{digits.toDouble()};
        }

        const QString first = word();
        if (first.isEmpty())
            fail(Tr::tr("a value"));
        if (first == "true" || first == "false")
            return Boolean{first == "true"};
        if (first == "null")
            return {};
        if (accept(u"("))
            return Call{first, listUntil(u")")};
        return Name{first};
    }

    QList<Expression> listUntil(QStringView closer)
    {
        QList<Expression> items;
        while (!accept(closer)) {
            items.append(expression());
            if (!accept(u",")) {
                expect(closer);
                break;
            }
        }
        return items;
    }

    Expression comprehension()
    {
        For result;
        result.value = name();
        if (accept(u","))
            result.key = std::exchange(result.value, name());
        if (!acceptWord(u"in"))
            fail("“in”");
        result.collection = expression();
        expect(u":");
        result.body = expression();
        if (acceptWord(u"if"))
            result.filter = expression();
        expect(u"]");
        return result;
    }

    Expression map()
    {
        Map result;
        while (!accept(u"}")) {
            entry(result);
            accept(u",");
        }
        return result;
    }

    void entry(Map &into)
    {
        const Expression key = accept(u"\"") ? quoted() : Text{name()};
        if (!key.as<Text>())
            throw error(Tr::tr("A key must be plain text"));
        if (!accept(u":"))
            expect(u"=");
        into.set(key.as<Text>()->value, expression());
    }

    Expression quoted()
    {
        QList<Expression> parts;
        while (!takeExactly(u"\"")) {
            if (atEnd() || rest().startsWith('\n'))
                fail(Tr::tr("a closing quote"));
            if (rest().startsWith(u"%{"))
                fail(Tr::tr("“%%{”, since template directives are not supported,"));
            if (takeExactly(u"%%{"))
                parts.append(Text{"%{"});
            else
                parts.append(takeExactly(u"\\") ? Text{escape()} : templatePart());
        }
        return fromParts(parts);
    }

    QString escape()
    {
        static const QRegularExpression code("u[[:xdigit:]]{4}|U[[:xdigit:]]{8}");
        if (const QString digits = take(code); !digits.isEmpty()) {
            const char32_t character = digits.mid(1).toUInt(nullptr, 16);
            return QString::fromUcs4(&character, 1);
        }
        const qsizetype letter = atEnd() ? -1 : QStringView(u"nrt\"\\").indexOf(rest().front());
        if (letter < 0)
            fail(Tr::tr("n, r, t, u, a quote or a backslash after the backslash"));
        ++m_position;
        return QStringView(u"\n\r\t\"\\")[letter];
    }

    /// A hole, or a run of text that stops before anything that may be special.
    Expression templatePart()
    {
        if (takeExactly(u"$${"))
            return Text{"${"};
        if (takeExactly(u"${")) {
            const Expression hole = expression();
            expect(u"}");
            return hole;
        }
        const qsizetype start = m_position++;
        while (!atEnd() && !QStringView(u"$%\"\\\n").contains(m_text[m_position]))
            ++m_position;
        return Text{m_text.mid(start, m_position - start)};
    }

    static Expression fromParts(const QList<Expression> &parts)
    {
        return parts.size() == 1 ? parts.first() : concatenate(parts);
    }

    QString m_text;
    qsizetype m_position = 0;
    int m_depth = 0;
};

} // namespace

Result<Expression> parseTextForm(const QString &text)
{
    if (!text.contains("${"))
        return Expression(Text{text});
    return attempt([&] { return Parser(text).textForm(); });
}

Result<Expression> parseExpression(const QString &text)
{
    return attempt([&] { return Parser(text).wholeExpression(); });
}

Result<QList<Assignment>> parseAssignments(const QString &text)
{
    return attempt([&] { return Parser(text).assignments(); });
}

} // namespace hearth
