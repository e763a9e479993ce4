#include "core/model/design.h"

#include "core/catalog/wellknown.h"

#include "core/model/typedvalues.h"
#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QSet>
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

QString Output::nameFor(Target target) const
{
    return Parameter{.id = id, .name = name, .native = native}.nameFor(target);
}

QList<const Resource *> Module::resourcesOf(const KindId &kind) const
{
    QList<const Resource *> result;
    for (const Resource &resource : resources) {
        if (resource.kind == kind)
            result.append(&resource);
    }
    return result;
}

const Resource *Module::linked(const Resource &holder, const PropertyKey &key) const
{
    const Expression value = holder.value(key);
    if (value.as<expr::List>())
        return allLinked(holder, key).value(0);
    const Resource *target = resources.find(value.target());
    return target && target->type().fits(*holder.type().property(key)) ? target : nullptr;
}

QList<const Resource *> Module::allLinked(const Resource &holder, const PropertyKey &key) const
{
    QList<const Resource *> result;
    const Expression value = holder.value(key);
    for (const Expression &item : value.itemSpan()) {
        const Resource *target = resources.find(item.target());
        if (target && target->type().fits(*holder.type().property(key)))
            result.append(target);
    }
    return result;
}

QList<const Resource *> Module::candidatesFor(const Property &link) const
{
    QList<const Resource *> result;
    for (const Resource &resource : resources) {
        if (link.type == PropertyType::Resources ? !resource.isExisting()
                    && resource.kind != kinds::cloudConfig && !resource.type().isAnnotation()
                                                 : resource.type().fits(link))
            result.append(&resource);
    }
    return result;
}

bool Module::holds(const ElementId &element) const
{
    return resources.contains(element) || parameters.contains(element) || outputs.contains(element);
}

QString Module::nameOf(const ElementId &element) const
{
    if (const Resource *resource = resources.find(element))
        return resource->name;
    if (const Parameter *parameter = parameters.find(element))
        return parameter->name;
    const Output *output = outputs.find(element);
    return output ? output->name : QString();
}

ValueType Module::typeOf(const Expression &expression) const
{
    return hearth::typeOf(expression, [this](const ElementId &element, const QString &attribute) {
        if (const Resource *resource = resources.find(element)) {
            const bool listed = attribute.isEmpty() || attribute == "id"
                || resource->type().attributes.contains(attribute);
            return resource->kind == kinds::local || (resource->source && !listed)
                ? ValueType::Unknown
                : resource->type().attributes.value(attribute).type;
        }
        const Parameter *parameter = parameters.find(element);
        return parameter && (attribute.isEmpty() || parameter->type == ParameterType::Any)
            ? parameter->valueType()
            : ValueType::Text;
    });
}

bool Module::isSecret(const Expression &expression) const
{
    const auto isOwnSecret = [this](const ElementId &element) {
        const Parameter *parameter = parameters.find(element);
        const Resource *resource = resources.find(element);
        return parameter ? parameter->secret : resource && resource->type().secret;
    };
    // Any output of a module may be made from a secret that the module was given.
    if (const Resource *use = resources.find(expression.subject()); use && use->module) {
        const auto *output = expression.as<expr::Attribute>();
        return (output && use->type().attributes.value(output->name).secret)
            || std::ranges::any_of(use->type().properties, [&](const Property &input) {
                   return !input.secret
                       && std::ranges::any_of(use->value(input.key).references(), isOwnSecret);
               });
    }
    if (const Resource *holder = resources.find(expression.subject()); holder
        && expression.as<expr::Attribute>()
        && holder->type().attributes.value(expression.as<expr::Attribute>()->name).secret)
        return true;
    return isOwnSecret(expression.target())
        || std::ranges::any_of(expression.children(),
                               [this](const Expression &child) { return isSecret(child); });
}

Expression Module::defaultOf(const Parameter &parameter) const
{
    // A design's file does not tell a set from a list, or a list from a tuple.
    const Expression &value = parameter.defaultValue;
    return source == Target::Hcl && (value.as<expr::List>() || value.as<expr::Map>())
        ? conformed(parameter, value, source)
        : value;
}

KnownValues Module::defaults() const
{
    KnownValues values;
    for (const Parameter &parameter : parameters) {
        if (!parameter.secret && parameter.takes(parameter.defaultValue))
            values.insert(parameter.id, defaultOf(parameter));
    }
    return values;
}

KnownValues Module::defaultsWithNulls() const
{
    KnownValues values = defaults();
    for (const Parameter &parameter : parameters) {
        if (parameter.defaultsToNull() && !parameter.secret
            && parameter.native.field("default").isNull())
            values.insert(parameter.id, conformed(parameter, {}, source));
    }
    return values;
}

KnownValues Module::knownValues() const
{
    KnownValues values = defaults();
    QList<const Resource *> pending = resourcesOf(kinds::local);
    const auto learn = [&](const Resource *local) {
        const Result<Expression> value = evaluate(local->value(keys::value), values);
        if (value && value->isConstant())
            values.insert(local->id, *value);
        return !value || value->isConstant();
    };
    while (pending.removeIf(learn) > 0) { }
    return values;
}

void Module::transformValues(const Expression::Transform &transform)
{
    transformProperties(
        [&](const Resource &, PropertyKey, const Expression &value) { return transform(value); });
    outputs.editEach([&](Output &output) {
        output.value = transform(output.value);
        output.condition = transform(output.condition);
        output.native = output.native.withChildren(transform);
    });
    if (source) {
        parameters.editEach([&](Parameter &parameter) {
            parameter.native = parameter.native.withChildren(transform);
        });
        native = native.withChildren(transform);
    }
}

const Module &Design::moduleOf(const ElementId &element) const
{
    if (holds(element))
        return *this;
    const auto found = std::ranges::find_if(
        modules, [&](const Module &module) { return module.holds(element); });
    return found == modules.end() ? *this : *found;
}

qsizetype Design::resourceCount() const
{
    qsizetype count = resources.size();
    for (const Module &module : modules)
        count += module.resources.size();
    return count;
}

std::optional<Target> Design::importedFrom() const
{
    const auto found = std::ranges::find_if(
        modules, [](const Module &module) { return module.source.has_value(); });
    return source || found == modules.end() ? source : found->source;
}

QString Design::findName(const ElementId &element) const
{
    if (const Environment *environment = environments.find(element))
        return environment->name;
    const Module *module = modules.find(element);
    return module ? module->name : moduleOf(element).nameOf(element);
}

QString Design::nameInInput(const ElementId &element) const
{
    const Module &module = moduleOf(element);
    const Resource *resource = module.resources.find(element);
    if (!resource || !resource->source)
        return findName(element);
    if (resource->hasForm(Provenance::Form::Inline) && !resource->isExisting()) {
        for (const Resource &owner : module.resources) {
            if (owner.links(keys::ports).contains(element)
                || resource->link(resource->type().ends.value(0)) == owner.id)
                return nameInInput(owner.id);
        }
    }
    return resource->source->name.isEmpty() ? resource->name : resource->source->name;
}

QString freeName(const Module &module, const KindId &kind, const QString &wish)
{
    const QString stem = toValidName(wish);
    QSet<QString> taken;
    for (const Resource &resource : module.resources) {
        if (resource.kind == kind && resource.name.startsWith(stem))
            taken.insert(resource.name);
    }
    return uniqueName(stem, [&](const QString &name) { return taken.contains(name); });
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
