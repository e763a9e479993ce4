#include "gui/canvas/wiring.h"

#include "core/edits/connections.h"
#include "core/edits/creation.h"
#include "core/text/tr.h"
#include "gui/canvas/canvas.h"
#include "gui/canvas/noticebar.h"

namespace hearth {

void wireUp(Canvas &canvas, const Design &design, const ElementId &from, const ElementId &to)
{
    const Result<Connection> connection = planConnection(topologyOf(design), from, to);
    if (!connection)
        return canvas.notice().say(connection.error().message());
    if (canvas.document().apply(Tr::tr("Wire %1 to %2").arg(design.nameOf(from), design.nameOf(to)),
                                connection->apply(design)))
        canvas.notice().offerLogin(connection->holder);
}

void wireToNew(Canvas &canvas, const ElementId &from, const Kind &kind, QPoint point)
{
    const Added added = addNode(canvas.document().openModule(), kind.id, point);
    // A new router or floating IP comes wired to the external network.
    const bool wired = std::ranges::any_of(buildShapes(added.design).wires, [&](const Wire &wire) {
        return wire.from == added.id && wire.to == from;
    });
    if (wired)
        canvas.document().apply(Tr::tr("Add %1").arg(kind.noun()), added.design);
    else
        wireUp(canvas, added.design, from, added.id);
    canvas.document().reveal({added.id});
}

} // namespace hearth
