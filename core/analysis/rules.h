#pragma once

#include "core/catalog/wellknown.h"
#include "core/deployment/deployment.h"
#include "core/text/tr.h"

/// Each rule reports one kind of mistake, with its remedy. Rules skip unknown values, and skip
/// malformed ones because the value checks report those.
namespace hearth::rules {

void checkNames(const Design &design, Diagnostics &out);
void checkValues(const Design &design, Diagnostics &out);
void checkParameters(const Design &design, Diagnostics &out);
void checkEnvironments(const Design &design, Diagnostics &out);
void checkSettings(const Design &design, Diagnostics &out);
void checkScopes(const Design &design, Diagnostics &out);
void checkProvenance(const Design &design, Diagnostics &out);
void checkImports(const Design &design, Diagnostics &out);
void checkKept(const Design &design, Diagnostics &out);
void checkNamesakes(const Design &design, Diagnostics &out);
void checkPlainSecrets(const Design &design, Diagnostics &out);
void checkSilences(const Design &design, Diagnostics &out);
void checkLiterals(const Design &design, Diagnostics &out);
void checkRouteOrder(const Design &design, Diagnostics &out);
void checkFixedAddresses(const Design &design, Diagnostics &out);

void checkWrittenCycles(const Lowered &lowered, Diagnostics &out);
void checkStandaloneRules(const Lowered &lowered, Diagnostics &out);
void checkRelease(const Lowered &lowered, Diagnostics &out);
void checkEquivalents(const Lowered &lowered, Diagnostics &out);
void checkWrittenArguments(const Lowered &lowered, Diagnostics &out);

// Structure
void checkObjectValues(const Deployment &deployment, Diagnostics &out);
void checkExclusiveLinks(const Deployment &deployment, Diagnostics &out);
void checkCycles(const Deployment &deployment, Diagnostics &out);
void checkClaims(const Deployment &deployment, Diagnostics &out);
void checkLists(const Deployment &deployment, Diagnostics &out);
void checkScaling(const Deployment &deployment, Diagnostics &out);
void checkAlarms(const Deployment &deployment, Diagnostics &out);
void checkStackSize(const Deployment &deployment, Diagnostics &out);

// Addresses and routes
void checkSubnetRanges(const Deployment &deployment, Diagnostics &out);
void checkSubnetOverlaps(const Deployment &deployment, Diagnostics &out);
void checkGateways(const Deployment &deployment, Diagnostics &out);
void checkPools(const Deployment &deployment, Diagnostics &out);
void checkCapacity(const Deployment &deployment, Diagnostics &out);
void checkIpVersions(const Deployment &deployment, Diagnostics &out);
void checkSegments(const Deployment &deployment, Diagnostics &out);
void checkPortAddresses(const Deployment &deployment, Diagnostics &out);
void checkPortNetworks(const Deployment &deployment, Diagnostics &out);
void checkDefaultRoutes(const Deployment &deployment, Diagnostics &out);
void checkRouterInterfaces(const Deployment &deployment, Diagnostics &out);
void checkRouters(const Deployment &deployment, Diagnostics &out);
void checkRoutes(const Deployment &deployment, Diagnostics &out);
void checkFloatingIps(const Deployment &deployment, Diagnostics &out);
void checkSubnetPools(const Deployment &deployment, Diagnostics &out);
void checkTrunks(const Deployment &deployment, Diagnostics &out);
void checkForwardings(const Deployment &deployment, Diagnostics &out);
void checkSharing(const Deployment &deployment, Diagnostics &out);
void checkVpns(const Deployment &deployment, Diagnostics &out);
void checkPortsByName(const Deployment &deployment, Diagnostics &out);

// Security
void checkSecurityRules(const Deployment &deployment, Diagnostics &out);
void checkSecurityGroups(const Deployment &deployment, Diagnostics &out);
void checkDefaultEgress(const Deployment &deployment, Diagnostics &out);
void checkPortSecurity(const Deployment &deployment, Diagnostics &out);
void checkOpenPorts(const Deployment &deployment, Diagnostics &out);
void checkClosedAddresses(const Deployment &deployment, Diagnostics &out);
void checkClosedMembers(const Deployment &deployment, Diagnostics &out);
void checkExpectations(const Deployment &deployment, Diagnostics &out);
void checkFirewallRules(const Deployment &deployment, Diagnostics &out);

// Servers and volumes
void checkServers(const Deployment &deployment, Diagnostics &out);
void checkServerGroups(const Deployment &deployment, Diagnostics &out);
void checkKeyPairs(const Deployment &deployment, Diagnostics &out);
void checkNovaNames(const Deployment &deployment, Diagnostics &out);
void checkLookups(const Deployment &deployment, Diagnostics &out);
void checkBootSources(const Deployment &deployment, Diagnostics &out);
void checkVolumes(const Deployment &deployment, Diagnostics &out);
void checkZones(const Deployment &deployment, Diagnostics &out);
void checkCloudConfigs(const Deployment &deployment, Diagnostics &out);

// Load balancers and DNS
void checkBalancers(const Deployment &deployment, Diagnostics &out);
void checkListeners(const Deployment &deployment, Diagnostics &out);
void checkBalancerPools(const Deployment &deployment, Diagnostics &out);
void checkMonitors(const Deployment &deployment, Diagnostics &out);
void checkMembers(const Deployment &deployment, Diagnostics &out);
void checkCertificates(const Deployment &deployment, Diagnostics &out);
void checkPoolTraffic(const Deployment &deployment, Diagnostics &out);
void checkL7Policies(const Deployment &deployment, Diagnostics &out);
void checkDns(const Deployment &deployment, Diagnostics &out);
void checkRecordPlaces(const Deployment &deployment, Diagnostics &out);

// Imported sources
void checkKindsOfLinks(const Deployment &deployment, Diagnostics &out);
void checkHandlesOfLinks(const Deployment &deployment, Diagnostics &out);
void checkGroupsOfServers(const Deployment &deployment, Diagnostics &out);
void checkUserDataFormats(const Deployment &deployment, Diagnostics &out);
void checkPortsWithoutAddress(const Deployment &deployment, Diagnostics &out);
void checkMissingDependencies(const Deployment &deployment, Diagnostics &out);
void checkLastingChanges(const Deployment &deployment, Diagnostics &out);

/// The diagnostic for an address outside a subnet. The subnet's range must be known.
Diagnostic outsideOf(const Resource &subnet, const IpAddress &address, const Subject &subject);

} // namespace hearth::rules
