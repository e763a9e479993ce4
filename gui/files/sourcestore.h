#pragma once

#include "editing/sourcedocument.h"
#include "gui/files/diskwatch.h"

namespace hearth {

/// What the disk holds of a source's files, and the saving of them.
class SourceStore
{
public:
    explicit SourceStore(DiskWatch &disk)
        : m_disk(disk)
    {
    }

    /// Takes the source's files for what the disk holds.
    void start(const editing::SourceDocument &source);
    /// Adds the files that the source has come to read since.
    void follow(const editing::SourceDocument &source);
    /// Those whose text differs from what the disk held.
    StoredTexts unsavedFiles(const editing::SourceDocument &source) const;
    /// Nothing if the disk has no such change. Those files count as read from then on.
    std::optional<editing::SourceDocument>
    withChangesOfUneditedFiles(const editing::SourceDocument &source);
    /// Writes all of them or none. It removes the files that an edit has made, and Undo has taken
    /// back.
    Result<> save(const editing::SourceDocument &source);

private:
    void watch(const editing::SourceDocument &source, const DiskWatch::Digests &digests);

    DiskWatch &m_disk;
    QStringList m_made;
};

} // namespace hearth
