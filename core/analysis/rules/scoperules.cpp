#include "core/analysis/rules/scoperules.h"

#include "core/analysis/ruleset.h"
#include "core/model/scopes.h"

namespace hearth::rules {
namespace {

using namespace expr;

bool usesIndex(const Expression &value)
{
    return value == Member{Member::Part::Index} || std::ranges::any_of(value.children(), usesIndex);
}

/// Both tools decide conditions and repeats before they create anything.
void checkKnownEarly(const Design &design, const Subject &subject, const QString &label,
                     const Expression &value, Diagnostics &out)
{
    if (design.source)
        return;
    const bool late = std::ranges::any_of(
        value.references(), [&](const ElementId &id) { return design.resources.contains(id); });
    if (late || design.isSecret(value)) {
        out.append({.code = "invalid-type",
                    .subject = subject,
                    .summary = Tr::tr("%1: “%2” must be known before deploying, so it cannot "
                                      "depend on a resource or a secret")
                                   .arg(design.nameOf(subject.element), label),
                    .remedy = Tr::tr("Use only fixed values and parameters that are not secret.")});
    }
}

/// `repeater` is null if the value is not inside a repeat.
void checkMemberUse(const Design &design, const Subject &subject, const Expression &value,
                    const Resource *repeater, Diagnostics &out)
{
    const auto report = [&](const QString &summary, const QString &remedy) {
        out.append({.code = "not-repeated",
                    .subject = subject,
                    .summary = summary.arg(design.nameOf(subject.element)),
                    .remedy = remedy});
    };
    if (!repeater && value.holds<Member>()) {
        report(Tr::tr("%1 uses repeat.index, repeat.key or repeat.value, but is not repeated"),
               design.id ? Tr::tr("Repeat it, or pass the value into the module as a parameter.")
                         : Tr::tr("Repeat it, or remove the reference."));
    } else if (repeater && usesIndex(value) && !repeater->has(keys::count)) {
        report(Tr::tr("%1 uses repeat.index, but is repeated by key and not by number"),
               Tr::tr("Use repeat.key."));
    }
}

void checkRepeater(const Resource &resource, Diagnostics &out)
{
    if (resource.has(keys::each) && resource.has(keys::count)) {
        out.append(
            {.code = "conflicting-values",
             .subject = {resource.id, keys::each},
             .summary
             = Tr::tr("%1 sets both “Repeat ×” and “Repeat for each key”").arg(resource.name),
             .remedy = Tr::tr("Clear one of the two.")});
    } else if (resource.has(keys::each) && !resource.source
               && !resource.value(keys::each).as<Map>()) {
        out.append({.code = "invalid-type",
                    .subject = {resource.id, keys::each},
                    .summary = Tr::tr("The keys of “Repeat for each key” on %1 cannot come from an "
                                      "expression, since Heat needs them listed")
                                   .arg(resource.name),
                    .remedy = Tr::tr("Add a row for each key, or use “Repeat ×”.")});
    }
    if (resource.kind == kinds::autoscalingGroup
        && resource.has(keys::server) == resource.has(keys::module)) {
        out.append(
            {.code = resource.has(keys::server) ? "conflicting-values" : "missing-value",
             .subject = {resource.id, keys::server},
             .summary = Tr::tr("Autoscaling group %1 needs exactly one server or module to scale")
                            .arg(resource.name),
             .remedy = Tr::tr("Wire it to one server or one module.")});
    }
}

void checkAlarms(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *alarm : deployment.objects(kinds::alarm)) {
        if (!alarm->has(keys::query) && deployment.target() == Target::Hot) {
            out.append({.code = "missing-value",
                        .subject = {alarm->id, keys::query},
                        .summary
                        = Tr::tr("Alarm %1 does not say which servers to measure").arg(alarm->name),
                        .remedy = Tr::tr("Fill in its “Query”. Hearth writes the query only when "
                                         "the group scales a server, not a module.")});
        }
    }
}

void checkScaling(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *group : deployment.objects(kinds::autoscalingGroup)) {
        const auto least = group->known<int>(keys::minSize);
        const auto most = group->known<int>(keys::maxSize);
        const auto start = group->has(keys::desired) ? group->known<int>(keys::desired) : least;
        if (least && most && start && (start < least || start > most)) {
            out.append({.code = "invalid-value",
                        .subject = {group->id, keys::minSize},
                        .summary = Tr::tr("Autoscaling group %1 starts with %2 members, which is "
                                          "not between its limits %3 and %4")
                                       .arg(group->name)
                                       .arg(*start)
                                       .arg(*least)
                                       .arg(*most),
                        .remedy = Tr::tr("Set “To start with” between “At least” and “At most”.")});
        }
    }
}

} // namespace

void checkScopes(const Design &design, Diagnostics &out)
{
    const Scopes scopes(design);
    for (const Scopes::Conflict &conflict : scopes.conflicts()) {
        out.append(
            {.code = "conflicting-repeats",
             .subject = {conflict.second, keys::count},
             .summary = Tr::tr("%1 cannot belong to two repeated groups, %2 and %3")
                            .arg(design.nameOf(conflict.resource), design.nameOf(conflict.first),
                                 design.nameOf(conflict.second)),
             .remedy = Tr::tr("Move one group into a module, or repeat only one of them.")});
    }

    for (const Resource &resource : design.resources) {
        checkRepeater(resource, out);
        for (const Property &property : resource.type().properties) {
            if (!resource.has(property.key) || !resource.uses(property))
                continue;
            const Subject subject{resource.id, property.key};
            const bool sizes
                = QList{keys::count, keys::removed, keys::each, keys::minSize, keys::desired}
                      .contains(property.key);
            if ((sizes && property.key != keys::each) || property.key == keys::condition)
                checkKnownEarly(design, subject, property.label, resource.value(property.key), out);
            checkMemberUse(design, subject, resource.value(property.key),
                           sizes ? nullptr : design.resources.find(scopes.repeatOf(resource.id)),
                           out);
        }
    }
    for (const Output &output : design.outputs) {
        checkKnownEarly(design, {output.id}, Tr::tr("Only if"), output.condition, out);
        checkMemberUse(design, {output.id}, List{{output.value, output.condition}}, nullptr, out);
    }
}

RuleSet scoperules()
{
    return {
        .ofModule = {checkScopes},
        .ofDeployment = {checkScaling, checkAlarms},
    };
}

} // namespace hearth::rules
