#include "core/model/resource.h"

#include "core/catalog/wellknown.h"
#include "core/text/names.h"

namespace hearth {

bool Resource::isInput() const
{
    return known<bool>(keys::input) == true;
}

std::optional<bool> Resource::isOn(const PropertyKey &key) const
{
    return has(key) ? known<bool>(key) : type().property(key)->onByDefault;
}

bool Resource::isSafeguarded() const
{
    return known<bool>(keys::keep) == true || known<bool>(keys::protect) == true;
}

bool Resource::isExisting() const
{
    return has(keys::existingName) || has(keys::existingId) || isInput() || type().existing;
}

Expression Resource::lookupName() const
{
    return value(type().lookupKey());
}

QString Resource::logicalName() const
{
    const QString kept = known<QString>(keys::logicalName).value_or("");
    return kept.isEmpty() ? name : toValidName(kept);
}

Expression Resource::lookupValue() const
{
    return has(keys::existingId) ? value(keys::existingId) : lookupName();
}

bool Resource::uses(const Property &property) const
{
    if (property.key == keys::input || property.key == keys::notes || property.key == keys::silenced
        || property.key == keys::colour || property.key == keys::collapsed
        || property.key == keys::native || property.key == keys::written
        || (source && (property.key == keys::repeatWith || property.key == keys::dependsOn)))
        return true;
    if (isInput())
        return false;
    return !isExisting() || type().existing || property.home || property.key == keys::condition
        || property.key == keys::existingName || property.key == keys::existingId;
}

void Resource::set(const PropertyKey &key, const Expression &value)
{
    if (value.isNull() || (value.as<expr::List>() && value.items().isEmpty()))
        properties.take(key);
    else
        properties.insert(key, value);
}

void Resource::setNative(const QString &key, const Expression &value)
{
    expr::Map all{this->value(keys::native).entries()};
    all.set(key, value);
    set(keys::native, all);
}

void Resource::setWritten(const QString &key, const Expression &value)
{
    expr::Map all{this->value(keys::written).entries()};
    all.set(key, value);
    set(keys::written, all);
}

Expression Resource::takeNative(const QString &key)
{
    expr::Map all{value(keys::native).entries()};
    const Expression taken = all.take(key);
    set(keys::native, all.entries.isEmpty() ? Expression() : all);
    return taken;
}

void Resource::include(const PropertyKey &key, const Expression &item)
{
    if (QList<Expression> items = value(key).items(); !items.contains(item))
        set(key, expr::List{items << item});
}

QList<ElementId> Resource::links(const PropertyKey &key) const
{
    QList<ElementId> result;
    const Expression all = value(key);
    for (const Expression &item : all.itemSpan()) {
        if (const ElementId target = item.target())
            result.append(target);
    }
    return result;
}

ElementId Resource::led() const
{
    for (const Property &property : type().properties) {
        if (property.leads && has(property.key))
            return link(property.key);
    }
    return {};
}

const Property *Resource::exclusiveLink() const
{
    const auto found = std::ranges::find_if(type().properties, [this](const Property &each) {
        return each.exclusive && has(each.key);
    });
    return found == type().properties.end() ? nullptr : &*found;
}

QList<ElementId> Resource::references() const
{
    QList<ElementId> result;
    for (const auto &[key, value] : properties)
        value.addReferencesTo(result);
    return result;
}

QString titleOf(const Resource &resource)
{
    return resource.type().noun() + ' ' + resource.name;
}

} // namespace hearth
