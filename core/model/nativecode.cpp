#include "core/model/nativecode.h"

namespace hearth {

namespace {

constexpr QLatin1String heatCallPrefix("heat::");
constexpr QLatin1String hclCodeFunction("hcl::code");

} // namespace

std::optional<HeatCall> HeatCall::of(const Expression &node)
{
    const auto *call = node.as<expr::Call>();
    if (!call || !call->function.startsWith(heatCallPrefix))
        return {};
    return HeatCall{call->function.mid(heatCallPrefix.size()), call->arguments.value(0)};
}

bool HeatCall::is(const Expression &node, const QString &function)
{
    const std::optional<HeatCall> call = of(node);
    return call && call->function == function;
}

HeatCall::operator Expression() const
{
    return expr::Call{heatCallPrefix + function, {argument}};
}

std::optional<HclCode> HclCode::of(const Expression &node)
{
    const auto *call = node.as<expr::Call>();
    if (!call || call->function != hclCodeFunction || call->arguments.size() != 1)
        return {};
    const auto *text = call->arguments.first().as<expr::Text>();
    return text ? std::optional(HclCode{text->value}) : std::nullopt;
}

HclCode::operator Expression() const
{
    return expr::Call{hclCodeFunction, {expr::Text{text}}};
}

Expression native::wholeOf(const ElementId &resource)
{
    return expr::Attribute{expr::Reference{resource}, whole};
}

bool native::isWhole(const Expression &node)
{
    return node.as<expr::Attribute>() && node.subject()
        && node.as<expr::Attribute>()->name == whole;
}

} // namespace hearth
