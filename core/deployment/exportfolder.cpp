#include "core/deployment/exportfolder.h"

#include "core/text/textfile.h"
#include "core/text/tr.h"

#include <QRegularExpression>

namespace hearth {
namespace {

const QString manifestName = ".hearth-export";

QMultiMap<QString, QString> digestsOf(const Export &files)
{
    QMultiMap<QString, QString> digests;
    for (const ExportedFile &file : files.files)
        digests.insert(file.name, digestOf(file.content.text()));
    return digests;
}

QString manifestOf(const QMultiMap<QString, QString> &digests)
{
    QString text = "# The files that Hearth wrote here, and may replace or remove.\n";
    for (const auto &[name, digest] : digests.asKeyValueRange())
        text += digest + "  " + name + '\n';
    return text;
}

/// Holds new files until all of them are written, so that a full disk changes no old one.
class Staging
{
public:
    explicit Staging(const QDir &root)
        : m_root(root)
        , m_folder(root.filePath(".hearth-staging"))
    {
        clear(); // Of an export that was killed.
    }
    ~Staging() { clear(); }
    Q_DISABLE_COPY_MOVE(Staging)

    void add(const QString &name, const QString &text)
    {
        const QFileInfo old(m_root.filePath(name));
        QFile file(m_folder.filePath(QString::number(m_names.size())));
        if (old.isDir() && !old.isSymLink())
            throw unwritable(old.filePath(), Tr::tr("a folder has that name"));
        if (!QDir().mkpath(m_folder.path()))
            throw unwritable(old.filePath(), Tr::tr("its folder takes no new files"));
        if (const Result<> written = writeTextFile(file.fileName(), text); !written)
            throw unwritable(old.filePath(), written.error().summary.section(": ", -1));
        if (old.exists() && !old.isSymLink())
            file.setPermissions(old.permissions());
        m_names << name;
    }

    /// Moves the files into place, in their order.
    void commit()
    {
        for (int number = 0; const QString &name : std::exchange(m_names, {}))
            moveFile(m_folder.filePath(QString::number(number++)), m_root.filePath(name)).orThrow();
    }

private:
    void clear()
    {
        std::error_code ignored;
        std::filesystem::remove_all(m_folder.filesystemPath(), ignored); // It follows no link.
    }

    QDir m_root;
    QDir m_folder;
    QStringList m_names;
};

bool leadsThroughLink(const QDir &root, const QString &name)
{
    const QString parent = QFileInfo(name).path();
    return parent != "."
        && (QFileInfo(root.filePath(parent)).isSymLink() || leadsThroughLink(root, parent));
}

void makeFolderFor(const QDir &root, const QString &name)
{
    const QString path = root.filePath(name);
    if (!isExportablePath(name))
        throw unwritable(path, Tr::tr("an export cannot hold that name"));
    if (leadsThroughLink(root, name) || !QDir().mkpath(QFileInfo(path).path()))
        throw unwritable(path, Tr::tr("its folder cannot be made, or is a link"));
}

void removeWithEmptyFolders(QDir root, const QString &name)
{
    if (!root.exists(name) || leadsThroughLink(root, name))
        return;
    if (QFile file(root.filePath(name)); !file.remove())
        throw unwritable(file.fileName(), file.errorString());
    for (QString parent = QFileInfo(name).path(); parent != "." && root.rmdir(parent);)
        parent = QFileInfo(parent).path();
}

} // namespace

QString ExportFolder::Conflict::describe() const
{
    return cause == Cause::Edited ? Tr::tr("%1 was edited since Hearth wrote it").arg(name)
                                  : Tr::tr("%1 was not written by Hearth").arg(name);
}

ExportFolder::ExportFolder(const QString &path)
    : m_folder(path)
{
    // Whatever a manifest says, only names that an export can have count: never a state file.
    static const QRegularExpression entry(R"(^([0-9a-f]{64})  (.+)$)",
                                          QRegularExpression::MultilineOption);
    if (const Result<QString> manifest = readTextFile(m_folder.filePath(manifestName))) {
        for (const QRegularExpressionMatch &match : entry.globalMatch(*manifest)) {
            if (isExportablePath(match.captured(2)))
                m_written.insert(match.captured(2), match.captured(1));
        }
    }
}

QList<ExportFolder::Conflict> ExportFolder::conflicts(const Export &files) const
{
    const QMultiMap<QString, QString> own = m_written + digestsOf(files);
    QList<Conflict> result;
    for (const QString &name : own.uniqueKeys()) {
        const QFileInfo file(m_folder.filePath(name));
        if (!file.exists() && !file.isSymLink())
            continue;
        const Result<QString> text = readTextFile(file.filePath());
        if (!text || file.isSymLink() || !own.contains(name, digestOf(*text))) {
            result.append(
                {name,
                 m_written.contains(name) ? Conflict::Cause::Edited : Conflict::Cause::Foreign});
        }
    }
    return result;
}

Result<> ExportFolder::write(const Export &files)
{
    const QMultiMap<QString, QString> wanted = digestsOf(files);
    return attempt([&] {
        for (const ExportedFile &file : files.files)
            makeFolderFor(m_folder, file.name);
        Staging staging(m_folder);
        // While files are being moved, the old and the new ones are both Hearth's.
        staging.add(manifestName, manifestOf(m_written + wanted));
        for (const ExportedFile &file : files.files)
            staging.add(file.name, file.content.text());
        staging.commit();

        for (const QString &name : m_written.uniqueKeys()) {
            if (!wanted.contains(name))
                removeWithEmptyFolders(m_folder, name);
        }
        m_written = wanted;
        staging.add(manifestName, manifestOf(wanted));
        staging.commit();
        return std::monostate();
    });
}

} // namespace hearth
