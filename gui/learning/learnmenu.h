#pragma once

#include <QMenu>

namespace hearth {

class Course;
class FileKeeper;
class BackgroundChecker;
class Workspace;

/// Lessons, the walk-through, both languages side by side, and presenting.
class LearnMenu : public QMenu
{
    Q_OBJECT

public:
    LearnMenu(Workspace &workspace, const BackgroundChecker &checker, FileKeeper &files,
              Course &course, QWidget *parent);

    /// Those that the tool bar has too.
    QList<QAction *> tools() const { return {m_walk, m_sideBySide}; }
    QList<QAction *> needingDesign() const { return {m_walk, m_sideBySide, m_present}; }
    void stopPresenting();

Q_SIGNALS:
    void presentingChanged(bool presenting);

private:
    void addLessons(FileKeeper &files, Course &course);
    QAction *addStage(const QString &text, const QKeySequence &keys, QWidget *stage);
    void present(bool presenting);
    void showView(const QString &name);

    Workspace &m_workspace;
    QAction *m_walk;
    QAction *m_sideBySide;
    QAction *m_present;
};

} // namespace hearth
