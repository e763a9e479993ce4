#include "core/expression/path.h"

#include "core/expression/valuetype.h"
#include "core/text/names.h"

namespace hearth {

using namespace expr;

Path Path::of(const Expression &expression)
{
    const auto *attribute = expression.as<Attribute>();
    const auto *index = expression.as<Index>();
    if (!attribute && !index)
        return {expression, {}};
    Path path = of(attribute ? attribute->object : index->collection);
    path.steps.append(attribute ? Text{attribute->name} : index->key);
    return path;
}

Expression Path::toExpression() const
{
    Expression result = root;
    for (const Expression &step : steps) {
        const auto *name = step.as<Text>();
        result = name && isValidName(name->value) ? Expression(Attribute{result, name->value})
                                                  : Index{result, step};
    }
    return result;
}

QString Path::pattern() const
{
    QStringList words;
    for (const Expression &step : steps)
        words << (step.as<Text>() || step.as<Number>() ? toText(step) : "*");
    return words.join('.');
}

} // namespace hearth
