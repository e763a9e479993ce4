#include "core/diagram/diagramcache.h"

#include "core/diagram/nesting.h"
#include "core/model/changeset.h"

namespace hearth {
namespace {

/// Wires from all over a large design to its external network would hide everything else.
void quietenHubs(Diagram &diagram)
{
    QHash<ElementId, int> users;
    for (const Node &node : diagram.nodes) {
        if (catalog::kind(node.kind).existing)
            users.insert(node.id, 0);
    }
    for (const Wire &wire : std::as_const(diagram.wires)) {
        if (const auto hub = users.find(wire.to); hub != users.end())
            ++*hub;
    }
    for (Wire &wire : diagram.wires) {
        if (users.value(wire.to) > metrics::mostSpokes)
            wire.shown = Wire::Shown::OnSelection;
    }
}

} // namespace

Diagram buildDiagram(const Design &design)
{
    return DiagramCache(design).diagram();
}

Diagram buildShapes(const Design &design)
{
    thread_local DiagramCache latest({}, DiagramCache::Detail::Shapes);
    latest.follow(design);
    return latest.diagram();
}

DiagramCache::DiagramCache(const Design &design, Detail detail)
    : m_topology(design)
{
    if (detail == Detail::All)
        m_details = {Scopes(m_topology), design.knownValues()};
    const DiagramBuilder builder(m_topology, m_details);
    m_unplaced.wires.reserve(m_topology.links().size());
    for (const ElementId &id : design.resources.ids()) {
        if (const ElementId host = builder.hostOf(id); host != id)
            m_unplaced.hosts.insert(id, host);
        else
            m_unplaced.nodes.put(builder.nodeOf(id));
        builder.addLinkWires(m_unplaced.wires, id);
    }
    place({});
}

void DiagramCache::follow(const Design &design)
{
    const ChangeSet changes(m_topology.design(), design);
    if (!changes.isLocal || 2 * changes.resources.size() > design.resources.size()) {
        *this = DiagramCache(design, m_details ? Detail::All : Detail::Shapes);
        return;
    }
    const Topology before = std::exchange(m_topology, Topology(design, m_topology));
    const ElementList<Node> formerUnplaced = m_unplaced.nodes;
    if (QSet<ElementId> changed = changes.resources + changes.parameters; !changed.isEmpty()) {
        if (m_details)
            changed += updateDetails(before.design(), changes);
        redraw(refold(before, changed));
    } else if (design.layout == before.design().layout) {
        return;
    }
    place(formerUnplaced);
}

QSet<ElementId> DiagramCache::updateDetails(const Design &before, const ChangeSet &changes)
{
    const Design &design = m_topology.design();
    const auto hasChanged = [&](const std::function<bool(const Resource &)> &test) {
        return std::ranges::any_of(changes.resources, [&](const ElementId &id) {
            return (before.resources.contains(id) && test(before.resources.at(id)))
                || (design.resources.contains(id) && test(design.resources.at(id)));
        });
    };
    const DiagramBuilder::Details was = *m_details;
    auto &[scopes, known] = *m_details;

    QSet<ElementId> changed;
    if (!changes.parameters.isEmpty()
        || hasChanged([](const Resource &each) { return each.kind == kinds::local; })) {
        known = design.knownValues();
        for (const ElementId &id : known.keys() + was.known.keys()) {
            if (known.value(id) != was.known.value(id)
                || known.contains(id) != was.known.contains(id))
                changed.insert(id);
        }
    }
    const bool hasNewValues = !changed.isEmpty();
    if (!hasNewValues && haveSameStructure(before, design) && !hasChanged(startsAScope))
        return changed;
    if (!was.scopes.reached().isEmpty() || hasChanged(startsAScope))
        scopes = Scopes(m_topology);
    for (const ElementId &id : scopes.reached() + was.scopes.reached()) {
        if (hasNewValues || scopes.repeatOf(id) != was.scopes.repeatOf(id)
            || scopes.termsOf(id) != was.scopes.termsOf(id)
            || changes.resources.contains(scopes.repeatOf(id)))
            changed.insert(id);
    }
    return changed;
}

QSet<ElementId> DiagramCache::refold(const Topology &before, const QSet<ElementId> &changed)
{
    // Users show the name of what they use. A target may show its users, as a subnet counts them.
    QSet<ElementId> pending = changed + m_topology.usersOf(changed);
    for (const ElementId &id : changed) {
        for (const Topology *topology : {&before, &std::as_const(m_topology)}) {
            for (const Link &link : topology->linksFrom(id))
                pending.insert(link.target);
        }
    }

    const DiagramBuilder builder(m_topology, m_details);
    QSet<ElementId> reached;
    QSet<ElementId> cards;
    while (!pending.isEmpty()) {
        QSet<ElementId> refolded;
        for (const ElementId &id : std::as_const(pending)) {
            const ElementId was = m_unplaced.nodeFor(id);
            const ElementId is
                = m_topology.design().resources.contains(id) ? builder.hostOf(id) : id;
            cards << was << is;
            if (was == is)
                continue;
            refolded.insert(id);
            if (is == id)
                m_unplaced.hosts.remove(id);
            else
                m_unplaced.hosts.insert(id, is);
        }
        reached += pending;
        pending = m_topology.usersOf(refolded);
        for (const ElementId &id : std::as_const(refolded)) {
            for (const ElementId &part : m_topology.partsOf(id))
                pending.insert(part);
        }
        pending -= reached;
    }
    return reached + cards;
}

void DiagramCache::redraw(const QSet<ElementId> &resources)
{
    const DiagramBuilder builder(m_topology, m_details);
    const ElementList<Resource> &all = m_topology.design().resources;
    const ElementList<Node> former = std::exchange(m_unplaced.nodes, {});
    m_unplaced.nodes.reserve(former.size() + resources.size());
    QList<Wire> fresh;
    for (const ElementId &id : all.ids()) {
        if (resources.contains(id)) {
            if (!m_unplaced.hosts.contains(id))
                m_unplaced.nodes.put(builder.nodeOf(id));
            builder.addLinkWires(fresh, id);
        } else if (const qsizetype position = former.indexOf(id); position >= 0) {
            m_unplaced.nodes.share(former, position);
        }
    }

    QList<Wire> &wires = m_unplaced.wires;
    wires.removeIf([&](const Wire &wire) { return resources.contains(wire.link.holder); });
    const qsizetype kept = wires.size();
    wires.append(std::move(fresh));
    std::ranges::inplace_merge(wires, wires.begin() + kept, {},
                               [&](const Wire &wire) { return all.indexOf(wire.link.holder); });
}

void DiagramCache::place(const ElementList<Node> &formerUnplaced)
{
    Diagram whole = m_unplaced;
    if (m_details)
        DiagramBuilder(m_topology, m_details).addValueWires(whole);
    quietenHubs(whole);
    m_diagram = placedBy(m_topology.design().layout, std::move(whole), m_unplaced.wires.size(),
                         {formerUnplaced, m_diagram.nodes});
}

} // namespace hearth
