#include "gui/canvas/canvas.h"

#include "core/diagram/placement.h"
#include "core/edits/connections.h"
#include "core/edits/creation.h"
#include "core/edits/movement.h"
#include "core/edits/patterns.h"
#include "core/edits/values.h"
#include "core/model/modules.h"
#include "gui/canvas/accessibility.h"
#include "gui/canvas/noticebar.h"
#include "gui/canvas/patternoffer.h"
#include "gui/canvas/placeable.h"
#include "gui/canvas/renameeditor.h"
#include "gui/theme.h"
#include "gui/widgets.h"

#include <QApplication>
#include <QMenu>
#include <QMimeData>
#include <QMouseEvent>

namespace hearth {

using Part = CanvasScene::Hit::Part;

Canvas::Canvas(Document &document, QWidget *parent)
    : ZoomableView(parent)
    , m_document(document)
    , m_notice(new NoticeBar(document, this))
{
    makeAccessible(*this);
    setObjectName("canvas");
    setAccessibleName(tr("Canvas"));
    setAccessibleDescription(
        tr("Alt and an arrow key select the next node. W wires it, and Ctrl+K finds anything."));
    setScene(&m_scene);
    setAcceptDrops(true);
    setMouseTracking(true);
    new PatternOffer(*this);

    connect(&document, &Document::changed, this, &Canvas::refresh);
    connect(&document, &Document::wasReset, this, &Canvas::fit);
    // Queued, so that the scene has the module, and the breadcrumb its room.
    connect(&document, &Document::moduleOpened, this, &Canvas::fit, Qt::QueuedConnection);
    connect(&document, &Document::moduleOpened, this, qOverload<>(&QWidget::setFocus));
    connect(&m_scene, &CanvasScene::overlayBegan, this, &Canvas::needed);
    connect(&document, &Document::revealed, this, &Canvas::bringIntoView);
    connect(&document, &Document::selectionChanged, this,
            [this] { m_scene.showSelection(m_document.selection()); });
}

Canvas::~Canvas() = default;

void Canvas::refresh()
{
    m_gesture.reset();
    m_scene.showDiagram(m_document.diagram(), m_document.selection());
    viewport()->update();
}

void Canvas::place(const Placeable &what)
{
    const QList<ElementId> selected = m_document.selectedNodes();
    if (catalog::kind(what.kind).role == Role::Area && !selected.isEmpty()) {
        Added area = addResource(m_document.openModule(), what.kind);
        area.design.layout[area.id]
            = m_document.diagram().extentOf(selected) + metrics::areaPadding;
        m_document.apply(tr("Add %1").arg(catalog::kind(what.kind).noun()), area.design);
        return m_document.reveal({area.id, keys::text});
    }
    const Kind &kind = what.module ? signatureOf(m_document.openModule().modules.at(what.module))
                                   : catalog::kind(what.kind);
    const Diagram before = m_document.diagram();
    placeAt(what, suggestedPlace(before, kind, selected.value(0), visibleRect()));
    // Hearth has chosen the place, so it shows that. A drop never moves the view.
    const auto isNewAndHidden = [&](const Node &node) {
        return !before.nodes.contains(node.id) && !visibleRect().contains(node.rect);
    };
    if (std::ranges::none_of(m_document.diagram().nodes, isNewAndHidden))
        return;
    if (const QRect extent = m_scene.extent();
        extent.width() < 2 * width() && extent.height() < 2 * height())
        fit();
    else
        bringIntoView({m_document.selectedNodes().value(0)});
}

void Canvas::placeAt(const Placeable &what, QPoint point, bool wireToCard)
{
    const KindId kind = what.kind;
    const Diagram before = m_document.diagram();
    if (!what.pattern.isEmpty()) {
        const Pasted pasted = addPattern(m_document.openModule(), what.pattern, point);
        if (!m_document.apply(tr("Add a pattern"), pasted.design))
            return;
        m_document.select({pasted.nodes});
        return setFocus();
    }

    const Node *card = before.cardAt(point);
    const bool partner = wireToCard && card
        && partnersOf(m_document.openModule().resources.at(card->id).type())
               .contains(&catalog::kind(kind));
    if (partner)
        point = suggestedPlace(before, catalog::kind(kind), card->id, visibleRect());
    Added added = what.module ? addUse(m_document.openModule(), what.module, point)
        : what.type.isEmpty() ? addNode(m_document.openModule(), kind, point)
                              : addNativeNode(m_document.openModule(), what.type, point);
    if (partner)
        added.design = connected(added.design, added.id, card->id);
    if (!m_document.apply(tr("Add %1").arg(catalog::kind(kind).noun()), added.design))
        return;
    m_document.select({{added.id}});
    m_notice->offerLogin(added.id);
    setFocus();
    if (catalog::kind(kind).isAnnotation())
        renameSelected();
}

void Canvas::renameSelected()
{
    const QList<ElementId> nodes = m_document.selectedNodes();
    if (nodes.size() != 1)
        return;
    Q_EMIT needed();
    if (m_document.diagram().nodes.at(nodes.first()).isAnnotation())
        return m_document.reveal({nodes.first(), keys::text});
    bringIntoView({nodes.first()});
    new RenameEditor(*this, nodes.first());
}

void Canvas::bringIntoView(const Subject &subject)
{
    const NodeItem *item = m_scene.itemFor(m_document.diagram().nodeFor(subject.element));
    constexpr qreal readable = 0.6;
    if (item && zoom() < readable / 3) {
        setZoom(readable);
        centerOn(item->handle().center());
    } else if (item && !visibleRect().contains(item->handle())) {
        ensureVisible(item->handle());
    }
}

void Canvas::selectWire(const Wire &wire)
{
    m_document.select(wire.resource ? Selection{{wire.resource}} : Selection{{}, wire.link});
}

void Canvas::selectNext(QPoint direction)
{
    const Diagram &diagram = m_document.diagram();
    const Node *from
        = diagram.nodes.find(diagram.nodeFor(m_document.selection().elements.value(0)));
    const Node *next = from ? diagram.nextFrom(*from, direction)
                            : diagram.nodes.find(diagram.nodes.ids().value(0));
    if (next)
        m_document.reveal({next->id});
}

std::unique_ptr<Gesture> Canvas::gestureFor(const QMouseEvent &event)
{
    const QPoint point = scenePoint(event.position());
    if (event.button() == Qt::MiddleButton || m_spaceHeld)
        return gestures::pan(*this, point);
    if (event.button() != Qt::LeftButton)
        return {};

    const bool extend = event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    const CanvasScene::Hit hit = m_scene.hitTest(point);
    switch (hit.part) {
    case Part::Socket: return gestures::wire(*this, hit.node);
    case Part::Grip: return gestures::resize(*this, point, hit.node);
    case Part::Handle: return gestures::move(*this, point, hit.node, extend);
    case Part::Wire: selectWire(*hit.wire); return {};
    case Part::Interior:
    case Part::Nothing: break;
    }
    return gestures::rubberBand(*this, point, hit.node, extend);
}

void Canvas::hover(QPoint point)
{
    const CanvasScene::Hit hit = m_scene.hitTest(point);
    m_scene.showHover(hit.node);
    viewport()->setCursor(m_spaceHeld                    ? Qt::OpenHandCursor
                              : hit.part == Part::Socket ? Qt::CrossCursor
                              : hit.part == Part::Grip   ? Qt::SizeFDiagCursor
                              : hit.part == Part::Wire   ? Qt::PointingHandCursor
                                                         : Qt::ArrowCursor);
}

bool Canvas::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Leave) {
        m_pointer.reset();
        m_scene.showHover({});
    }
    // The release of the button then goes elsewhere, as when another view takes the canvas's place.
    if (m_gesture && (event->type() == QEvent::Hide || event->type() == QEvent::WindowBlocked))
        refresh();
    return ZoomableView::viewportEvent(event);
}

