#include "core/catalog/wellknown.h"
#include "core/diagram/cardtext.h"
#include "core/diagram/diagram.h"
#include "core/diagram/nesting.h"
#include "core/diagram/summary.h"
#include "core/model/scopes.h"
#include "core/model/structure.h"
#include "core/text/tr.h"

namespace hearth {
namespace {

class DiagramBuilder
{
public:
    enum class Detail { Shapes, All };

    DiagramBuilder(const Topology &topology, Detail detail)
        : m_topology(topology)
    {
        if (detail == Detail::All)
            m_scopes.emplace(m_topology);
    }

    Diagram run()
    {
        m_diagram.nodes.reserve(m_design.layout.size());
        m_diagram.hosts.reserve(m_design.resources.size());
        m_diagram.wires.reserve(m_topology.links().size());
        for (const Resource &resource : m_design.resources)
            addNodeOrFold(resource);
        for (const Resource &resource : m_design.resources)
            addChips(resource);
        for (const Link &link : m_topology.links())
            addWire(link);
        m_linkWires = m_diagram.wires.size();
        if (m_scopes)
            addValueWires();
        quietenHubs();
        return m_diagram;
    }

    qsizetype linkWires() const { return m_linkWires; }

    Diagram redescribe(Diagram diagram, const QList<ElementId> &resources) const
    {
        for (const ElementId &id : resources) {
            const ElementId node = diagram.nodeFor(id);
            describe(diagram.nodes.edit(node), m_design.resources.at(node));
        }
        return diagram;
    }

private:
    /// A wire that lacks an end stays a card, so that it can be seen and mended.
    bool isWire(const Resource &resource) const
    {
        const auto isSet = [&](const PropertyKey &end) { return m_design.linked(resource, end); };
        return resource.type().role == Role::Wire
            && std::ranges::all_of(resource.type().ends, isSet);
    }

    ElementId cardAt(const Resource &wire, int end) const
    {
        return m_topology.cardOf(wire.link(wire.type().ends[end]));
    }

    void addNodeOrFold(const Resource &resource)
    {
        const ElementId host
            = isWire(resource) ? cardAt(resource, 0) : m_topology.cardOf(resource.id);
        if (host != resource.id) {
            m_diagram.hosts.insert(resource.id, host);
            return;
        }
        const Kind &kind = resource.type();
        Node node{resource.id, resource.kind, resource.name};
        node.role = kind.role;
        node.rect.setSize(metrics::card);
        if (resource.known<bool>(keys::collapsed) == true)
            node.collapsed = node.rect.size();
        if (m_scopes)
            describe(node, resource);
        m_diagram.nodes.put(std::move(node));
    }

    void describe(Node &node, const Resource &resource) const
    {
        const qsizetype chosen
            = hueNames.indexOf(resource.known<QString>(keys::colour).value_or(QString()));
        node.coloured = chosen >= 0;
        node.hue = node.coloured ? Hue(chosen) : resource.type().hue;
        if (node.isAnnotation()) {
            node.summary = resource.known<QString>(keys::text).value_or("");
            return;
        }

        node.summary = summaryOf(m_topology, workedOut(resource));
        node.repeat = resource.kind == kinds::cloudConfig ? QString() : repeatLabel(resource);
        node.conditional = !m_scopes->termsOf(resource.id).isEmpty();
        node.absent = isAbsent(resource.id);
        node.existing = resource.isExisting();
        if (const auto used = resource.kind == kinds::subnet && !node.existing && !node.collapsed
                ? addressesUsedOn(resource)
                : std::nullopt) {
            if (const QString use = addressUse(workedOut(resource), *used); !use.isEmpty())
                node.summary += " · " + use;
        }
    }

    /// Evaluates an imported resource's values, since a card has room only for the results.
    Resource workedOut(Resource resource) const
    {
        if (!resource.source)
            return resource;
        resource.properties.transform([this](const Expression &value) {
            if (value.isConstant() || (value.target() && !m_known.contains(value.target())))
                return value;
            const Result<Expression> result = evaluate(value, m_known);
            return result && result->isConstant() ? *result : value;
        });
        return resource;
    }

    QString repeatLabel(const Resource &resource) const
    {
        const Resource *repeater = m_design.resources.find(m_scopes->repeatOf(resource.id));
        if (!repeater)
            return {};
        const auto members = memberKeys(*repeater, m_known);
        return "×" + (members ? QString::number(members->size()) : "N")
            + (repeater->kind == kinds::autoscalingGroup ? "+" : "");
    }

    /// Not known where a module has the subnet as its input.
    std::optional<qsizetype> addressesUsedOn(const Resource &subnet) const
    {
        qsizetype used = 0;
        for (const Link &link : m_topology.linksTo(subnet.id)) {
            const Resource &user = m_design.resources.at(link.holder);
            const Resource *repeater = m_design.resources.find(m_scopes->repeatOf(user.id));
            const auto members = repeater && !m_scopes->repeatOf(subnet.id)
                ? memberKeys(*repeater, m_known)
                : QStringList{QString()};
            if (user.module || !members)
                return {};
            if ((user.kind == kinds::port || user.kind == kinds::loadBalancer)
                && !isAbsent(user.id))
                used += members->size();
        }
        return used;
    }

    bool isAbsent(const ElementId &id) const
    {
        if (!m_scopes)
            return false;
        const auto isFalse = [this](const Expression &term) {
            const Result<Expression> value = evaluate(term, m_known);
            return value && *value == expr::Boolean{false};
        };
        const Resource *repeater = m_design.resources.find(m_scopes->repeatOf(id));
        return std::ranges::any_of(m_scopes->termsOf(id), isFalse)
            || (repeater && memberKeys(*repeater, m_known) == QStringList());
    }

