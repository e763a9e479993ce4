#pragma once

#include "core/deployment/export.h"
#include "core/deployment/exportmanifest.h"
#include "core/model/settings.h"
#include "core/text/result.h"

#include <QDir>

namespace hearth {

/// A folder that takes exports. A manifest in it records what Hearth wrote for each format, so that
/// the next export can tell its own files from people's, and from those of another format.
class ExportFolder
{
public:
    struct Conflict {
        enum class Cause { Edited, Foreign, Input, OtherFormat, PrivateValues };

        QString name;
        Cause cause;

        QString describe() const;
    };

    /// `inputs` are the paths of the files that the export is made from.
    explicit ExportFolder(const QString &path, const QStringList &inputs = {});

    /// The files that write() would replace or remove, and that someone may still need.
    QList<Conflict> conflicts(const Export &files) const;

    /// The route form of the templates that Hearth last wrote here; nothing if they have no routes.
    std::optional<RouteForm> routeForm() const;

    /// Writes the files, and removes those of the format's last export that are no longer among
    /// them. No old file changes until all the new ones are on the disk. Gives the names of the
    /// files that it removed.
    Result<QStringList> write(const Export &files);

private:
    QStringList obsoleteFiles(const Export &files) const;
    /// Nothing for a link, or a file that is not text.
    std::optional<QString> digestOnDisk(const QString &name) const;
    std::optional<Conflict::Cause> conflictOver(const QString &name, const FormatId &format) const;

    QDir m_folder;
    QSet<QString> m_inputs; // Canonical paths.
    ExportManifest m_manifest;
};

} // namespace hearth
