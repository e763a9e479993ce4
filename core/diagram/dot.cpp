#include "core/diagram/dot.h"

#include <QMutex>

#include <gvc.h>

namespace hearth {
namespace {

void set(void *object, QByteArray name, QByteArray value)
{
    agsafeset(object, name.data(), value.data(), QByteArray("").data());
}

QByteArray inches(int points)
{
    return QByteArray::number(points / 72.0);
}

} // namespace

QList<QPoint> runDot(const QList<QSize> &sizes, const QList<std::pair<int, int>> &edges)
{
    // Graphviz is not thread-safe, even with separate contexts.
    static QMutex mutex;
    const QMutexLocker lock(&mutex);
    static GVC_t *const context = gvContext();

    const std::unique_ptr<Agraph_t, int (*)(Agraph_t *)> graph(
        agopen(nullptr, Agstrictdirected, nullptr), agclose);
    set(graph.get(), "rankdir", "LR");
    set(graph.get(), "splines", "none");
    // Bounds the work on a large graph, where it buys little.
    set(graph.get(), "nslimit", "5");
    set(graph.get(), "nodesep", inches(36));
    set(graph.get(), "ranksep", inches(72));

    QList<Agnode_t *> nodes;
    for (const QSize size : sizes) {
        Agnode_t *node = agnode(graph.get(), QByteArray::number(nodes.size()).data(), 1);
        set(node, "shape", "box");
        set(node, "label", "");
        set(node, "width", inches(size.width()));
        set(node, "height", inches(size.height()));
        nodes.append(node);
    }
    for (const auto &[from, to] : edges)
        agedge(graph.get(), nodes[from], nodes[to], nullptr, 1);

    // If dot fails, every box is at the origin, and the caller stacks them.
    QList<QPoint> centres(sizes.size());
    if (gvLayout(context, graph.get(), "dot") == 0) {
        for (qsizetype i = 0; i < nodes.size(); ++i)
            centres[i] = QPointF(ND_coord(nodes[i]).x, -ND_coord(nodes[i]).y).toPoint();
        gvFreeLayout(context, graph.get());
    }
    return centres;
}

} // namespace hearth
