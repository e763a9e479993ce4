#include "core/model/typedvalues.h"

#include "core/expression/parser.h"
#include "core/expression/pythonvalues.h"
#include "core/model/parametervalues.h"
#include "core/model/resource.h"

namespace hearth {
namespace {

using namespace expr;

bool isPythonScalar(const Expression &value)
{
    return !value.as<List>() && !value.as<Map>();
}

Expression asHeatsBoolean(const Expression &value)
{
    static const QStringList yes = {"1", "t", "true", "on", "y", "yes"};
    static const QStringList no = {"0", "f", "false", "off", "n", "no"};
    const QString word = python::textOf(value).trimmed().toLower();
    return yes.contains(word) || no.contains(word) ? Boolean{yes.contains(word)} : value;
}

Expression asHeatsList(const Expression &value)
{
    if (!value.as<Text>()) {
        return value.withChildren([](const Expression &item) {
            return isPythonScalar(item) ? Text{python::textOf(item)} : item;
        });
    }
    List list;
    for (const QString &item : value == Text{} ? QStringList() : toText(value).split(','))
        list.items << Text{item};
    return list;
}

Expression asHeatTakes(ParameterType type, const Expression &value)
{
    if (type == ParameterType::List)
        return asHeatsList(value);
    if (!isPythonScalar(value) && type != ParameterType::Text)
        return value;
    const QString text = python::textOf(value);
    switch (type) {
    case ParameterType::Text: return Text{text};
    case ParameterType::Boolean: return asHeatsBoolean(value);
    case ParameterType::Number:
        return value.as<Text>() && python::numberOf(text) ? *python::numberOf(text) : value;
    default: return value.as<Text>() ? python::fromJson(text).value_or(value) : value;
    }
}

} // namespace

HclType hclTypeOf(const Parameter &parameter)
{
    const Map native{parameter.native.entries()};
    const Expression *own = native.find("type");
    if (own && !HclCode::of(*own))
        return {};
    // Cached, since each use of a module asks again, and a type can fill a page.
    thread_local QHash<QString, HclType> types;
    const QString text = own ? HclCode::of(*own)->text : hclTypeNames()[int(parameter.type)];
    if (!types.contains(text)) {
        const Result<Expression> code = parseExpression(text);
        types.insert(text, code ? HclType::fromConstraint(*code) : HclType());
    }
    return types.value(text);
}

Expression conformed(const Parameter &parameter, const Expression &value,
                     std::optional<Target> source)
{
    if (source != Target::Hcl && (value.isNull() || !value.isConstant()))
        return value;
    if (source == Target::Hot)
        return asHeatTakes(parameter.type, value);
    const Result<Expression> result = source
        ? attempt([&] { return converted(value, hclTypeOf(parameter)); })
        : asValueOf(parameter, value);
    return result ? *result : value;
}

} // namespace hearth
