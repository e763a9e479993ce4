#include "core/analysis/ruleset.h"
#include "core/deployment/arguments.h"
#include "core/deployment/objectaddress.h"
#include "core/toolchecks/toolchecks.h"

#include <QSet>

// What one tool lacks, or one release of it.
namespace hearth::rules {
namespace {

void refuseWhatTargetLacks(const Resource &resource, Target target, Diagnostics &out)
{
    const auto refuse = [&](const PropertyKey &key, const QString &what) {
        out.append(
            {.code = "not-convertible",
             .subject = {resource.id, key},
             .summary
             = (target == Target::Hot
                    ? Tr::tr("%1 cannot be deployed with Heat, which has no %2")
                    : Tr::tr("%1 cannot be deployed with OpenTofu, whose provider has no %2"))
                   .arg(resource.name, what),
             .remedy = Tr::tr("Remove it, or deploy through %1.")
                           .arg(target == Target::Hot ? "OpenTofu" : "Heat")});
    };
    if (resource.isNative() && !resource.isFrom(target))
        refuse({}, Tr::tr("resource type %1").arg(resource.source->type));
    if (resource.type().spelling[target].lacks && !resource.isExisting())
        refuse({}, Tr::tr("resource type for a %1").arg(resource.type().noun()));
    for (const Property &property : resource.type().properties) {
        if (property.mapping[target].lacks && resource.has(property.key))
            refuse(property.key,
                   Tr::tr("setting for “%1” of a %2").arg(property.label, resource.type().noun()));
    }
}

void checkWrittenArguments(const Lowered &lowered, Diagnostics &out)
{
    const bool hcl = lowered.target == Target::Hcl;
    for (const Resource &resource : lowered.design.resources) {
        if ((resource.source && !resource.source->converted) || resource.module
            || resource.isExisting() || !isWritten(lowered, resource))
            continue;
        expr::Map arguments;
        for (const Argument &each : argumentsOf(lowered.design, resource, lowered.target))
            arguments.set(each.blocks && hcl ? NativeKey::block(each.name) : NativeKey(each.name),
                          each.value);
        for (Diagnostic mistake : toolchecks::ofArguments(resource, arguments, lowered.target)) {
            mistake.code = mistake.severity == Severity::Error ? "not-convertible" : mistake.code;
            mistake.summary
                = Tr::tr("In the %1 export, %2").arg(toString(lowered.target), mistake.summary);
            out.append(mistake);
        }
    }
}

void checkRelease(const Lowered &lowered, Diagnostics &out)
{
    const Release release = lowered.design.settings.release;
    const auto isTooNew
        = [&](const Subject &subject, const QString &name, const QString &what, Release since) {
              if (since > release) {
                  out.append({.code = "too-new",
                              .subject = subject,
                              .summary = Tr::tr("%1: Heat supports %2 only in %3 and later")
                                             .arg(name, what, titleOf(since)),
                              .remedy = Tr::tr("Remove it, or export for a later release than %1.")
                                            .arg(titleOf(release))});
              }
              return since > release;
          };
    for (const Resource &resource : lowered.design.resources) {
        const Kind::Spelling &spelling = resource.type().spelling[lowered.target];
        if (resource.isExisting()
            || isTooNew({resource.id}, resource.name, spelling.type, spelling.since))
            continue;
        if (resource.kind == kinds::server && resource.isFrom(Target::Hot)
            && lowered.target == Target::Hot && release >= Release::Queens
            && !resource.value(keys::written).field("personality").entries().isEmpty()) {
            out.append(
                {.code = "invalid-value",
                 .subject = {resource.id, PropertyKey("personality")},
                 .summary
                 = Tr::tr("%1: Heat refuses “personality” in Queens and later").arg(resource.name),
                 .remedy
                 = Tr::tr("Put the files into the user data, with cloud-config's write_files.")});
        }
        for (const Property &property : resource.type().properties) {
            const Mapping &mapping = property.mapping[lowered.target];
            if (resource.has(property.key))
                isTooNew({resource.id, property.key}, resource.name, "“" + mapping.path + "”",
                         mapping.since);
        }
    }
}

void checkEquivalents(const Lowered &lowered, Diagnostics &out)
{
    const auto warn = [&](const Subject &subject, const QString &summary, const QString &remedy) {
        out.append({.severity = Severity::Warning,
                    .code = "no-equivalent",
                    .subject = subject,
                    .summary = summary.arg(lowered.design.nameOf(subject.element)),
                    .remedy = remedy});
    };
    const bool hot = lowered.target == Target::Hot;
    for (const Resource &resource : lowered.design.resources) {
        refuseWhatTargetLacks(resource, lowered.target, out);
        if (hot && resource.kind == kinds::portForwarding) {
            // Only a warning for an imported template, whose author may have a later Heat.
            const bool own = resource.isFrom(Target::Hot);
            out.append({.severity = own ? Severity::Warning : Severity::Error,
                        .code = own ? "no-equivalent" : "not-convertible",
                        .subject = {resource.id},
                        .summary = Tr::tr("Port forwarding %1 would fail in Heat: the type exists "
                                          "in Zed, but does not work")
                                       .arg(resource.name),
                        .remedy = Tr::tr("Remove it, or deploy through OpenTofu.")});
        }
        if (!hot && resource.kind == kinds::autoscalingGroup) {
            warn({resource.id},
                 Tr::tr("OpenTofu has no autoscaling: group %1 keeps its starting size, and its "
                        "policies and alarms are left out"),
                 Tr::tr("To keep autoscaling, export as hcl-stack, which lets OpenTofu manage a "
                        "Heat stack."));
        }
    }
    for (const Output &output : lowered.design.outputs) {
        if (hot && output.secret && !lowered.design.id && !lowered.design.source) {
            warn({output.id}, Tr::tr("Output %1 contains a secret, and Heat cannot hide outputs"),
                 Tr::tr("Remove the output, unless everyone who can read the stack may know the "
                        "secret."));
        }
    }
}

void checkKept(const Design &design, Diagnostics &out)
{
    for (const Resource &resource : design.resources) {
        const bool isKept = resource.known<bool>(keys::keep) == true;
        const auto policy
            = literalOf<QString>(resource.native(NativeKey::beside("deletion_policy")));
        const bool isStack = resource.module || resource.has(keys::count)
            || resource.kind == kinds::autoscalingGroup;
        if (resource.isFrom(Target::Hot) && isStack
            && (isKept || policy.value_or("").toLower() == "retain")) {
            out.append({.severity = Severity::Warning,
                        .code = "kept-in-part",
                        .subject = {resource.id, keys::keep},
                        .summary = Tr::tr("Keeping %1 on delete leaves a hidden nested stack, and "
                                          "deleting that stack still deletes its objects")
                                       .arg(resource.name),
                        .remedy = Tr::tr("Set “Keep on delete” (deletion_policy: Retain) on each "
                                         "resource inside it instead.")});
            continue;
        }
        if (!isKept || resource.isExisting())
            continue;
        for (const Property &property : resource.type().properties) {
            const Resource *needed = property.required || property.owned
                ? design.linked(resource, property.key)
                : nullptr;
            // A part that the source writes inline is kept along with its resource.
            if (!needed || needed->isExisting() || needed->hasForm(Provenance::Form::Inline)
                || needed->known<bool>(keys::keep) == true)
                continue;
            out.append(
                {.severity = Severity::Warning,
                 .code = "kept-in-part",
                 .subject = {resource.id, keys::keep},
                 .summary = Tr::tr("%1 is kept when the stack is deleted, but its %2 %3 is not")
                                .arg(resource.name, needed->type().noun(), needed->name),
                 .remedy = Tr::tr("Set “Keep on delete” on that too. Otherwise deleting the stack "
                                  "fails, or disconnects what is kept.")});
        }
    }
}

void checkStackSize(const Deployment &deployment, Diagnostics &out)
{
    constexpr qsizetype mostResources = 1000;
    if (deployment.target() != Target::Hot)
        return;

    // Heat counts each group, each member's stack and each module as a resource too.
    QSet<QString> counted;
    for (const Resource &object : deployment.design().resources) {
        const Resource *source = deployment.importedAs(object, Target::Hot);
        if (object.isExisting() || deployment.lowered().inlined.contains(object.id)
            || (source && source->hasForm(Provenance::Form::Inline)))
            continue;
        for (ObjectAddress at = ObjectAddress::fromId(object.id); !at.steps.isEmpty();
             at.steps.removeLast()) {
            counted << at.toId().toString();
            // A repeat that a conversion wrote out is no group.
            if (at.steps.last().key.isEmpty() || (at.toId() == object.id && !object.repeat))
                continue;
            ObjectAddress member
                = at.toId() == object.id ? ObjectAddress::fromId(object.repeat) : at;
            counted << "member " + member.toId().toString();
            member.steps.last().key.clear();
            counted << "group " + member.toId().toString();
        }
    }
    if (counted.size() > mostResources) {
        out.append({.severity = Severity::Warning,
                    .code = "stack-too-large",
                    .summary
                    = Tr::tr("The stack has %1 resources, but by default Heat allows at most 1,000")
                          .arg(counted.size()),
                    .remedy = Tr::tr("Split the design, or deploy it through OpenTofu.")});
    }
}

} // namespace

RuleSet toolrules()
{
    RuleSet set;
    set.ofModule = {checkKept};
    set.ofWritten = {checkRelease, checkEquivalents, checkWrittenArguments};
    set.ofDeployment = {checkStackSize};
    set.codes << Code{.name = "kept-in-part",
                      .topic = "One format",
                      .meaning = "An object is kept on delete, but something that it needs is not. "
                                 "Or a nested stack is kept, but its objects are not.",
                      .warns = true};
    return set;
}

} // namespace hearth::rules
