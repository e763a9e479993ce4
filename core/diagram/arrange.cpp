#include "core/diagram/columns.h"
#include "core/diagram/layout.h"

#include <cmath>

namespace hearth {
namespace {

using namespace arranging;

/// Up to so many wired nodes are drawn as one graph. More are split at their hubs.
constexpr int mostInOneGraph = 24;

class Arranger
{
public:
    Arranger(const Design &design, double shape)
        : m_board(design)
        , m_shape(shape)
    {
    }

    Layout all()
    {
        const Diagram &diagram = m_board.diagram();
        QList<ElementId> loose = m_board.contentsOf({});
        QList<std::pair<ElementId, QList<ElementId>>> areas;
        loose.removeIf([&](const ElementId &id) {
            QList<ElementId> members = diagram.nodes.at(id).role == Role::Area
                ? diagram.withContents({id}).values()
                : QList<ElementId>();
            members.removeIf([&](const ElementId &member) {
                return diagram.nodes.at(member).isAnnotation() || diagram.nodes.at(member).hidden;
            });
            if (!members.isEmpty())
                areas.append({id, members});
            return !members.isEmpty();
        });
        place(loose);

        Layout layout;
        m_board.record(layout, loose);
        for (const auto &[area, members] : areas) {
            for (const ElementId &member : members)
                layout[area] |= m_board.absoluteRect(member) + metrics::areaPadding;
        }
        return layout;
    }

    /// Each set of siblings keeps its corner, unless it would then lie over other nodes.
    Layout some(Layout layout, const QList<ElementId> &ids)
    {
        Diagram others = m_board.diagram();
        const QSet<ElementId> chosen = others.withContents(ids);
        QMap<ElementId, QList<ElementId>> siblings;
        for (const Node &node : others.nodes) {
            if (chosen.contains(node.id) && !chosen.contains(node.frame) && !node.isAnnotation())
                siblings[node.frame].append(node.id);
        }
        m_board.keepOnly(chosen);
        others.nodes.removeIf([&](const Node &node) { return chosen.contains(node.id); });

        for (const auto &[frame, group] : siblings.asKeyValueRange()) {
            const QSize size = frame ? grid(group, {}).size() : place(group);
            const QRect rect
                = freePlace(others, {m_board.diagram().extentOf(group).topLeft(), size}, frame);
            m_board.translate(group, rect.topLeft());
            m_board.record(layout, group);
            stretchFrames(layout, others, others.nodes.find(frame), rect);
            others.nodes.put(
                {.id = group.first(), .kind = {}, .name = {}, .rect = rect, .frame = frame});
        }
        return layout;
    }

private:
    /// The grid is tall rather than wide, so that wires from the sides pass few cards.
    QRect grid(QList<ElementId> ids, QPoint corner)
    {
        std::ranges::stable_sort(ids, {},
                                 [this](const ElementId &id) { return m_board.pullOn(id); });
        const auto rows = qsizetype(std::ceil(std::sqrt(3.0 * double(ids.size()))));
        QRect used(corner, QSize(0, 0));
        QPoint next = corner;
        for (qsizetype i = 0; i < ids.size(); ++i) {
            if (i > 0 && i % rows == 0)
                next = {used.x() + used.width() + metrics::gap, corner.y()};
            measure(ids[i]);
            QRect &rect = m_board.rect(ids[i]);
            rect.moveTopLeft(next);
            used |= rect;
            next.ry() += rect.height() + metrics::gap;
        }
        return used;
    }

    /// Sizes a node, and places its contents relative to it.
    void measure(const ElementId &id)
    {
        const Node &node = m_board.diagram().nodes.at(id);
        if (node.role != Role::Frame)
            return m_board.setSize(id, node.rect.size());
        const QList<ElementId> contents = m_board.contentsOf(id);
        const QRect needed
            = grid(contents, {metrics::framePadding.left(), metrics::framePadding.top()})
            + metrics::framePadding;
        const QSize size = needed.size().expandedTo(metrics::smallestFrame);
        m_board.translate(contents, {(size.width() - needed.width()) / 2, 0});
        m_board.setSize(id, size);
    }

