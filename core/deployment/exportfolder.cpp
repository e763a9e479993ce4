#include "core/deployment/exportfolder.h"

#include "core/text/textfile.h"
#include "core/text/tr.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace hearth {
namespace {

const QString manifestName = ".hearth-export";

QString digestOf(const QString &text)
{
    return QCryptographicHash::hash(QString(text).replace("\r\n", "\n").toUtf8(),
                                    QCryptographicHash::Sha256)
        .toHex();
}

QMap<QString, QString> digestsOf(const Export &files)
{
    QMap<QString, QString> digests;
    for (const ExportedFile &file : files.files)
        digests.insert(file.name, digestOf(file.content.text()));
    return digests;
}

/// Writing through a link would change a file outside the folder.
Result<> replaceFile(const QString &path, const QString &text)
{
    if (QFileInfo(path).isSymLink())
        QFile::remove(path);
    return writeTextFile(path, text);
}

bool leadsThroughLink(const QDir &root, const QString &name)
{
    const QString parent = QFileInfo(name).path();
    return parent != "."
        && (QFileInfo(root.filePath(parent)).isSymLink() || leadsThroughLink(root, parent));
}

bool makeFolderFor(const QDir &root, const QString &name)
{
    return !leadsThroughLink(root, name) && root.mkpath(QFileInfo(name).path());
}

Diagnostic failure(const QString &summary)
{
    return {.code = "unwritable-file",
            .summary = summary,
            .remedy = Tr::tr("Choose a folder that you may write to.")};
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
    const QMap<QString, QString> wanted = digestsOf(files);
    QMap<QString, QString> touched = m_written;
    touched.insert(wanted);

    QList<Conflict> result;
    for (const QString &name : touched.keys()) {
        const QFileInfo file(m_folder.filePath(name));
        if (!file.exists() && !file.isSymLink())
            continue;
        const Result<QString> text = readTextFile(file.filePath());
        const bool expendable = text && !file.isSymLink()
            && QStringList{m_written.value(name), wanted.value(name)}.contains(digestOf(*text));
        if (!expendable) {
            result.append(
                {name,
                 m_written.contains(name) ? Conflict::Cause::Edited : Conflict::Cause::Foreign});
        }
    }
    return result;
}

Result<> ExportFolder::write(const Export &files)
{
    if (!QDir().mkpath(m_folder.absolutePath()))
        return failure(Tr::tr("The folder %1 cannot be made").arg(m_folder.path()));
    for (const ExportedFile &file : files.files) {
        if (!makeFolderFor(m_folder, file.name))
            return failure(Tr::tr("The folder for %1 cannot be made, or is a link")
                               .arg(m_folder.filePath(file.name)));
        if (auto done = replaceFile(m_folder.filePath(file.name), file.content.text()); !done)
            return done;
    }

    const QMap<QString, QString> wanted = digestsOf(files);
    for (const QString &name : m_written.keys()) {
        if (wanted.contains(name) || !m_folder.exists(name) || leadsThroughLink(m_folder, name))
            continue;
        if (!m_folder.remove(name))
            return failure(Tr::tr("%1 cannot be removed").arg(m_folder.filePath(name)));
        // Only folders that are empty now go.
        for (QString parent = QFileInfo(name).path(); parent != "." && m_folder.rmdir(parent);)
            parent = QFileInfo(parent).path();
    }
    m_written = wanted;

    QString manifest = "# The files that Hearth wrote here, and may replace or remove.\n";
    for (const auto &[name, digest] : wanted.asKeyValueRange())
        manifest += digest + "  " + name + '\n';
    return replaceFile(m_folder.filePath(manifestName), manifest);
}

} // namespace hearth
