#include "core/recognition/spelling.h"

#include "core/expression/valuetype.h"
#include "core/recognition/importrules.h"

namespace hearth::recognition {

Mapping mappingOf(const Resource &resource, const Property &property, Target target)
{
    Mapping mapping = property.mapping[target];
    if (!resource.isFrom(target) || property.common)
        return mapping;
    mapping.unset = {};

    const Expression value = resource.value(property.key);
    const Provenance::Spelling *spelling = resource.source->spellings.find(property.key);
    if (!spelling) {
        if (resource.kind == kinds::port && resource.hasForm(Provenance::Form::Inline))
            mapping.path.clear();
    } else if (spelling->path.isEmpty()) {
        if (property.isLink()
            || value == importRulesOf(resource.kind).of[target].defaults.value(property.key))
            mapping.path.clear();
    } else if (spelling->attribute != "id" || !property.byName || !value.as<expr::Text>()) {
        // The exception is a name that was typed where the source gave an id.
        if (spelling->path != mapping.path)
            mapping.lookup = {};
        mapping.path = spelling->path;
        if (!spelling->attribute.isEmpty())
            mapping.attribute = spelling->attribute;
    }
    return mapping;
}

bool isAsSpelled(const Resource &port)
{
    return std::ranges::all_of(port.properties.keys(), [&](const PropertyKey &key) {
        return key == keys::native || key == keys::notes || port.source->spellings.contains(key);
    });
}

QString nativeKeyOf(const QString &path, Target format)
{
    const auto end
        = std::ranges::find_if(path, [](QChar each) { return each == '.' || each == '['; });
    const QString key = path.left(end - path.begin());
    return end != path.end() && *end == '[' && format == Target::Hcl ? NativeKey::block(key) : key;
}

QString typeNameOf(const Resource &resource, Target format)
{
    if (resource.isNative())
        return resource.source->type;
    if (resource.kind == kinds::local || resource.kind == kinds::module)
        return resource.kind.toString();
    const Kind::Spelling &spelling = resource.type().spelling[format];
    const bool data = format == Target::Hcl && (resource.isExisting() || spelling.data);
    return (data ? native::dataPrefix : "") + spelling.type;
}

Expression coerced(const Expression &value, PropertyType type, Target format)
{
    if (!value.as<expr::Text>() && !value.as<expr::Number>() && !value.as<expr::Boolean>())
        return value;
    const Result<Expression> result = attempt([&]() -> Expression {
        if (type == PropertyType::Integer || type == PropertyType::Number)
            return expr::Number{toNumber(value)};
        if (type == PropertyType::Boolean)
            return expr::Boolean{toBoolean(expr::Text{toText(value).toLower()})};
        if (value.as<expr::Boolean>() && format == Target::Hot)
            return expr::Text{toBoolean(value) ? "True" : "False"};
        return type == PropertyType::Map ? value : expr::Text{toText(value)};
    });
    return result ? *result : value;
}

bool isBlank(const Expression &value)
{
    return value.items().isEmpty() || value == expr::Text{} || value == expr::Map{};
}

} // namespace hearth::recognition
