#pragma once

#include "core/lessons/lesson.h"
#include "gui/latestjob.h"

#include <QTimer>

namespace hearth {

class Document;
class FileKeeper;

/// The lesson that is being taken: marks the document after each change, and keeps the work.
class Course : public QObject
{
    Q_OBJECT

public:
    Course(Document &document, FileKeeper &files, QWidget &window);

    /// Null if there is none.
    const lessons::Lesson *lesson() const { return m_lesson ? &*m_lesson : nullptr; }
    const lessons::Marks &marks() const { return m_marks; }
    /// “2 of 4”, “done”, or nothing if the lesson has not been begun.
    static QString progressIn(const lessons::Lesson &lesson);

    /// Goes on where the student stopped. Tells why, if it cannot.
    void open(const QString &path);
    /// Goes back to the starting design, as an edit that can be undone.
    void restart();
    /// Whether the student is editing HOT or HCL, and not a design.
    bool editsSource() const;
    /// Asks for a folder, and writes those files there as they are now.
    void saveCopyOfSource();
    /// The design stays open.
    void close();

Q_SIGNALS:
    void lessonChanged();
    void marked();

private:
    // Both give false if the lesson has not been opened.
    bool openDesign(const lessons::Lesson &lesson);
    bool openSource(const lessons::Lesson &lesson);
    void restartSource();
    void forget();
    /// Marks the document as it is now. The function holds copies, so a worker can call it.
    std::function<lessons::Marks()> marking() const;
    void noteChange();
    void takeMarks(const lessons::Marks &marks);
    /// Whether the design as it stands is now on the disk.
    bool keepWork();

    Document &m_document;
    FileKeeper &m_files;
    QWidget &m_window;
    std::optional<lessons::Lesson> m_lesson;
    Design m_start;
    lessons::Marks m_marks;
    QTimer m_pause;
    LatestJob<lessons::Marks> m_job{std::bind_front(&Course::takeMarks, this)};
};

} // namespace hearth
