// A* on the lines that run along the obstacles.

#include "core/diagram/detour.h"

#include "core/diagram/diagram.h"

#include <queue>

namespace hearth {
namespace {

/// A path runs down the middle between two neighbours.
constexpr int berth = metrics::gap / 2;
constexpr int costOfBend = 60;
constexpr std::array<QPoint, 4> headings
    = {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)};

class Lattice
{
public:
    Lattice(QPoint start, QPoint goal, const QList<QRect> &obstacles)
        : m_middle((start + goal) / 2)
        , m_xs{start.x(), goal.x(), m_middle.x()}
        , m_ys{start.y(), goal.y(), m_middle.y()}
        , m_obstacles(obstacles)
    {
        for (const QRect &rect : obstacles) {
            m_xs << rect.x() - berth << rect.x() + rect.width() + berth;
            m_ys << rect.y() - berth << rect.y() + rect.height() + berth;
        }
        for (QList<int> *lines : {&m_xs, &m_ys}) {
            std::ranges::sort(*lines);
            lines->erase(std::unique(lines->begin(), lines->end()), lines->end());
        }
    }

    qsizetype size() const { return m_xs.size() * m_ys.size(); }
    QPoint pointAt(qsizetype crossing) const
    {
        return {m_xs[crossing % m_xs.size()], m_ys[crossing / m_xs.size()]};
    }
    qsizetype crossingAt(QPoint point) const
    {
        return m_ys.indexOf(point.y()) * m_xs.size() + m_xs.indexOf(point.x());
    }
    /// Of two equal paths, the one that turns halfway looks better.
    bool isHalfway(QPoint point) const
    {
        return point.x() == m_middle.x() || point.y() == m_middle.y();
    }

    std::optional<qsizetype> step(qsizetype crossing, QPoint heading) const
    {
        const qsizetype column = crossing % m_xs.size() + heading.x();
        const qsizetype row = crossing / m_xs.size() + heading.y();
        if (column < 0 || row < 0 || column >= m_xs.size() || row >= m_ys.size())
            return {};
        constexpr int near = berth / 2;
        const QRect swept = QRect::span(pointAt(crossing), {m_xs[column], m_ys[row]})
                                .adjusted(-near, -near, near, near);
        if (std::ranges::any_of(m_obstacles,
                                [&](const QRect &rect) { return rect.intersects(swept); }))
            return {};
        return row * m_xs.size() + column;
    }

private:
    QPoint m_middle;
    QList<int> m_xs;
    QList<int> m_ys;
    const QList<QRect> &m_obstacles;
};

} // namespace

QList<QPoint> cornersOf(const QList<QPoint> &points)
{
    QList<QPoint> corners;
    for (const QPoint point : points) {
        const QPoint before = corners.value(corners.size() - 2);
        const bool inLine = corners.size() > 1
            && ((before.x() == point.x() && corners.last().x() == point.x())
                || (before.y() == point.y() && corners.last().y() == point.y()));
        if (inLine)
            corners.removeLast();
        corners.append(point);
    }
    return corners;
}

QList<QPoint> detour(const WireEnd &from, const WireEnd &to, const QList<QRect> &obstacles)
{
    const QPoint start = from.point + from.outwards * berth;
    const QPoint goal = to.point + to.outwards * berth;
    const Lattice lattice(start, goal, obstacles);

    // A state is a crossing, and the heading with which it was reached.
    struct Visit {
        int cost = std::numeric_limits<int>::max();
        qsizetype previous = -1;
    };
    const auto stateOf = [](qsizetype crossing, QPoint heading) {
        return crossing * 4 + (std::ranges::find(headings, heading) - headings.begin());
    };
    QList<Visit> visits(lattice.size() * 4);
    using Candidate = std::pair<int, qsizetype>;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> open;
    visits[stateOf(lattice.crossingAt(start), from.outwards)].cost = 0;
    open.emplace(0, stateOf(lattice.crossingAt(start), from.outwards));

    while (!open.empty()) {
        const qsizetype state = open.top().second;
        open.pop();
        const QPoint here = lattice.pointAt(state / 4);
        if (here == goal) {
            QList<QPoint> points = {to.point};
            for (qsizetype each = state; each >= 0; each = visits[each].previous)
                points.prepend(lattice.pointAt(each / 4));
            points.prepend(from.point);
            return cornersOf(points);
        }
        for (const QPoint heading : headings) {
            const auto next
                = heading == -headings[state % 4] ? std::nullopt : lattice.step(state / 4, heading);
            if (!next)
                continue;
            const QPoint there = lattice.pointAt(*next);
            const int cost = visits[state].cost + (there - here).manhattanLength()
                + (heading == headings[state % 4] ? 0 : costOfBend - int(lattice.isHalfway(here)))
                + (there == goal && heading != -to.outwards ? costOfBend : 0);
            if (Visit &visit = visits[stateOf(*next, heading)]; cost < visit.cost) {
                visit = {cost, state};
                open.emplace(cost + (goal - there).manhattanLength(), stateOf(*next, heading));
            }
        }
    }
    return {};
}

} // namespace hearth
