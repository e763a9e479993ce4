#include "core/analysis/validation.h"

#include "core/analysis/rules.h"
#include "core/deployment/objectaddress.h"
#include "core/model/modules.h"
#include "core/toolchecks/toolchecks.h"

namespace hearth {

using namespace rules;

namespace {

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
    for (const auto rule : {checkEnvironments, checkSettings})
        rule(design, out);
    for (const ElementId &id : QList{ElementId()} + modulesUsedBy(design, design)) {
        const Design module = moduleAsDesign(design, id);
        for (const auto rule :
             {checkNames, checkParameters, checkValues, checkScopes, checkProvenance, checkImports,
              checkKept, checkNamesakes, checkPlainSecrets, checkSilences, checkLiterals,
              checkRouteOrder, checkFixedAddresses})
            rule(module, out);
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
        for (const auto rule : {checkWrittenCycles, checkStandaloneRules, checkRelease,
                                checkEquivalents, checkWrittenArguments})
            rule(*scope, found);
        for (Diagnostic &diagnostic : found)
            diagnostic.subject.element = scope->origin(diagnostic.subject.element);
        out += found;
    }
    return out;
}

Diagnostics validate(const Deployment &deployment)
{
    Diagnostics found = deployment.mistakes();
    for (const auto rule : {checkObjectValues,
                            checkExclusiveLinks,
                            checkCycles,
                            checkClaims,
                            checkLists,
                            checkScaling,
                            checkStackSize,
                            checkSubnetRanges,
                            checkSubnetOverlaps,
                            checkGateways,
                            checkPools,
                            checkCapacity,
                            checkIpVersions,
                            checkSegments,
                            checkPortAddresses,
                            checkPortNetworks,
                            checkDefaultRoutes,
                            checkRouterInterfaces,
                            checkRouters,
                            checkRoutes,
                            checkFloatingIps,
                            checkSecurityRules,
                            checkSecurityGroups,
                            checkDefaultEgress,
                            checkPortSecurity,
                            checkOpenPorts,
                            checkClosedAddresses,
                            checkClosedMembers,
                            checkExpectations,
                            checkServers,
                            checkServerGroups,
                            checkKeyPairs,
                            checkNovaNames,
                            checkLookups,
                            checkBootSources,
                            checkVolumes,
                            checkZones,
                            checkBalancers,
                            checkListeners,
                            checkBalancerPools,
                            checkMonitors,
                            checkMembers,
                            checkDns,
                            checkRecordPlaces,
                            checkKindsOfLinks,
                            checkHandlesOfLinks,
                            checkGroupsOfServers,
                            checkUserDataFormats,
                            checkPortsWithoutAddress,
                            checkMissingDependencies,
                            checkLastingChanges,
                            checkCloudConfigs,
                            checkCertificates,
                            checkPoolTraffic,
                            checkL7Policies,
                            checkSubnetPools,
                            checkTrunks,
                            checkForwardings,
                            checkSharing,
                            checkVpns,
                            checkAlarms,
                            checkFirewallRules,
                            checkPortsByName})
        rule(deployment, found);

    Diagnostics out;
    QHash<std::pair<Subject, QString>, ElementId> firstCopy;
    for (Diagnostic diagnostic : std::as_const(found)) {
        const ElementId object = diagnostic.subject.element;
        // A part that only a conversion has written out is reported on its owner.
        const ElementId origin = deployment.lowered().origin(object);
        const bool drawn = deployment.drawn().moduleOf(origin).holds(origin);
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
