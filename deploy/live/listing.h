#pragma once

#include "core/catalog/kind.h"
#include "deploy/cloud/session.h"

#include <QSet>

namespace hearth::deploy {

/// What a cloud's APIs say of one project, and of what is shared with it.
struct ProjectListing {
    QString projectId;
    QHash<KindId, QList<QJsonObject>> objects = {};
    QHash<QString, QString> offeredNames = {}; ///< Of images and flavors, by id.
    QSet<KindId> skipped = {}; ///< The cloud lacks them, or refuses to list them.
    Diagnostics warnings = {};

    bool owns(const QJsonObject &object) const;
};

/// Reads every list that the catalog names. Throws, as a Session does.
ProjectListing listProject(Session &session);

QJsonArray accessRulesOf(const QString &share, Session &session);

/// The value at a path such as `fixed_ips.0.subnet_id`.
QJsonValue valueAt(const QJsonObject &object, const QString &path);

} // namespace hearth::deploy
