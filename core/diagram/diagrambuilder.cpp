#include "core/diagram/diagrambuilder.h"

#include "core/catalog/wellknown.h"
#include "core/diagram/cardtext.h"
#include "core/diagram/summary.h"

namespace hearth {

DiagramBuilder::DiagramBuilder(const Topology &topology, const std::optional<Details> &details)
    : m_topology(topology)
    , m_design(topology.design())
    , m_details(details)
{
}

/// A wire that lacks an end stays a card, so that it can be seen and mended.
bool DiagramBuilder::isWire(const Resource &resource) const
{
    const auto isSet = [&](const PropertyKey &end) { return m_design.linked(resource, end); };
    return resource.type().role == Role::Wire && std::ranges::all_of(resource.type().ends, isSet);
}

ElementId DiagramBuilder::cardAt(const Resource &wire, int end) const
{
    return m_topology.cardOf(wire.link(wire.type().ends[end]));
}

ElementId DiagramBuilder::hostOf(const ElementId &id) const
{
    const Resource &resource = m_design.resources.at(id);
    return isWire(resource) ? cardAt(resource, 0) : m_topology.cardOf(id);
}

Node DiagramBuilder::nodeOf(const ElementId &id) const
{
    const Resource &resource = m_design.resources.at(id);
    Node node{id, resource.kind, resource.name};
    node.role = resource.type().role;
    node.rect.setSize(metrics::card);
    if (resource.known<bool>(keys::collapsed) == true)
        node.collapsed = node.rect.size();
    if (m_details)
        describe(node, resource);

    QList<ElementId> folded = m_topology.allPartsOf(id) << id;
    std::ranges::sort(folded, {},
                      [this](const ElementId &each) { return m_design.resources.indexOf(each); });
    for (const ElementId &each : std::as_const(folded))
        addChips(node, m_design.resources.at(each));
    return node;
}

void DiagramBuilder::describe(Node &node, const Resource &resource) const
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
    node.conditional = !m_details->scopes.termsOf(resource.id).isEmpty();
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
Resource DiagramBuilder::workedOut(Resource resource) const
{
    if (!resource.source)
        return resource;
    resource.properties.transform([this](const Expression &value) {
        if (value.isConstant() || (value.target() && !m_details->known.contains(value.target())))
            return value;
        const Result<Expression> result = evaluate(value, m_details->known);
        return result && result->isConstant() ? *result : value;
    });
    return resource;
}

QString DiagramBuilder::repeatLabel(const Resource &resource) const
{
    const Resource *repeater = m_design.resources.find(m_details->scopes.repeatOf(resource.id));
    if (!repeater)
        return {};
    const auto members = memberKeys(*repeater, m_details->known);
    return "×" + (members ? QString::number(members->size()) : "N")
        + (repeater->kind == kinds::autoscalingGroup ? "+" : "");
}

/// Not known where a module has the subnet as its input.
std::optional<qsizetype> DiagramBuilder::addressesUsedOn(const Resource &subnet) const
{
    qsizetype used = 0;
    for (const Link &link : m_topology.linksTo(subnet.id)) {
        const Resource &user = m_design.resources.at(link.holder);
        const Resource *repeater = m_design.resources.find(m_details->scopes.repeatOf(user.id));
        const auto members = repeater && !m_details->scopes.repeatOf(subnet.id)
            ? memberKeys(*repeater, m_details->known)
            : QStringList{QString()};
        if (user.module || !members)
            return {};
        if ((user.kind == kinds::port || user.kind == kinds::loadBalancer) && !isAbsent(user.id))
            used += members->size();
    }
    return used;
}

bool DiagramBuilder::isAbsent(const ElementId &id) const
{
    if (!m_details)
        return false;
    const auto isFalse = [this](const Expression &term) {
        const Result<Expression> value = evaluate(term, m_details->known);
        return value && *value == expr::Boolean{false};
    };
    const Resource *repeater = m_design.resources.find(m_details->scopes.repeatOf(id));
    return std::ranges::any_of(m_details->scopes.termsOf(id), isFalse)
        || (repeater && memberKeys(*repeater, m_details->known) == QStringList());
}

void DiagramBuilder::addChips(Node &card, const Resource &resource) const
{
    // A balancer shows the certificates of its listeners.
    if (resource.type().role != Role::Card && resource.kind != kinds::listener)
        return;
    for (const Property &property : resource.type().properties) {
        if (!property.isLink() || !resource.has(property.key) || !resource.uses(property)
            || catalog::kind(property.link).role != Role::Chip)
            continue;
        for (const Expression &item : resource.value(property.key).items())
            addChip(card, {property.link, brief(m_design, item), {}, isAbsent(item.target())});
    }
}

void DiagramBuilder::addLinkWires(QList<Wire> &wires, const ElementId &holder) const
{
    const Resource &resource = m_design.resources.at(holder);
    const Kind &kind = resource.type();
    const bool isAWire = isWire(resource);
    const ElementId from = hostOf(holder);
    for (const Link &link : m_topology.linksFrom(holder)) {
        if (isAWire) {
            if (link.key == kind.ends[0])
                wires.append({link, from, cardAt(resource, 1), holder, kind.hue,
                              Wire::Shown::Always, isAbsent(holder)});
        } else if (const ElementId to = hostOf(link.target); from != to) {
            const Kind &target = m_design.resources.at(link.target).type();
            const bool chip = target.role == Role::Chip;
            const bool standsForHolder = from != holder && (!chip || kind.role == Role::Part);
            wires.append({link, from, to, standsForHolder ? holder : ElementId(), target.hue,
                          chip ? Wire::Shown::OnSelection : Wire::Shown::Always,
                          isAbsent(holder) || isAbsent(link.target)});
        }
    }
}

void DiagramBuilder::addValueWires(Diagram &diagram) const
{
    QList<Link> uses = m_topology.mentions();
    // The link wires show only the two ends of a resource that is a wire.
    for (const Wire &wire : std::as_const(diagram.wires)) {
        if (!m_design.source || !wire.resource)
            continue;
        const std::span links = m_topology.linksFrom(wire.resource);
        if (links.size() > 2 && isWire(m_design.resources.at(wire.resource)))
            std::ranges::copy(links, std::back_inserter(uses));
    }
    uses.removeIf([this](const Link &use) {
        return !m_design.resources.contains(use.target)
            || (!m_design.source && use.key != keys::native && use.key != keys::subPorts)
            || m_design.resources.at(use.holder).type().property(use.key)->type
            == PropertyType::Resources;
    });
    if (uses.isEmpty())
        return;
    std::ranges::stable_sort(
        uses, {}, [this](const Link &use) { return m_design.resources.indexOf(use.holder); });
    QSet<std::pair<ElementId, ElementId>> joined;
    joined.reserve(2 * diagram.wires.size());
    for (const Wire &wire : std::as_const(diagram.wires))
        joined << std::pair(wire.from, wire.to) << std::pair(wire.to, wire.from);
    for (const Link &use : std::as_const(uses)) {
        const std::pair ends(diagram.nodeFor(use.holder), diagram.nodeFor(use.target));
        if (ends.first == ends.second || joined.contains(ends))
            continue;
        joined << ends;
        const Kind &used = m_design.resources.at(use.target).type();
        const bool minor
            = used.role == Role::Chip || m_design.resources.at(use.holder).kind == kinds::local;
        diagram.wires.append({use,
                              ends.first,
                              ends.second,
                              {},
                              used.hue,
                              minor ? Wire::Shown::OnSelection : Wire::Shown::Always,
                              isAbsent(use.holder) || isAbsent(use.target)});
    }
}

} // namespace hearth
