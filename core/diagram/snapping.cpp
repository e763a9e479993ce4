#include "core/diagram/snapping.h"

namespace hearth {
namespace {

constexpr int gridStep = 8;

/// The lines of a node that can be brought onto the same lines of another.
std::array<int, 3> linesOf(const Node &node, Qt::Orientation axis)
{
    const QRect &rect = node.rect;
    return axis == Qt::Horizontal
        ? std::array{rect.x(), rect.x() + rect.width() / 2, rect.x() + rect.width()}
        : std::array{rect.y(), node.sockets()[0].y(), rect.y() + rect.height()};
}

struct Match {
    int shift;
    int line = 0;
    const Node *other = nullptr;
};

Match closestMatch(const Node &node, const QList<const Node *> &others, Qt::Orientation axis,
                   int reach)
{
    const std::array own = linesOf(node, axis);
    Match best{qRound(double(own[0]) / gridStep) * gridStep - own[0]};
    for (const Node *other : others) {
        const std::array lines = linesOf(*other, axis);
        for (size_t i = 0; i < own.size(); ++i) {
            const int shift = lines[i] - own[i];
            if (std::abs(shift) <= reach && (!best.other || std::abs(shift) < std::abs(best.shift)))
                best = {shift, lines[i], other};
        }
    }
    return best;
}

} // namespace

Snap snap(const Node &node, const Diagram &diagram, const QSet<ElementId> &ignored,
          const QRect &view, int reach)
{
    QList<const Node *> others;
    for (const Node &other : diagram.nodes) {
        if (other.rect.intersects(view) && !ignored.contains(other.id))
            others << &other;
    }
    // Of equal matches, the guide goes to the nearest node.
    std::ranges::sort(others, {}, [&](const Node *other) {
        return (other->rect.center() - node.rect.center()).manhattanLength();
    });

    const Match across = closestMatch(node, others, Qt::Horizontal, reach);
    const Match down = closestMatch(node, others, Qt::Vertical, reach);
    Snap result{{across.shift, down.shift}, {}};
    const QRect placed = node.rect.translated(result.shift);
    if (across.other) {
        const QRect both = placed | across.other->rect;
        result.guides << QLine(across.line, both.top(), across.line, both.bottom());
    }
    if (down.other) {
        const QRect both = placed | down.other->rect;
        result.guides << QLine(both.left(), down.line, both.right(), down.line);
    }
    return result;
}

} // namespace hearth
