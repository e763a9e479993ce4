#include "core/diagram/dot.h"
#include "core/diagram/layout.h"

#include <QSet>

#include <cmath>
#include <numeric>

namespace hearth {
namespace {

constexpr int columnGap = 3 * metrics::gap;

class Arranger
{
public:
    explicit Arranger(const Design &design)
        : m_design(design)
        , m_diagram(fold(design))
    {
    }

    Layout run()
    {
        findHomes();
        QList<ElementId> wired;
        QList<ElementId> chips;
        for (const ElementId &id : m_contents.value({})) {
            measure(id);
            (kindOf(id).role == Role::Chip ? chips : wired).append(id);
        }
        placeRow(chips, placeColumns(wired));

        Layout layout;
        for (const Node &node : m_diagram.nodes)
            layout.insert(node.id, layoutEntry(node.kind, absoluteRect(node.id)));
        return layout;
    }

private:
    const Kind &kindOf(const ElementId &id) const { return m_design.resources.at(id).type(); }

    void findHomes()
    {
        for (const Wire &wire : m_diagram.wires) {
            const Resource &holder = m_design.resources.at(wire.link.holder);
            if (holder.type().property(wire.link.key)->home
                && m_design.linked(holder, wire.link.key) && !m_homes.contains(wire.from))
                m_homes.insert(wire.from, wire.to);
        }
        for (const Node &node : m_diagram.nodes)
            m_contents[m_homes.value(node.id)].append(node.id);
    }

    /// Sizes a node, and places its contents relative to it. The grid is tall rather than wide, so
    /// that wires from the sides pass few cards.
    void measure(const ElementId &id)
    {
        const Node &node = m_diagram.nodes.at(id);
        const QList<ElementId> contents = m_contents.value(id);
        const auto rows = qsizetype(std::ceil(std::sqrt(3.0 * double(contents.size()))));
        const QPoint corner(metrics::framePadding.left(), metrics::framePadding.top());

        QRect used(corner, QSize(0, 0));
        QPoint next = corner;
        for (qsizetype i = 0; i < contents.size(); ++i) {
            if (i > 0 && i % rows == 0)
                next = {used.x() + used.width() + metrics::gap, corner.y()};
            measure(contents[i]);
            QRect &rect = m_rects[contents[i]];
            rect.moveTopLeft(next);
            used |= rect;
            next.ry() += rect.height() + metrics::gap;
        }
        const QSize size = node.isFrame()
            ? (used + metrics::framePadding).size().expandedTo(metrics::smallestFrame)
            : node.rect.size();
        const int slack = (size.width() - (used + metrics::framePadding).width()) / 2;
        for (const ElementId &inner : contents)
            m_rects[inner].translate(slack, 0);
        m_rects[id] = {{}, size};
    }

    QRect absoluteRect(const ElementId &id) const
    {
        const ElementId home = m_homes.value(id);
        return home ? m_rects[id].translated(absoluteRect(home).topLeft()) : m_rects[id];
    }

    ElementId outermost(ElementId id) const
    {
        while (m_homes.contains(id))
            id = m_homes[id];
        return id;
    }

    QList<QPoint> centresOf(const QList<ElementId> &ids) const
    {
        QHash<ElementId, int> positions;
        QList<QSize> sizes;
        for (const ElementId &id : ids) {
            positions.insert(id, int(sizes.size()));
            sizes.append(m_rects[id].size());
        }
        QList<std::pair<int, int>> edges;
        for (const Wire &wire : m_diagram.wires) {
            ElementId left = outermost(wire.from);
            ElementId right = outermost(wire.to);
            if (kindOf(left).column > kindOf(right).column)
                std::swap(left, right);
            if (left != right && positions.contains(left) && positions.contains(right))
                edges.append({positions[left], positions[right]});
        }
        return runDot(sizes, edges);
    }

    /// dot sees a frame as one box. Moves each loose card level with the things inside frames that
    /// it is wired to, and then the cards that are wired to those.
    void levelCards()
    {
        QSet<ElementId> fixed;
        for (const Node &node : m_diagram.nodes) {
            if (kindOf(outermost(node.id)).role == Role::Frame)
                fixed.insert(node.id);
        }
        for (int round = 0; round < 2; ++round) {
            QHash<ElementId, QList<int>> pulls;
            for (const Wire &wire : m_diagram.wires) {
                for (const auto &[card, other] :
                     {std::pair(wire.from, wire.to), std::pair(wire.to, wire.from)}) {
                    const QRect rect = absoluteRect(other);
                    if (!fixed.contains(card) && fixed.contains(other)
                        && wire.shown != Wire::Shown::OnSelection)
                        pulls[card] << (kindOf(other).role == Role::Frame
                                            ? rect.bottom() - metrics::card.height()
                                            : rect.top());
                }
            }
            for (const auto &[card, tops] : pulls.asKeyValueRange()) {
                m_rects[card].moveTop(
                    int(std::reduce(tops.begin(), tops.end(), 0.0) / double(tops.size())));
                fixed.insert(card);
            }
        }
    }

    /// Keeps dot's columns and their order, and wraps those that would make a ribbon.
    QRect placeColumns(const QList<ElementId> &ids)
    {
        const QList<QPoint> centres = centresOf(ids);
        for (qsizetype i = 0; i < ids.size(); ++i)
            m_rects[ids[i]].moveCenter(centres[i]);
        levelCards();

        std::map<int, std::multimap<int, ElementId>> columns;
        double area = 0;
        QRect extent;
        for (qsizetype i = 0; i < ids.size(); ++i) {
            const QRect rect = m_rects[ids[i]];
            area += double(rect.width() + columnGap) * (rect.height() + metrics::gap);
            extent |= rect;
            columns[centres[i].x()].emplace(rect.y(), ids[i]);
        }

        const int tallest = std::max(1200, int(std::sqrt(area)));
        const bool wrap = extent.height() > tallest;
        int bottom = 0;
        int right = -columnGap;
        for (const auto &[x, column] : columns) {
            QPoint next(right + columnGap, 0);
            for (const auto &[y, id] : column) {
                QRect &rect = m_rects[id];
                if (wrap && next.y() > 0 && next.y() + rect.height() > tallest)
                    next = {right + metrics::gap, 0};
                rect.moveTo(next.x(), wrap ? next.y() : std::max(next.y(), rect.y() - extent.y()));
                next.setY(rect.y() + rect.height() + metrics::gap);
                right = std::max(right, rect.x() + rect.width());
                bottom = std::max(bottom, next.y());
            }
        }
        return {0, 0, right, bottom};
    }

    void placeRow(const QList<ElementId> &ids, const QRect &above)
    {
        const int widest = std::max(above.width(), 4 * (metrics::card.width() + metrics::gap));
        QPoint next(0, above.height() + metrics::gap);
        for (const ElementId &id : ids) {
            if (next.x() + metrics::card.width() > widest)
                next = {0, next.y() + metrics::card.height() + metrics::gap};
            m_rects[id].moveTopLeft(next);
            next.rx() += metrics::card.width() + metrics::gap;
        }
    }

    const Design &m_design;
    const Diagram m_diagram;
    QHash<ElementId, ElementId> m_homes;
    QHash<ElementId, QList<ElementId>> m_contents; // The empty id stands for the open canvas.
    QHash<ElementId, QRect> m_rects; // Relative to the home.
};

} // namespace

Design arrange(Design design)
{
    if (!design.resources.isEmpty())
        design.layout = Arranger(design).run();
    return design;
}

} // namespace hearth
