#pragma once

#include "core/changes/forecast.h"
#include "deploy/reporter.h"

namespace hearth::deploy {

/// Adds the steps of a plan as `tofu show -json` prints it. The forecast only supplies reasons, and
/// failures that a plan does not show. `neverStood` is for a deployment whose creation has failed.
void addTofuSteps(Plan &plan, const QJsonValue &shown, const Forecast &forecast, bool neverStood,
                  const Reporter &reporter);

/// A server whose trigger is new: OpenTofu does not notice if its ports change in the same update.
struct UnguardedServer {
    QString address;
    QString id;
    std::optional<QSet<QString>> ports; ///< Those that it is to have; nothing if one is new.
};

QList<UnguardedServer> unguardedServersIn(const QJsonValue &shown);

} // namespace hearth::deploy
