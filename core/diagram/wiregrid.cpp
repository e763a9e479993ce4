#include "core/diagram/wiregrid.h"

#include <queue>

namespace hearth {
namespace {

constexpr int gridMargin = 10 * WireGrid::pitch;

namespace costs {
constexpr int step = 4;
constexpr int bend = 24;
constexpr int crossing = 16;
constexpr int alongWire = 200;
constexpr int alongBorder = 40;
constexpr int strangeFrame = 12;
} // namespace costs

int cellsBetween(QPoint point, const QRect &rect)
{
    return (std::max({0, rect.left() - point.x(), point.x() - rect.right()})
            + std::max({0, rect.top() - point.y(), point.y() - rect.bottom()}))
        / WireGrid::pitch;
}

} // namespace

WireGrid::WireGrid(const Diagram &diagram)
{
    const QRect extent
        = diagram.extent().adjusted(-gridMargin, -gridMargin, gridMargin, gridMargin);
    m_origin = extent.topLeft();
    m_columns = extent.width() / pitch + 1;
    m_rows = extent.height() / pitch + 1;
    m_ground.resize(size_t(m_columns) * size_t(m_rows));
    m_visits.resize(2 * m_ground.size());

    QList<const Node *> nodes;
    for (const Node &node : diagram.nodes)
        nodes << &node;
    std::ranges::stable_sort(nodes, {}, &Node::depth);
    for (const Node *node : std::as_const(nodes)) {
        constexpr int near = 6;
        constexpr int heading = 36;
        const int pile = node->repeat.isEmpty() ? 0 : 8;
        const QRect &rect = node->rect;
        if (node->role == Role::Area)
            continue;
        if (!node->isFrame()) {
            block(rect.adjusted(-near, -near, near + pile, near + pile));
            continue;
        }
        for (const Cell cell : cellsIn(rect.adjusted(-near, -near, near, near))) {
            const QPoint point = pointOf(cell);
            Ground &ground = m_ground[cell];
            ground.frame = rect.contains(point) ? int(m_frames.size()) : ground.frame;
            ground.borders[0]
                |= point.y() < rect.top() + heading || point.y() > rect.bottom() - near;
            ground.borders[1] |= point.x() < rect.left() + near || point.x() > rect.right() - near;
        }
        m_frames << node->id;
        for (const QRect &words : node->headingRects())
            block(words.adjusted(-2, -2, 2, 2));
    }
}

bool WireGrid::isTooLarge(const Diagram &diagram)
{
    constexpr qint64 mostCells = 4'000'000;
    const QSize size = diagram.extent().size() / pitch;
    return qint64(size.width()) * size.height() > mostCells;
}

QList<WireGrid::Cell> WireGrid::cellsIn(const QRect &rect) const
{
    const QRect own = rect.translated(-m_origin);
    QList<Cell> cells;
    for (int row = std::max(0, (own.top() + pitch - 1) / pitch);
         row <= std::min(m_rows - 1, own.bottom() / pitch); ++row) {
        for (int column = std::max(0, (own.left() + pitch - 1) / pitch);
             column <= std::min(m_columns - 1, own.right() / pitch); ++column)
            cells << row * m_columns + column;
    }
    return cells;
}

void WireGrid::block(const QRect &rect)
{
    for (const Cell cell : cellsIn(rect))
        m_ground[cell].blocked = true;
}

QList<WireGrid::Door> WireGrid::doorsOf(const Node &node, bool inside) const
{
    constexpr int corner = 12;
    const QRect &rect = node.rect;
    const int pile = node.repeat.isEmpty() || inside ? 0 : 8;
    QList<Door> doors;
    for (const QPoint side : {QPoint(-1, 0), QPoint(1, 0), QPoint(0, -1), QPoint(0, 1)}) {
        const bool far = side.x() + side.y() > 0;
        const int edge = side.x() ? rect.x() + far * (rect.width() + pile)
                                  : rect.y() + far * (rect.height() + pile);
        const int first = far != inside ? edge + 8 : edge - 8 - (pitch - 1);
        const QRect strip = side.x()
            ? QRect(first, rect.y() + corner, pitch, rect.height() - 2 * corner + 1)
            : QRect(rect.x() + corner, first, rect.width() - 2 * corner + 1, pitch);
        for (const Cell cell : cellsIn(strip)) {
            const QPoint point = pointOf(cell);
            const QPoint offset = point - rect.center();
            const int offCentre = std::abs(side.x() ? offset.y() : offset.x()) / pitch;
            if (!m_ground[cell].blocked) {
                doors.append({cell, side.x() ? QPoint(edge, point.y()) : QPoint(point.x(), edge),
                              node.isFrame() ? offCentre / 2 + (side.y() ? costs::bend : 0)
                                             : 2 * offCentre});
            }
        }
    }
    return doors;
}

int WireGrid::costOf(Cell cell, int axis, const QSet<ElementId> &own) const
{
    const Ground &ground = m_ground[cell];
    return costs::step + ground.wires[axis] * costs::alongWire
        + ground.wires[1 - axis] * costs::crossing + ground.borders[axis] * costs::alongBorder
        + (ground.frame >= 0 && !own.contains(m_frames[ground.frame])) * costs::strangeFrame;
}

WireGrid::Way WireGrid::find(const QList<Door> &starts, const QList<Door> &ends,
                             const QList<Cell> &junctions, const QSet<ElementId> &own)
{
    // The estimate aims at a few boxes that cover the goals.
    constexpr qsizetype mostBoxes = 8;
    constexpr qsizetype mostJunctions = 512;
    constexpr int mostSteps = 200'000;
    QHash<Cell, const Door *> goals;
    QList<QRect> boxes(1);
    for (const Door &door : ends) {
        goals.insert(door.cell, &door);
        boxes.first() |= QRect(pointOf(door.cell), QSize(1, 1));
    }
    if (ends.isEmpty() && !starts.isEmpty()) {
        boxes.clear();
        QList<std::pair<int, Cell>> nearest;
        nearest.reserve(junctions.size());
        for (const Cell cell : junctions)
            nearest.append({(pointOf(cell) - starts.first().edge).manhattanLength(), cell});
        const qsizetype wanted = std::min(nearest.size(), mostJunctions);
        std::ranges::nth_element(nearest, nearest.begin() + wanted);
        nearest.resize(wanted);
        std::ranges::sort(nearest);
        for (const auto &[distance, cell] : std::as_const(nearest))
            goals.insert(cell, nullptr);
        for (qsizetype i = 0; i < nearest.size() && boxes.size() < mostBoxes; i = 2 * i + 1)
            boxes << QRect(pointOf(nearest[i].second), QSize(1, 1));
    }

    using Candidate = std::pair<int, int>;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> open;
    ++m_searches;
    const auto reach = [&](Cell cell, int axis, int cost, int previous) {
        if (const auto goal = goals.constFind(cell); goal != goals.cend() && *goal)
            cost += (*goal)->cost + (axisOf(**goal) == axis ? 0 : costs::bend)
                + m_ground[cell].wires[axisOf(**goal)] * costs::alongWire;
        Visit &visit = m_visits[2 * cell + axis];
        if (visit.search == m_searches && visit.cost <= cost)
            return;
        visit = {m_searches, cost, previous};
        int distance = std::numeric_limits<int>::max() / 8;
        for (const QRect &box : std::as_const(boxes))
            distance = std::min(distance, cellsBetween(pointOf(cell), box));
        open.emplace(cost + distance * (costs::step + 1), 2 * cell + axis);
    };
    for (const Door &door : goals.isEmpty() ? QList<Door>() : starts)
        reach(door.cell, axisOf(door), door.cost + costOf(door.cell, axisOf(door), own), -1);

    for (int steps = 0; !open.empty() && steps < mostSteps; ++steps) {
        const int state = open.top().second;
        open.pop();
        const Cell here = state / 2;
        if (const auto goal = goals.constFind(here); goal != goals.cend()) {
            Way way{{}, {}, *goal ? std::optional((*goal)->edge) : std::nullopt};
            for (int each = state; each >= 0; each = m_visits[each].previous)
                way.cells.prepend(each / 2);
            way.start = std::ranges::find(starts, way.cells.first(), &Door::cell)->edge;
            return way;
        }
        for (const QPoint heading : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)}) {
            const QPoint place = QPoint(here % m_columns, here / m_columns) + heading;
            const Cell next = place.y() * m_columns + place.x();
            if (!QRect(0, 0, m_columns, m_rows).contains(place) || m_ground[next].blocked)
                continue;
            const int axis = int(heading.y() != 0);
            // A turn on another wire would look like a junction.
            const int turn = axis == state % 2
                ? 0
                : costs::bend + m_ground[here].wires[axis] * costs::alongWire;
            const bool joins = ends.isEmpty() && goals.contains(next);
            reach(next, axis,
                  m_visits[state].cost + turn + (joins ? costs::step : costOf(next, axis, own)),
                  state);
        }
    }
    return {};
}

void WireGrid::take(const Way &way)
{
    const auto mark = [this](Cell cell, QPoint towards) {
        m_ground[cell].wires[towards.x() == pointOf(cell).x()] = true;
    };
    mark(way.cells.first(), way.start);
    for (qsizetype i = 1; i < way.cells.size(); ++i) {
        mark(way.cells[i - 1], pointOf(way.cells[i]));
        mark(way.cells[i], pointOf(way.cells[i - 1]));
    }
    if (way.end)
        mark(way.cells.last(), *way.end);
}

std::optional<int> WireGrid::wiresUnder(const QRect &rect, const QSet<Cell> &own) const
{
    int hidden = 0;
    const int half = pitch / 2;
    if (std::ranges::any_of(cellsIn(rect.adjusted(-half, -half, half, half)),
                            [this](Cell cell) { return m_ground[cell].blocked; }))
        return {};
    for (const Cell cell : cellsIn(rect.adjusted(-3, -3, 3, 3))) {
        const Ground &ground = m_ground[cell];
        hidden += ground.wires[0] + ground.wires[1] > int(own.contains(cell));
    }
    return hidden;
}

} // namespace hearth
