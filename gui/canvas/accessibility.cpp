#include "gui/canvas/accessibility.h"

#include "core/text/tr.h"
#include "gui/canvas/canvas.h"

#include <QAccessibleWidget>

namespace hearth {
namespace {

/// A node or, as its child, one of its wires. It finds what it stands for afresh at each question.
class AccessiblePart : public QAccessibleInterface
{
public:
    explicit AccessiblePart(Canvas &canvas)
        : m_canvas(canvas)
    {
    }

    QObject *object() const override { return nullptr; }
    QWindow *window() const override { return m_canvas.window()->windowHandle(); }
    QAccessibleInterface *childAt(int, int) const override { return nullptr; }
    void setText(QAccessible::Text, const QString &) override { }

protected:
    const Diagram &diagram() const { return m_canvas.document().diagram(); }
    QRect onScreen(const QRectF &rect) const
    {
        return m_canvas.mapFromScene(rect).boundingRect().translated(
            m_canvas.viewport()->mapToGlobal(QPoint()));
    }

    Canvas &m_canvas;
};

/// Qt owns an interface once it is registered. These are given back with their parent.
template<typename Key>
class Registry
{
public:
    Registry() = default;
    ~Registry() { std::ranges::for_each(m_ids, QAccessible::deleteAccessibleInterface); }
    Q_DISABLE_COPY_MOVE(Registry)

    QAccessibleInterface *find(const Key &key, const std::function<QAccessibleInterface *()> &make)
    {
        if (!m_ids.contains(key))
            m_ids.insert(key, QAccessible::registerAccessibleInterface(make()));
        return QAccessible::accessibleInterface(m_ids[key]);
    }

private:
    QHash<Key, QAccessible::Id> m_ids;
};

class AccessibleLink : public AccessiblePart
{
public:
    AccessibleLink(Canvas &canvas, QAccessibleInterface *node, const Wire &wire,
                   const ElementId &other)
        : AccessiblePart(canvas)
        , m_node(node)
        , m_link(wire.link)
        , m_other(other)
    {
    }

    const Link &link() const { return m_link; }
    bool isValid() const override
    {
        return diagram().nodes.contains(m_other)
            && std::ranges::count(diagram().wires, m_link, &Wire::link) > 0;
    }
    QAccessibleInterface *parent() const override { return m_node; }
    QAccessibleInterface *child(int) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface *) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Link; }
    QAccessible::State state() const override { return {}; }
    QRect rect() const override
    {
        const WireItem *item = m_canvas.scene().itemFor(m_link);
        return item ? onScreen(item->boundingRect()) : QRect();
    }

    QString text(QAccessible::Text which) const override
    {
        if (which != QAccessible::Name || !isValid())
            return {};
        const Node &other = diagram().nodes.at(m_other);
        const Wire &wire = *std::ranges::find(diagram().wires, m_link, &Wire::link);
        return (wire.shown != Wire::Shown::Never ? Tr::tr("wired to %1 %2")
                    : wire.to == m_other         ? Tr::tr("in %1 %2")
                                                 : Tr::tr("holds %1 %2"))
            .arg(catalog::kind(other.kind).noun(), other.name);
    }

private:
    QAccessibleInterface *m_node;
    Link m_link;
    ElementId m_other;
};

class AccessibleNode : public AccessiblePart
{
public:
    AccessibleNode(Canvas &canvas, const ElementId &id)
        : AccessiblePart(canvas)
        , m_id(id)
    {
    }

    ElementId id() const { return m_id; }
    bool isValid() const override { return item(); }
    QAccessibleInterface *parent() const override
    {
        return QAccessible::queryAccessibleInterface(&m_canvas);
    }
    int childCount() const override { return int(wires().size()); }
    QAccessible::Role role() const override { return QAccessible::ListItem; }
    QRect rect() const override { return item() ? onScreen(item()->rect()) : QRect(); }

    QAccessibleInterface *child(int index) const override
    {
        const QList<Wire> all = wires();
        if (index < 0 || index >= all.size())
            return nullptr;
        const Wire &wire = all[index];
        const ElementId other = wire.from == m_id ? wire.to : wire.from;
        return m_links.find({wire.link, other}, [&] {
            return new AccessibleLink(m_canvas, const_cast<AccessibleNode *>(this), wire, other);
        });
    }

