#include "core/conversion/passes.h"

#include "core/conversion/moduleuses.h"

namespace hearth::conversion {

using namespace form;

namespace {

enum class Goal { Any, OtherFormat, OwnFormat };

struct Pass {
    void (*run)(ModuleConversion &);
    Goal goal;
    std::optional<Target> from = {}; ///< Set if it is for one format's sources alone.
};

void recogniseAgain(ModuleConversion &job)
{
    job.recognise();
}

void writeOutRepeats(ModuleConversion &job)
{
    expandRepeats(job);
    expandRepeats(job, job.uses->repeatsThatDifferByMember(job));
}

/// Those that the arguments just absorbed have brought out.
void writeOutFurtherRepeats(ModuleConversion &job)
{
    if (expandRepeats(job))
        absorbKnownArguments(job);
}

void readAllRemovals(ModuleConversion &job)
{
    job.module.resources.editEach(readRemovals);
}

void convertUses(ModuleConversion &job)
{
    job.uses->convertAll(job);
}

/// A nested stack's name is not known, and does not change.
void nameNestedStacks(ModuleConversion &job)
{
    job.module.resources.editEach([](Resource &use) {
        if (use.module && !use.has(keys::name))
            use.set(keys::name, DeploymentName{});
    });
}

} // namespace

void runPasses(ModuleConversion &job)
{
    using enum Goal;
    static const std::vector<Pass> all = {
        {readEnabled, Any, Target::Hcl},
        {inlineValues, Any},
        {endNullParameters, Any, Target::Hcl},
        {endStandIns, Any, Target::Hcl},
        {recogniseAgain, Any, Target::Hcl},
        {writeOutRepeats, Any, Target::Hcl},
        {decideConditions, Any},
        {replaceHelpers, OtherFormat},
        {absorbKnownArguments, OtherFormat},
        {writeOutFurtherRepeats, OtherFormat, Target::Hcl},
        {translateAttributes, OtherFormat},
        {endStandIns, Any},
        {linkNamesakes, OtherFormat, Target::Hcl},
        {recogniseAgain, Any},
        {tellIdsFromNames, OtherFormat, Target::Hot},
        {translateSecurityGroups, OtherFormat},
        {translateArguments, OtherFormat},
        {readAllRemovals, OwnFormat},
        {convertUses, Any},
        {nameNestedStacks, OwnFormat},
        {endProviderParameters, OtherFormat, Target::Hcl},
        {makeValuesForHeat, OtherFormat, Target::Hcl},
        {endFixedParameters, OtherFormat},
        {translateInterface, OtherFormat},
        {forgetSource, OtherFormat},
    };
    for (const Pass &pass : all) {
        if (pass.from.value_or(job.from) == job.from
            && (pass.goal == Any || (pass.goal == OwnFormat) == job.keepsFormat))
            pass.run(job);
    }
}

void readEnabled(ModuleConversion &job)
{
    const QString key = "lifecycle" + native::blockSuffix;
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

void forgetSource(ModuleConversion &job)
{
    QSet<ElementId> askedForNetwork;
    for (const Resource *port : job.module.resourcesOf(kinds::port)) {
        if (!port->has(keys::network))
            askedForNetwork.insert(port->link(keys::subnet));
    }
    job.module.resources.editEach([&](Resource &resource) {
        if (!resource.source || resource.isNative())
            return;
        if (resource.hasForm(Source::Form::Inline) && !resource.isExisting())
            return resource.source.reset();
        resource.source->converted = true;
        if (!resource.isStandIn()
            || (askedForNetwork.contains(resource.id) && !resource.has(keys::network)))
            resource.source->form = Source::Form::Own;
    });
}

} // namespace hearth::conversion
