#include "core/edits/values.h"

#include "core/catalog/wellknown.h"
#include "core/edits/naming.h"
#include "core/edits/removal.h"
#include "core/model/addresses.h"
#include "core/model/parametervalues.h"

namespace hearth {

using namespace form;

Design setProperties(const Design &design, const ElementId &id, const PropertyMap &values)
{
    Design result = design;
    for (const auto &[key, value] : values)
        result.resources.edit(id).set(key, value);
    // Text that is edited here is no longer the file's, which would overwrite it.
    if (values.contains(keys::content) || values.contains(keys::file)) {
        result.resources.edit(id).set(keys::file, values.value(keys::file));
        result.resources.edit(id).set(keys::fileFault, {});
    }
    return followNames(design, result);
}

Design setOnAll(Design design, const QList<ElementId> &ids, const PropertyKey &key,
                const Expression &value)
{
    for (const ElementId &id : ids) {
        if (const Resource *resource = design.resources.find(id);
            resource && resource->type().property(key))
            design.resources.edit(id).set(key, value);
    }
    return design;
}

Provenance sourceOf(const Resource &resource)
{
    return resource.isInput()              ? Provenance::Input
        : resource.has(keys::existingId)   ? Provenance::ById
        : resource.has(keys::existingName) ? Provenance::ByName
                                           : Provenance::Created;
}

Design setSource(Design design, const ElementId &id, Provenance source)
{
    Resource &resource = design.resources.edit(id);
    if (sourceOf(resource) == source)
        return design;
    resource.set(keys::input, source == Provenance::Input ? Boolean{true} : Expression());
    resource.set(keys::existingName,
                 source == Provenance::ByName ? Text{resource.name} : Expression());
    resource.set(keys::existingId, source == Provenance::ById ? Text{} : Expression());

    const Resource *network
        = resource.kind == kinds::subnet ? design.linked(resource, keys::network) : nullptr;
    if (!network || network->isExisting() || !network->type().lookup
        || source == Provenance::Created || Topology(design).linksTo(network->id).size() > 1)
        return design;
    return source == Provenance::Input ? removeElements(design, {network->id})
                                       : setSource(design, network->id, source);
}

Result<Expression> parseField(const Design &design, const Property &property, const QString &text)
{
    // An existing object stays one while its name is being typed again.
    if (text.trimmed().isEmpty())
        return property.key == keys::existingName || property.key == keys::existingId
            ? Text{}
            : Expression();
    const Result<Expression> parsed = fromTextForm(design, text.trimmed());
    if (!parsed)
        return parsed;

    const auto literal = literalOf<QString>(*parsed);
    if (literal && property.list) {
        return parseParameterValue({.id = {}, .name = {}, .type = ParameterType::List}, *literal);
    }
    if (literal && property.scalars() == Scalars::AreTyped) {
        const auto type = property.type == PropertyType::Boolean ? ParameterType::Boolean
                                                                 : ParameterType::Number;
        if (const auto typed = parseParameterValue({.id = {}, .name = {}, .type = type}, *literal))
            return typed;
    }
    return parsed;
}

QString printField(const Design &design, const Property &property, const Expression &value)
{
    const auto isWord = [](const Expression &item) {
        const QString text = literalOf<QString>(item).value_or("");
        return !text.isEmpty() && !text.contains(',') && !text.contains("${")
            && text == text.trimmed();
    };
    const bool typed
        = property.scalars() == Scalars::AreTyped && (value.as<Number>() || value.as<Boolean>());
    const bool words
        = property.list && value.as<List>() && std::ranges::all_of(value.items(), isWord);
    return value.isNull() || typed || words ? printParameterValue(value)
                                            : toTextForm(design, value);
}

} // namespace hearth