    void addChips(const Resource &resource)
    {
        // A balancer shows the certificates of its listeners.
        if ((resource.type().role != Role::Card && resource.kind != kinds::listener)
            || !m_diagram.nodes.contains(m_diagram.nodeFor(resource.id)))
            return;
        for (const Property &property : resource.type().properties) {
            if (!property.isLink() || !resource.has(property.key) || !resource.uses(property)
                || catalog::kind(property.link).role != Role::Chip)
                continue;
            for (const Expression &item : resource.value(property.key).items())
                addChip(m_diagram.nodes.edit(m_diagram.nodeFor(resource.id)),
                        {property.link, brief(m_design, item), {}, isAbsent(item.target())});
        }
    }

    void addWire(const Link &link)
    {
        const Resource &holder = m_design.resources.at(link.holder);
        const Kind &target = m_design.resources.at(link.target).type();
        if (isWire(holder)) {
            if (link.key == holder.type().ends[0]) {
                m_diagram.wires.append({link, cardAt(holder, 0), cardAt(holder, 1), holder.id,
                                        holder.type().hue, Wire::Shown::Always,
                                        isAbsent(holder.id)});
            }
            return;
        }
        const ElementId from = m_diagram.nodeFor(link.holder);
        const ElementId to = m_diagram.nodeFor(link.target);
        if (from == to)
            return;
        const bool chip = target.role == Role::Chip;
        const bool standsForHolder
            = from != holder.id && (!chip || holder.type().role == Role::Part);
        m_diagram.wires.append({link, from, to, standsForHolder ? holder.id : ElementId(),
                                target.hue, chip ? Wire::Shown::OnSelection : Wire::Shown::Always,
                                isAbsent(holder.id) || isAbsent(link.target)});
    }

    /// Wires from all over a large design to its external network would hide everything else.
    void quietenHubs()
    {
        QHash<ElementId, int> users;
        for (const Wire &wire : std::as_const(m_diagram.wires)) {
            if (m_design.resources.at(wire.to).type().existing)
                ++users[wire.to];
        }
        for (Wire &wire : m_diagram.wires) {
            if (users.value(wire.to) > metrics::mostSpokes)
                wire.shown = Wire::Shown::OnSelection;
        }
    }

    /// A source often joins things by a value where a drawing would have a link.
    void addValueWires()
    {
        if (!m_design.source && m_design.resourcesOf(kinds::native).isEmpty()
            && m_design.resourcesOf(kinds::trunk).isEmpty())
            return;
        QSet<std::pair<ElementId, ElementId>> joined;
        joined.reserve(2 * m_diagram.wires.size());
        for (const Wire &wire : std::as_const(m_diagram.wires))
            joined << std::pair(wire.from, wire.to) << std::pair(wire.to, wire.from);
        for (const Resource &holder : m_design.resources) {
            for (const auto &[key, value] : holder.properties) {
                if (value.isConstant()
                    || (!m_design.source && key != keys::native && key != keys::subPorts))
                    continue;
                const bool ordersOnly
                    = holder.type().property(key)->type == PropertyType::Resources;
                for (const ElementId &id : ordersOnly ? QList<ElementId>() : value.references()) {
                    const Resource *used = m_design.resources.find(id);
                    const std::pair ends(m_diagram.nodeFor(holder.id), m_diagram.nodeFor(id));
                    if (!used || ends.first == ends.second || joined.contains(ends))
                        continue;
                    joined << ends;
                    const bool minor
                        = used->type().role == Role::Chip || holder.kind == kinds::local;
                    m_diagram.wires.append({{holder.id, key, id},
                                            ends.first,
                                            ends.second,
                                            {},
                                            used->type().hue,
                                            minor ? Wire::Shown::OnSelection : Wire::Shown::Always,
                                            isAbsent(holder.id) || isAbsent(id)});
                }
            }
        }
    }

    const Topology &m_topology;
    const Design &m_design = m_topology.design();
    std::optional<Scopes> m_scopes; // Not for shapes alone.
    const KnownValues m_known = m_design.knownValues();
    Diagram m_diagram;
    qsizetype m_linkWires = 0;
};

} // namespace

Diagram buildDiagram(const Design &design)
{
    return DiagramCache(design).diagram();
}

Diagram buildShapes(const Design &design)
{
    const Diagram unplaced = DiagramBuilder(Topology(design), DiagramBuilder::Detail::Shapes).run();
    return placedBy(design.layout, unplaced, unplaced.wires.size());
}

DiagramCache::DiagramCache(const Design &design)
    : m_topology(design)
{
    DiagramBuilder folder(m_topology, DiagramBuilder::Detail::All);
    m_unplaced = folder.run();
    m_linkWires = folder.linkWires();
    m_diagram = placedBy(design.layout, m_unplaced, m_linkWires);
}

void DiagramCache::follow(const Design &design)
{
    const auto changed = changedValuesBetween(m_topology.design(), design);
    const auto isCollapsed = [this](const ElementId &id) {
        return m_diagram.nodes.at(m_diagram.nodeFor(id)).collapsed.has_value();
    };
    if (!changed) {
        *this = DiagramCache(design);
        return;
    }
    const bool isPlacedAlike = design.layout == m_topology.design().layout
        && std::ranges::none_of(*changed, isCollapsed);
    m_topology.setValues(design);
    if (!changed->isEmpty()) {
        const DiagramBuilder folder(m_topology, DiagramBuilder::Detail::All);
        m_unplaced = folder.redescribe(std::move(m_unplaced), *changed);
        if (isPlacedAlike)
            m_diagram = folder.redescribe(std::move(m_diagram), *changed);
    }
    if (!isPlacedAlike)
        m_diagram = placedBy(design.layout, m_unplaced, m_linkWires);
}

} // namespace hearth
