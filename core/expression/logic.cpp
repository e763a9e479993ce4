#include "core/expression/logic.h"

namespace hearth {

using namespace expr;

Terms termsOf(const Expression &condition)
{
    if (const auto *call = condition.as<Call>(); call && call->function == "&&") {
        const Terms first = termsOf(call->arguments[0]);
        return first + without(termsOf(call->arguments[1]), first);
    }
    return condition.isNull() || condition == Boolean{true} ? Terms() : Terms{condition};
}

Expression allOf(const Terms &terms)
{
    Expression result;
    for (const Expression &term : terms)
        result = result.isNull() ? term : Call{"&&", {result, term}};
    return result;
}

Expression negated(const Expression &condition)
{
    const auto *call = condition.as<Call>();
    return call && call->function == "!" ? call->arguments[0] : Call{"!", {condition}};
}

Terms without(Terms terms, const Terms &given)
{
    terms.removeIf([&](const Expression &term) { return given.contains(term); });
    return terms;
}

Expression onlyIf(const Terms &terms, const Expression &value, const Expression &fallback)
{
    return terms.isEmpty() ? value : Conditional{allOf(terms), value, fallback};
}

} // namespace hearth
