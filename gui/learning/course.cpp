#include "gui/learning/course.h"

#include "core/text/filewriting.h"
#include "exporters/grades.h"
#include "gui/dialogs.h"
#include "gui/document.h"
#include "gui/files/filekeeper.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace hearth {

using lessons::Lesson;
using lessons::Marks;
using namespace std::chrono_literals;

namespace {

/// It stays the same if the lesson's file is moved or renamed.
QString keyOf(const Lesson &lesson)
{
    return idFor(lesson.title + '/' + lesson.start.name + (lesson.path.startsWith(':') ? "/" : ""))
        .toString();
}

QString workFileOf(const Lesson &lesson)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
        + "/hearth/lessons/" + keyOf(lesson) + ".hearth";
}

} // namespace

Course::Course(Document &document, FileKeeper &files, QWidget &window)
    : m_document(document)
    , m_files(files)
    , m_window(window)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(1s);
    m_pause.callOnTimeout(this, &Course::keepWork);
    connect(&document, &Document::changed, this, &Course::noteChange);
    connect(&files, &FileKeeper::aboutToClose, this, [this] {
        // Work that is kept here is not lost, unless it has a file of its own that is behind.
        if (keepWork() && m_files.path().isEmpty())
            m_document.history().setClean();
    });
    connect(&files, &FileKeeper::opened, this, &Course::forget);
}

QString Course::progressIn(const Lesson &lesson)
{
    const int passed = QSettings().value("lessons/" + keyOf(lesson)).toInt();
    return passed == 0                  ? QString()
        : passed == lesson.steps.size() ? tr("done")
                                        : tr("%1 of %2").arg(passed).arg(lesson.steps.size());
}

void Course::open(const QString &path)
{
    const Result<Lesson> lesson = lessons::load(path);
    if (!lesson)
        return dialogs::tell(m_window, tr("The lesson cannot be opened."),
                             lesson.error().format(path));
    if (!m_files.adopt({{lesson->start, {}}}))
        return;
    m_start = m_document.project();
    m_document.baselines().pinSaved(); // The checks predict changes from the start too.
    if (const QString file = workFileOf(*lesson); QFile::exists(file)) {
        if (const Result<LoadedDesign> work = loadDesign(file)) {
            m_document.applyToProject(tr("Go on with the lesson"), work->design);
        } else {
            const QString aside = file + '.' + newId().toString();
            const bool moved = QFile::rename(file, aside);
            dialogs::tell(m_window, tr("Your earlier work on this lesson cannot be read."),
                          work.error().format(moved ? aside : file));
            if (!moved)
                return;
        }
    }

    m_lesson = *lesson;
    m_marks = marksOf(*m_lesson, m_document.project());
    Q_EMIT lessonChanged();
}

void Course::restart()
{
    m_document.applyToProject(tr("Start the lesson again"), m_start);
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
    m_job.start(
        [lesson = *m_lesson, design = m_document.project()] { return marksOf(lesson, design); });
}

void Course::takeMarks(const Marks &marks)
{
    if (std::exchange(m_marks, marks) == marks)
        return;
    QSettings().setValue("lessons/" + keyOf(*m_lesson), marks.passed());
    Q_EMIT marked();
}

bool Course::keepWork()
{
    if (!m_lesson)
        return false;
    const QString file = workFileOf(*m_lesson);
    return QDir().mkpath(QFileInfo(file).path())
        && writeTextFile(file, writeDesign(m_document.project()));
}

} // namespace hearth