    /// Places nodes of the open canvas from the origin on.
    QSize place(const QList<ElementId> &ids)
    {
        QList<ElementId> wired;
        QList<Block> spare;
        for (const ElementId &id : ids) {
            measure(id);
            const Node &node = m_board.diagram().nodes.at(id);
            if (node.role == Role::Frame
                || (node.role != Role::Chip && !m_board.wiresOf(id).isEmpty()))
                wired.append(id);
            else
                spare.append({{id}, m_board.rect(id).size()});
        }
        std::ranges::stable_sort(spare, {}, [this](const Block &block) {
            const Kind &kind = m_board.kindOf(block.nodes.first());
            return std::pair(kind.role, kind.order);
        });

        const QSize main = wired.size() <= mostInOneGraph
            ? inColumns(m_board, wired, m_shape).size
            : placeAroundHubs(wired, areaOf(spare, metrics::gap));
        const int width = std::max({main.width(), 4 * (metrics::card.width() + metrics::gap),
                                    int(std::sqrt(areaOf(spare, metrics::gap) * m_shape))});
        const QPoint below(0, wired.isEmpty() ? 0 : main.height() + 2 * metrics::gap);
        return (QRect({}, main) | shelve(spare, below, width, metrics::gap)).size();
    }

    /// The hubs stand at the left, with the internet first. The rest falls apart into blocks.
    QSize placeAroundHubs(const QList<ElementId> &ids, double spareArea)
    {
        QList<ElementId> hubs;
        QSet<ElementId> pending;
        for (const ElementId &id : ids) {
            const Kind &kind = m_board.kindOf(id);
            if (kind.existing
                || (kind.role != Role::Frame && m_board.wiresOf(id).size() > metrics::mostSpokes))
                hubs.append(id);
            else
                pending.insert(id);
        }

        QList<Block> blocks;
        for (const ElementId &id : ids) {
            if (!pending.remove(id))
                continue;
            QList<ElementId> joined = {id};
            for (qsizetype i = 0; i < joined.size(); ++i) {
                for (const Wire *wire : m_board.wiresOf(joined[i])) {
                    for (const ElementId &end :
                         {m_board.outermost(wire->from), m_board.outermost(wire->to)}) {
                        if (pending.remove(end))
                            joined.append(end);
                    }
                }
            }
            blocks.append(inColumns(m_board, joined, m_shape));
        }
        std::ranges::stable_sort(blocks, std::greater(),
                                 [](const Block &block) { return block.size.height(); });

        const Block left = inColumns(m_board, hubs, m_shape);
        const int width = int(std::sqrt((areaOf(blocks, columnGap) + spareArea) * m_shape));
        const QRect right = shelve(blocks, {hubs.isEmpty() ? 0 : left.size.width() + columnGap, 0},
                                   width, columnGap);
        const int top = std::max(0, (right.height() - left.size.height()) / 2);
        m_board.translate(hubs, {0, top});
        return (right | QRect({}, left.size)).size();
    }

    static double areaOf(const QList<Block> &blocks, int gap)
    {
        double area = 0;
        for (const Block &block : blocks)
            area += double(block.size.width() + gap) * (block.size.height() + gap);
        return area;
    }

    /// Fills rows, each as tall as its tallest block.
    QRect shelve(const QList<Block> &blocks, QPoint corner, int width, int gap)
    {
        QRect used;
        QPoint next = corner;
        for (const Block &block : blocks) {
            if (next.x() > corner.x() && next.x() + block.size.width() > corner.x() + width)
                next = {corner.x(), used.y() + used.height() + gap};
            m_board.translate(block.nodes, next);
            used |= QRect(next, block.size);
            next.rx() += block.size.width() + gap;
        }
        return used;
    }

    Board m_board;
    const double m_shape;
};

} // namespace

Design arrange(Design design, double shape, const QList<ElementId> &only)
{
    if (design.resources.isEmpty())
        return design;
    Arranger arranger(design, std::clamp(shape, 0.5, 3.0));
    design.layout = only.isEmpty() ? arranger.all() : arranger.some(design.layout, only);
    return design;
}

} // namespace hearth