    int indexOfChild(const QAccessibleInterface *child) const override
    {
        const auto *link = dynamic_cast<const AccessibleLink *>(child);
        const QList<Wire> all = wires();
        const auto found = link ? std::ranges::find(all, link->link(), &Wire::link) : all.end();
        return found == all.end() ? -1 : int(found - all.begin());
    }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.selectable = state.focusable = true;
        state.selected = item() && item()->state().selected;
        state.focused = state.selected && m_canvas.hasFocus();
        state.collapsed = item() && item()->node().collapsed;
        return state;
    }

    QString text(QAccessible::Text which) const override
    {
        if (!item() || (which != QAccessible::Name && which != QAccessible::Description))
            return {};
        const Node &node = item()->node();
        const NodeState &shown = item()->state();
        QStringList parts;
        if (which == QAccessible::Name) {
            parts = {catalog::kind(node.kind).noun() + ' ' + node.name,
                     node.repeat,
                     node.summary,
                     shown.problem ? toString(*shown.problem) : QString(),
                     shown.change ? shown.change->text : QString(),
                     shown.progress ? shown.progress->text : QString()};
        } else {
            for (int index = 0; index < std::min(childCount(), metrics::mostSpokes); ++index)
                parts << child(index)->text(QAccessible::Name);
        }
        parts.removeAll("");
        return parts.join(", ");
    }

private:
    const NodeItem *item() const { return m_canvas.scene().itemFor(m_id); }
    QList<Wire> wires() const
    {
        QList<Wire> found;
        std::ranges::copy_if(diagram().wires, std::back_inserter(found), [this](const Wire &wire) {
            return wire.from == m_id || wire.to == m_id;
        });
        return found;
    }

    ElementId m_id;
    mutable Registry<std::pair<Link, ElementId>> m_links;
};

class AccessibleCanvas : public QAccessibleWidget
{
public:
    explicit AccessibleCanvas(Canvas *canvas)
        : QAccessibleWidget(canvas, QAccessible::List)
        , m_canvas(*canvas)
    {
    }

    QAccessibleInterface *nodeFor(const ElementId &id) const
    {
        return nodes().contains(id)
            ? m_nodes.find(id, [&] { return new AccessibleNode(m_canvas, id); })
            : nullptr;
    }

    // The nodes come first, and then the widgets that float over them.
    int childCount() const override
    {
        return int(nodes().size()) + QAccessibleWidget::childCount();
    }
    QAccessibleInterface *child(int index) const override
    {
        return index >= 0 && index < nodes().size()
            ? nodeFor(nodes()[index].id)
            : QAccessibleWidget::child(index - int(nodes().size()));
    }
    int indexOfChild(const QAccessibleInterface *child) const override
    {
        if (const auto *node = dynamic_cast<const AccessibleNode *>(child))
            return int(nodes().ids().indexOf(node->id()));
        const int index = QAccessibleWidget::indexOfChild(child);
        return index < 0 ? index : index + int(nodes().size());
    }
    QAccessibleInterface *focusChild() const override
    {
        return nodeFor(m_canvas.document().selectedNodes().value(0));
    }

private:
    const ElementList<Node> &nodes() const { return m_canvas.document().diagram().nodes; }

    Canvas &m_canvas;
    mutable Registry<ElementId> m_nodes;
};

QAccessibleInterface *interfaceForCanvas(const QString &, QObject *object)
{
    auto *canvas = qobject_cast<Canvas *>(object);
    return canvas ? new AccessibleCanvas(canvas) : nullptr;
}

} // namespace

void makeAccessible(Canvas &canvas)
{
    QAccessible::installFactory(interfaceForCanvas); // It ignores a second call.
    const auto announce = [&canvas] {
        QAccessibleInterface *node = QAccessible::isActive() && canvas.hasFocus()
            ? QAccessible::queryAccessibleInterface(&canvas)->focusChild()
            : nullptr;
        if (node) {
            QAccessibleEvent event(node, QAccessible::Focus);
            QAccessible::updateAccessibility(&event);
        }
    };
    QObject::connect(&canvas.document(), &Document::selectionChanged, &canvas, announce,
                     Qt::QueuedConnection);
}

} // namespace hearth
