#include "core/model/resource.h"

namespace hearth {

void Resource::set(const PropertyKey &key, const Expression &value)
{
    if (value.items().isEmpty())
        properties.remove(key);
    else
        properties.insert(key, value);
}

void Resource::include(const PropertyKey &key, const Expression &item)
{
    if (QList<Expression> items = value(key).items(); !items.contains(item))
        set(key, form::List{items << item});
}

QList<ElementId> Resource::links(const PropertyKey &key) const
{
    QList<ElementId> result;
    for (const Expression &item : value(key).items()) {
        if (const ElementId target = item.target())
            result.append(target);
    }
    return result;
}

QList<ElementId> Resource::references() const
{
    QList<ElementId> result;
    for (const Expression &property : properties)
        result += property.references();
    return result;
}

} // namespace hearth
