#pragma once

#include "core/text/textfile.h"
#include "importers/import.h"

namespace hearth {

/// The files that an import may read: those on the disk, or only those that it was given.
class Files
{
public:
    explicit Files(std::optional<FilesInMemory> inMemory = {})
        : m_inMemory(std::move(inMemory))
    {
    }

    bool isOnDisk() const { return !m_inMemory; }
    bool holds(const QString &path) const;
    /// The paths of the files in a folder, in the order of their names.
    QStringList in(const QString &folder) const;
    /// Refuses what is no regular file, or too large. If all that were read are too large together,
    /// it throws, which ends the import.
    Result<QString> read(const QString &path, LineEnds lineEnds = LineEnds::Unified);
    const QStringList &pathsRead() const { return m_pathsRead; }

private:
    std::optional<FilesInMemory> m_inMemory;
    QStringList m_pathsRead;
    qint64 m_bytesRead = 0;
};

/// A path that is relative to a folder, as one clean path.
QString pathIn(const QString &folder, const QString &relative);

} // namespace hearth
