#pragma once

#include "core/changes/inventory.h"
#include "core/deployment/export.h"
#include "deploy/live/pairing.h"

namespace hearth::deploy {

/// A resource of a design's HCL, and the object in the cloud that it is to stand for.
struct Match {
    changes::Item item;
    QString importId; ///< Empty if no object was found, or the provider cannot import its kind.
    QString cloudId = {};
    /// The arguments that the code must give otherwise, such as a name that Heat made up.
    QMap<QString, QString> realValues = {};
};

/// One match for each resource. The design's name must be the deployment's. Throws, as a Session
/// does.
QList<Match> matchObjects(const Design &design, const HeldIds &held, const LiveProject &project,
                          Session &session);

/// Problems that would stop the provider from importing these objects.
Diagnostics obstaclesToImport(const QList<Match> &matches, const LiveProject &project);

/// `imports.tf`, with a block for each object that was found.
ExportedFile importBlocksFor(const QList<Match> &matches);

/// Whether HCL's argument `name` is the object's own name, which a design may leave to the tool.
bool hasOwnName(const changes::Item &item);

} // namespace hearth::deploy
