#include "core/conversion/moduleconversion.h"

#include "core/conversion/agreement.h"
#include "core/conversion/moduleuses.h"
#include "core/expression/path.h"
#include "core/recognition/access.h"
#include "core/recognition/recognition.h"
#include "core/text/tr.h"

namespace hearth::conversion {

using namespace expr;
using namespace recognition;

namespace {

/// Adds the parameters whose values it takes to `taken`, if that is given.
Expression withKnownValues(const ModuleConversion &job, Expression value, QList<ElementId> *taken)
{
    const auto evaluated = [&](const Expression &part) {
        if (taken)
            *taken += job.knownIn(part);
        return job.simplified(part, job.known);
    };
    const auto argumentOf = [&](const Access &access) {
        const QString first = literalOf<QString>(access.steps.value(0)).value_or("");
        const Resource &resource = *access.resource;
        const Expression inside = !access.object.target() || leaderOf(resource) ? Expression()
            : resource.module ? shapeOf(job.uses->outputOf(job, resource, first, taken),
                                        Attribute{access.object, first})
                              : resource.value(PropertyKey(first));
        return inside.isNull() || inside.target() || inside.subject() == resource.id
            ? access.toExpression()
            : Path{inside, access.steps.mid(1)}.toExpression();
    };
    constexpr int mostRounds = 8;
    for (int round = 0; round < mostRounds; ++round) {
        const Expression before = evaluated(value);
        value = withAccesses(job.module, before, argumentOf);
        if (value == before)
            break;
    }
    return evaluated(value);
}

} // namespace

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
         remedy.isEmpty() ? Tr::tr("Remove it. Or force the export, and write this part by hand "
                                   "where the files say “HEARTH GAP”.")
                          : remedy);
    diagnostics.last().severity = Severity::Error;
    refused.insert(subject.element);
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
        = subject.property ? "“" + subject.property.toString() + "”" : Tr::tr("this value");
    warn(
        subject, "value-fixed",
        Tr::tr(
            "%1 cannot compute %2, so the export hard-codes the result for the current value of %3")
            .arg(toString(to()), what, names.join(", ")),
        Tr::tr("To use other values, change them and export again."));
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

Expression ModuleConversion::presentValue(const Expression &value) const
{
    return withKnownValues(*this, value, nullptr);
}

QList<ElementId> ModuleConversion::knownBehind(const Expression &value) const
{
    QList<ElementId> taken;
    withKnownValues(*this, value, &taken);
    return taken;
}

Expression ModuleConversion::decided(const Subject &subject, const Expression &value)
{
    QList<ElementId> taken;
    const Expression result = withKnownValues(*this, value, &taken);
    fix(subject, taken);
    return result;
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
