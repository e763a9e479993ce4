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
    /// Who gets a remote state: the server, with the bucket or the organization.
    QString endpoint() const;
    /// The same, and which state there.
    QString place() const;
    /// The first setting that tells states apart and that `tofu init` in that folder was given
    /// another value for. Empty if there is none.
    QString settingOverriddenIn(const QString &folder) const;
};

} // namespace hearth::deploy
