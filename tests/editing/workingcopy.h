#pragma once

#include "editing/sourcedocument.h"

#include <QTemporaryDir>

namespace hearth::test {

/// Files in a folder of their own.
class WorkingCopy
{
public:
    explicit WorkingCopy(const FilesInMemory &files);
    /// A copy of a folder.
    explicit WorkingCopy(const QString &folder);

    QString path(const QString &name = ".") const;
    editing::SourceDocument open(const QString &name = ".",
                                 const QStringList &valueFiles = {}) const;
    void save(const editing::SourceDocument &document) const;
    /// The lines that the document changes, each after its “-” or “+”.
    QString changesIn(const editing::SourceDocument &document) const;

private:
    QTemporaryDir m_folder;
};

/// The same for two texts.
QString changedLines(const QString &before, const QString &after);

} // namespace hearth::test
