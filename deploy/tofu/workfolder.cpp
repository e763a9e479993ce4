#include "deploy/tofu/workfolder.h"

#include "core/deployment/exportfolder.h"
#include "core/model/privatevalues.h"
#include "core/text/filewriting.h"
#include "core/text/textfile.h"
#include "core/text/tr.h"

#include <QDirIterator>
#include <QTemporaryFile>

namespace hearth::deploy {
namespace {

const QString appliedFolder = ".applied";

QString copyOf(const QString &folder, std::optional<QTemporaryDir> &copy)
{
    namespace fs = std::filesystem;
    copy.emplace();
    std::error_code error;
    if (copy->isValid() && QFileInfo::exists(folder)) {
        fs::copy(QFileInfo(folder).filesystemCanonicalFilePath(),
                 QDir(copy->path()).filesystemPath(),
                 fs::copy_options::recursive | fs::copy_options::copy_symlinks, error);
    }
    if (error || !copy->isValid())
        throw unwritable(QDir::tempPath(),
                         error ? QString::fromStdString(error.message()) : copy->errorString());
    QFile::remove(copy->filePath(".hearth-lock"));
    return copy->path();
}

} // namespace

WorkFolder::WorkFolder(const DeployRequest &request)
    : m_shownPath(QFileInfo(request.folder()).absoluteFilePath())
    , m_folder(request.reviewOnly ? copyOf(m_shownPath, m_copy) : m_shownPath)
{
}

void WorkFolder::claim(const QString &name, const Session &session)
{
    makePrivateFolder(path());
    m_lock.setStaleLockTime(0);
    if (!m_lock.isLocked() && !m_lock.tryLock()) {
        throw Diagnostic{.code = "deployment-busy",
                         .summary = m_lock.error() == QLockFile::LockFailedError
                             ? Tr::tr("Another Hearth process is using %1").arg(m_shownPath)
                             : Tr::tr("%1 cannot be written to").arg(m_shownPath),
                         .remedy = Tr::tr("Wait for it, or choose another state folder.")};
    }
    const QString file = m_folder.filePath(".hearth-deployment");
    const QString identity = identityOf(name, session.projectId(), session.region());
    if (!QFile::exists(file))
        writeTextFile(file, identity + '\n').orThrow();
    // A folder that names no region is for the first one in the catalog.
    const QString owner
        = readTextFile(file).orThrow().trimmed().replace("“”", "“" + session.usualRegion() + "”");
    if (owner != identity) {
        throw Diagnostic{.code = "foreign-state",
                         .summary = Tr::tr("%1 holds the state of %2").arg(m_shownPath, owner),
                         .remedy = Tr::tr("Choose another name or state folder.")};
    }
}

void WorkFolder::requireRoomFor(const Export &files) const
{
    for (const ExportFolder::Conflict &conflict : ExportFolder(path()).conflicts(files)) {
        if (conflict.cause == ExportFolder::Conflict::Cause::PrivateValues)
            continue; // Hearth's own copy of values that the design no longer has.
        throw Diagnostic{
            .code = "file-in-the-way",
            .summary = Tr::tr("In %1, %2").arg(m_shownPath, conflict.describe()),
            .remedy
            = Tr::tr("Move that file away. You can keep your own files there under other names.")};
    }
}

void WorkFolder::write(const Export &files)
{
    requireRoomFor(files);
    ExportFolder(path()).write(files).orThrow();
}

void WorkFolder::writeState(const QByteArray &state)
{
    QTemporaryFile file(m_folder.filePath("XXXXXX.tfstate"));
    if (!file.open() || file.write(state) != state.size() || !file.flush())
        throw unwritable(m_shownPath, file.errorString());
    moveFile(file.fileName(), m_folder.filePath("terraform.tfstate")).orThrow();
}

bool WorkFolder::setExtraFile(const QString &name, const QString &text)
{
    const Result<QString> old = readTextFile(m_folder.filePath(name));
    if (text.isEmpty())
        m_folder.remove(name);
    else
        writeTextFile(m_folder.filePath(name), text).orThrow();
    return (old ? *old : QString()) != text;
}

QList<ExportedFile> WorkFolder::configuration() const
{
    QList<ExportedFile> files;
    for (const QString &name : m_folder.entryList({"*.tf", "*.tofu"}, QDir::Files))
        files.append({name, MappedText(readTextFile(m_folder.filePath(name)).orThrow())});
    return files;
}

void WorkFolder::noteApplied(const Export &files)
{
    QDir applied(m_folder.filePath(appliedFolder));
    applied.removeRecursively();
    for (const ExportedFile &file : files.files) {
        const QFileInfo copy(applied.filePath(file.name));
        makePrivateFolder(applied.path());
        QDir().mkpath(copy.path());
        writeTextFile(copy.filePath(), file.content.text()).orThrow();
    }
}

Export WorkFolder::restoreApplied()
{
    const Export files = appliedFilesIn(path());
    ExportFolder folder(path());
    const auto isAnothers = [](const ExportFolder::Conflict &conflict) {
        return conflict.cause != ExportFolder::Conflict::Cause::PrivateValues;
    };
    if (!files.files.isEmpty() && std::ranges::none_of(folder.conflicts(files), isAnothers))
        folder.write(files).orThrow();
    return files;
}

Export appliedFilesIn(const QString &folder)
{
    const QDir applied(QDir(folder).filePath(appliedFolder));
    Export files;
    files.format = FormatId("hcl");
    for (QDirIterator file(applied.path(), QDir::Files | QDir::Hidden,
                           QDirIterator::Subdirectories);
         file.hasNext();) {
        const QString path = file.next();
        files.files.append({applied.relativeFilePath(path),
                            MappedText(readTextFile(path, LineEnds::Kept).orThrow()),
                            holdsPrivateValues(path)});
    }
    return files;
}

QString identityOf(const QString &name, const QString &project, const QString &region)
{
    return QString("%1 in project %2, region “%3”").arg(name, project, region);
}

} // namespace hearth::deploy