void Canvas::mousePressEvent(QMouseEvent *event)
{
    if (m_gesture)
        return refresh();
    m_pressedAt = event->pos();
    m_gesture = gestureFor(*event);
}

void Canvas::mouseMoveEvent(QMouseEvent *event)
{
    m_pointer = scenePoint(event->position());
    if (!m_gesture)
        return hover(*m_pointer);
    if (m_pressedAt
        && (event->pos() - *m_pressedAt).manhattanLength() < QApplication::startDragDistance() / 2)
        return;
    m_pressedAt.reset();
    m_gesture->move(*m_pointer);
    viewport()->update();
}

void Canvas::mouseReleaseEvent(QMouseEvent *event)
{
    const std::unique_ptr<Gesture> gesture = std::move(m_gesture);
    if (!gesture)
        return;
    if (m_pressedAt)
        gesture->click();
    else
        gesture->finish(scenePoint(event->position()));
    refresh();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent *event)
{
    const CanvasScene::Hit hit = m_scene.hitTest(scenePoint(event->position()));
    if (hit.part != Part::Handle || event->button() != Qt::LeftButton || event->modifiers())
        return mousePressEvent(event);
    if (m_document.openModule().resources.at(hit.node).module)
        return m_document.open(m_document.trail() + QList{hit.node});
    m_document.select({{hit.node}});
    if (m_document.diagram().nodes.at(hit.node).collapsed)
        m_document.apply(tr("Expand"),
                         setOnAll(m_document.openModule(), {hit.node}, keys::collapsed, {}));
    else
        renameSelected();
}

