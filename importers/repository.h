#pragma once

#include "core/text/result.h"

#include <QStringList>

// Git repositories, read through libgit2. Running the git program could execute commands from a
// repository's settings.
namespace hearth {

/// Whether the path lies in the same repository as the folder, and git does not ignore it.
bool isInRepositoryOf(const QString &folder, const QString &path);

/// The working folder of the repository that holds the path.
Result<QString> repositoryOf(const QString &path);

/// Fills an empty folder with the files of a revision. Of `present`, which are paths of files in
/// the working folder, it adds those that git ignores, since no revision has them.
Result<> copyRevision(const QString &repository, const QString &revision, const QString &into,
                      const QStringList &present);

} // namespace hearth
