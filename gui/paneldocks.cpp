#include "gui/paneldocks.h"

#include "gui/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QDockWidget>
#include <QEvent>
#include <QLabel>
#include <QMainWindow>
#include <QSettings>
#include <QToolButton>

namespace hearth {
namespace {

constexpr int paletteWidth = 180;
constexpr int lessonWidth = 320;
constexpr int inspectorWidth = 352;
constexpr int foldedHeight = 35;

const QMap<Panel, QString> savedNames = {{Panel::Inspector, "inspector"},
                                         {Panel::Code, "code"},
                                         {Panel::Tabs, "tabs"},
                                         {Panel::Lesson, "lesson"},
                                         {Panel::Palette, "palette"}};

/// The dock moves when this is dragged, and floats when it is double-clicked.
QWidget *titleBarOf(QDockWidget &dock, bool isUpright)
{
    auto *bar = new QFrame;
    bar->setObjectName("dockTitle");
    bar->setAccessibleName(PanelDocks::tr("Title of %1").arg(dock.windowTitle()));
    bar->setToolTip(
        PanelDocks::tr("Drag to move this panel. Double-click to float it, or to put it back."));
    auto *layout
        = new QBoxLayout(isUpright ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight, bar);
    layout->setContentsMargins(isUpright ? QMargins(0, 6, 0, 0) : QMargins(4, 0, 2, 0));
    layout->setSpacing(0);
    QToolButton *grip = widgets::iconButton("grip", {});
    grip->setAttribute(Qt::WA_TransparentForMouseEvents);
    grip->setFocusPolicy(Qt::NoFocus);
    grip->setFixedSize(18, 20);
    layout->addWidget(grip);
    if (!isUpright)
        layout->addWidget(widgets::label(dock.windowTitle().toUpper(), "heading"));
    layout->addStretch();
    if (!isUpright && dock.features().testFlag(QDockWidget::DockWidgetClosable)) {
        QToolButton *close
            = widgets::iconButton("close", PanelDocks::tr("Hide %1").arg(dock.windowTitle()));
        close->setFocusPolicy(Qt::NoFocus);
        close->setFixedSize(20, 20);
        QObject::connect(close, &QToolButton::clicked, &dock, &QWidget::close);
        layout->addWidget(close);
    }
    return bar;
}

} // namespace

PanelDocks::PanelDocks(QMainWindow &window)
    : QObject(&window)
    , m_window(window)
{
    window.setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.installEventFilter(this);
}

void PanelDocks::add(Panel panel, const QString &title, QWidget *content)
{
    auto *frame = new QFrame;
    frame->setObjectName("panel");
    auto *layout = new QVBoxLayout(frame);
    layout->setContentsMargins({});
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(content);
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    frame->setMinimumSize(panel == Panel::Palette      ? paletteWidth
                              : panel == Panel::Lesson ? lessonWidth
                                                       : inspectorWidth,
                          100);

    auto *dock = new QDockWidget(title, &m_window);
    dock->setObjectName(savedNames[panel] + "Dock");
    dock->setWidget(frame);
    // A lesson has its own button to end it. The tabs' title stands upright, to cost no height.
    dock->setFeatures(dock->features()
                          .setFlag(QDockWidget::DockWidgetClosable, panel != Panel::Lesson)
                          .setFlag(QDockWidget::DockWidgetVerticalTitleBar, panel == Panel::Tabs));
    dock->setTitleBarWidget(titleBarOf(*dock, panel == Panel::Tabs));
    dock->installEventFilter(this);
    dock->hide();
    m_window.addDockWidget(Qt::LeftDockWidgetArea, dock);

    auto *toggle = new QAction(title, this);
    toggle->setCheckable(true);
    toggle->setChecked(true);
    connect(toggle, &QAction::toggled, this, &PanelDocks::updateVisibility);
    m_docks.insert(panel, {dock, toggle, panel == Panel::Lesson});
    connect(dock, &QDockWidget::topLevelChanged, dock, [dock](bool isFloating) {
        for (QWidget *part : {dock->titleBarWidget(), dock->widget()})
            widgets::setFlag(part, "floating", isFloating);
    });
    if (panel == Panel::Tabs) {
        connect(dock, &QDockWidget::topLevelChanged, this, &PanelDocks::updateFolding);
        connect(dock, &QDockWidget::dockLocationChanged, this, &PanelDocks::updateFolding);
    }
}

QList<QAction *> PanelDocks::toggles() const
{
    QList<QAction *> actions;
    for (const Panel panel : {Panel::Palette, Panel::Inspector, Panel::Code, Panel::Tabs})
        actions << m_docks[panel].toggle;
    return actions;
}

QList<QWidget *> PanelDocks::shownContents() const
{
    QList<QWidget *> contents;
    for (const Dock &dock : m_docks) {
        if (dock.widget->isVisible())
            contents << dock.widget->widget();
    }
    return contents;
}

void PanelDocks::reveal(const QWidget *widget)
{
    for (const auto &[panel, dock] : std::as_const(m_docks).asKeyValueRange()) {
        if (!dock.widget->isAncestorOf(widget))
            continue;
        dock.toggle->setChecked(true);
        dock.widget->raise();
        if (panel == Panel::Tabs)
            setTabsFolded(false);
    }
}

void PanelDocks::setWithheld(Panel panel, bool withheld)
{
    if (std::exchange(m_docks[panel].isWithheld, withheld) == withheld)
        return;
    updateVisibility();
    if (panel == Panel::Lesson) {
        resize(withheld ? Panel::Palette : panel, withheld ? paletteWidth : lessonWidth,
               Qt::Horizontal);
        m_window.resizeDocks({m_docks[panel].widget, m_docks[Panel::Palette].widget}, {7, 3},
                             Qt::Vertical);
    }
}

void PanelDocks::setMode(Mode mode)
{
    const Mode former = std::exchange(m_mode, mode);
    if (former == mode)
        return;
    if (mode == Mode::WideCode) {
        m_docks[Panel::Code].toggle->setChecked(true);
        m_narrowWidth = m_docks[Panel::Code].widget->width();
    }
    updateVisibility();
    if (mode == Mode::WideCode || former == Mode::WideCode)
        resize(Panel::Code, mode == Mode::WideCode ? m_window.width() / 2 : m_narrowWidth,
               Qt::Horizontal);
}

void PanelDocks::updateVisibility()
{
    for (const auto &[panel, dock] : std::as_const(m_docks).asKeyValueRange()) {
        const bool hasRoom = m_mode == Mode::Usual || panel == Panel::Tabs
            || (m_mode == Mode::WideCode && panel == Panel::Code);
        // A floating panel is a window, which would stay when the start page comes back.
        dock.widget->setVisible(dock.toggle->isChecked() && hasRoom && !dock.isWithheld
                                && (m_window.isVisible() || !dock.widget->isFloating()));
    }
}

bool PanelDocks::canFoldTabs() const
{
    QDockWidget *dock = m_docks[Panel::Tabs].widget;
    return !dock->isFloating() && m_window.dockWidgetArea(dock) == Qt::BottomDockWidgetArea;
}

void PanelDocks::setTabsFolded(bool folded)
{
    if (std::exchange(m_wantsTabsFolded, folded) == folded)
        return;
    if (folded && m_docks[Panel::Tabs].widget->isVisible())
        m_unfoldedHeight = m_docks[Panel::Tabs].widget->height();
    updateFolding();
}

void PanelDocks::updateFolding()
{
    QDockWidget *dock = m_docks[Panel::Tabs].widget;
    const bool folded = areTabsFolded();
    if (folded != (dock->widget()->maximumHeight() == foldedHeight)) {
        dock->widget()->setMinimumHeight(folded ? foldedHeight : 100);
        dock->widget()->setMaximumHeight(folded ? foldedHeight : QWIDGETSIZE_MAX);
        dock->layout()->activate();
        if (dock->isFloating())
            dock->resize(dock->width(), m_unfoldedHeight);
        else
            resize(Panel::Tabs, folded ? foldedHeight : m_unfoldedHeight, Qt::Vertical);
    }
    Q_EMIT tabsFoldedChanged(folded);
}

void PanelDocks::resize(Panel panel, int size, Qt::Orientation orientation)
{
    if (QDockWidget *dock = m_docks[panel].widget; !dock->isFloating())
        m_window.resizeDocks({dock}, {size}, orientation);
    m_window.layout()->activate();
}

void PanelDocks::reset()
{
    m_isPlaced = true;
    for (const auto &[panel, dock] : std::as_const(m_docks).asKeyValueRange()) {
        dock.widget->setFloating(false);
        m_window.removeDockWidget(dock.widget);
        m_window.addDockWidget(panel == Panel::Tabs      ? Qt::BottomDockWidgetArea
                                   : panel < Panel::Tabs ? Qt::RightDockWidgetArea
                                                         : Qt::LeftDockWidgetArea,
                               dock.widget);
        dock.toggle->setChecked(true);
    }
    updateVisibility();
    resize(Panel::Palette, paletteWidth, Qt::Horizontal);
    resize(Panel::Inspector, std::max(inspectorWidth, m_window.width() / 4), Qt::Horizontal);
    m_window.resizeDocks({m_docks[Panel::Inspector].widget, m_docks[Panel::Code].widget},
                         {m_window.height() * 5 / 8, m_window.height() * 3 / 8}, Qt::Vertical);

    // On a small screen the canvas needs the height.
    m_unfoldedHeight = std::min(310, m_window.height() * 2 / 5);
    m_wantsTabsFolded = m_window.height() < 900;
    updateFolding();
    resize(Panel::Tabs, areTabsFolded() ? foldedHeight : m_unfoldedHeight, Qt::Vertical);
}

void PanelDocks::save()
{
    if (!m_isPlaced)
        return;
    setMode(Mode::Usual);
    QStringList hidden;
    for (const auto &[panel, dock] : std::as_const(m_docks).asKeyValueRange()) {
        if (!dock.toggle->isChecked())
            hidden << savedNames[panel];
    }
    QSettings settings;
    settings.setValue("panels/state", m_window.saveState());
    settings.setValue("panels/hidden", hidden);
    settings.setValue("panels/folded", m_wantsTabsFolded);
    settings.setValue("panels/unfoldedHeight", m_unfoldedHeight);
}

bool PanelDocks::restore()
{
    const QSettings settings;
    m_isPlaced = m_window.restoreState(settings.value("panels/state").toByteArray());
    if (!m_isPlaced)
        return false;
    for (const auto &[panel, dock] : std::as_const(m_docks).asKeyValueRange())
        dock.toggle->setChecked(
            !settings.value("panels/hidden").toStringList().contains(savedNames[panel]));
    m_wantsTabsFolded = settings.value("panels/folded").toBool();
    m_unfoldedHeight = settings.value("panels/unfoldedHeight").toInt();
    updateFolding();
    updateVisibility();
    return true;
}

bool PanelDocks::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == &m_window && !event->spontaneous()) {
        if (event->type() == QEvent::Show && !m_isPlaced && !(m_restoresWhenShown && restore()))
            reset();
        else if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
            QMetaObject::invokeMethod(this, &PanelDocks::updateVisibility, Qt::QueuedConnection);
    }
    for (const Dock &dock : std::as_const(m_docks)) {
        if (watched == dock.widget && event->type() == QEvent::Close
            && dock.widget->features().testFlag(QDockWidget::DockWidgetClosable))
            dock.toggle->setChecked(false);
    }
    return false;
}

} // namespace hearth
