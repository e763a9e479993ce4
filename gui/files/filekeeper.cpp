#include "gui/files/filekeeper.h"

#include "core/model/designfile.h"
#include "core/text/names.h"
#include "core/text/textchecks.h"
#include "core/text/textfile.h"
#include "gui/dialogs.h"
#include "gui/document.h"

#include "core/model/linkedfiles.h"
#include "core/model/privatevalues.h"
#include "editing/layoutfile.h"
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
    // Queued, since a check may come in the middle of an edit.
    connect(&m_disk, &DiskWatch::stateChanged, this, &FileKeeper::noteDiskChange,
            Qt::QueuedConnection);
    connect(
        &document, &Document::originChanged, this,
        [this] {
            if (m_document.source() && m_document.history().count() > 0)
                m_store.follow(*m_document.source());
        },
        Qt::QueuedConnection);
}

void FileKeeper::noteDiskChange()
{
    if (m_disk.state() == DiskWatch::State::Gone) {
        m_document.history().resetClean(); // What is open may now be the only copy.
    } else if (m_disk.state() == DiskWatch::State::Changed && m_document.source()
               && !m_document.isModified()) {
        if (const Result<editing::SourceDocument> now = m_document.source()->reloaded()) {
            m_document.reload(*now);
            m_store.start(*now);
        }
    } else if (m_disk.state() == DiskWatch::State::Changed && m_document.source()) {
        takeChangesOfUneditedFiles();
    }
}

void FileKeeper::takeChangesOfUneditedFiles()
{
    m_document.reconcile();
    if (const auto merged = m_store.withChangesOfUneditedFiles(*m_document.source()))
        m_document.applyToSource(tr("Reload"), *merged);
}

const QString &FileKeeper::path() const
{
    return m_document.path();
}

QString FileKeeper::title() const
{
    const QString named = m_document.source() ? m_document.origin().path : path();
    return named.isEmpty() ? m_document.project().name : QFileInfo(named).fileName();
}

std::function<UnsavedWork()> FileKeeper::unsavedWork() const
{
    const editing::SourceDocument *source = m_document.source();
    UnsavedWork known{source ? m_document.origin().path : path(), source != nullptr,
                      m_disk.digests()};
    known.hasOwnPicture = source
        && (source->hasOwnPicture() || source->design().layout != m_document.project().layout);
    const auto textsLater = source
        ? m_document.sourceTextsLater()
        : [file = m_document.designText().file()] { return StoredTexts{{{}, file}}; };
    return [known, textsLater] {
        const StoredTexts texts = textsLater();
        UnsavedWork work = known;
        for (const auto &[name, file] : texts.asKeyValueRange()) {
            if ((work.isSource || !file.text.isEmpty())
                && digestOf(file.unified()) != work.digests.value(work.isSource ? name : work.path))
                work.texts.insert(name, file.unified());
        }
        return work;
    };
}

