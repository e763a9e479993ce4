#pragma once

#include "core/model/design.h"
#include "deploy/cloud/session.h"
#include "deploy/plan.h"

namespace hearth::deploy {

/// An argument of an imported provider block that points at another cloud, region or project than
/// the login.
struct ProviderOverride {
    QString alias; ///< Empty for the provider that resources use unless they name another.
    QString argument;
    QString value; ///< Empty if Hearth cannot work it out.
};

QList<ProviderOverride> providerOverridesOf(const Design &design, const Session &session);

/// Makes the plan show where OpenTofu will really deploy. Any place other than the chosen one is an
/// obstacle, except for a destroy.
void addProviderOverrides(Plan &plan, const QList<ProviderOverride> &overrides);

/// A file of HCL that gives the provider the cloud's own endpoints; empty if it has none.
QString endpointOverridesFor(const Session &session);

} // namespace hearth::deploy
