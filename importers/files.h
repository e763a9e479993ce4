#pragma once

#include "core/text/textfile.h"

#include <QStringList>

namespace hearth {

/// The texts of files that are not on the disk, by their paths.
using FilesInMemory = QMap<QString, QString>;

/// The files that an import may read.
class Files
{
public:
    /// How far the disk counts, besides the texts that are given.
    enum class Disk {
        Unused,
        NamedFiles, ///< A folder holds only given files, but a file that is named may be read.
        All,
    };

    explicit Files(StoredTexts given = {}, Disk disk = Disk::All)
        : m_given(std::move(given))
        , m_disk(disk)
    {
    }

    bool isOnDisk() const { return m_disk != Disk::Unused; }
    bool holds(const QString &path) const;
    /// The paths of the files in a folder, in the order of their names.
    QStringList in(const QString &folder) const;
    /// Refuses what is no regular file, or too large. If all that were read are too large together,
    /// it throws, which ends the import.
    Result<StoredText> peek(const QString &path);
    /// The same for a file that is part of the source.
    Result<QString> read(const QString &path);
    void noteUse(const QString &path, const StoredText &text) { m_used.insert(path, text); }

    const QStringList &pathsRead() const { return m_pathsRead; }
    const StoredTexts &used() const { return m_used; }

private:
    StoredTexts m_given;
    Disk m_disk;
    StoredTexts m_used;
    QStringList m_pathsRead;
    qint64 m_bytesRead = 0;
};

/// A path that is relative to a folder, as one clean path.
QString pathIn(const QString &folder, const QString &relative);
/// The inverse of pathIn().
QString pathFrom(const QString &folder, const QString &path);

} // namespace hearth
