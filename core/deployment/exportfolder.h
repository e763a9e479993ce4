#pragma once

#include "core/deployment/export.h"
#include "core/text/result.h"

#include <QDir>

namespace hearth {

/// A folder that takes exports. A manifest in it records what Hearth wrote, so that the next export
/// can tell its own files from people's.
class ExportFolder
{
public:
    struct Conflict {
        enum class Cause { Edited, Foreign };

        QString name;
        Cause cause;

        QString describe() const;
    };

    explicit ExportFolder(const QString &path);

    /// The files whose content write() would destroy.
    QList<Conflict> conflicts(const Export &files) const;
    /// Writes the files, and removes those of the last export that are no longer among them.
    /// No old file changes until all the new ones are on the disk.
    Result<> write(const Export &files);

private:
    QDir m_folder;
    QMultiMap<QString, QString> m_written; // By name, the digests that a file may have.
};

} // namespace hearth
