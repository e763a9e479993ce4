#include "core/edits/parameters.h"

#include "core/catalog/wellknown.h"
#include "core/edits/creation.h"
#include "core/edits/naming.h"
#include "core/model/modules.h"
#include "core/model/parametervalues.h"
#include "core/model/scopes.h"
#include "core/text/tr.h"

namespace hearth {

using namespace expr;

namespace {

ParameterType typeFor(const Property &property)
{
    switch (property.type) {
    case PropertyType::Integer:
    case PropertyType::Number: return ParameterType::Number;
    case PropertyType::Boolean: return ParameterType::Boolean;
    case PropertyType::Map: return ParameterType::Map;
    default: return property.list ? ParameterType::List : ParameterType::Text;
    }
}

Expression converted(const Parameter &parameter, const Expression &value)
{
    const Result<Expression> result = parseParameterValue(parameter, printParameterValue(value));
    return result && !value.isNull() ? *result : Expression();
}

} // namespace

TextFormat formatFor(const Property &property)
{
    if (property.list)
        return TextFormat::Any;
    if (property.type == PropertyType::Cidr)
        return TextFormat::Cidr;
    return property.link == kinds::keyPair ? TextFormat::KeyPair : TextFormat::Any;
}

Added extractParameter(const Design &design, const ElementId &id, const PropertyKey &key)
{
    const Resource &resource = design.resources.at(id);
    const Property &property = *resource.type().property(key);
    const QString word = key == keys::condition ? "enabled" : key.toString().section('.', -1);
    auto [result, added] = addParameter(design, resource.name + '_' + word);

    Parameter &parameter = result.parameters.edit(added);
    parameter.type = typeFor(property);
    parameter.secret = property.secret;
    parameter.defaultValue
        = resource.value(key).isConstant() && !property.secret ? resource.value(key) : Expression();
    if (!resource.has(key) && parameter.type == ParameterType::Boolean)
        parameter.defaultValue = Boolean{property.onByDefault};
    else if (!resource.has(key) && key == keys::count)
        parameter.defaultValue = Number{1};

    // The parameter gets the constraints of the property.
    for (const QString &choice : property.choices)
        parameter.constraints.choices.append(converted(parameter, Text{choice}));
    if (property.range) {
        parameter.constraints.least = property.range->first;
        parameter.constraints.most = property.range->second;
    }
    // A value that works must stay allowed, such as an empty range or an address without a prefix.
    if (const auto text = literalOf<QString>(parameter.defaultValue);
        !text || hasFormat(formatFor(property), *text))
        parameter.constraints.format = formatFor(property);
    result.resources.edit(id).set(key, Reference{added});
    return {result, added};
}

Design setParameterType(Design design, const ElementId &id, ParameterType type)
{
    Parameter &parameter = design.parameters.edit(id);
    const ParameterType was = std::exchange(parameter.type, type);
    if (was == type)
        return design;
    // Choices are texts for both a text and a list.
    const auto isTextual = [](ParameterType each) {
        return each == ParameterType::Text || each == ParameterType::List;
    };
    parameter.constraints
        = {.choices = isTextual(was) && isTextual(type) ? parameter.constraints.choices
                                                        : QList<Expression>()};
    parameter.defaultValue = converted(parameter, parameter.defaultValue);
    const Parameter changed = parameter;
    for (const ElementId &environment : design.environments.ids())
        design = setParameterValue(design, environment, id,
                                   converted(changed, parameterValue(design, environment, id)));
    return design;
}

Design setSecret(Design design, const ElementId &id, bool secret)
{
    design.parameters.edit(id).secret = secret;
    for (const ElementId &environment : design.environments.ids() + QList{ElementId()}) {
        if (secret)
            design = setParameterValue(std::move(design), environment, id, {});
    }
    return design;
}

Expression parameterValue(const Design &design, const ElementId &environment,
                          const ElementId &parameter)
{
    return environment ? design.environments.at(environment).values.value(parameter)
                       : design.parameters.at(parameter).defaultValue;
}

Design setParameterValue(Design design, const ElementId &environment, const ElementId &parameter,
                         const Expression &value)
{
    if (!environment)
        design.parameters.edit(parameter).defaultValue = value;
    else if (value.isNull())
        design.environments.edit(environment).values.remove(parameter);
    else
        design.environments.edit(environment).values.insert(parameter, value);
    return design;
}

Added addEnvironment(Design design)
{
    const QString usual = QStringList{"dev", "staging", "production"}.value(
        design.environments.size(), "environment");
    const ElementId id = newId();
    design.environments.put({id, freeName(design.environments, usual)});
    return {design, id};
}

Result<Design> removeMember(Design design, const ElementId &repeater, const QString &key,
                            const ElementId &environment)
{
    const Resource drawn = design.resources.at(repeater);
    if (const Expression each = drawn.value(keys::each); each.as<Map>()) {
        Map rest = *each.as<Map>();
        rest.entries.removeIf([&](const auto &entry) { return entry.first == key; });
        design.resources.edit(repeater).set(keys::each, rest);
        return design;
    }

    const KnownValues known = inEnvironment(design, environment).defaults();
    const QStringList members = memberKeys(drawn, known).value_or(QStringList());
    const Expression count = drawn.value(keys::count);
    const Expression removed = drawn.value(keys::removed);
    const auto isSettable = [&](const Expression &value) {
        return value.isConstant() || (value.target() && !design.id);
    };
    if (!members.contains(key) || !isSettable(count) || !isSettable(removed)) {
        return Diagnostic{
            .code = "not-supported",
            .summary = Tr::tr("Hearth cannot remove a member of %1 here, since its count is "
                              "calculated or comes from outside this module")
                           .arg(drawn.name),
            .remedy = Tr::tr("Lower the count where it is set, and add %1 to the field “Removed”.")
                          .arg(key)};
    }

    // Other environments must keep that member, so the list of removed members becomes a parameter.
    if (count.target() && !removed.target() && !design.environments.isEmpty()) {
        const Added list = extractParameter(design, repeater, keys::removed);
        design = setParameterValue(list.design, {}, list.id, List{removed.items()});
    }
    const auto set = [&](const PropertyKey &property, const Expression &value) {
        if (const ElementId parameter = design.resources.at(repeater).link(property))
            design = setParameterValue(std::move(design), environment, parameter, value);
        else
            design.resources.edit(repeater).set(property, value);
    };
    if (const ElementId list = design.resources.at(repeater).link(keys::removed);
        list && count.target() && !environment) {
        // An environment that sets its own count keeps the list that it had.
        for (const Environment &other : ElementList<Environment>(design.environments)) {
            if (other.values.contains(count.target()) && !other.values.contains(list))
                design
                    = setParameterValue(design, other.id, list, parameterValue(design, {}, list));
        }
    }
    set(keys::removed, List{evaluate(removed, known)->items() << Text{key}});
    set(keys::count, Number{double(members.size() - 1)});
    return design;
}

} // namespace hearth
