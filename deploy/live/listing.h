#pragma once

#include "core/catalog/kind.h"
#include "deploy/cloud/session.h"

#include <QSet>

namespace hearth::deploy {

/// The objects to read of those that belong to no project, such as users and flavors.
struct AdministeredObjects {
    QSet<KindId> kinds;
    QSet<QString> handles; ///< Ids or names.
    QSet<QString> providerNetworks; ///< The same. Nothing else tells them from other networks.

    /// Does nothing for a project's own kinds. A part's `handle` does not matter.
    void add(const Kind &kind, const QString &handle);

    bool names(const QJsonObject &object) const
    {
        return handles.contains(object["id"].toString())
            || handles.contains(object["name"].toString());
    }
};

/// What a cloud's APIs say of one project, and of what is shared with it.
struct ProjectListing {
    QString projectId;
    QHash<KindId, QList<QJsonObject>> objects = {};
    QHash<QString, QString> offeredNames = {}; ///< Of images and flavors, by id.
    QSet<KindId> skipped = {}; ///< The cloud lacks them, or refuses to list them.
    Diagnostics warnings = {};
    AdministeredObjects administered = {};
    bool seesOtherDefaultGroups = false;

    bool owns(const QJsonObject &object) const;
};

/// Reads every list that the catalog names. Throws, as a Session does.
ProjectListing listProject(Session &session, const AdministeredObjects &administered = {});

QJsonArray accessRulesOf(const QString &share, Session &session);

/// The value at a path such as `fixed_ips.0.subnet_id`.
QJsonValue valueAt(const QJsonObject &object, const QString &path);

} // namespace hearth::deploy
