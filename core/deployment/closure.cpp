#include "core/deployment/closure.h"

#include "core/expression/printer.h"
#include "core/text/names.h"

namespace hearth {

using namespace expr;

void Closure::replace(const Test &isForeign)
{
    const Expression::Transform close = [&](const Expression &node) {
        return isForeign(node) ? parameterFor(node) : node.withChildren(close);
    };
    m_module.transformValues(close);
}

Expression Closure::parameterFor(const Expression &foreign)
{
    const auto idOf
        = [this](const QString &name) { return ElementId(m_module.id.toString() + ':' + name); };
    for (const auto &[name, value] : std::as_const(m_arguments.entries)) {
        if (value == foreign)
            return Reference{idOf(name)};
    }

    const QString name = freeName(m_module.parameters, wordFor(m_outside, foreign));
    const Parameter *original = m_outside.parameters.find(foreign.target());
    m_module.parameters.put(
        {.id = idOf(name),
         .name = name,
         .type = original ? original->type : parameterTypeFor(m_outside.typeOf(foreign)),
         .description = original ? original->description : QString(),
         .secret = m_outside.isSecret(foreign)});
    m_arguments.set(name, foreign);
    return Reference{idOf(name)};
}

QString wordFor(const Module &module, const Expression &value)
{
    if (value.as<DeploymentName>())
        return "name_prefix";
    if (value.as<Member>())
        return "member_" + printExpression(value).section('.', 1);
    if (const auto *members = value.as<Members>())
        return wordFor(module, members->value);

    const Resource *resource = module.resources.find(value.subject());
    if (!resource)
        return value.target() ? toValidName(module.nameOf(value.target())) : "value";
    const auto *attribute = value.as<Attribute>();
    return toValidName(resource->name + '_'
                       + (attribute ? attribute->name : resource->kind.toString() + "_id"));
}

} // namespace hearth
