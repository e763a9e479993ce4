#include "core/conversion/passes.h"

#include "core/conversion/moduleuses.h"

namespace hearth::conversion {

using namespace expr;

namespace {

enum class Goal { Any, OtherFormat, OwnFormat };

template<typename Job>
struct Pass {
    std::function<void(Job &)> run;
    Goal goal;
    std::optional<Target> from = {}; ///< Set if it is for one format's sources alone.
};

/// Removes stand-ins whose id turned out to be null, so that they are not mistaken for new objects.
void removeEmptiedStandIns(Module &module, const Module &before)
{
    QSet<ElementId> emptied;
    for (const Resource &resource : before.resources) {
        const Resource *now = resource.isStandIn() ? module.resources.find(resource.id) : nullptr;
        if (now && !now->isExisting())
            emptied << resource.id;
    }
    recognition::removeResources(module, emptied, {});
}

template<typename Job>
ModuleConversion after(Job job, std::initializer_list<Pass<Job>> passes)
{
    for (const Pass<Job> &pass : passes) {
        if (pass.from.value_or(job.from) != job.from
            || (pass.goal != Goal::Any && (pass.goal == Goal::OwnFormat) != job.keepsFormat))
            continue;
        const Module before = job.module;
        pass.run(job);
        removeEmptiedStandIns(job.module, before);
    }
    return std::move(static_cast<ModuleConversion &>(job));
}

void recogniseAgain(ModuleConversion &job)
{
    job.recognise();
}

void writeOutRepeats(InlinedModule &job)
{
    expandRepeats(job);
    expandRepeats(job, job.uses->repeatsThatDifferByMember(job));
}

/// Expands the repeats that the last mapping of arguments revealed.
void writeOutFurtherRepeats(InlinedModule &job)
{
    if (expandRepeats(job))
        mapKnownArguments(job);
}

void readAllRemovals(InlinedModule &job)
{
    job.module.resources.editEach(readRemovals);
}

void convertUses(CatalogedModule &job)
{
    job.uses->convertAll(job);
}

/// A nested stack's name is not known, and does not change.
void nameNestedStacks(CatalogedModule &job)
{
    job.module.resources.editEach([](Resource &use) {
        if (use.module && !use.has(keys::name))
            use.set(keys::name, DeploymentName{});
    });
}

/// Takes those out of a module that are among `refused`, and that no use of it reads.
bool dropUnreadOutputs(ModuleConversion &job, const QSet<ElementId> &refused)
{
    const qsizetype before = job.module.outputs.size();
    job.module.outputs.removeIf([&](const Output &output) {
        return job.module.id && refused.contains(output.id)
            && !job.uses->isRead(job.module.id, output.name);
    });
    return job.module.outputs.size() < before;
}

} // namespace

ModuleConversion afterAllPasses(ModuleConversion job)
{
    using enum Goal;
    ModuleConversion start = job;
    // clang-format off
    job = after(ImportedModule(std::move(job)), {
        {readEnabled, Any, Target::Hcl},
        {inlineValues, Any},
    });
    job = after(InlinedModule(std::move(job)), {
        {endNullParameters, Any, Target::Hcl},
        {endStandIns, Any, Target::Hcl},
        {recogniseAgain, Any, Target::Hcl},
        {writeOutRepeats, Any, Target::Hcl},
        {decideConditions, Any},
        {replaceHelpers, OtherFormat},
        {substituteResources, OtherFormat},
        {decideBlanks, OtherFormat},
        {mapKnownArguments, OtherFormat},
        {writeOutFurtherRepeats, OtherFormat, Target::Hcl},
        {replaceAdditions, OtherFormat, Target::Hcl},
        {translateAttributes, OtherFormat},
        {endStandIns, Any},
        {linkNamesakes, OtherFormat, Target::Hcl},
        {askForIdsOfLookups, OtherFormat, Target::Hcl},
        {recogniseAgain, Any},
        {tellIdsFromNames, OtherFormat, Target::Hot},
        {refuseNamesWithoutLookups, OtherFormat, Target::Hot},
        {translateSecurityGroups, OtherFormat},
        {translateArguments, OtherFormat},
        {readAllRemovals, OwnFormat},
    });
    job = after(CatalogedModule(std::move(job)), {
        {refuseNamesForIds, OtherFormat, Target::Hcl},
        {convertUses, Any},
        {nameNestedStacks, OwnFormat},
        {endProviderParameters, OtherFormat, Target::Hcl},
        {makeValuesForHeat, OtherFormat, Target::Hcl},
        {endFixedParameters, OtherFormat},
        {translateInterface, OtherFormat},
        {forgetSource, OtherFormat},
    });
    // clang-format on

    // A resource that the other tool lacks is no problem while its condition is false.
    start.mustDecide = job.switchedOff & job.refused;
    const bool decidesMore = !start.mustDecide.isEmpty() && job.mustDecide.isEmpty();
    if (!decidesMore)
        start.mustDecide = job.mustDecide;
    const bool hasFewerOutputs = dropUnreadOutputs(start, job.refused);
    return decidesMore || hasFewerOutputs ? afterAllPasses(start) : job;
}

void readEnabled(ImportedModule &job)
{
    const QString key = NativeKey::block("lifecycle");
    job.module.resources.editEach([&](Resource &resource) {
        Map lifecycle{resource.native(key).items().value(0).entries()};
        const Expression enabled = lifecycle.take("enabled");
        if (enabled.isNull())
            return;
        resource.set(keys::condition, enabled);
        resource.source->spellings.insert(keys::condition, {"count"});
        resource.takeNative(key);
        if (!lifecycle.entries.isEmpty())
            resource.setNative(key, List{{lifecycle}});
    });
}

void forgetSource(CatalogedModule &job)
{
    QSet<ElementId> askedForNetwork;
    for (const Resource *port : job.module.resourcesOf(kinds::port)) {
        if (!port->has(keys::network))
            askedForNetwork.insert(port->link(keys::subnet));
    }
    job.module.resources.editEach([&](Resource &resource) {
        if (!resource.source || resource.isNative())
            return;
        if (resource.hasForm(Provenance::Form::Inline) && !resource.isExisting())
            return resource.source.reset();
        resource.source->converted = true;
        if (!resource.isStandIn()
            || (askedForNetwork.contains(resource.id) && !resource.has(keys::network)))
            resource.source->form = Provenance::Form::Own;
    });
}

} // namespace hearth::conversion
