#include "core/model/design.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QtEndian>

namespace hearth {
namespace {

/// A letter and seven letters or digits, which YAML never takes for anything but text.
ElementId spell(quint64 bits)
{
    const QChar letter = QChar(char('a' + bits % 26));
    return ElementId(letter + QString::number(bits / 26, 36).rightJustified(7, '0').right(7));
}

} // namespace

const QStringList &parameterTypeNames()
{
    static const QStringList names = {"text", "number", "boolean", "list"};
    return names;
}

ValueType Parameter::valueType() const
{
    switch (type) {
    case ParameterType::Number: return ValueType::Number;
    case ParameterType::Boolean: return ValueType::Boolean;
    case ParameterType::List: return ValueType::List;
    case ParameterType::Text: break;
    }
    return ValueType::Text;
}

Scalars Parameter::scalars() const
{
    const bool typed = type == ParameterType::Number || type == ParameterType::Boolean;
    return typed ? Scalars::AreTyped : Scalars::AreText;
}

QList<const Resource *> Design::resourcesOf(const KindId &kind) const
{
    QList<const Resource *> result;
    for (const Resource &resource : resources) {
        if (resource.kind == kind)
            result.append(&resource);
    }
    return result;
}

const Resource *Design::linked(const Resource &holder, const PropertyKey &key) const
{
    return allLinked(holder, key).value(0);
}

QList<const Resource *> Design::allLinked(const Resource &holder, const PropertyKey &key) const
{
    QList<const Resource *> result;
    for (const ElementId &id : holder.links(key)) {
        const Resource *target = resources.find(id);
        if (target && target->kind == holder.type().property(key)->link)
            result.append(target);
    }
    return result;
}

QString Design::nameOf(const ElementId &id) const
{
    if (const Resource *resource = resources.find(id))
        return resource->name;
    if (const Parameter *parameter = parameters.find(id))
        return parameter->name;
    const Output *output = outputs.find(id);
    return output ? output->name : QString();
}

ValueType Design::typeOf(const Expression &expression) const
{
    return hearth::typeOf(expression, [this](const ElementId &id) {
        const Parameter *parameter = parameters.find(id);
        return parameter ? parameter->valueType() : ValueType::Text;
    });
}

KnownValues Design::defaults() const
{
    KnownValues values;
    for (const Parameter &parameter : parameters) {
        const Expression &value = parameter.defaultValue;
        if (value.isConstant() && typeOf(value) == parameter.valueType())
            values.insert(parameter.id, value);
    }
    return values;
}

void Design::transformValues(const Expression::Transform &transform)
{
    resources.editEach([&](Resource &resource) {
        const PropertyMap before = resource.properties;
        for (const auto &[key, value] : before.asKeyValueRange()) {
            // Only a real change may end the sharing with other copies of the design.
            if (const Expression after = transform(value); after != value)
                resource.properties.insert(key, after);
        }
    });
    outputs.editEach([&](Output &output) { output.value = transform(output.value); });
}

ElementId newId()
{
    return spell(QRandomGenerator::global()->generate64());
}

ElementId idFor(const QString &address)
{
    const QByteArray hash = QCryptographicHash::hash(address.toUtf8(), QCryptographicHash::Sha256);
    return spell(qFromBigEndian<quint64>(hash.constData()));
}

} // namespace hearth
