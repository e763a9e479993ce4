#include "gui/files/autosave.h"

#include "core/changes/moves.h"
#include "core/text/filewriting.h"
#include "core/text/jsontexts.h"
#include "core/text/textfile.h"
#include "gui/document.h"
#include "gui/files/filekeeper.h"

#include "core/model/privatevalues.h"
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace hearth {
namespace {

QDir recoveryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
        + "/hearth/recovery";
}

void removeCopy(const QString &file)
{
    std::ignore = savePrivateValues(file, {});
    QFile::remove(file);
}

/// A copy is a design's file whose first line is a comment that says where it belongs.
QList<Autosave::Orphan> findOrphans()
{
    QList<Autosave::Orphan> orphans;
    for (const QFileInfo &file :
         recoveryFolder().entryInfoList({"*.hearth"}, QDir::Files, QDir::Time)) {
        QLockFile lock(file.filePath() + ".lock");
        lock.setStaleLockTime(0); // Only the death of its process frees it.
        const Result<QString> text = readTextFile(file.filePath());
        if (!text || (!lock.tryLock() && lock.error() == QLockFile::LockFailedError))
            continue;
        const QJsonDocument note
            = QJsonDocument::fromJson(text->section('\n', 0, 0).mid(1).toUtf8());
        UnsavedWork work{note["path"].toString(), note["source"].toBool(),
                         textsIn(note["digests"].toObject()), textsIn(note["texts"].toObject()),
                         note["picture"].toBool()};
        if (!work.isSource && !work.path.isEmpty())
            work.digests.insert(work.path, note["digest"].toString());
        orphans.append({file.filePath(), file.lastModified(), note["name"].toString(), work});
    }
    return orphans;
}

QString commentOn(const UnsavedWork &work, const QString &name)
{
    const QJsonDocument note(QJsonObject{
        {"name", name},
        {"path", work.path},
        {"source", work.isSource},
        {work.isSource ? "digests" : "digest",
         work.isSource ? QJsonValue(jsonOfTexts(work.digests)) : work.digests.value(work.path)},
        {"texts", jsonOfTexts(work.texts)},
        {"picture", work.hasOwnPicture}});
    // In JSON's escapes, no character can end the comment.
    QString comment = "# ";
    for (const QChar each : QString(note.toJson(QJsonDocument::Compact)))
        comment
            += each.unicode() < 127 ? QString(each) : QString::asprintf("\\u%04x", each.unicode());
    return comment;
}

} // namespace

Autosave::Autosave(Document &document, FileKeeper &files)
    : m_document(document)
    , m_files(files)
    , m_orphans(findOrphans())
    , m_file(recoveryFolder().filePath(newId().toString() + ".hearth"))
    , m_lock(m_file + ".lock")
{
    m_worker.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::seconds(1));
    m_delay.callOnTimeout(this, &Autosave::write);
    connect(&document.history(), &QUndoStack::indexChanged, this, &Autosave::noteChange);
    connect(&document, &Document::textChanged, this, &Autosave::noteChange);
    connect(&document.history(), &QUndoStack::cleanChanged, this, &Autosave::noteChange);
}

Autosave::~Autosave()
{
    m_worker.waitForDone();
    removeCopy(m_file);
}

void Autosave::noteChange()
{
    if (!m_document.isModified()) {
        m_delay.stop();
        write();
    } else if (!m_delay.isActive()) { // Steady typing must not put it off.
        m_delay.start();
    }
}

std::function<Result<>()> Autosave::writing()
{
    if (!m_document.isModified()) {
        return [file = m_file] {
            removeCopy(file);
            return Result<>();
        };
    }
    if (!m_lock.isLocked()) {
        makePrivateFolder(recoveryFolder().path());
        m_lock.tryLock();
    }
    return [file = m_file, work = m_files.unsavedWork(),
            released = m_document.baselines().released(), whole = m_document.project()] {
        const Result<> values = savePrivateValues(file, whole);
        return values ? writeTextFile(file,
                                      commentOn(work(), whole.name) + '\n'
                                          + writeDesign(withMoves(released, whole)))
                      : values;
    };
}

void Autosave::write()
{
    m_worker.clear();
    m_worker.start([this, work = writing()] {
        const Result<> done = work();
        QMetaObject::invokeMethod(this, [this, failure = done ? QString() : done.error().summary] {
            if (std::exchange(m_failure, failure) != failure)
                Q_EMIT changed();
        });
    });
}

void Autosave::restore()
{
    const Orphan orphan = m_orphans.first();
    if (!m_files.recover(orphan.file, orphan.work))
        return;
    // At no moment may there be no copy.
    m_worker.waitForDone();
    writing()() ? discard() : putOff();
}

void Autosave::discard()
{
    removeCopy(m_orphans.first().file);
    putOff();
}

void Autosave::putOff()
{
    m_orphans.removeFirst();
    Q_EMIT changed();
}

} // namespace hearth