void Canvas::contextMenuEvent(QContextMenuEvent *event)
{
    const QPoint point = scenePoint(event->pos());
    if (event->reason() == QContextMenuEvent::Mouse) {
        const CanvasScene::Hit hit = m_scene.hitTest(point);
        if (hit.wire)
            selectWire(*hit.wire);
        else if (!m_document.selection().elements.contains(hit.node))
            m_document.select({{hit.node}});
    }

    widgets::popUp(*this, event->pos(), [&](QMenu &menu) {
        QMenu *add = menu.addMenu(tr("Add"));
        for (const PaletteEntry &entry : paletteOf(m_document.openModule()))
            add->addAction(entry.icon, widgets::caption(entry.title), this,
                           [this, what = entry.what, point] { placeAt(what, point); });
        for (const QList<QAction *> &group : {actions(), m_offered}) {
            menu.addSeparator();
            for (QAction *action : group) {
                if (action->isEnabled() && !menu.actions().contains(action))
                    menu.addAction(action);
            }
        }
    });
}

void Canvas::keyPressEvent(QKeyEvent *event)
{
    static const QHash<int, QPoint> arrows = {{Qt::Key_Left, {-1, 0}},
                                              {Qt::Key_Right, {1, 0}},
                                              {Qt::Key_Up, {0, -1}},
                                              {Qt::Key_Down, {0, 1}}};
    constexpr int nudge = 8;

    const QList<ElementId> nodes = m_document.selectedNodes();
    if (event->key() == Qt::Key_Space) {
        m_spaceHeld = true;
        viewport()->setCursor(Qt::OpenHandCursor);
    } else if (event->key() == Qt::Key_Escape) {
        if (!m_gesture && m_document.selection().isEmpty() && !m_document.trail().isEmpty())
            m_document.open(m_document.trail().first(m_document.trail().size() - 1));
        else if (!m_gesture)
            m_document.select({});
        refresh();
    } else if (!arrows.contains(event->key())) {
        event->ignore();
    } else if (event->modifiers().testFlag(Qt::AltModifier)) {
        selectNext(arrows[event->key()]);
    } else if (nodes.isEmpty()) {
        panBy(arrows[event->key()] * -5 * nudge);
    } else {
        m_document.apply(tr("Move"),
                         moveNodes(m_document.openModule(), m_document.view().wholeDiagram(), nodes,
                                   arrows[event->key()] * nudge),
                         this);
    }
}

void Canvas::keyReleaseEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_spaceHeld = false;
        viewport()->unsetCursor();
    }
}

void Canvas::focusOutEvent(QFocusEvent *event)
{
    m_spaceHeld = false;
    ZoomableView::focusOutEvent(event);
}

void Canvas::dragEnterEvent(QDragEnterEvent *event)
{
    // A module may be dragged from another window's palette.
    const Placeable what = Placeable::fromString(event->mimeData()->data(Placeable::mimeType));
    event->setAccepted(
        std::ranges::count(paletteOf(m_document.openModule()), what, &PaletteEntry::what) > 0);
}

void Canvas::dragMoveEvent(QDragMoveEvent *event)
{
    const Node *frame = m_document.diagram().frameAt(scenePoint(event->position()));
    m_scene.showHover(frame ? frame->id : ElementId());
    event->acceptProposedAction();
}

void Canvas::dragLeaveEvent(QDragLeaveEvent *)
{
    m_scene.showHover({});
}

void Canvas::dropEvent(QDropEvent *event)
{
    event->acceptProposedAction();
    placeAt(Placeable::fromString(event->mimeData()->data(Placeable::mimeType)),
            scenePoint(event->position()), true);
}

void Canvas::resizeEvent(QResizeEvent *event)
{
    ZoomableView::resizeEvent(event);
    m_notice->reposition();
    Q_EMIT visibleRectChanged();
}

void Canvas::drawForeground(QPainter *painter, const QRectF &)
{
    if (m_gesture)
        m_gesture->paint(*painter);
}

} // namespace hearth
