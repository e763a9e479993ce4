#include "core/diagram/board.h"

namespace hearth::arranging {

Board::Board(const Design &design)
    : m_diagram(buildDiagram(design))
{
    for (const Wire &wire : m_diagram.wires) {
        const Resource &holder = design.resources.at(wire.link.holder);
        if (holder.type().property(wire.link.key)->home && design.linked(holder, wire.link.key)
            && !m_homes.contains(wire.from))
            m_homes.insert(wire.from, wire.to);
    }
    const QList<ElementId> all = m_diagram.nodes.ids();
    index({all.begin(), all.end()});
}

void Board::keepOnly(const QSet<ElementId> &nodes)
{
    m_homes.clear();
    for (const Node &node : m_diagram.nodes) {
        if (nodes.contains(node.frame))
            m_homes.insert(node.id, node.frame);
    }
    index(nodes);
}

void Board::index(const QSet<ElementId> &nodes)
{
    m_contents.clear();
    m_wires.clear();
    m_pulls.clear();
    for (const Node &node : m_diagram.nodes) {
        if (nodes.contains(node.id))
            m_contents[m_homes.value(node.id)].append(node.id);
    }

    const int middle = catalog::kind(kinds::network).column;
    for (const Wire &wire : m_diagram.wires) {
        const ElementId from = outermost(wire.from);
        const ElementId to = outermost(wire.to);
        if (from == to || !nodes.contains(from) || !nodes.contains(to)
            || kindOf(from).role == Role::Chip || kindOf(to).role == Role::Chip)
            continue;
        m_wires[from].append(&wire);
        m_wires[to].append(&wire);
        m_pulls[wire.from] += kindOf(to).column - middle;
        m_pulls[wire.to] += kindOf(from).column - middle;
    }
}

ElementId Board::outermost(ElementId id) const
{
    while (const ElementId home = m_homes.value(id))
        id = home;
    return id;
}

void Board::setSize(const ElementId &id, QSize size)
{
    const bool collapsed = m_diagram.nodes.at(id).collapsed.has_value();
    m_rects[id] = {{}, collapsed ? metrics::card : size};
    if (collapsed)
        m_openSizes.insert(id, size);
}

void Board::translate(const QList<ElementId> &ids, QPoint offset)
{
    for (const ElementId &id : ids)
        m_rects[id].translate(offset);
}

QRect Board::absoluteRect(const ElementId &id) const
{
    const ElementId home = m_homes.value(id);
    return home ? m_rects[id].translated(absoluteRect(home).topLeft()) : m_rects[id];
}

void Board::record(Layout &layout, const QList<ElementId> &ids) const
{
    for (const ElementId &id : ids) {
        Node node = m_diagram.nodes.at(id);
        node.rect = absoluteRect(id);
        if (node.collapsed)
            node.collapsed = m_openSizes[id];
        layout.insert(id, node.layoutEntry());
        record(layout, contentsOf(id));
    }
}

} // namespace hearth::arranging
