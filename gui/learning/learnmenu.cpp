#include "gui/learning/learnmenu.h"

#include "gui/canvas/canvas.h"
#include "gui/files/filekeeper.h"
#include "gui/icons.h"
#include "gui/learning/course.h"
#include "gui/learning/lessonpanel.h"
#include "gui/learning/walkpanel.h"
#include "gui/panels/codepane.h"
#include "gui/theme.h"
#include "gui/widgets.h"
#include "gui/workspace.h"

#include <QFileDialog>
#include <QSplitter>

namespace hearth {

LearnMenu::LearnMenu(Workspace &workspace, const BackgroundChecker &checker, FileKeeper &files,
                     Course &course, QWidget *parent)
    : QMenu(tr("Lea&rn"), parent)
    , m_workspace(workspace)
{
    addLessons(files, course);
    addSeparator();

    m_walk = addStage(tr("&Walk-Through"), Qt::CTRL | Qt::SHIFT | Qt::Key_W,
                      new WalkPanel(workspace.canvas()));
    m_walk->setIcon(icons::muted("play"));
    m_walk->setToolTip(tr("Walk-Through: simulate a deployment, step by step"));
    auto *both = new QSplitter;
    both->setObjectName("sideBySide");
    both->setHandleWidth(1);
    both->setChildrenCollapsible(false);
    for (const Target target : allTargets)
        both->addWidget(new CodePane(workspace.canvas().document(), checker, {target}));
    m_sideBySide = addStage(tr("&Side by Side"), Qt::CTRL | Qt::SHIFT | Qt::Key_B, both);
    m_sideBySide->setIcon(icons::muted("columns"));
    m_sideBySide->setToolTip(tr("Side by Side: show HOT and HCL at once"));
    connect(m_sideBySide, &QAction::toggled, &workspace, &Workspace::setCodeHidden);

    m_present = addAction(tr("&Present"), Qt::Key_F11, this, &LearnMenu::present);
    m_present->setCheckable(true);
}

void LearnMenu::addLessons(FileKeeper &files, Course &course)
{
    for (const lessons::Lesson &lesson : lessons::course()) {
        QString number = QString::number(actions().size() + 1);
        const QString title
            = number.insert(number.size() - 1, '&') + "  " + widgets::caption(lesson.title);
        QAction *action
            = addAction(title, &course, [&course, &lesson] { course.open(lesson.path); });
        connect(this, &QMenu::aboutToShow, action, [action, title, &lesson] {
            action->setText(title + '\t' + Course::progressIn(lesson));
        });
    }
    addAction(tr("&Open a Lesson…"), this, [this, &files, &course] {
        const QString path = QFileDialog::getOpenFileName(parentWidget(), tr("Open a Lesson"),
                                                          files.folder(), tr("Lessons (*.lesson)"));
        if (!path.isEmpty())
            course.open(path);
    });

    auto *panel = new LessonPanel(course);
    m_workspace.addLessonPanel(panel);
    connect(&course, &Course::lessonChanged, this, [this, &course] {
        m_workspace.showLessonPanel(course.lesson());
        if (course.lesson() && !m_workspace.docks().areTabsFolded())
            m_workspace.showTab("problems");
    });
    connect(panel, &LessonPanel::viewWanted, this, &LearnMenu::showView);
    connect(panel, &LessonPanel::savingWanted, &files, &FileKeeper::saveAs);
}

QAction *LearnMenu::addStage(const QString &text, const QKeySequence &keys, QWidget *stage)
{
    m_workspace.addStage(stage);
    QAction *action = addAction(
        text, keys, this, [this, stage](bool on) { m_workspace.showStage(on ? stage : nullptr); });
    action->setCheckable(true);
    connect(&m_workspace, &Workspace::stageChanged, action,
            [action, stage](const QWidget *shown) { action->setChecked(shown == stage); });
    return action;
}

void LearnMenu::present(bool presenting)
{
    theme::setLargeType(presenting);
    Q_EMIT presentingChanged(presenting);
    m_workspace.setPresenting(presenting);
}

void LearnMenu::stopPresenting()
{
    if (m_present->isChecked())
        m_present->trigger();
}

void LearnMenu::showView(const QString &name)
{
    QAction *stage = name == "walk-through" ? m_walk
        : name == "side-by-side"            ? m_sideBySide
                                            : nullptr;
    if (stage && !stage->isChecked())
        stage->trigger();
    else if (!stage)
        m_workspace.showTab(name);
}

} // namespace hearth
