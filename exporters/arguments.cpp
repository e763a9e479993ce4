#include "exporters/arguments.h"

#include "core/text/names.h"

namespace hearth {
namespace {

using namespace form;

Expression withEntry(const Expression &record, const QString &key, const Expression &value)
{
    Map map = record.as<Map>() ? *record.as<Map>() : Map();
    map.set(key, value);
    return map;
}

Argument &argumentNamed(QList<Argument> &arguments, const QString &name)
{
    const auto found = std::ranges::find(arguments, name, &Argument::name);
    return found != arguments.end() ? *found : arguments.emplace_back(Argument{name, {}});
}

void place(QList<Argument> &arguments, const Property &property, const QString &path,
           const Expression &value)
{
    const QString head = path.section('.', 0, 0);
    const QString field = path.section('.', 1);
    Argument &argument = argumentNamed(arguments, head.section('[', 0, 0));
    argument.source = property.key;
    argument.blocks = head.contains('[');

    if (head.endsWith("[]")) {
        argument.value = List{{withEntry(argument.value.items().value(0), field, value)}};
    } else if (head.endsWith("[*]")) {
        List records;
        for (const Expression &item : value.items())
            records.items.append(field.isEmpty() ? item : withEntry({}, field, item));
        argument.value = records;
    } else {
        argument.value = field.isEmpty() ? value : withEntry(argument.value, field, value);
    }
}

} // namespace

QList<Argument> argumentsOf(const Resource &resource, Target target)
{
    QList<Argument> arguments;
    for (const Property &property : resource.type().properties) {
        const Mapping &mapping = property.mapping[target];
        if (mapping.path.isEmpty() || !resource.has(property.key))
            continue;
        const Expression value = resource.value(property.key);
        place(arguments, property, mapping.path,
              mapping.attribute.isEmpty() ? value : Attribute{value, mapping.attribute});
    }
    for (const auto &[name, value] : resource.type().spelling[target].fixed.entries)
        arguments.append({name, value});
    return arguments;
}

QList<ElementId> explicitDependencies(const Lowered &lowered, const ElementId &id)
{
    QList<ElementId> result;
    for (const Dependency &dependency : lowered.dependencies.of(id)) {
        if (dependency.derived)
            result.append(dependency.on);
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

QString deploymentNameOf(const Design &design)
{
    const QString name = toValidName(design.name);
    return name.startsWith('_') ? "design" + name : name;
}

} // namespace hearth
