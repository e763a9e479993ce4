#include "gui/viewmenu.h"

#include "gui/canvas/canvas.h"
#include "gui/canvas/dependencyview.h"
#include "gui/canvas/minimap.h"
#include "gui/canvas/reachoverlay.h"
#include "gui/icons.h"
#include "gui/panels/changespanel.h"
#include "gui/panels/reachpanel.h"
#include "gui/theme.h"
#include "gui/workspace.h"

#include <QActionGroup>
#include <QSettings>

namespace hearth {

ViewMenu::ViewMenu(Workspace &workspace, const BackgroundChecker &checker, const FileKeeper &files,
                   QWidget *parent)
    : QMenu(tr("&View"), parent)
    , m_workspace(workspace)
{
    addZooming();
    addSeparator();
    addViews();
    addReachability(checker);
    addChanges(files);
    addSeparator();
    addPanels();
    addAction(tr("&Outline"), QKeySequence::Find, &workspace, &Workspace::focusOutline);
    addAction(tr("&Wide Code"), Qt::CTRL | Qt::Key_Backslash, this,
              [&workspace] { workspace.setCodeWide(!workspace.isCodeWide()); });
    addAction(tr("&Next Pane"), Qt::Key_F6, this, [&workspace] { workspace.focusNextPane(1); });
    addAction(tr("&Previous Pane"), Qt::SHIFT | Qt::Key_F6, this,
              [&workspace] { workspace.focusNextPane(-1); });
    addSeparator();
    addPreferences();
    addSwitch(tr("&Dark Theme"), {}, [](bool on) {
        theme::apply(on ? theme::Mode::Dark : theme::Mode::Light);
    })->setChecked(theme::mode() == theme::Mode::Dark);
}

QAction *ViewMenu::addSwitch(const QString &text, const QKeySequence &keys,
                             const std::function<void(bool)> &apply)
{
    QAction *action = addAction(text, keys, this, [apply](bool on) { apply(on); });
    action->setCheckable(true);
    return action;
}

void ViewMenu::addZooming()
{
    constexpr qreal step = 1.25;
    const auto zoomBy
        = [this](qreal factor) { m_workspace.view().setZoom(m_workspace.view().zoom() * factor); };
    addAction(tr("Zoom &In"), this, [=] {
        zoomBy(step);
    })->setShortcuts({QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal});
    addAction(tr("Zoom O&ut"), QKeySequence::ZoomOut, this, [=] { zoomBy(1 / step); });
    addAction(tr("&Actual Size"), Qt::CTRL | Qt::Key_1, this,
              [this] { m_workspace.view().setZoom(1); });
    m_tools << addAction(tr("&Fit"), Qt::CTRL | Qt::Key_0, &m_workspace, &Workspace::fit);
    m_tools.last()->setIcon(icons::muted("fit"));
    m_tools.last()->setToolTip(tr("Fit the whole design into view (Ctrl+0)"));
    addAction(tr("Fit the Selection"), Qt::CTRL | Qt::Key_2, this, [this] {
        ZoomableView &view = m_workspace.view();
        const auto &scene = *static_cast<const CanvasScene *>(view.QGraphicsView::scene());
        const QRect extent = scene.extentOfSelection();
        view.frame(extent.isEmpty() ? scene.extent() : extent);
    });
}

void ViewMenu::addPanels()
{
    PanelDocks &docks = m_workspace.docks();
    QMenu *menu = addMenu(tr("Pane&ls"));
    menu->addActions(docks.toggles());
    menu->addSeparator();
    menu->addAction(tr("&Fold or Unfold the Tabs"), Qt::CTRL | Qt::Key_J, this,
                    [&docks] { docks.setTabsFolded(!docks.areTabsFolded()); });
    menu->addAction(tr("&Reset the Panels"), this, [this, &docks] {
        m_workspace.setCodeWide(false);
        docks.reset();
    });
}

void ViewMenu::addViews()
{
    Canvas &canvas = m_workspace.canvas();
    QAction *focus = addSwitch(tr("Focus on Nei&ghbours"), Qt::CTRL | Qt::SHIFT | Qt::Key_F,
                               [&canvas](bool on) { canvas.scene().setFocusing(on); });
    canvas.offer(focus);
    using View = Workspace::View;
    auto *views = new QActionGroup(this);
    const auto add = [this, views](View view, const QString &text, Qt::Key letter) {
        QAction *action = addSwitch(text, Qt::CTRL | Qt::SHIFT | letter,
                                    [this, view](bool) { m_workspace.showView(view); });
        views->addAction(action);
        connect(&m_workspace, &Workspace::viewChanged, action,
                [this, action, view] { action->setChecked(m_workspace.shownView() == view); });
    };
    add(View::Infrastructure, tr("Infrastructure"), Qt::Key_I);
    add(View::Traffic, tr("Traffic"), Qt::Key_T);
    add(View::Code, tr("Code Structure"), Qt::Key_O);
    add(View::Dependencies, tr("Dependencie&s"), Qt::Key_D);
}

void ViewMenu::addReachability(const BackgroundChecker &checker)
{
    Canvas &canvas = m_workspace.canvas();
    auto *overlay = new ReachOverlay(canvas.document(), checker, canvas.scene());
    auto *panel = new ReachPanel(canvas.document(), checker, *overlay);
    m_workspace.addTab(panel, "reach", tr("Reach"));
    canvas.offer(addAction(tr("&Trace a Connection"), Qt::CTRL | Qt::Key_R, this, [this, panel] {
        m_workspace.showTab(panel);
        panel->askAboutSelection();
    }));
    m_tools << addSwitch(tr("&Exposure"), Qt::CTRL | Qt::SHIFT | Qt::Key_R,
                         [this, overlay, panel](bool on) {
                             if (on && panel->isVisible())
                                 m_workspace.showTab("problems");
                             overlay->setExposureShown(on);
                         });
    m_tools.last()->setIcon(icons::muted("globe"));
    m_tools.last()->setToolTip(tr("Show all that the internet can reach"));
}

void ViewMenu::addChanges(const FileKeeper &files)
{
    auto *panel = new ChangesPanel(m_workspace.canvas().document(), files, m_workspace.canvas());
    m_workspace.addTab(panel, "changes", tr("Changes"));
    addAction(tr("&Changes"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, this,
              [this, panel] { m_workspace.showTab(panel); });
}

void ViewMenu::addPreferences()
{
    const auto add = [this](const QString &text, const QString &key, bool usual,
                            const std::function<void(bool)> &apply) {
        QAction *action = addSwitch(text, {}, [key, apply](bool on) {
            QSettings().setValue(key, on);
            apply(on);
        });
        action->setChecked(QSettings().value(key, usual).toBool());
        apply(action->isChecked());
    };
    Canvas &canvas = m_workspace.canvas();
    add(tr("&Right-Angled Wires"), "canvas/rightAngles", false, [&canvas](bool on) {
        canvas.scene().setWireStyle(on ? WireStyle::RightAngled : WireStyle::Curved);
    });
    add(tr("Snap W&hile Dragging"), "canvas/snap", true,
        [&canvas](bool on) { canvas.setSnapping(on); });
    add(tr("Start in Code Structure"), "canvas/codeFirst", false, [](bool) { });
    add(tr("&Minimap"), "canvas/minimap", true,
        [map = new Minimap(canvas)](bool on) { map->setWanted(on); });
}

} // namespace hearth
