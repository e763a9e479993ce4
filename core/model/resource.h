#pragma once

#include "core/catalog/catalog.h"
#include "core/catalog/wellknown.h"
#include "core/model/provenance.h"
#include "core/text/address.h"

namespace hearth {

using PropertyMap = KeyMap<Expression>;

/// One object in the cloud.
struct Resource {
    ElementId id;
    KindId kind;
    QString name; ///< Unique for its kind.
    PropertyMap properties = {};
    ElementId module = {}; ///< The module that this is a use of.
    const Kind *signature = nullptr; ///< That module's inputs and outputs; see signatureOf().

    std::optional<Provenance> source = {}; ///< Set if it was imported.

    // Set by lowering.
    ElementId repeat = {}; ///< The resource that says how often this one is repeated.
    QString memberKey = {}; ///< Of the one member that this use of a module stands for.
    ElementId origin = {}; ///< The drawn resource that implies this one, or that it is a copy of.

    const Kind &type() const { return signature ? *signature : catalog::kind(kind); }
    /// The drawn resource under whose name this one is reported.
    ElementId drawn() const { return origin ? origin : id; }
    /// What its names in the exports and in the cloud are made from.
    QString logicalName() const;
    bool isFrom(Target format) const
    {
        return source && source->format == format && !source->converted;
    }
    bool isNative() const { return source && !source->type.isEmpty(); }
    bool hasForm(Provenance::Form form) const { return source && source->form == form; }
    /// Whether it is a placeholder for an existing object that the source gave only by name or id.
    bool isStandIn() const { return hasForm(Provenance::Form::Inline) && isExisting(); }
    /// An entry of its `native` map; null if there is none.
    Expression native(const QString &key) const { return value(keys::native).field(key); }
    void setNative(const QString &key, const Expression &value);
    Expression takeNative(const QString &key);
    /// Adds an argument that the writer is to pass on as it is.
    void setWritten(const QString &key, const Expression &value);

    /// Whether it stands, inside a module, for a resource that each use of the module supplies.
    bool isInput() const;
    /// Whether it is looked up or supplied, instead of created.
    bool isExisting() const;
    /// Whether it has “keep” or “protect”. Each tool supports only one of the two, and uses it for
    /// both.
    bool isSafeguarded() const;
    /// The name by which an existing object is looked up; null if it is found otherwise.
    Expression lookupName() const;
    /// The id by which an existing object is found, or else its name.
    Expression lookupValue() const;
    /// Whether the property applies to this resource. Most do not apply to an existing object.
    bool uses(const Property &property) const;

    /// Whether it cannot do without the property, given its others.
    bool needs(const Property &property) const
    {
        return property.required && !has(property.unless);
    }

    /// Null if it is not set.
    Expression value(const PropertyKey &key) const { return properties.value(key); }
    bool has(const PropertyKey &key) const
    {
        const Expression *found = properties.find(key);
        return found && !found->isNull();
    }
    /// Null and an empty list both leave the property unset.
    void set(const PropertyKey &key, const Expression &value);
    /// Appends to a list, unless the item is in it.
    void include(const PropertyKey &key, const Expression &item);

    ElementId link(const PropertyKey &key) const { return value(key).target(); }
    QList<ElementId> links(const PropertyKey &key) const;
    /// The resource that this one repeats, as an autoscaling group does; else empty.
    ElementId led() const;
    /// A link of this resource whose target may have only one user; null if none is set.
    const Property *exclusiveLink() const;
    /// The elements that any of its properties refers to.
    QList<ElementId> references() const;

    /// The value, if it is a well-formed literal of that type.
    template<typename T>
    std::optional<T> known(const PropertyKey &key) const;
    /// The value of a boolean property, or else its default; nothing if it is not known.
    std::optional<bool> isOn(const PropertyKey &key) const;

    bool operator==(const Resource &) const = default;
};

/// The value of a well-formed literal: a QString, int, bool, Cidr or IpAddress.
template<typename T>
std::optional<T> literalOf(const Expression &value)
{
    if constexpr (std::same_as<T, bool>) {
        if (const auto *boolean = value.as<expr::Boolean>())
            return boolean->value;
    } else if constexpr (std::same_as<T, int>) {
        const auto *number = value.as<expr::Number>();
        if (number && std::abs(number->value) <= std::numeric_limits<int>::max()
            && number->value == int(number->value))
            return int(number->value);
    } else if (const auto *text = value.as<expr::Text>()) {
        if constexpr (std::same_as<T, QString>)
            return text->value;
        else
            return T::parse(text->value);
    }
    return {};
}

template<typename T>
std::optional<T> Resource::known(const PropertyKey &key) const
{
    return literalOf<T>(value(key));
}

/// “server web”
QString titleOf(const Resource &resource);

} // namespace hearth
