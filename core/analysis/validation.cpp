#include "core/analysis/validation.h"

#include "core/analysis/rules/valuerules.h"
#include "core/analysis/ruleset.h"
#include "core/deployment/objectaddress.h"
#include "core/model/modules.h"
#include "core/toolchecks/toolchecks.h"

namespace hearth {

using namespace rules;

namespace {

template<typename Checked>
void run(QList<Rule<Checked>> RuleSet::*which, const Checked &checked, Diagnostics &out)
{
    for (const RuleSet &set : allSets()) {
        for (const Rule<Checked> rule : set.*which)
            rule(checked, out);
    }
}

/// Causes then tend to come before what follows from them: addresses, then routes, then traffic.
void sortByTopic(Diagnostics &found)
{
    std::ranges::stable_sort(found, {}, [](const Diagnostic &each) {
        static const QHash<QString, qsizetype> ranks = [] {
            QStringList topics;
            QHash<QString, qsizetype> result;
            for (const Code &code : allCodes()) {
                if (!topics.contains(code.topic))
                    topics << code.topic;
                result.insert(code.name, topics.size());
            }
            return result;
        }();
        return ranks.value(each.code);
    });
}

/// Heat does not look at the values of a resource that its condition leaves out.
void softenWhatHeatLeavesOut(const Design &design, Diagnostics &found)
{
    std::optional<Deployment> deployment;
    for (Diagnostic &each : found) {
        const Module &module = design.moduleOf(each.subject.element);
        const Resource *resource = module.resources.find(each.subject.element);
        if (!resource || !resource->isFrom(Target::Hot)
            || (each.code != "invalid-type" && each.code != "missing-value"))
            continue;
        const auto isConditionalHolder = [&](const Resource &other) {
            return other.has(keys::condition)
                && (other.id == resource->id
                    || (resource->hasForm(Provenance::Form::Inline)
                        && (other.id == resource->link(keys::group)
                            || other.links(keys::ports).contains(resource->id))));
        };
        if (std::ranges::none_of(module.resources, isConditionalHolder))
            continue;
        if (!deployment)
            deployment.emplace(design, Target::Hot, ElementId(), Extent::Possible);
        if (std::ranges::count(deployment->design().resources, resource->id, &Resource::drawn) == 0)
            each.severity = Severity::Warning;
    }
}

} // namespace

Diagnostics validate(const Design &design)
{
    Diagnostics out;
    run(&RuleSet::ofProject, design, out);
    for (const ElementId &id : QList{ElementId()} + modulesUsedBy(design, design)) {
        const Design module = moduleAsDesign(design, id);
        run(&RuleSet::ofModule, module, out);
        out += toolchecks::ofNativeParts(module);
    }
    softenWhatHeatLeavesOut(design, out);
    return out;
}

Diagnostics validate(const Design &design, const ElementId &environment)
{
    Diagnostics out;
    const Design chosen = inEnvironment(design, environment);
    checkValues(chosen, out);
    softenWhatHeatLeavesOut(chosen, out);
    return out;
}

Diagnostics validate(const LoweredDesign &lowered)
{
    Diagnostics out = lowered.diagnostics;
    for (const Lowered *scope : lowered.scopes()) {
        Diagnostics found;
        run(&RuleSet::ofWritten, *scope, found);
        for (Diagnostic &diagnostic : found)
            diagnostic.subject.element = scope->origin(diagnostic.subject.element);
        out += found;
    }
    return out;
}

Diagnostics validate(const Deployment &deployment)
{
    Diagnostics found;
    run(&RuleSet::ofDeployment, deployment, found);
    sortByTopic(found);
    found = deployment.mistakes() + found;

    Diagnostics out;
    QHash<std::pair<Subject, QString>, ElementId> firstCopy;
    for (Diagnostic diagnostic : std::as_const(found)) {
        const ElementId object = diagnostic.subject.element;
        // A part that only a conversion has written out is reported on its owner.
        const ElementId origin = deployment.lowered().origin(object);
        const bool drawn = deployment.drawnModuleOf(origin).holds(origin);
        diagnostic.subject.element
            = drawn ? origin : deployment.lowered().origin(deployment.cardOf(object));
        const std::pair mistake(diagnostic.subject, diagnostic.code);
        if (firstCopy.value(mistake, object) != object)
            continue;
        firstCopy.insert(mistake, object);
        for (const ObjectAddress::Step &step : ObjectAddress::fromId(object).steps)
            diagnostic.trail.append(step.element);
        diagnostic.trail.resize(std::max<qsizetype>(diagnostic.trail.size() - 1, 0));
        if (const QString name = deployment.design().nameOf(object);
            !diagnostic.trail.isEmpty() && !diagnostic.summary.contains(name))
            diagnostic.summary = name + ": " + diagnostic.summary;
        out.append(diagnostic);
    }
    return out;
}

} // namespace hearth