QString FileKeeper::folder() const
{
    const QString latest = path().isEmpty() ? recentFiles().value(0) : path();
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
    m_document.reset(Design());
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
    const Result<Import> loaded
        = openInput(path.startsWith(":/") ? path : QFileInfo(path).absoluteFilePath());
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

bool FileKeeper::recover(const QString &copy, const UnsavedWork &work)
{
    const Result<Design> design = attempt([&] {
        return withSavedPrivateValues(readDesign(readTextFile(copy).orThrow()).orThrow().design,
                                      copy)
            .orThrow();
    });
    if (!design)
        dialogs::tell(m_window, tr("The changes cannot be read."), design.error().format(copy));
    if (!design || !mayClose())
        return false;
    if (work.isSource && recoverSource(*design, work))
        return true;

    const QString path = work.isSource ? QString() : work.path;
    const Result<LoadedDesign> saved = loadDesign(path);
    const StoredText file = saved ? saved->file : StoredText();
    const std::optional<QString> typed
        = work.texts.contains({}) ? std::optional(work.texts[{}]) : std::nullopt;
    const bool isReadable = typed && readDesign(*typed);
    m_document.reset(*design, isReadable ? file.changedTo(*typed) : file);
    if (typed && !isReadable)
        m_document.type({}, *typed, false);
    m_document.noteUnsaved(saved ? saved->design : Design());
    setPath(path);
    m_disk.watch(work.isSource ? DiskWatch::Digests() : work.digests);
    Q_EMIT opened();
    return true;
}

/// False if the source no longer opens. The work is then recovered as a design.
bool FileKeeper::recoverSource(const Design &design, const UnsavedWork &work)
{
    const Result<Import> import = importSource(work.path);
    if (!import)
        return false;
    show(*import, work.path);
    editing::SourceDocument source = *m_document.source();
    for (const auto &[path, text] : work.texts.asKeyValueRange())
        source = source.typed(path, text);
    source = source.read();
    QHash<ElementId, ElementId> ids;
    const Design drawn = editing::withDrawingOf(source.reading().design, design, ids);
    const Result<editing::SourceDocument> moved
        = work.hasOwnPicture ? source.edited(arranged(drawn, drawn)) : source;
    m_document.applyToSource(tr("Recover"), moved ? *moved : source);
    // Only a file that the work has changed can be in conflict with the disk.
    DiskWatch::Digests digests = m_disk.digests();
    for (const QString &path : work.texts.keys())
        digests.insert(path, work.digests.value(path));
    m_disk.watch(digests);
    return true;
}

void FileKeeper::reload()
{
    dialogs::commitPendingEdit();
    const Result<> done = attempt([this] {
        if (m_document.source()) {
            m_document.reload(m_document.source()->reloaded().orThrow());
            m_store.start(*m_document.source());
        } else {
            const LoadedDesign loaded = loadDesign(path()).orThrow();
            m_document.reload(loaded.design, loaded.file);
            setPath(path(), loaded.file);
        }
        return std::monostate();
    });
    if (!done)
        dialogs::tell(m_window, tr("The design cannot be reloaded."), done.error().format(title()));
}

void FileKeeper::show(const Import &import, const QString &named)
{
    const bool isFile = !named.isEmpty() && !named.startsWith(":/");
    const QString path = isFile ? QFileInfo(named).absoluteFilePath() : QString();
    if (import.isSource && isFile)
        m_document.reset(editing::SourceDocument(import));
    else
        m_document.reset(import.isSource ? arranged(import.design) : import.design,
                         isFile ? import.file : StoredText());
    // The file's own copies of its scripts are what it was saved with.
    if (isFile && !import.isSource && import.files.size() > 1) {
        if (const Result<LoadedDesign> asWritten = readDesign(import.file.unified()))
            m_document.baselines().setSaved(
                withOwnScripts(m_document.baselines().saved(), asWritten->design, import.design));
    }
    setPath(import.isSource ? QString() : path, import.file);
    if (m_document.source()) {
        m_store.start(*m_document.source());
        remember(path);
    } else if (import.isSource) {
        m_document.setOrigin(
            {path, import.bindings, import.report, import.files, import.hclFolder});
    }
    Q_EMIT opened();
}

void FileKeeper::importAgain()
{
    dialogs::commitPendingEdit();
    if (m_document.source()) {
        if (!m_document.isModified()
            || dialogs::ask(m_window, tr("%1 has unsaved changes.").arg(title()),
                            tr("Reloading the files replaces your changes. Undo brings them back "
                               "until you close the design."),
                            {{tr("Import Again"), QMessageBox::DestructiveRole}})
                == QMessageBox::DestructiveRole)
            reload();
        return;
    }
    const QString known = m_document.origin().path;
    const QString path = known.isEmpty() ? chooseFile(tr("Choose the Design's Source")) : known;
    if (const std::optional<Import> loaded = path.isEmpty() ? std::nullopt : read(path)) {
        const Design fresh = arranged(loaded->design, m_document.project());
        if (!isUneditedImport(m_document.project(), fresh)
            && dialogs::ask(m_window, tr("The design has been edited since it was imported."),
                            tr("Importing again replaces those edits by what the source says. "
                               "Undo brings them back until the design is closed."),
                            {{tr("Import Again"), QMessageBox::DestructiveRole}})
                != QMessageBox::DestructiveRole)
            return;
        m_document.applyToProject(tr("Import again"), fresh);
        m_document.setOrigin(
            {path, loaded->bindings, loaded->report, loaded->files, loaded->hclFolder});
    }
}

bool FileKeeper::save()
{
    dialogs::commitPendingEdit();
    m_document.reconcile();
    if (m_document.source())
        return saveSource();
    if (path().isEmpty())
        return saveAs();
    if (m_disk.check() != DiskWatch::State::Changed)
        return saveTo(path());
    const auto answer
        = dialogs::ask(m_window, tr("%1 has changed on disk.").arg(QFileInfo(path()).fileName()),
                       tr("Overwriting it loses what was changed there."),
                       {{tr("Save a Copy…"), QMessageBox::AcceptRole},
                        {tr("Overwrite"), QMessageBox::DestructiveRole}});
    return answer == QMessageBox::AcceptRole
        ? saveAs()
        : answer == QMessageBox::DestructiveRole && saveTo(path());
}

bool FileKeeper::saveSource()
{
    m_store.follow(*m_document.source());
    if (m_disk.check() == DiskWatch::State::Changed)
        takeChangesOfUneditedFiles();
    if (m_disk.check() == DiskWatch::State::Changed) {
        QStringList names;
        for (const QString &changed : m_disk.changedFiles())
            names << pathFrom(m_document.source()->reading().source.folder, changed);
        if (!dialogs::goOnDespite(m_window,
                                  tr("These files have changed on disk, and overwriting them loses "
                                     "what was changed there."),
                                  names, tr("Overwrite")))
            return false;
    }
    if (const Result<> saved = m_store.save(*m_document.source()); !saved) {
        dialogs::tell(m_window, tr("Nothing was saved."), saved.error().message());
        return false;
    }
    m_document.followText();
    m_document.noteSaving();
    return true;
}

bool FileKeeper::saveAs()
{
    dialogs::commitPendingEdit();
    m_document.reconcile();
    QFileDialog dialog(&m_window, tr("Save the Design"), folder(), fileFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("hearth");
    const bool isTaken = m_disk.state() == DiskWatch::State::Changed;
    dialog.selectFile(path().isEmpty() ? toValidName(m_document.project().name) + ".hearth"
                          : isTaken    ? QFileInfo(path()).completeBaseName() + "-mine.hearth"
                                       : path());
    if (dialog.exec() != QDialog::Accepted)
        return false;

    const QString path = dialog.selectedFiles().first();
    if (Design design = m_document.project();
        design.name == Design().name && !m_document.source()) {
        design.name = QFileInfo(path).completeBaseName();
        m_document.applyToProject(tr("Name the design"), design);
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
        m_window,
        tr("Save the changes to %1?")
            .arg(m_document.source() ? title() : m_document.project().name),
        tr("If you do not save, the changes are lost."),
        {{tr("Save"), QMessageBox::AcceptRole}, {tr("Discard"), QMessageBox::DestructiveRole}});
    return answer == QMessageBox::DestructiveRole || (answer == QMessageBox::AcceptRole && save());
}

bool FileKeeper::saveTo(QString path)
{
    const Design design = m_document.withMoves();
    Result<StoredText> file = m_document.designText().fileFor(design);
    if (!file) {
        if (!dialogs::goOnDespite(m_window,
                                  tr("To save, Hearth must rewrite the whole file. Its comments "
                                     "and the order of its entries are lost."),
                                  {file.error().summary}, tr("Rewrite the File")))
            return false;
        file = m_document.designText().file().changedTo(writeDesign(design));
    }
    if (const Result<> saved = saveDesign(path, design, *file); !saved) {
        dialogs::tell(m_window, tr("The design was not saved."), saved.error().message());
        return false;
    }
    setPath(path, *file);
    m_document.noteSavedAs(*file);
    return true;
}

void FileKeeper::setPath(const QString &path, const StoredText &file)
{
    const QString absolute = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    m_document.setPath(absolute);
    if (!path.isEmpty())
        remember(absolute);
    m_disk.watch(path.isEmpty() ? DiskWatch::Digests()
                                : DiskWatch::Digests{{absolute, digestOf(file.unified())}});
    Q_EMIT pathChanged();
}

} // namespace hearth
