#pragma once

#include "deploy/live/matching.h"
#include "deploy/request.h"

namespace hearth::deploy {

/// Code, and a state for which its plan is empty.
struct Adoption {
    Export files;
    QByteArray state;
};

/// Has OpenTofu import the objects in a folder of its own, which is gone afterwards: half a state
/// would plan to replace servers. It changes nothing in the cloud. `generated` has the values of
/// random strings, by their addresses. Throws a Diagnostic when it fails.
Adoption adopt(PreparedRequest request, const QList<Match> &matches,
               const QHash<QString, Secret> &generated, Session &session);

/// Plans the request's folder as it is, and throws unless that would leave the cloud alone. Gives
/// the addresses of its objects.
QStringList requireEmptyPlan(const PreparedRequest &request, Session &session);

} // namespace hearth::deploy
