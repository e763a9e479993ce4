#include "core/expression/expressionparser.h"

#include "core/expression/operators.h"
#include "core/expression/printer.h"
#include "core/text/tr.h"

#include "core/expression/exactnumber.h"
#include <QScopedValueRollback>

namespace hearth {

using namespace expr;

namespace {

qsizetype digitsAt(QStringView text, qsizetype start)
{
    const QStringView tail = text.mid(start);
    return std::ranges::find_if(tail, [](QChar c) { return c < '0' || c > '9'; }) - tail.begin();
}

} // namespace

void ExpressionParser::deepen()
{
    constexpr int deepest = 100;
    if (++m_depth > deepest)
        throw m_in.error(Tr::tr("The expression nests over %1 levels deep").arg(deepest));
}

Expression ExpressionParser::expression()
{
    const QScopedValueRollback depth(m_depth);
    deepen();
    const Expression condition = binary(1);
    if (!m_in.accept(u"?"))
        return condition;
    const Expression then = expression();
    m_in.expect(u":");
    return Conditional{condition, then, expression()};
}

Expression ExpressionParser::binary(int lowest)
{
    const QScopedValueRollback depth(m_depth);
    Expression left = unary();
    while (true) {
        m_in.skipSpace();
        const auto next = std::ranges::find_if(binaryOperators, [&](const auto &candidate) {
            return m_in.rest().startsWith(candidate.symbol);
        });
        if (next == binaryOperators.end() || next->precedence < lowest)
            return left;
        m_in.position += next->symbol.size();
        deepen();
        left = Call{next->symbol.toString(), {left, binary(next->precedence + 1)}};
    }
}

Expression ExpressionParser::unary()
{
    const QScopedValueRollback depth(m_depth);
    deepen();
    if (m_in.accept(u"!"))
        return Call{"!", {unary()}};
    if (!m_in.accept(u"-"))
        return postfix(primary());
    const Expression operand = unary();
    if (const auto *number = operand.as<Number>())
        return exact::negated(*number);
    return Call{"-", {operand}};
}

Expression ExpressionParser::postfix(Expression object)
{
    const auto acceptDot = [this] {
        m_in.skipSpace();
        return !m_in.rest().startsWith(u"...") && m_in.takeExactly(u".");
    };
    for (;; deepen()) {
        if (acceptDot()) {
            if (!m_in.accept(u"*")) {
                object = afterDot(object);
                continue;
            }
            // The old splat reaches only as far as the dots do.
            Expression body = Name{splatItem};
            for (; acceptDot(); deepen())
                body = afterDot(body);
            object = For{{}, splatItem, object, body, {}};
        } else if (m_in.accept(u"[")) {
            const std::optional<Expression> key = bracketedKey();
            if (!key)
                return deepen(), For{{}, splatItem, object, postfix(Name{splatItem}), {}};
            object = Index{object, *key};
        } else {
            return object;
        }
    }
}

std::optional<Expression> ExpressionParser::bracketedKey()
{
    const QScopedValueRollback lines(m_in.linesMatter, false);
    const auto key = m_in.accept(u"*") ? std::nullopt : std::optional(expression());
    m_in.expect(u"]");
    return key;
}

Expression ExpressionParser::afterDot(const Expression &object)
{
    m_in.skipSpace();
    if (const QString digits = m_in.take(digitsAt(m_in.rest(), 0)); !digits.isEmpty())
        return Index{object, Number{double(digits.toInt())}};
    return Attribute{object, m_in.name()};
}

Expression ExpressionParser::primary()
{
    if (m_in.accept(u"\""))
        return quoted();
    if (m_in.accept(u"["))
        return tuple();
    if (m_in.accept(u"{"))
        return object();
    if (m_in.accept(u"<<"))
        return heredoc();
    if (m_in.accept(u"(")) {
        const QScopedValueRollback lines(m_in.linesMatter, false);
        const Expression inner = expression();
        m_in.expect(u")");
        return inner;
    }
    if (digitsAt(m_in.rest(), 0) > 0)
        return number();

    QString first = m_in.word();
    if (first.isEmpty())
        m_in.fail(Tr::tr("a value"));
    if (first == "true" || first == "false")
        return Boolean{first == "true"};
    if (first == "null")
        return {};
    while (m_in.takeExactly(u"::"))
        first += "::" + m_in.name();
    if (m_in.accept(u"("))
        return call(first);
    if (first.contains(':'))
        m_in.fail("“(”");
    if (m_in.namePositions)
        m_in.namePositions->append(m_in.endOfLast() - first.size());
    return Name{first};
}

Expression ExpressionParser::number()
{
    const QStringView text = m_in.rest();
    qsizetype length = digitsAt(text, 0);
    if (text.mid(length).startsWith('.') && digitsAt(text, length + 1) > 0)
        length += 1 + digitsAt(text, length + 1);
    if (text.mid(length).startsWith('e', Qt::CaseInsensitive)) {
        const QStringView sign = text.mid(length + 1, 1);
        const qsizetype start = length + 1 + (sign == u"+" || sign == u"-" ? 1 : 0);
        if (digitsAt(text, start) > 0)
            length = start + digitsAt(text, start);
    }
    const QString digits = m_in.take(length);
    if (!exact::parsed(digits))
        throw m_in.error(Tr::tr("The number %1 is too large").arg(digits.left(20)));
    return *exact::parsed(digits);
}

Expression ExpressionParser::call(const QString &function)
{
    const QScopedValueRollback lines(m_in.linesMatter, false);
    Call result{function, {}};
    while (!m_in.accept(u")")) {
        const Expression argument = expression();
        const bool spread = m_in.accept(spreadOperator);
        result.arguments.append(spread ? Call{spreadOperator, {argument}} : argument);
        if (spread || !m_in.accept(u",")) {
            m_in.expect(u")");
            break;
        }
    }
    return result;
}

For ExpressionParser::loopHead()
{
    For loop;
    loop.value = m_in.name();
    if (m_in.accept(u","))
        loop.key = std::exchange(loop.value, m_in.name());
    if (!m_in.acceptWord(u"in"))
        m_in.fail("“in”");
    loop.collection = expression();
    return loop;
}

Expression ExpressionParser::comprehension(QStringView closer)
{
    For loop = loopHead();
    m_in.expect(u":");
    loop.body = expression();
    if (closer == u"}") {
        m_in.expect(u"=>");
        loop.entryKey = std::exchange(loop.body, expression());
        if (loop.entryKey.isNull())
            throw m_in.error(Tr::tr("A key cannot be null"));
        loop.grouped = m_in.accept(u"...");
    }
    if (m_in.acceptWord(u"if"))
        loop.filter = expression();
    m_in.expect(closer);
    return loop;
}

Expression ExpressionParser::tuple()
{
    const QScopedValueRollback lines(m_in.linesMatter, false);
    if (m_in.acceptWord(u"for"))
        return comprehension(u"]");
    List list;
    while (!m_in.accept(u"]")) {
        list.items.append(expression());
        if (!m_in.accept(u",")) {
            m_in.expect(u"]");
            break;
        }
    }
    return list;
}

Expression ExpressionParser::object()
{
    const QScopedValueRollback lines(m_in.linesMatter, false);
    if (m_in.acceptWord(u"for"))
        return comprehension(u"}");

    List keys;
    List values;
    for (; !m_in.accept(u"}"); m_in.linesMatter = false) {
        m_in.linesMatter = true;
        const bool bracketed = m_in.rest().startsWith('(');
        const Expression key = expression();
        const bool bare = !bracketed
            && (key.as<Name>() || key.as<Number>() || key.as<Boolean>() || key.isNull());
        keys.items.append(bare ? Text{printExpression(key)} : key);
        if (!m_in.accept(u":"))
            m_in.expect(u"=");
        values.items.append(expression());
        if (!m_in.accept(u",") && !m_in.takeExactly(u"\n") && !m_in.rest().startsWith('}'))
            m_in.fail(Tr::tr("a comma, a new line or “}”"));
    }
    return mapOf(keys, values);
}

} // namespace hearth
