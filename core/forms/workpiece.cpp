#include "core/forms/workpiece.h"

#include "core/expression/path.h"
#include "core/forms/access.h"
#include "core/forms/agreement.h"
#include "core/forms/recognition.h"
#include "core/text/tr.h"

namespace hearth::forms {

using namespace form;

void Workpiece::recognise()
{
    if (module == recognised)
        return;
    const Module before = module;
    forms::recognise(module, from);
    if (module == before)
        recognised = module;
}

void Workpiece::edit(const Edit &edit)
{
    for (const ElementId &id : module.resources.ids()) {
        Resource resource = module.resources.at(id);
        resource.properties.transform([&](PropertyKey key, const Expression &value) -> Expression {
            if (key != keys::native)
                return edit(value, {id, key});
            Map arguments{value.entries()};
            for (auto &[name, argument] : arguments.entries)
                argument = edit(argument, {id, PropertyKey(native::wordOf(name))});
            return arguments;
        });
        module.resources.put(resource);
    }
    for (Output output : ElementList<Output>(module.outputs)) {
        output.value = edit(output.value, {output.id});
        output.condition = edit(output.condition, {output.id, keys::condition});
        module.outputs.put(output);
    }
}

void Workpiece::remove(const QSet<ElementId> &resources, const Expression &substitute)
{
    if (resources.isEmpty())
        return;
    const Module before = module;
    const auto isGone = [&](const Expression &item) { return resources.contains(item.target()); };
    module.resources.removeIf(
        [&](const Resource &resource) { return resources.contains(resource.id); });
    module.resources.editEach([&](Resource &resource) {
        for (const Property &property : resource.type().properties) {
            QList<Expression> items = resource.value(property.key).items();
            const bool names = property.type == PropertyType::Resources
                || (property.list && substitute.isNull());
            if (names && items.removeIf(isGone) > 0)
                resource.set(property.key, List{items});
        }
    });
    edit([&](const Expression &value, const Subject &) {
        return withAccesses(before, value, [&](const Access &access) {
            return resources.contains(access.resource->id) ? substitute : access.toExpression();
        });
    });
}

void Workpiece::warn(const Subject &subject, const QString &code, const QString &summary,
                     const QString &remedy)
{
    const Resource *resource = module.resources.find(subject.element);
    const QString name = resource && resource->source && !resource->source->name.isEmpty()
        ? resource->source->name
        : module.nameOf(subject.element);
    diagnostics.append({Severity::Warning,
                        code,
                        {resource ? resource->drawn() : subject.element, subject.property},
                        name.isEmpty() ? summary : name + ": " + summary,
                        remedy});
}

Expression Workpiece::refuse(const Subject &subject, const QString &what, const QString &remedy)
{
    warn(subject, "not-convertible", Tr::tr("%1 has no equivalent of %2").arg(toString(to()), what),
         remedy.isEmpty() ? Tr::tr("Remove it, or force the export and fill the marked gap.")
                          : remedy);
    diagnostics.last().severity = Severity::Error;
    return Call{native::gap, {Text{what}}};
}

void Workpiece::fix(const Subject &subject, const QList<ElementId> &parameters)
{
    QStringList names;
    for (const ElementId &id : parameters) {
        names << module.nameOf(id);
        fixed.insert(id, subject);
    }
    names.removeDuplicates();
    if (names.isEmpty())
        return;
    const QString what
        = subject.property ? "“" + subject.property.toString() + "”" : Tr::tr("the value");
    warn(subject, "value-fixed",
         Tr::tr("%1 cannot compute %2, so it is now fixed for the present value of %3")
             .arg(toString(to()), what, names.join(", ")),
         Tr::tr("After changing that, export again."));
}

Expression Workpiece::simplified(const Expression &value, const KnownValues &values) const
{
    const auto isObject = [this](const Expression &node) {
        const Resource *resource = module.resources.find(node.subject());
        const bool single = resource && !resource->isNative() && !resource->module
            && !leaderOf(*resource)
            && (node.target() || resource->type().attributes.contains(node.as<Attribute>()->name)
                || node.as<Attribute>()->name == "id");
        return single || node.as<Member>() || node.as<DeploymentName>();
    };
    if (value.isConstant() || (value.target() && !values.contains(value.target())))
        return value;
    const auto isSound = [this](const Expression &whole, const Expression &simpler) {
        return areAlikeInHcl(*this, whole, simpler);
    };
    const Result<Expression> result = evaluate(
        value, values, from == Target::Hcl || !values.isEmpty() ? isObject : ObjectTest(),
        from == Target::Hcl ? isSound : ShortcutTest());
    return result ? *result : value;
}

Expression Workpiece::settled(const Expression &value) const
{
    constexpr int mostRounds = 8;
    Expression result = value;
    for (int round = 0; round < mostRounds; ++round) {
        const Expression before = simplified(result, known);
        result = withAccesses(module, before, [this](const Access &access) {
            const QString first = literalOf<QString>(access.steps.value(0)).value_or("");
            const Resource &resource = *access.resource;
            const Expression inside = !access.object.target() || leaderOf(resource) ? Expression()
                : resource.module
                ? shapeOf(outputOf(resource, first), Attribute{access.object, first})
                : resource.value(PropertyKey(first));
            return inside.isNull() || inside.target() || inside.subject() == resource.id
                ? access.toExpression()
                : Path{inside, access.steps.mid(1)}.toExpression();
        });
        if (result == before)
            break;
    }
    return simplified(result, known);
}

QList<ElementId> Workpiece::knownIn(const Expression &value) const
{
    QList<ElementId> found;
    for (const ElementId &id : value.references()) {
        if (known.contains(id) && !found.contains(id))
            found.append(id);
    }
    return found;
}

Expression shapeOf(const Expression &value, const Expression &whole)
{
    if (value.isConstant())
        return value;
    List list;
    Map map;
    for (const Expression &item : value.as<List>() ? value.items() : QList<Expression>())
        list.items.append(shapeOf(item, Index{whole, Number{double(list.items.size())}}));
    for (const auto &[key, item] : value.entries())
        map.entries.append({key, shapeOf(item, Index{whole, Text{key}})});
    return value.as<List>() ? list : value.as<Map>() ? map : whole;
}

} // namespace hearth::forms
