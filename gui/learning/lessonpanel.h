#pragma once

#include <QFrame>

class QHBoxLayout;
class QLabel;
class QScrollArea;
class QVBoxLayout;

namespace hearth {

class Course;

/// Shows one step of the lesson at a time, and ticks its checks.
class LessonPanel : public QFrame
{
    Q_OBJECT

public:
    explicit LessonPanel(Course &course);

Q_SIGNALS:
    /// The text's link `view:NAME` was followed.
    void viewWanted(const QString &name);
    void savingWanted();

private:
    QLayout *heading();
    void showLesson();
    void turnTo(qsizetype page);
    void showPage();
    void showStep();
    void showEnding();
    void addProse(const QString &markdown, const char *look = "");
    void addButton(const QString &text, const char *look, const std::function<void()> &action);

    Course &m_course;
    QLabel *m_title;
    QHBoxLayout *m_pages;
    QVBoxLayout *m_content;
    QScrollArea *m_scrolling;
    QHBoxLayout *m_buttons;
    qsizetype m_page = 0; // The ending follows the steps.
    qsizetype m_hintsShown = 0;
};

} // namespace hearth
