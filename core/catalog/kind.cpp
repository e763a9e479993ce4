#include "core/catalog/kind.h"

#include "core/catalog/wellknown.h"

namespace hearth {

Scalars Property::scalars() const
{
    const bool typed = type == PropertyType::Integer || type == PropertyType::Number
        || type == PropertyType::Boolean || type == PropertyType::Data;
    const bool hasTypedField
        = std::ranges::count(fields, Scalars::AreTyped, &Property::scalars) > 0;
    return typed || hasTypedField ? Scalars::AreTyped : Scalars::AreText;
}

const Property *Kind::property(const PropertyKey &key) const
{
    const auto found = std::ranges::find(properties, key, &Property::key);
    return found == properties.end() ? nullptr : &*found;
}

QStringList Kind::attributeNames() const
{
    // Heat takes an existing object by its name, and never tells its id.
    const bool hasId
        = !existing && !spelling.hot.type.isEmpty() && spelling.hot.reference.isEmpty();
    // Attributes that only repeat a link exist for lowering, so users do not see them.
    QStringList names = attributes.keys();
    names.removeIf([this](const QString &name) {
        return attributes[name].imported || attributes[name].through == PropertyKey(name);
    });
    return hasId ? names << "id" : names;
}

PropertyKey Kind::lookupKey() const
{
    return existing ? keys::name : keys::existingName;
}

QString Kind::noun() const
{
    return title[1].isUpper() ? title : title.left(1).toLower() + title.mid(1);
}

} // namespace hearth
