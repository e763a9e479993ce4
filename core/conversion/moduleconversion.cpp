#include "core/conversion/moduleconversion.h"

#include "core/conversion/agreement.h"
#include "core/conversion/moduleuses.h"
#include "core/expression/path.h"
#include "core/recognition/access.h"
#include "core/recognition/recognition.h"
#include "core/text/tr.h"

namespace hearth::conversion {

using namespace form;
using namespace recognition;

void ModuleConversion::recognise()
{
    if (module == recognised)
        return;
    const Module before = module;
    recognition::recognise(module, from);
    if (module == before)
        recognised = module;
}

void ModuleConversion::warn(const Subject &subject, const QString &code, const QString &summary,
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

Expression ModuleConversion::refuse(const Subject &subject, const QString &what,
                                    const QString &remedy)
{
    warn(subject, "not-convertible", Tr::tr("%1 has no equivalent of %2").arg(toString(to()), what),
         remedy.isEmpty() ? Tr::tr("Remove it, or force the export and fill the marked gap.")
                          : remedy);
    diagnostics.last().severity = Severity::Error;
    return Call{native::gap, {Text{what}}};
}

void ModuleConversion::fix(const Subject &subject, const QList<ElementId> &parameters)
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

Expression ModuleConversion::simplified(const Expression &value, const KnownValues &values) const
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
    const auto judge = [this](const Expression &whole, const Expression &simpler) {
        return shortcutInHcl(*this, whole, simpler);
    };
    const Result<Expression> result = evaluate(
        value, values, from == Target::Hcl || !values.isEmpty() ? isObject : ObjectTest(),
        from == Target::Hcl ? judge : ShortcutJudge());
    return result ? *result : value;
}

Expression ModuleConversion::settled(const Expression &value) const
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
                ? shapeOf(uses->outputOf(*this, resource, first), Attribute{access.object, first})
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

QList<ElementId> ModuleConversion::knownIn(const Expression &value) const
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

} // namespace hearth::conversion
