#include "core/expression/parser.h"

#include "core/expression/expressionparser.h"
#include "core/text/textchecks.h"
#include "core/text/tr.h"

namespace hearth {
namespace {

Scanner scannerFor(const QString &text)
{
    return {text, Tr::tr("Correct the expression, or write $${ for a literal ${.")};
}

} // namespace

Result<Expression> parseTextForm(const QString &text)
{
    if (!text.contains("${"))
        return Expression(expr::Text{text});
    Scanner in = scannerFor(text);
    return attempt([&] { return ExpressionParser(in).textForm(); });
}

Result<Expression> parseTemplate(const QString &text)
{
    Scanner in = scannerFor(text);
    return attempt([&] { return ExpressionParser(in).wholeTemplate(); });
}

Result<Expression> parseExpression(const QString &text)
{
    Scanner in = scannerFor(text);
    return attempt([&] {
        const Expression result = ExpressionParser(in).expression();
        in.skipSpace();
        if (!in.atEnd())
            in.fail(Tr::tr("the end of the expression"));
        return result;
    });
}

Result<QList<Assignment>> parseAssignments(const QString &text)
{
    Scanner in = scannerFor(text);
    const auto parsed = attempt([&] {
        QList<Assignment> result;
        for (in.skipSpace(); !in.atEnd(); in.skipSpace()) {
            const int line = in.line();
            const QString name = in.name();
            in.expect(u"=");
            result.append({name, ExpressionParser(in).expression(), line});
        }
        return result;
    });
    return parsed ? parsed : mergeConflictIn(text).value_or(parsed.error());
}

} // namespace hearth
