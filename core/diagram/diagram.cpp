#include "core/diagram/diagram.h"

namespace hearth {

QPoint Node::anchor() const
{
    return isFrame() ? rect.center() : QRect(rect.topLeft(), metrics::card).center();
}

QSet<ElementId> Diagram::withContents(const QList<ElementId> &ids) const
{
    const QSet<ElementId> chosen(ids.begin(), ids.end());
    QSet<ElementId> result;
    for (const Node &node : nodes) {
        const Node *around = &node;
        while (around && !chosen.contains(around->id))
            around = nodes.find(around->frame);
        if (around)
            result.insert(node.id);
    }
    return result;
}

const Node *Diagram::cardAt(QPoint point, const QSet<ElementId> &ignored) const
{
    const auto found = std::ranges::find_if(nodes, [&](const Node &node) {
        return node.rect.contains(point) && !node.isFrame() && !ignored.contains(node.id);
    });
    return found == nodes.end() ? nullptr : &*found;
}

const Node *Diagram::frameAt(QPoint point, const QSet<ElementId> &ignored) const
{
    const Node *innermost = nullptr;
    for (const Node &node : nodes) {
        if (node.rect.contains(point) && node.isFrame() && !ignored.contains(node.id)
            && (!innermost || node.depth >= innermost->depth))
            innermost = &node;
    }
    return innermost;
}

} // namespace hearth
