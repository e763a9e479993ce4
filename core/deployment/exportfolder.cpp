#include "core/deployment/exportfolder.h"

#include "core/model/privatevalues.h"
#include "core/text/filewriting.h"
#include "core/text/paths.h"
#include "core/text/textchecks.h"
#include "core/text/textfile.h"
#include "core/text/tr.h"

#include <QRegularExpression>

namespace hearth {
namespace {

const QString manifestName = ".hearth-export";

bool isTofuConfiguration(const QString &name)
{
    return name.endsWith(".tf") || name.endsWith(".tf.json");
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

    void add(const QString &name, const QByteArray &bytes, bool isPrivate = false)
    {
        const QFileInfo old(m_root.filePath(name));
        QFile file(m_folder.filePath(QString::number(m_names.size())));
        if (old.isDir() && !old.isSymLink())
            throw unwritable(old.filePath(), Tr::tr("a folder has that name"));
        makePrivateFolder(m_folder.path());
        if (!m_folder.exists())
            throw unwritable(old.filePath(), Tr::tr("no new file can be created in its folder"));
        if (const Result<> written = writeFile(file.fileName(), bytes); !written)
            throw unwritable(old.filePath(), written.error().summary.section(": ", -1));
        if (isPrivate)
            file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
        else if (old.exists() && !old.isSymLink())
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
        throw unwritable(path, Tr::tr("that name is not allowed in an export"));
    if (leadsThroughLink(root, name) || !QDir().mkpath(QFileInfo(path).path()))
        throw unwritable(path, Tr::tr("its folder cannot be created, or is a symbolic link"));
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
    const std::array forms = {
        Tr::tr("%1 was edited since Hearth wrote it"), Tr::tr("%1 was not written by Hearth"),
        Tr::tr("%1 is one of the input files"), Tr::tr("%1 belongs to an export in another format"),
        Tr::tr("%1 holds private values (kept out of git) that this export does not have")};
    return forms[size_t(cause)].arg(name);
}

ExportFolder::ExportFolder(const QString &path, const QStringList &inputs)
    : m_folder(path)
{
    for (const QString &input : inputs)
        m_inputs.insert(QFileInfo(input).canonicalFilePath());
    m_inputs.remove({});
    if (const Result<QString> text = readTextFile(m_folder.filePath(manifestName)))
        m_manifest = ExportManifest::read(*text);
}

std::optional<QString> ExportFolder::digestOnDisk(const QString &name) const
{
    const QFileInfo file(m_folder.filePath(name));
    const Result<QString> text = readTextFile(file.filePath());
    return text && !file.isSymLink() ? std::optional(digestOf(*text)) : std::nullopt;
}

QStringList ExportFolder::obsoleteFiles(const Export &files) const
{
    QSet<QString> wanted;
    for (const ExportedFile &file : files.files)
        wanted.insert(file.name);
    // OpenTofu reads all of a folder as one configuration, so two cannot lie side by side.
    const bool configures = std::ranges::any_of(wanted, isTofuConfiguration);
    QStringList names;
    for (const auto &[name, entry] : m_manifest.files.asKeyValueRange()) {
        if (!wanted.contains(name) && m_folder.exists(name)
            && (entry.format == files.format || (configures && isTofuConfiguration(name))))
            names << name;
    }
    names.removeDuplicates();
    return names;
}

std::optional<ExportFolder::Conflict::Cause>
ExportFolder::conflictOver(const QString &name, const FormatId &format) const
{
    using enum Conflict::Cause;
    const QFileInfo file(m_folder.filePath(name));
    if (!file.exists() && !file.isSymLink())
        return {};
    if (m_inputs.contains(file.canonicalFilePath()))
        return Input;
    const QList<ExportManifest::Entry> entries = m_manifest.files.values(name);
    if (entries.isEmpty())
        return Foreign;
    if (std::ranges::count(entries, format, &ExportManifest::Entry::format) == 0)
        return OtherFormat;
    return std::ranges::count(entries, digestOnDisk(name), &ExportManifest::Entry::digest) == 0
        ? std::optional(Edited)
        : std::nullopt;
}

QList<ExportFolder::Conflict> ExportFolder::conflicts(const Export &files) const
{
    QList<Conflict> result;
    for (const ExportedFile &file : files.files) {
        const auto cause = conflictOver(file.name, files.format);
        if (cause && digestOnDisk(file.name) != digestOf(file.content.text()))
            result.append({file.name, *cause});
    }
    for (const QString &name : obsoleteFiles(files)) {
        if (const auto cause = conflictOver(name, files.format); cause || holdsPrivateValues(name))
            result.append({name, cause.value_or(Conflict::Cause::PrivateValues)});
    }
    std::ranges::sort(result, {}, &Conflict::name);
    return result;
}

std::optional<RouteForm> ExportFolder::routeForm() const
{
    static const QRegularExpression type(R"(^ +type: OS::Neutron::ExtraRoute(Set)?\s*$)",
                                         QRegularExpression::MultilineOption);
    for (const QString &name : m_manifest.files.uniqueKeys()) {
        const Result<QString> text
            = name.endsWith(".yaml") ? readTextFile(m_folder.filePath(name)) : QString();
        if (const QRegularExpressionMatch found = type.match(text ? *text : QString());
            found.hasMatch())
            return found.hasCaptured(1) ? RouteForm::Set : RouteForm::Single;
    }
    return {};
}

Result<QStringList> ExportFolder::write(const Export &files)
{
    return attempt([&] {
        const QStringList obsolete = obsoleteFiles(files);
        ExportManifest later = m_manifest;
        later.files.removeIf([&](decltype(later.files)::iterator entry) {
            return entry->format == files.format || obsolete.contains(entry.key());
        });
        QList<ExportedFile> written;
        for (const ExportedFile &file : files.files) {
            // A file that Hearth did not write stays the user's, even if its content is identical.
            const QString digest = digestOf(file.content.text());
            const auto cause = conflictOver(file.name, files.format);
            if (cause && cause != Conflict::Cause::Edited && digestOnDisk(file.name) == digest)
                continue;
            makeFolderFor(m_folder, file.name);
            later.files.remove(file.name);
            later.files.insert(file.name, {files.format, digest});
            written.append(file);
        }

        Staging staging(m_folder);
        // While files are being moved, the manifest lists both the old and the new ones as
        // Hearth's.
        staging.add(manifestName, ExportManifest{m_manifest.files + later.files}.text().toUtf8());
        for (const ExportedFile &file : std::as_const(written))
            staging.add(file.name, file.bytes.isEmpty() ? file.content.text().toUtf8() : file.bytes,
                        file.isPrivate);
        staging.commit();

        for (const QString &name : obsolete)
            removeWithEmptyFolders(m_folder, name);
        m_manifest = later;
        staging.add(manifestName, later.text().toUtf8());
        staging.commit();
        return obsolete;
    });
}

} // namespace hearth
