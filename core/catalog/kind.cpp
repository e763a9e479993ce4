#include "core/catalog/kind.h"

namespace hearth {

Scalars Property::scalars() const
{
    const bool typed = type == PropertyType::Integer || type == PropertyType::Boolean;
    return typed ? Scalars::AreTyped : Scalars::AreText;
}

const Property *Kind::property(const PropertyKey &key) const
{
    const auto found = std::ranges::find(properties, key, &Property::key);
    return found == properties.end() ? nullptr : &*found;
}

QStringList Kind::attributeNames() const
{
    // Heat takes an existing object by its name, and never tells its id.
    return existing ? attributes.keys() : attributes.keys() << "id";
}

QString Kind::noun() const
{
    return title.left(1).toLower() + title.mid(1);
}

} // namespace hearth
