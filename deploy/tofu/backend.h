#pragma once

#include "core/deployment/export.h"

namespace hearth::deploy {

/// Where a configuration keeps its state.
struct StateBackend {
    QString type = "local"; ///< “cloud” for a `cloud` block.
    QMap<QString, QString> settings = {}; ///< Nested ones are like `endpoints.s3`.

    static StateBackend of(const QList<ExportedFile> &files);

    bool isRemote() const { return type != "local"; }
    /// Of a local state, for OpenTofu running in that folder.
    QString pathFrom(const QString &folder) const;
    /// Where a remote state is sent: the server, with the bucket or the organization.
    QString endpoint() const;
    /// endpoint(), plus the key or workspace of the state.
    QString place() const;
    /// The first state-selecting setting that `tofu init` in that folder was given a different
    /// value for. Empty if there is none.
    QString settingOverriddenIn(const QString &folder) const;
};

} // namespace hearth::deploy
