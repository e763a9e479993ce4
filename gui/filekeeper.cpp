#include "gui/filekeeper.h"

#include "core/model/designfile.h"
#include "core/text/textfile.h"
#include "gui/dialogs.h"
#include "gui/document.h"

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
        show(*loaded, path.startsWith(":/") ? QString() : QFileInfo(path).absoluteFilePath());
}

bool FileKeeper::adopt(const Import &import)
{
    if (!mayClose())
        return false;
    show(import, {});
    return true;
}

void FileKeeper::show(const Import &import, const QString &path)
{
    const bool again = !path.isEmpty() && path == m_document.origin().path;
    m_document.reset(import.isSource
                         ? arranged(import.design, again ? m_document.whole() : Design())
                         : import.design);
    setPath(import.isSource ? QString() : path);
    if (import.isSource)
        m_document.setOrigin({path, import.lines, import.report});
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
        m_document.applyToWhole(tr("Import again"), arranged(loaded->design, m_document.whole()));
        m_document.setOrigin({path, loaded->lines, loaded->report});
    }
}

bool FileKeeper::save()
{
    dialogs::commitPendingEdit();
    return m_path.isEmpty() ? saveAs() : saveTo(m_path);
}

bool FileKeeper::saveAs()
{
    dialogs::commitPendingEdit();
    QFileDialog dialog(&m_window, tr("Save the Design"), folder(), fileFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("hearth");
    dialog.selectFile(m_path.isEmpty() ? m_document.whole().name + ".hearth" : m_path);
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
    if (const Result<> written = writeTextFile(path, writeDesign(m_document.withMoves()));
        !written) {
        dialogs::tell(m_window, tr("The design was not saved."), written.error().message());
        return false;
    }
    m_document.noteSaving();
    setPath(path);
    return true;
}

void FileKeeper::setPath(const QString &path)
{
    m_path = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    m_document.setFolder(m_path.isEmpty() ? QString() : QFileInfo(m_path).path());
    if (!m_path.isEmpty())
        remember(m_path);
    Q_EMIT pathChanged();
}

} // namespace hearth
