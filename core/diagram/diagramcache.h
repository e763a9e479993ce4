#pragma once

#include "core/diagram/diagrambuilder.h"

namespace hearth {

struct ChangeSet;

/// Keeps a diagram up to date as a design changes. It makes only those nodes and wires again that
/// a change can reach, and the other nodes stay shared with the diagram before.
class DiagramCache
{
public:
    enum class Detail { Shapes, All };

    explicit DiagramCache(const Design &design = {}, Detail detail = Detail::All);

    const Diagram &diagram() const { return m_diagram; }
    /// Only for Detail::All.
    const Scopes &scopes() const { return m_details->scopes; }
    void follow(const Design &design);

private:
    /// Gives the elements whose known value, repeat or presence may have changed.
    QSet<ElementId> updateDetails(const Design &before, const ChangeSet &changes);
    /// Updates the hosts, and gives the resources whose node or wires may show the changed
    /// elements.
    QSet<ElementId> refold(const Topology &before, const QSet<ElementId> &changed);
    void redraw(const QSet<ElementId> &resources);
    void place(const ElementList<Node> &formerUnplaced);

    Topology m_topology;
    std::optional<DiagramBuilder::Details> m_details;
    Diagram m_unplaced; // With only the wires of links.
    Diagram m_diagram;
};

} // namespace hearth
