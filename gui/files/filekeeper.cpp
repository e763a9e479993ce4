#include "gui/files/filekeeper.h"

#include "core/model/designfile.h"
#include "core/text/names.h"
#include "core/text/textfile.h"
#include "gui/dialogs.h"
#include "gui/document.h"

#include "core/model/linkedfiles.h"
#include "core/model/privatevalues.h"
#include <QFileDialog>
#include <QSettings>

namespace hearth {
namespace {

const QString recentKey = "recentFiles";
constexpr int mostRecent = 8;

QString fileFilter()
{
    return FileKeeper::tr("Hearth designs (*.hearth)");
}

void remember(const QString &path)
{
    QStringList recent = QStringList{path} + FileKeeper::recentFiles();
    recent.removeDuplicates();
    QSettings().setValue(recentKey, recent.mid(0, mostRecent));
}

} // namespace

FileKeeper::FileKeeper(Document &document, QWidget &window)
    : m_document(document)
    , m_window(window)
{
    connect(&m_disk, &DiskWatch::stateChanged, this, [this] {
        // What is open may now be the only copy.
        if (m_disk.state() == DiskWatch::State::Gone)
            m_document.history().resetClean();
    });
}

QString FileKeeper::folder() const
{
    const QString latest = m_path.isEmpty() ? recentFiles().value(0) : m_path;
    return latest.isEmpty() ? QDir::currentPath() : QFileInfo(latest).path();
}

QStringList FileKeeper::recentFiles()
{
    QStringList paths = QSettings().value(recentKey).toStringList();
    paths.removeIf([](const QString &path) { return !QFile::exists(path); });
    return paths;
}

void FileKeeper::startNew()
{
    if (!mayClose())
        return;
    m_document.reset({});
    setPath({});
    Q_EMIT opened();
}

QString FileKeeper::chooseFile(const QString &title) const
{
    return QFileDialog::getOpenFileName(&m_window, title, folder(),
                                        tr("Designs, HOT and HCL (*.hearth *.yaml *.yml *.json "
                                           "*.template *.tf *.tofu);;All files (*)"));
}

void FileKeeper::chooseAndOpen()
{
    if (const QString path = chooseFile(tr("Open a Design, a Template or a File of HCL"));
        !path.isEmpty())
        open(path);
}

void FileKeeper::chooseAndOpenFolder()
{
    if (const QString path
        = QFileDialog::getExistingDirectory(&m_window, tr("Open a Folder of HCL"), folder());
        !path.isEmpty())
        open(path);
}

std::optional<Import> FileKeeper::read(const QString &path) const
{
    const Result<Import> loaded = openInput(path);
    if (!loaded)
        dialogs::tell(m_window, tr("The design cannot be opened."), loaded.error().format(path));
    return loaded ? std::optional(*loaded) : std::nullopt;
}

void FileKeeper::open(const QString &path)
{
    // Asked first, since saving may write the very file that is to be opened.
    if (!mayClose())
        return;
    if (const std::optional<Import> loaded = read(path))
        show(*loaded, path);
}

bool FileKeeper::adopt(const Import &import, const QString &path)
{
    if (!mayClose())
        return false;
    show(import, path);
    return true;
}

bool FileKeeper::recover(const QString &copy, const QString &path, const QString &digest)
{
    const Result<Design> work = attempt([&] {
        return withSavedPrivateValues(readDesign(readTextFile(copy).orThrow()).orThrow().design,
                                      copy)
            .orThrow();
    });
    if (!work)
        dialogs::tell(m_window, tr("The changes cannot be read."), work.error().format(copy));
    if (!work || !mayClose())
        return false;
    const Result<LoadedDesign> saved = loadDesign(path);
    m_document.reset(*work);
    m_document.noteUnsaved(saved ? saved->design : Design());
    setPath(path, digest);
    Q_EMIT opened();
    return true;
}

void FileKeeper::reload()
{
    dialogs::commitPendingEdit();
    if (const Result<LoadedDesign> loaded = loadDesign(m_path)) {
        m_document.reload(loaded->design);
        setPath(m_path, loaded->digest);
    } else {
        dialogs::tell(m_window, tr("The design cannot be reloaded."),
                      loaded.error().format(m_path));
    }
}

void FileKeeper::show(const Import &import, const QString &named)
{
    const bool isFile = !named.isEmpty() && !named.startsWith(":/");
    const QString path = isFile ? QFileInfo(named).absoluteFilePath() : QString();
    const bool again = !path.isEmpty() && path == m_document.origin().path;
    m_document.reset(import.isSource
                         ? arranged(import.design, again ? m_document.whole() : Design())
                         : import.design);
    // The file's own copies of its scripts are what it was saved with.
    if (isFile && !import.isSource && import.files.size() > 1) {
        if (const auto asWritten
            = attempt([&] { return readDesign(readTextFile(path).orThrow()).orThrow(); }))
            m_document.setSaved(
                withOwnScripts(m_document.saved(), asWritten->design, import.design));
    }
    setPath(import.isSource ? QString() : path, import.digest);
    if (import.isSource)
        m_document.setOrigin({path, import.lines, import.report, import.files, import.hclFolder});
    if (import.isSource && !path.isEmpty())
        remember(path);
    Q_EMIT opened();
}

void FileKeeper::importAgain()
{
    dialogs::commitPendingEdit();
    const QString known = m_document.origin().path;
    const QString path = known.isEmpty() ? chooseFile(tr("Choose the Design's Source")) : known;
    if (const std::optional<Import> loaded = path.isEmpty() ? std::nullopt : read(path)) {
        const Design fresh = arranged(loaded->design, m_document.whole());
        if (!isUneditedImport(m_document.whole(), fresh)
            && dialogs::ask(m_window, tr("The design has been edited since it was imported."),
                            tr("Importing again replaces those edits by what the source says. "
                               "Undo brings them back until the design is closed."),
                            {{tr("Import Again"), QMessageBox::DestructiveRole}})
                != QMessageBox::DestructiveRole)
            return;
        m_document.applyToWhole(tr("Import again"), fresh);
        m_document.setOrigin(
            {path, loaded->lines, loaded->report, loaded->files, loaded->hclFolder});
    }
}

bool FileKeeper::save()
{
    dialogs::commitPendingEdit();
    if (m_path.isEmpty())
        return saveAs();
    if (m_disk.check() != DiskWatch::State::Changed)
        return mayDropComments() && saveTo(m_path);

    const auto answer
        = dialogs::ask(m_window, tr("%1 has changed on disk.").arg(QFileInfo(m_path).fileName()),
                       tr("Overwriting it loses what was changed there."),
                       {{tr("Save a Copy…"), QMessageBox::AcceptRole},
                        {tr("Overwrite"), QMessageBox::DestructiveRole}});
    return answer == QMessageBox::AcceptRole
        ? saveAs()
        : answer == QMessageBox::DestructiveRole && saveTo(m_path);
}

bool FileKeeper::mayDropComments()
{
    const Result<QString> text = readTextFile(m_path);
    return !text || !holdsComments(*text)
        || dialogs::ask(m_window,
                        tr("Saving removes the comments in %1.").arg(QFileInfo(m_path).fileName()),
                        tr("To keep them, cancel, and use Save As or copy them into the notes of "
                           "the design's resources."),
                        {{tr("Remove Them"), QMessageBox::DestructiveRole}})
        == QMessageBox::DestructiveRole;
}

bool FileKeeper::saveAs()
{
    dialogs::commitPendingEdit();
    QFileDialog dialog(&m_window, tr("Save the Design"), folder(), fileFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("hearth");
    const bool isTaken = m_disk.state() == DiskWatch::State::Changed;
    dialog.selectFile(m_path.isEmpty() ? toValidName(m_document.whole().name) + ".hearth"
                          : isTaken    ? QFileInfo(m_path).completeBaseName() + "-mine.hearth"
                                       : m_path);
    if (dialog.exec() != QDialog::Accepted)
        return false;

    const QString path = dialog.selectedFiles().first();
    if (Design design = m_document.whole(); design.name == Design().name) {
        design.name = QFileInfo(path).completeBaseName();
        m_document.applyToWhole(tr("Name the design"), design);
    }
    return saveTo(path);
}

bool FileKeeper::mayClose()
{
    dialogs::commitPendingEdit();
    Q_EMIT aboutToClose();
    if (!m_document.isModified())
        return true;
    const auto answer = dialogs::ask(
        m_window, tr("Save the changes to %1?").arg(m_document.whole().name),
        tr("They are lost otherwise."),
        {{tr("Save"), QMessageBox::AcceptRole}, {tr("Discard"), QMessageBox::DestructiveRole}});
    return answer == QMessageBox::DestructiveRole || (answer == QMessageBox::AcceptRole && save());
}

bool FileKeeper::saveTo(const QString &path)
{
    const Result<QString> digest = saveDesign(path, m_document.withMoves());
    if (!digest) {
        dialogs::tell(m_window, tr("The design was not saved."), digest.error().message());
        return false;
    }
    m_document.noteSaving();
    setPath(path, *digest);
    return true;
}

void FileKeeper::setPath(const QString &path, const QString &digest)
{
    m_path = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    m_document.setFolder(m_path.isEmpty() ? QString() : QFileInfo(m_path).path());
    if (!m_path.isEmpty())
        remember(m_path);
    m_disk.watch(m_path, digest);
    Q_EMIT pathChanged();
}

} // namespace hearth
