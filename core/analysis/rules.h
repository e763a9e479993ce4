#pragma once

#include "core/catalog/wellknown.h"
#include "core/deployment/deployment.h"
#include "core/text/tr.h"

/// A rule reports one kind of mistake, with its remedy. It passes over values that are unknown, and
/// over malformed ones, which have a rule of their own.
namespace hearth::rules {

void checkNames(const Design &design, Diagnostics &out);
void checkValues(const Design &design, Diagnostics &out);
void checkParameters(const Design &design, Diagnostics &out);
void checkEnvironments(const Design &design, Diagnostics &out);
void checkSettings(const Design &design, Diagnostics &out);
void checkScopes(const Design &design, Diagnostics &out);
void checkSources(const Design &design, Diagnostics &out);
void checkImports(const Design &design, Diagnostics &out);
void checkKept(const Design &design, Diagnostics &out);

void checkWrittenCycles(const Lowered &lowered, Diagnostics &out);
void checkStandaloneRules(const Lowered &lowered, Diagnostics &out);
void checkRelease(const Lowered &lowered, Diagnostics &out);
void checkEquivalents(const Lowered &lowered, Diagnostics &out);

void checkObjectValues(const Deployment &deployment, Diagnostics &out);
void checkExclusiveLinks(const Deployment &deployment, Diagnostics &out);
void checkSecondSubnets(const Deployment &deployment, Diagnostics &out);
void checkServerGroups(const Deployment &deployment, Diagnostics &out);
void checkScaling(const Deployment &deployment, Diagnostics &out);
void checkDns(const Deployment &deployment, Diagnostics &out);
void checkStackSize(const Deployment &deployment, Diagnostics &out);

void checkSubnetRanges(const Deployment &deployment, Diagnostics &out);
void checkSubnetOverlaps(const Deployment &deployment, Diagnostics &out);
void checkGateways(const Deployment &deployment, Diagnostics &out);
void checkPools(const Deployment &deployment, Diagnostics &out);
void checkPortAddresses(const Deployment &deployment, Diagnostics &out);

void checkRouterInterfaces(const Deployment &deployment, Diagnostics &out);
void checkRouters(const Deployment &deployment, Diagnostics &out);
void checkFloatingIps(const Deployment &deployment, Diagnostics &out);

void checkSecurityRules(const Deployment &deployment, Diagnostics &out);
void checkSecurityGroups(const Deployment &deployment, Diagnostics &out);

void checkServers(const Deployment &deployment, Diagnostics &out);
void checkKeyPairs(const Deployment &deployment, Diagnostics &out);
void checkLookups(const Deployment &deployment, Diagnostics &out);

void checkCycles(const Deployment &deployment, Diagnostics &out);

} // namespace hearth::rules
