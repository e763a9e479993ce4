#include "core/analysis/validation.h"

#include "core/analysis/rules.h"

namespace hearth {

using namespace rules;

Diagnostics validate(const Design &design)
{
    Diagnostics out;
    for (const auto rule : {checkNames, checkValues, checkExclusiveLinks})
        rule(design, out);
    return out;
}

Diagnostics validate(const Deployment &deployment)
{
    Diagnostics out;
    for (const auto rule :
         {checkCycles, checkSubnetRanges, checkSubnetOverlaps, checkGateways, checkPools,
          checkPortAddresses, checkRouterInterfaces, checkFloatingIps, checkSecurityRules,
          checkSecurityGroups, checkServers, checkKeyPairs, checkLookups})
        rule(deployment, out);
    for (Diagnostic &diagnostic : out)
        diagnostic.subject.element = deployment.lowered().origin(diagnostic.subject.element);
    return out;
}

} // namespace hearth
