#pragma once

#include "core/diagram/diagram.h"
#include "core/model/scopes.h"

namespace hearth {

/// Makes the parts of a diagram that has no places yet, one resource at a time.
class DiagramBuilder
{
public:
    /// What the summaries, repeats and conditions are made from.
    struct Details {
        Scopes scopes;
        KnownValues known;
    };

    /// Without details, it makes only the shapes. The arguments must outlive it.
    DiagramBuilder(const Topology &topology, const std::optional<Details> &details);

    /// The node that a resource is folded into; the resource itself if it is a node.
    ElementId hostOf(const ElementId &id) const;
    Node nodeOf(const ElementId &id) const;
    /// The wires that a resource's links make.
    void addLinkWires(QList<Wire> &wires, const ElementId &holder) const;
    /// A source often joins things by a value where a drawing would have a link. `diagram` must
    /// have all link wires.
    void addValueWires(Diagram &diagram) const;

private:
    bool isWire(const Resource &resource) const;
    ElementId cardAt(const Resource &wire, int end) const;
    void describe(Node &node, const Resource &resource) const;
    Resource workedOut(Resource resource) const;
    QString repeatLabel(const Resource &resource) const;
    std::optional<qsizetype> addressesUsedOn(const Resource &subnet) const;
    bool isAbsent(const ElementId &id) const;
    void addChips(Node &card, const Resource &resource) const;

    const Topology &m_topology;
    const Design &m_design;
    const std::optional<Details> &m_details;
};

} // namespace hearth
