#include "gui/canvas/infrastructureview.h"

#include "core/edits/connections.h"
#include "core/infrastructure/arrows.h"
#include "core/reach/trafficedits.h"
#include "core/text/wording.h"
#include "gui/backgroundchecker.h"
#include "gui/canvas/canvas.h"
#include "gui/canvas/noticebar.h"
#include "gui/canvas/trafficmenu.h"
#include "gui/canvas/wiring.h"
#include "gui/dialogs.h"
#include "gui/theme.h"
#include "gui/widgets.h"

#include <QMenu>
#include <QMimeData>
#include <QMouseEvent>

namespace hearth {

using infrastructure::trailOf;

InfrastructureView::InfrastructureView(Canvas &canvas, const BackgroundChecker &checker)
    : m_canvas(canvas)
    , m_document(canvas.document())
    , m_checker(checker)
{
    setObjectName("canvas");
    setAccessibleName(tr("Infrastructure"));
    setAccessibleDescription(tr("Alt and an arrow key select the next node."));
    setScene(&m_scene);
    setAcceptDrops(true);
    setMouseTracking(true);
    connect(&m_document, &Document::changed, this, &InfrastructureView::request);
    connect(&m_document, &Document::selectionChanged, this, &InfrastructureView::showSelection);
    connect(&checker, &BackgroundChecker::problemsChanged, this, &InfrastructureView::showProblems);
    connect(&m_document.cloud(), &CloudFacts::profileChanged, this, [this] {
        m_options.existingGroups = m_document.cloud().groups();
        m_requested.reset();
        request();
    });
    connect(&m_document, &Document::wasReset, this, [this] {
        m_job.cancel();
        m_options.collapsed.clear();
        m_requested.reset();
        take({});
        m_fitsNext = true;
        request();
    });
}

void InfrastructureView::setTrafficShown(bool shown)
{
    if (std::exchange(m_options.traffic, shown) == shown)
        return;
    m_requested.reset();
    m_fitsNext = true;
    request();
}

void InfrastructureView::request()
{
    if (!isVisible())
        return;
    Design design = m_document.inEnvironment();
    design.layout.clear();
    design.modules.editEach([](Module &module) { module.layout.clear(); });
    if (std::exchange(m_requested, design) != design)
        m_job.start(
            [design, options = m_options] { return infrastructure::viewOf(design, options); });
}

void InfrastructureView::take(infrastructure::View view)
{
    m_view = std::move(view);
    m_dragged = {};
    m_scene.showDiagram(m_view.diagram);
    for (const Node &node : m_view.diagram.nodes)
        m_scene.itemFor(node.id)->set(&NodeState::resizable, false);
    showSelection();
    showProblems();
    if (std::exchange(m_fitsNext, m_view.diagram.nodes.isEmpty()))
        fit();
    viewport()->update();
}

QList<ElementId> InfrastructureView::selectedNodes() const
{
    const QList<ElementId> &chosen = m_document.selection().elements;
    QList<ElementId> nodes;
    for (const Resource &object : m_view.deployment && !chosen.isEmpty()
             ? m_view.deployment->design().resources
             : ElementList<Resource>()) {
        const ElementId node = m_view.diagram.nodeFor(object.id);
        const ElementId step
            = drawnId(ObjectAddress::fromId(object.id).stepInside(m_document.trail()).element);
        if (step && (chosen.contains(step) || chosen.contains(object.drawn()))
            && m_view.diagram.nodes.contains(node) && !nodes.contains(node))
            nodes << node;
    }
    return nodes;
}

void InfrastructureView::showSelection()
{
    if (!m_document.selection().isEmpty())
        m_arrow.reset();
    if (isVisible())
        m_scene.showSelection({selectedNodes(), m_arrow});
}

void InfrastructureView::showProblems()
{
    if (!m_view.deployment || !isVisible())
        return;
    QMultiHash<ElementId, const Diagnostic *> found;
    for (const Diagnostic &diagnostic : m_checker.problems())
        found.insert(diagnostic.subject.element, &diagnostic);
    Diagnostics own;
    for (const Resource &object : m_view.deployment->design().resources) {
        for (const Diagnostic *diagnostic : found.values(object.drawn())) {
            if (diagnostic->trail.isEmpty() || diagnostic->trail == trailOf(object.id))
                own.emplace_back(*diagnostic).subject = {object.id};
        }
    }
    m_scene.showProblems(tidied(own));
}

ElementId InfrastructureView::objectAt(QPoint point) const
{
    const Node *node = m_view.diagram.nodes.find(m_scene.hitTest(point).node);
    for (const Chip &chip : node ? node->chips : QList<Chip>()) {
        if (chip.object && chip.rect.contains(point - node->rect.topLeft()))
            return chip.object;
    }
    return node ? node->id : ElementId();
}

bool InfrastructureView::select(const ElementId &object)
{
    const Resource *found
        = m_view.deployment ? m_view.deployment->design().resources.find(object) : nullptr;
    QList<ElementId> trail = trailOf(object);
    ElementId drawn = found ? found->drawn() : ElementId();
    // The card of a collapsed module stands for its use.
    const Node *node = m_view.diagram.nodes.find(object);
    for (qsizetype depth = 0; node && node->collapsed && depth < trail.size(); ++depth) {
        if (m_options.collapsed.contains(infrastructure::useOf(trail.first(depth + 1)))) {
            drawn = trail[depth];
            trail.resize(depth);
        }
    }
    if (trail != m_document.trail())
        m_document.open(trail);
    m_document.select({{drawn}});
    if (m_document.selection().isEmpty())
        return false;

    QSet<ElementId> uses;
    for (const Resource &other : m_view.deployment->design().resources) {
        if (other.drawn() == drawn)
            uses << infrastructure::useOf(trailOf(other.id));
    }
    if (uses.size() > 1) {
        m_canvas.notice().say(tr("%1 is in the module %2, so an edit also changes %3.")
                                  .arg(m_document.openModule().nameOf(drawn),
                                       m_document.openModule().name,
                                       counted(uses.size() - 1, tr("other use"))));
    } else {
        m_canvas.notice().dismiss();
    }
    return true;
}

void InfrastructureView::place(const Placeable &what, const ElementId &node)
{
    if (!select(node))
        return m_canvas.place(what);
    const Node *drawn = m_document.diagram().nodes.find(
        m_document.diagram().nodeFor(m_document.selection().elements.first()));
    if (!drawn)
        return m_canvas.place(what);
    m_canvas.placeAt(what,
                     drawn->isFrame()
                         ? drawn->rect.topLeft() + QPoint(metrics::gap / 2, metrics::gap)
                         : drawn->anchor(),
                     true);
}

void InfrastructureView::join(const ElementId &from, const ElementId &to, QPoint place)
{
    const Node &sender = m_view.diagram.nodes.at(from);
    const Node &receiver = m_view.diagram.nodes.at(to);
    const bool mayBeTraffic
        = reach::isTrafficEnd(sender.kind) && reach::isTrafficEnd(receiver.kind);
    if (!m_options.traffic && trailOf(from) == trailOf(to) && !receiver.collapsed
        && !sender.collapsed && select(to)) {
        const ElementId target = m_document.selection().elements.first();
        const ElementId source = select(from) ? m_document.selection().elements.first() : target;
        if (source != target
            && (!mayBeTraffic || planConnection(m_document.view().topology(), source, target)))
            return wireUp(m_canvas, m_document.openModule(), source, target);
    }
    const auto endFor = [](const ElementId &node) {
        return node == infrastructure::internetNode ? ElementId() : node;
    };
    if (mayBeTraffic)
        offerTraffic(m_canvas, *this, place, endFor(from), endFor(to));
    else if (m_options.traffic)
        m_canvas.notice().say(
            tr("Traffic runs between servers, load balancers, subnets and the internet."));
    else
        m_canvas.notice().say(tr("%1 and %2 are in different modules. Wire them in Code Structure, "
                                 "through the modules' inputs.")
                                  .arg(sender.name, receiver.name));
}

void InfrastructureView::removeArrow()
{
    const QList<ElementId> causes = m_view.causes.value(*m_arrow);
    const Result<Design> closed = reach::withoutTraffic(m_document.project(), causes);
    if (!closed)
        return m_canvas.notice().say(closed.error().message());
    QStringList others;
    for (const Wire &wire : std::as_const(m_view.diagram.wires)) {
        const auto isRemoved = [&](const ElementId &cause) { return causes.contains(cause); };
        if (wire.link != m_arrow && std::ranges::any_of(m_view.causes.value(wire.link), isRemoved))
            others << wire.reason;
    }
    if (dialogs::goOnDespite(
            *this, tr("The rules of this arrow also allow other traffic, which would stop."),
            others, tr("Delete the Rules")))
        m_document.applyToProject(tr("Delete the traffic"), *closed);
}

void InfrastructureView::setCollapsed(const ElementId &use, bool collapsed)
{
    if (collapsed)
        m_options.collapsed.insert(use);
    else
        m_options.collapsed.remove(use);
    m_requested.reset();
    request();
}

bool InfrastructureView::event(QEvent *event)
{
    // The canvas's own Delete knows nothing of arrows.
    if (event->type() == QEvent::ShortcutOverride && m_arrow
        && static_cast<QKeyEvent *>(event)->matches(QKeySequence::Delete))
        event->accept();
    return ZoomableView::event(event);
}

void InfrastructureView::showEvent(QShowEvent *event)
{
    ZoomableView::showEvent(event);
    request();
    showSelection();
    showProblems();
}

void InfrastructureView::resizeEvent(QResizeEvent *event)
{
    ZoomableView::resizeEvent(event);
    m_canvas.notice().reposition();
}

void InfrastructureView::mousePressEvent(QMouseEvent *event)
{
    m_held = event->pos();
    if (event->button() != Qt::LeftButton)
        return;
    const QPoint point = scenePoint(event->position());
    const CanvasScene::Hit hit = m_scene.hitTest(point);
    m_dragged = hit.part == CanvasScene::Hit::Part::Socket ? hit.node : ElementId();
    m_arrow = hit.wire && hit.wire->isTraffic() ? std::optional(hit.wire->link) : std::nullopt;
    if (m_arrow) {
        m_document.select({});
        m_canvas.notice().say(tr("%1. Press Delete to remove its rules.").arg(hit.wire->reason));
    } else if (!m_dragged) {
        select(objectAt(point));
    }
    showSelection();
}

void InfrastructureView::mouseMoveEvent(QMouseEvent *event)
{
    const QPoint before = std::exchange(m_held, event->pos());
    if (event->buttons() && !m_dragged)
        return panBy(m_held - before);
    const CanvasScene::Hit hit = m_scene.hitTest(scenePoint(event->position()));
    m_scene.showHover(hit.node);
    viewport()->setCursor(m_dragged || hit.part == CanvasScene::Hit::Part::Socket
                              ? Qt::CrossCursor
                              : Qt::ArrowCursor);
    if (m_dragged)
        viewport()->update();
}

void InfrastructureView::mouseReleaseEvent(QMouseEvent *event)
{
    const ElementId from = std::exchange(m_dragged, {});
    const QPoint point = scenePoint(event->position());
    const Node *card = m_view.diagram.cardAt(point);
    const Node *to = card ? card : m_view.diagram.frameAt(point);
    viewport()->update();
    if (from && to && (to->id != from || !to->repeat.isEmpty() || to->isFrame()))
        join(from, to->id, event->pos());
}

void InfrastructureView::mouseDoubleClickEvent(QMouseEvent *event)
{
    const Node *card = m_view.diagram.cardAt(scenePoint(event->position()));
    if (!card || !card->collapsed || !select(card->id))
        return mousePressEvent(event);
    setCollapsed(infrastructure::useOf(m_document.trail() + m_document.selection().elements),
                 false);
}

void InfrastructureView::contextMenuEvent(QContextMenuEvent *event)
{
    const ElementId node = event->reason() == QContextMenuEvent::Mouse
        ? m_scene.hitTest(scenePoint(event->pos())).node
        : selectedNode();
    select(node);
    widgets::popUp(*this, event->pos(), [&](QMenu &menu) {
        const QList<ElementId> trail = m_document.trail();
        for (qsizetype depth = node ? trail.size() : 0; depth > 0; --depth) {
            menu.addAction(
                widgets::caption(
                    tr("Collapse %1").arg(m_document.project().findName(trail[depth - 1]))),
                this, [this, use = infrastructure::useOf(trail.first(depth))] {
                    setCollapsed(use, true);
                });
        }
        if (!m_options.collapsed.isEmpty()) {
            menu.addAction(tr("Expand All Modules"), this, [this] {
                m_options.collapsed.clear();
                setCollapsed({}, false);
            });
        }
        menu.addAction(tr("Show in Code Structure"), &m_canvas, &Canvas::needed);
        menu.addSeparator();
        for (QAction *action : actions()) {
            if (action->isEnabled())
                menu.addAction(action);
        }
    });
}

void InfrastructureView::keyPressEvent(QKeyEvent *event)
{
    static const QHash<int, QPoint> arrows = {{Qt::Key_Left, {-1, 0}},
                                              {Qt::Key_Right, {1, 0}},
                                              {Qt::Key_Up, {0, -1}},
                                              {Qt::Key_Down, {0, 1}}};
    constexpr int stride = 40;
    const Diagram &diagram = m_view.diagram;
    if (event->matches(QKeySequence::Delete) && m_arrow) {
        removeArrow();
    } else if (event->key() == Qt::Key_Escape) {
        m_dragged = {};
        m_arrow.reset();
        select({});
        showSelection();
        viewport()->update();
    } else if (!arrows.contains(event->key())) {
        event->ignore();
    } else if (!event->modifiers().testFlag(Qt::AltModifier)) {
        panBy(arrows[event->key()] * -stride);
    } else if (const Node *from = diagram.nodes.find(selectedNode()); !diagram.nodes.isEmpty()) {
        if (const Node *next
            = from ? diagram.nextFrom(*from, arrows[event->key()]) : &*diagram.nodes.begin()) {
            select(next->id);
            ensureVisible(m_scene.itemFor(next->id)->handle());
        }
    }
}

void InfrastructureView::dragEnterEvent(QDragEnterEvent *event)
{
    const Placeable what = Placeable::fromString(event->mimeData()->data(Placeable::mimeType));
    event->setAccepted(
        !what.module
        && std::ranges::count(paletteOf(m_document.openModule()), what, &PaletteEntry::what) > 0);
}

void InfrastructureView::dragMoveEvent(QDragMoveEvent *event)
{
    m_scene.showHover(m_scene.hitTest(scenePoint(event->position())).node);
    event->acceptProposedAction();
}

void InfrastructureView::dropEvent(QDropEvent *event)
{
    event->acceptProposedAction();
    place(Placeable::fromString(event->mimeData()->data(Placeable::mimeType)),
          m_scene.hitTest(scenePoint(event->position())).node);
    setFocus();
}

void InfrastructureView::drawForeground(QPainter *painter, const QRectF &)
{
    if (const Node *from = m_view.diagram.nodes.find(m_dragged)) {
        const QPoint pointer = scenePoint(m_held);
        painter->setPen(QPen(theme::colours().accent, 2));
        painter->drawLine(from->sockets()[pointer.x() > from->rect.center().x() ? 1 : 0], pointer);
    }
    const bool isEmpty = m_view.diagram.nodes.isEmpty();
    const QString text = !m_view.deployment ? tr("Working out what the design deploys…")
        : !m_view.refusal.isEmpty()         ? m_view.refusal
        : isEmpty
        ? tr("The design deploys nothing with these values. Code Structure shows all that it has.")
        : m_options.traffic
        ? tr("Drag from the dot on a card's side to allow traffic. Red means open to the internet, "
             "* open to some addresses only, and ? not known.")
        : QString();
    painter->resetTransform();
    painter->setFont(theme::font(isEmpty ? 15 : 12));
    painter->setPen(theme::colours().muted);
    painter->drawText(viewport()->rect().adjusted(12, 0, -12, -6),
                      (isEmpty ? Qt::AlignCenter : Qt::AlignBottom) | Qt::TextWordWrap, text);
}

} // namespace hearth
