#include "importers/repository.h"

#include "core/text/tr.h"

#include <QDir>

#include <git2.h>

namespace hearth {
namespace {

using Repository = std::unique_ptr<git_repository, decltype(&git_repository_free)>;

/// Null if the path is in none that has a working folder.
Repository openRepository(const QString &path)
{
    [[maybe_unused]] static const int started = git_libgit2_init();
    const QFileInfo file(path);
    git_repository *found = nullptr;
    git_repository_open_ext(
        &found, QFile::encodeName(file.isDir() ? file.canonicalFilePath() : file.canonicalPath()),
        0, nullptr);
    Repository repository(found, git_repository_free);
    if (found && !git_repository_workdir(found))
        repository.reset();
    return repository;
}

QDir workingFolderOf(const Repository &repository)
{
    return QDir(QFile::decodeName(git_repository_workdir(repository.get()))).canonicalPath();
}

/// Git never ignores a file that it tracks.
bool isIgnored(const Repository &repository, const QString &name)
{
    unsigned status = 0;
    if (git_status_file(&status, repository.get(), name.toUtf8()) == 0)
        return (status & GIT_STATUS_IGNORED) != 0;
    int ignored = 1;
    git_ignore_path_is_ignored(&ignored, repository.get(), name.toUtf8());
    return ignored != 0;
}

Diagnostic unreadableRevision(const QString &summary, const QString &remedy)
{
    return {.code = "unknown-revision", .summary = summary, .remedy = remedy};
}

} // namespace

bool isInRepositoryOf(const QString &folder, const QString &path)
{
    const Repository repository = openRepository(folder);
    if (!repository)
        return false;
    const QString name
        = workingFolderOf(repository).relativeFilePath(QFileInfo(path).canonicalFilePath());
    const QStringList steps = name.split('/');
    return !steps.contains("..") && !steps.contains(".git")
        && (name == "." || !isIgnored(repository, name));
}

Result<QString> repositoryOf(const QString &path)
{
    if (const Repository repository = openRepository(path))
        return workingFolderOf(repository).path();
    return unreadableRevision(
        Tr::tr("The input is not in a git repository that you own"),
        Tr::tr("Leave out --since, and give both the old and the new input."));
}

Result<> copyRevision(const QString &repository, const QString &revision, const QString &into,
                      const QStringList &present)
{
    const Repository opened = openRepository(repository);
    git_object *found = nullptr;
    if (!opened
        || git_revparse_single(&found, opened.get(), (revision + "^{tree}").toUtf8()) != 0) {
        return unreadableRevision(Tr::tr("The repository has no revision “%1”").arg(revision),
                                  Tr::tr("Check its name. A shallow clone must fetch it first."));
    }
    const std::unique_ptr<git_object, decltype(&git_object_free)> tree(found, git_object_free);
    const QByteArray folder = QFile::encodeName(into);
    git_checkout_options options;
    git_checkout_options_init(&options, GIT_CHECKOUT_OPTIONS_VERSION);
    options.checkout_strategy
        = GIT_CHECKOUT_FORCE | GIT_CHECKOUT_DONT_UPDATE_INDEX | GIT_CHECKOUT_DONT_WRITE_INDEX;
    options.target_directory = folder;
    if (git_checkout_tree(opened.get(), tree.get(), &options) != 0) {
        return unreadableRevision(
            Tr::tr("The revision “%1” cannot be read: %2").arg(revision, git_error_last()->message),
            Tr::tr(
                "Check the repository, and that the folder for temporary files has free space."));
    }
    for (const QString &path : present) {
        const QString name = QDir(repository).relativeFilePath(QFileInfo(path).canonicalFilePath());
        const QFileInfo copy(QDir(into).filePath(name));
        if (QFileInfo(path).isFile() && !name.startsWith("../") && isIgnored(opened, name)
            && QDir().mkpath(copy.path()))
            QFile::copy(path, copy.filePath());
    }
    return {};
}

} // namespace hearth
