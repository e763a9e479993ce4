#include "core/deployment/arguments.h"

#include "core/catalog/wellknown.h"
#include "core/expression/logic.h"
#include "core/recognition/spelling.h"
#include "core/text/names.h"

namespace hearth {
namespace {

using namespace expr;

Argument &argumentNamed(QList<Argument> &arguments, const QString &name)
{
    const auto found = std::ranges::find(arguments, name, &Argument::name);
    return found != arguments.end() ? *found : arguments.emplace_back(Argument{name, {}});
}

/// A link whose target may be left out, split into that condition and the link.
std::pair<Terms, Expression> unguarded(const Expression &value)
{
    const auto *choice = value.as<Conditional>();
    if (choice && choice->otherwise.isNull())
        return {termsOf(choice->condition), choice->then};
    return {{}, value};
}

/// If a guarded link's target is left out, so is the whole record that holds the link.
Expression withField(const Expression &record, const Property &property, const Mapping &mapping,
                     const Expression &value)
{
    auto [terms, fields] = unguarded(record);
    const auto [own, bare] = property.isLink() ? unguarded(value) : std::pair(Terms(), value);
    Map map = fields.as<Map>() ? *fields.as<Map>() : Map();
    map.set(mapping.path.section('.', 1), bare);
    map.entries += mapping.with.entries;
    return onlyIf(terms + own, map);
}

/// Renames the fields that have a mapping for the target.
Expression spelledRecord(const Expression &record, const Property &property, Target target)
{
    Map result;
    for (const Property &field : property.fields) {
        const bool mapped = !(field.mapping.hot.path + field.mapping.hcl.path).isEmpty();
        const QString name = mapped ? field.mapping[target].path : field.key.toString();
        const Expression *value
            = record.as<Map>() ? record.as<Map>()->find(field.key.toString()) : nullptr;
        if (value && !name.isEmpty())
            result.set(name, *value);
    }
    return result;
}

void place(QList<Argument> &arguments, const Property &property, const Mapping &mapping,
           Target target, const Expression &value)
{
    const QString head = mapping.path.section('.', 0, 0);
    const bool nested = head != mapping.path;
    Argument &argument = argumentNamed(arguments, head.section('[', 0, 0));
    argument.source = property.key;
    argument.blocks = head.contains('[');

    if (head.endsWith("[*]")) {
        List records;
        for (const Expression &item : value.items())
            records.items.append(nested ? withField({}, property, mapping, item)
                                        : spelledRecord(item, property, target));
        argument.value = records;
    } else if (argument.blocks) {
        QList<Expression> records = argument.value.items();
        const qsizetype position
            = std::min<qsizetype>(head.section('[', 1).chopped(1).toInt(), records.size());
        records.resize(std::max(records.size(), position + 1));
        records[position] = withField(records[position], property, mapping, value);
        argument.value = List{records};
    } else {
        argument.value = nested ? withField(argument.value, property, mapping, value)
            : mapping.listed    ? List{{value}}
                                : value;
    }
}

/// An entry of an imported server's networks, which may hold the whole port.
Expression interfaceEntry(const Module &module, const Expression &entry, Target target)
{
    const Resource *port = module.resources.find(entry.field("port").target());
    if (!port || !port->isFrom(target))
        return entry;
    if (!port->hasForm(Provenance::Form::Inline))
        return Map{entry.entries() + port->value(keys::written).field(native::interface).entries()};
    Map fields;
    for (const Argument &argument : argumentsOf(module, *port, target))
        fields.set(argument.name, argument.value);
    return fields;
}

/// Leaves out the items that are guarded, and for Heat, which has no null, empties the rest.
Expression withoutNulls(const Expression &value, Target target)
{
    if (value.as<List>())
        return joinedItems(value.items());
    const auto [terms, bare] = unguarded(value);
    return target == Target::Hot ? onlyIf(terms, bare, bare.as<Map>() ? Expression(Map{}) : Text{})
                                 : value;
}

} // namespace

Expression joinedItems(const QList<Expression> &items)
{
    QList<Expression> runs;
    for (const Expression &item : items) {
        if (const auto [terms, bare] = unguarded(item); !terms.isEmpty())
            runs.append(onlyIf(terms, List{{bare}}, List{}));
        else if (!runs.isEmpty() && runs.last().as<List>())
            runs.last() = List{runs.last().items() << item};
        else
            runs.append(List{{item}});
    }
    return runs.size() > 1 ? Call{"concat", runs} : runs.value(0, List{});
}

QList<Argument> withWritten(QList<Argument> arguments, const Resource &resource)
{
    for (const auto &[key, value] : resource.value(keys::written).entries()) {
        if (NativeKey(key).isBeside())
            continue;
        Argument &argument = argumentNamed(arguments, NativeKey(key).word());
        if (!argument.source) {
            argument = {argument.name, value, PropertyKey(argument.name), NativeKey(key).isBlock()};
        } else if (argument.value.as<Map>() && value.as<Map>()) {
            Map both = *value.as<Map>();
            for (const auto &[field, item] : argument.value.entries())
                both.set(field, item);
            argument.value = both;
        } else if (argument.value.as<List>() && value.as<List>()) {
            argument.value = List{value.items() + argument.value.items()};
        }
    }
    return arguments;
}

QList<Argument> argumentsOf(const Module &module, const Resource &resource, Target target)
{
    QList<Argument> arguments;
    for (const Property &property : resource.type().properties) {
        const Mapping mapping = recognition::mappingOf(resource, property, target);
        const Expression value
            = resource.has(property.key) ? resource.value(property.key) : mapping.unset;
        if (!mapping.path.isEmpty() && !value.isNull())
            place(arguments, property, mapping, target, value);
    }
    for (Argument &argument : arguments) {
        if (argument.source == keys::ports && resource.isFrom(target))
            argument.value = argument.value.withChildren(
                [&](const Expression &entry) { return interfaceEntry(module, entry, target); });
        if (argument.blocks ? target == Target::Hot
                            : resource.type().property(argument.source)->isLink())
            argument.value = withoutNulls(argument.value, target);
    }
    for (const auto &[name, value] :
         resource.isFrom(target) ? Map().entries : resource.type().spelling[target].fixed.entries)
        arguments.append({name, value});
    return withWritten(arguments, resource);
}

QList<Argument> moduleArgumentsOf(const Resource &use)
{
    QList<Argument> arguments;
    const Expression given = use.value(keys::arguments);
    for (const auto &[name, value] : given.entries())
        arguments.append({name, value, PropertyKey("var." + name)});
    return withWritten(arguments, use);
}

bool isWritten(const Lowered &lowered, const Resource &resource)
{
    if (resource.isExisting())
        return isLookedUp(lowered.design, resource, lowered.target);
    if (resource.kind == kinds::port && resource.hasForm(Provenance::Form::Inline))
        return false;
    // The member of an autoscaling group is written inside it.
    if (resource.hasForm(Provenance::Form::Grouped))
        return resource.has(keys::count);
    return resource.module || resource.isNative()
        || (!resource.type().spelling[lowered.target].type.isEmpty()
            && !lowered.inlined.contains(resource.id));
}

QList<ElementId> explicitDependencies(const Lowered &lowered, const ElementId &id)
{
    QList<ElementId> result;
    for (const Dependency &dependency : lowered.dependencies.of(id)) {
        // Waiting for an inlined rule is waiting for its group.
        const Resource &other = lowered.design.resources.at(dependency.on);
        const ElementId on
            = lowered.inlined.contains(other.id) ? other.link(keys::group) : other.id;
        if (dependency.derived && (!other.isExisting() || other.isFrom(lowered.target))
            && isWritten(lowered, lowered.design.resources.at(on)) && !result.contains(on))
            result.append(on);
    }
    return result;
}

QList<const Resource *> inExportOrder(const Design &design)
{
    QList<const Resource *> result;
    for (const Kind &kind : catalog::all())
        result += design.resourcesOf(kind.id);
    return result;
}

QString gapsOf(const Module &module)
{
    QStringList lines;
    for (const Expression &gap : module.native.field(native::gaps).items())
        lines << literalOf<QString>(gap).value_or("");
    return lines.join('\n');
}

QString deploymentNameOf(const Design &design, const QString &environment)
{
    const QString name
        = toValidName(environment.isEmpty() ? design.name : design.name + '-' + environment);
    return name.startsWith('_') ? "design" + name : name;
}

} // namespace hearth
