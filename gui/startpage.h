#pragma once

#include <QFrame>

class QVBoxLayout;

namespace hearth {

class Course;
class FileKeeper;

/// The ways to begin: a new design, a file, an example, a lesson.
class StartPage : public QFrame
{
    Q_OBJECT

public:
    StartPage(FileKeeper &files, Course &course);

    /// The paths of the compiled-in examples, simplest first.
    static QStringList examples();

protected:
    void showEvent(QShowEvent *event) override;

Q_SIGNALS:
    void shown();

private:
    QLayout *lessonGrid(Course &course);

    FileKeeper &m_files;
    QVBoxLayout *m_recent;
};

} // namespace hearth
