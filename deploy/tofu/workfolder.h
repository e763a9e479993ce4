#pragma once

#include "deploy/cloud/session.h"
#include "deploy/request.h"

#include <QLockFile>
#include <QTemporaryDir>

namespace hearth::deploy {

/// The folder in which OpenTofu runs: the deployment's own or, for a mere review, a copy of it.
/// The functions throw a Diagnostic when they fail.
class WorkFolder
{
public:
    explicit WorkFolder(const DeployRequest &request);

    QString path() const { return m_folder.path(); }
    /// The deployment's own, for messages.
    const QString &shownPath() const { return m_shownPath; }
    bool isClaimed() const { return m_lock.isLocked(); }
    bool holdsCode() const { return m_folder.exists("main.tf"); }

    /// Locks the folder for one deployment name, project and region. Used against another project,
    /// the state would forget all its objects.
    void claim(const QString &name, const Session &session);
    /// Throws if writing them would replace a file that someone may still need.
    void requireRoomFor(const Export &files) const;
    void write(const Export &files);
    /// Replaces the local state, which only its owner may then read.
    void writeState(const QByteArray &state);
    /// A file beside the export, which the empty text removes. Gives whether that changed it.
    bool setExtraFile(const QString &name, const QString &text);
    /// The configuration at its top, the user's own files among them.
    QList<ExportedFile> configuration() const;

    /// Keeps a copy of the files that are about to be applied.
    void noteApplied(const Export &files);
    /// Puts that copy back, since a plan that failed or was declined has left newer files.
    Export restoreApplied();

private:
    QString m_shownPath;
    std::optional<QTemporaryDir> m_copy;
    QDir m_folder;
    QLockFile m_lock{m_folder.filePath(".hearth-lock")};
};

/// The files that were last applied in a deployment's folder.
Export appliedFilesIn(const QString &folder);

/// “web in project 1f3c, region “north””
QString identityOf(const QString &name, const QString &project, const QString &region);

} // namespace hearth::deploy
