#include "gui/learning/course.h"

#include "core/text/filewriting.h"
#include "editing/saving.h"
#include "exporters/grades.h"
#include "gui/dialogs.h"
#include "gui/document.h"
#include "gui/files/exportflow.h"
#include "gui/files/filekeeper.h"
#include "gui/learning/lessonwork.h"
#include "importers/lessonsource.h"

#include <QDir>
#include <QSettings>

namespace hearth {

using lessons::Lesson;
using lessons::Marks;
using namespace std::chrono_literals;

Course::Course(Document &document, FileKeeper &files, QWidget &window)
    : m_document(document)
    , m_files(files)
    , m_window(window)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(1s);
    m_pause.callOnTimeout(this, &Course::keepWork);
    connect(&document, &Document::changed, this, &Course::noteChange);
    // Typing a comment changes a source's text, and not its design.
    connect(&document, &Document::textChanged, this, [this] {
        if (m_document.source() && m_document.source()->isRead())
            noteChange();
    });
    connect(&files, &FileKeeper::aboutToClose, this, [this] {
        // Nothing needs asking once the work is kept, unless the student's own file is out of date.
        if (keepWork() && m_files.path().isEmpty())
            m_document.history().setClean();
    });
    connect(&files, &FileKeeper::opened, this, &Course::forget);
}

QString Course::progressIn(const Lesson &lesson)
{
    const int passed = QSettings().value("lessons/" + lessonwork::keyOf(lesson)).toInt();
    return passed == 0                  ? QString()
        : passed == lesson.steps.size() ? tr("done")
                                        : tr("%1 of %2").arg(passed).arg(lesson.steps.size());
}

void Course::open(const QString &path)
{
    const Result<Lesson> lesson = openLesson(path);
    if (!lesson)
        return dialogs::tell(m_window, tr("The lesson cannot be opened."),
                             lesson.error().format(path));
    if (!(lesson->startSource.isEmpty() ? openDesign(*lesson) : openSource(*lesson)))
        return;
    m_document.baselines().pinSaved(); // The checks predict changes from the start too.
    m_lesson = *lesson;
    m_marks = marking()();
    Q_EMIT lessonChanged();
}

bool Course::openDesign(const Lesson &lesson)
{
    if (!m_files.adopt({{lesson.start, {}}}))
        return false;
    m_start = m_document.project();
    const QString file = lessonwork::designFileOf(lesson);
    if (!QFile::exists(file))
        return true;
    const Result<LoadedDesign> work = loadDesign(file);
    if (work)
        return m_document.applyToProject(tr("Go on with the lesson"), work->design);
    const QString aside = file + '.' + newId().toString();
    const bool moved = QFile::rename(file, aside);
    dialogs::tell(m_window, tr("Your earlier work on this lesson cannot be read."),
                  work.error().format(moved ? aside : file));
    return moved;
}

bool Course::openSource(const Lesson &lesson)
{
    Result<QString> copy = lessonwork::copyOfSource(lesson);
    if (const Result<Import> work = copy ? importSource(*copy) : copy.error(); copy && !work) {
        const QString folder = lessonwork::folderOf(lesson);
        const QString aside = folder + '.' + newId().toString();
        if (QDir().rename(folder, aside)) {
            dialogs::tell(m_window, tr("Your earlier work on this lesson cannot be read."),
                          tr("%1\nHearth has moved it to %2, and starts the lesson again.")
                              .arg(work.error().message(), aside));
            copy = lessonwork::copyOfSource(lesson);
        }
    }
    if (!copy) {
        dialogs::tell(m_window, tr("The lesson's files cannot be copied for you to edit."),
                      copy.error().message());
        return false;
    }

    // Opening fails if the user keeps the design that is open.
    bool isOpen = false;
    const auto watch = connect(&m_files, &FileKeeper::opened, this, [&isOpen] { isOpen = true; });
    m_files.open(*copy);
    disconnect(watch);
    if (isOpen)
        m_document.baselines().setSaved(arranged(lesson.start, m_document.project()));
    return isOpen;
}

void Course::restart()
{
    if (m_lesson->startSource.isEmpty())
        m_document.applyToProject(tr("Start the lesson again"), m_start);
    else
        restartSource();
}

void Course::restartSource()
{
    // After Save As the document is a design, and no longer the lesson's files.
    if (!m_document.source())
        open(QString(m_lesson->path));
    if (!m_lesson || !m_document.source())
        return;
    m_document.applyToSource(tr("Start the lesson again"), attempt([this] {
                                 const StoredTexts given
                                     = lessonwork::startingFilesOf(*m_lesson).orThrow();
                                 editing::SourceDocument source = *m_document.source();
                                 // Files that the student's edits have added become empty.
                                 for (const QString &path : source.texts().keys() + given.keys())
                                     source = source.typed(path, given.value(path).unified());
                                 return source.read();
                             }));
}

bool Course::editsSource() const
{
    return m_document.source();
}

void Course::saveCopyOfSource()
{
    dialogs::commitPendingEdit();
    m_document.reconcile();
    const editing::SourceDocument *source = m_document.source();
    const QString folder = askForFolder(m_window, tr("files to hand in"),
                                        QDir::current().filePath(m_lesson->start.name), tr("Save"));
    if (folder.isEmpty())
        return;
    StoredTexts files;
    QStringList existing;
    for (const auto &[path, file] : source->texts().asKeyValueRange()) {
        const QString copy = pathIn(folder, pathFrom(lessonwork::folderOf(*m_lesson), path));
        files.insert(copy, file);
        if (QFileInfo::exists(copy))
            existing << copy;
    }
    if (!dialogs::goOnDespite(m_window, tr("Saving would overwrite these files."), existing,
                              tr("Overwrite")))
        return;
    if (const Result<> saved = editing::writeAllOrNone(files); !saved)
        dialogs::tell(m_window, tr("Nothing was saved."), saved.error().message());
}

void Course::close()
{
    keepWork();
    forget();
}

void Course::forget()
{
    m_lesson.reset();
    m_job.cancel();
    Q_EMIT lessonChanged();
}

void Course::noteChange()
{
    if (!m_lesson)
        return;
    m_pause.start();
    m_job.start(marking());
}

std::function<Marks()> Course::marking() const
{
    const editing::SourceDocument *source = m_document.source();
    return [lesson = *m_lesson, design = m_document.project(),
            texts = source ? textsForChecks(source->reading().source, source->texts())
                           : lessons::SourceTexts()] { return marksOf(lesson, design, texts); };
}

void Course::takeMarks(const Marks &marks)
{
    if (std::exchange(m_marks, marks) == marks)
        return;
    QSettings().setValue("lessons/" + lessonwork::keyOf(*m_lesson), marks.passed());
    Q_EMIT marked();
}

bool Course::keepWork()
{
    // Saving a copy of HOT or HCL is left to the student, whose diff shows what is unsaved.
    if (!m_lesson || !m_lesson->startSource.isEmpty())
        return false;
    const QString file = lessonwork::designFileOf(*m_lesson);
    return QDir().mkpath(QFileInfo(file).path())
        && writeTextFile(file, writeDesign(m_document.project()));
}

} // namespace hearth
