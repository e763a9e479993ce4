#include "core/diagram/wirepath.h"

#include "core/diagram/detour.h"

#include <numeric>

namespace hearth {
namespace {

constexpr int longestLed = 3000;
constexpr int mostTries = 12;

/// A card takes wires at its sockets; a frame anywhere along its side, so that they run straight.
WireEnd atSide(const Node &node, bool right, const Node &other)
{
    QPoint point = node.sockets()[right ? 1 : 0];
    if (node.isFrame()) {
        const QRect room = node.rect - metrics::framePadding;
        point.setY(std::clamp(other.sockets()[0].y(), room.top(), room.bottom()));
    }
    return {point, {right ? 1 : -1, 0}};
}

WireEnd atEdge(const Node &node, bool bottom, const Node &other)
{
    const QRect &rect = node.rect;
    const int x = node.isFrame() ? std::clamp(other.rect.center().x(), rect.left() + metrics::gap,
                                              rect.right() - metrics::gap)
                                 : rect.center().x();
    return {{x, bottom ? rect.y() + rect.height() : rect.y()}, {0, bottom ? 1 : -1}};
}

std::pair<WireEnd, WireEnd> endsOf(const Node &from, const Node &to, Qt::Orientation preferred)
{
    const bool rightwards = from.rect.right() + metrics::gap <= to.rect.left();
    const bool downwards = from.rect.bottom() < to.rect.top();
    const bool beside = rightwards || to.rect.right() + metrics::gap <= from.rect.left();
    const bool above = downwards || to.rect.bottom() < from.rect.top();
    if (beside && preferred == Qt::Horizontal)
        return {atSide(from, rightwards, to), atSide(to, !rightwards, from)};
    if (above)
        return {atEdge(from, downwards, to), atEdge(to, !downwards, from)};
    if (beside)
        return {atEdge(from, true, to), atEdge(to, true, from)};
    return {atSide(from, false, to), atSide(to, false, from)};
}

QList<QPoint> curveBetween(const WireEnd &from, const WireEnd &to)
{
    const int pull = from.outwards == to.outwards
        ? 2 * metrics::gap
        : QPoint::dotProduct(to.point - from.point, from.outwards) / 2;
    return {from.point, from.point + from.outwards * pull, to.point + to.outwards * pull, to.point};
}

/// Boxes that cover the path.
QList<QRect> sweptBy(const WirePath &path)
{
    QList<QPoint> points = path.points;
    if (path.isCurve) {
        constexpr int pieces = 24;
        const QList<QPoint> &p = path.points;
        points.clear();
        for (int i = 0; i <= pieces; ++i) {
            const double t = double(i) / pieces;
            const double s = 1 - t;
            points << (s * s * s * QPointF(p[0]) + 3 * s * s * t * QPointF(p[1])
                       + 3 * s * t * t * QPointF(p[2]) + t * t * t * QPointF(p[3]))
                          .toPoint();
        }
    }
    QList<QRect> boxes;
    for (qsizetype i = 1; i < points.size(); ++i)
        boxes << QRect::span(points[i - 1], points[i]).adjusted(-3, -3, 3, 3);
    return boxes;
}

QList<QRect> nodesInTheWay(const WirePath &path, const Diagram &diagram, const Node &from,
                           const Node &to)
{
    const QList<QRect> boxes = sweptBy(path);
    const QRect all = std::reduce(boxes.begin(), boxes.end(), QRect(), std::bit_or());
    const auto holdsAnEnd = [&](const ElementId &id) {
        return diagram.isWithin(from, id) || diagram.isWithin(to, id);
    };

    QList<QRect> found;
    for (const Node &node : diagram.nodes) {
        // A frame is in the way as a whole.
        if (node.rect.intersects(all) && node.role != Role::Area && !holdsAnEnd(node.id)
            && (!node.frame || holdsAnEnd(node.frame))
            && std::ranges::any_of(boxes,
                                   [&](const QRect &box) { return box.intersects(node.rect); }))
            found << node.rect;
        // If the wire must enter the frame, only the frame's heading is an obstacle.
        const bool isEntered = node.isFrame() && node.rect.intersects(all) && &node != &from
            && &node != &to && holdsAnEnd(node.id);
        for (const QRect &words : isEntered ? node.headingRects() : QList<QRect>()) {
            if (std::ranges::any_of(boxes, [&](const QRect &box) { return box.intersects(words); }))
                found << words;
        }
    }
    return found;
}

} // namespace

WirePath pathOf(const Wire &wire, const Diagram &diagram, WireStyle style)
{
    if (!wire.route.isEmpty())
        return {wire.route, false, true};
    const Node &from = diagram.nodes.at(wire.from);
    const Node &to = diagram.nodes.at(wire.to);
    // Chips stand in a row, where a wire from the side would seem to be a neighbour's.
    const auto [start, end]
        = endsOf(from, to, to.role == Role::Chip ? Qt::Vertical : Qt::Horizontal);

    WirePath direct{curveBetween(start, end), true};
    if (!wire.reason.isEmpty() || (end.point - start.point).manhattanLength() > longestLed)
        return direct;

    // Only nodes that an attempt has hit become obstacles, which keeps the search small.
    QList<QRect> obstacles;
    if (style == WireStyle::Curved) {
        obstacles = nodesInTheWay(direct, diagram, from, to);
        direct.isClear = obstacles.isEmpty();
    }
    if (!from.rect.intersects(to.rect))
        obstacles << from.rect << to.rect;
    for (int tries = 0; tries < mostTries && !direct.isClear; ++tries) {
        const WirePath led{detour(start, end, obstacles), false, true};
        if (led.points.isEmpty())
            break;
        const QList<QRect> more = nodesInTheWay(led, diagram, from, to);
        if (more.isEmpty())
            return led;
        obstacles += more;
    }
    const WirePath straight{style == WireStyle::RightAngled ? detour(start, end, {})
                                                            : QList<QPoint>()};
    return straight.points.isEmpty() ? direct : straight;
}

} // namespace hearth
