#include "core/catalog/wellknown.h"
#include "core/diagram/diagram.h"
#include "core/diagram/summary.h"
#include "core/model/scopes.h"

namespace hearth {
namespace {

/// Core has no fonts, so a chip's width is an estimate, and the painter elides to fit it.
void addChip(Node &card, const KindId &kind, const QString &text, bool absent)
{
    constexpr int margin = 10;
    constexpr int spacing = 4;
    constexpr int height = metrics::chipRow - spacing;
    constexpr int right = metrics::card.width() - margin;

    if (std::ranges::any_of(card.chips,
                            [&](const Chip &c) { return c.kind == kind && c.text == text; }))
        return;
    const int width = std::min(30 + int(text.size()) * 13 / 2, right - margin);
    QPoint place(margin, metrics::card.height() - spacing);
    if (!card.chips.isEmpty()) {
        const QRect last = card.chips.last().rect;
        const int next = last.x() + last.width() + spacing;
        place = next + width <= right ? QPoint(next, last.y())
                                      : QPoint(margin, last.y() + metrics::chipRow);
    }
    card.chips.append({kind, text, {place, QSize(width, height)}, absent});
    card.rect.setHeight(place.y() + height + margin);
}

class Folder
{
public:
    explicit Folder(const Design &design)
        : m_topology(design)
    {
    }

    Diagram run()
    {
        for (const Resource &resource : m_design.resources)
            addNodeOrFold(resource);
        for (const Resource &resource : m_design.resources)
            addChips(resource);
        for (const Link &link : m_topology.links())
            addWire(link);
        nest();
        if (m_design.source)
            addValueWires();
        return m_diagram;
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
        Node node{resource.id, resource.kind, resource.name,
                  summaryOf(m_topology, workedOut(resource)), m_design.layout.value(resource.id)};
        node.rect.setSize(node.isFrame() ? node.rect.size().expandedTo(metrics::smallestFrame)
                                         : metrics::card);
        node.repeat = resource.kind == kinds::cloudConfig ? QString() : repeatLabel(resource);
        node.conditional = !m_scopes.termsOf(resource.id).isEmpty();
        node.absent = isAbsent(resource.id);
        node.existing = resource.isExisting();
        if (const auto used = resource.kind == kinds::subnet && !node.existing
                ? addressesUsedOn(resource)
                : std::nullopt) {
            if (const QString use = addressUse(workedOut(resource), *used); !use.isEmpty())
                node.summary += " · " + use;
        }
        m_diagram.nodes.put(node);
    }

    /// Sources compute much, and a card has room only for the results.
    Resource workedOut(Resource resource) const
    {
        if (!resource.source)
            return resource;
        resource.properties.transform([this](const Expression &value) {
            const Result<Expression> result = evaluate(value, m_known);
            return result && result->isConstant() ? *result : value;
        });
        return resource;
    }

    QString repeatLabel(const Resource &resource) const
    {
        const Resource *repeater = m_design.resources.find(m_scopes.repeatOf(resource.id));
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
            const Resource *repeater = m_design.resources.find(m_scopes.repeatOf(user.id));
            const auto members = repeater && !m_scopes.repeatOf(subnet.id)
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
        const auto isFalse = [this](const Expression &term) {
            const Result<Expression> value = evaluate(term, m_known);
            return value && *value == form::Boolean{false};
        };
        const Resource *repeater = m_design.resources.find(m_scopes.repeatOf(id));
        return std::ranges::any_of(m_scopes.termsOf(id), isFalse)
            || (repeater && memberKeys(*repeater, m_known) == QStringList());
    }

    void addChips(const Resource &resource)
    {
        if (resource.type().role != Role::Card)
            return;
        for (const Property &property : resource.type().properties) {
            if (!property.isLink() || !resource.uses(property)
                || catalog::kind(property.link).role != Role::Chip)
                continue;
            for (const Expression &item : resource.value(property.key).items())
                addChip(m_diagram.nodes.edit(m_diagram.nodeFor(resource.id)), property.link,
                        brief(m_design, item), isAbsent(item.target()));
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

    void nest()
    {
        ElementList<Node> &nodes = m_diagram.nodes;
        for (Wire &wire : m_diagram.wires) {
            const Node frame = nodes.at(wire.to);
            Node &node = nodes.edit(wire.from);
            const bool placed
                = m_design.layout.contains(node.id) && m_design.layout.contains(frame.id);
            if (placed && frame.isFrame() && !node.frame && frame.rect.contains(node.anchor())) {
                node.frame = frame.id;
                wire.shown = Wire::Shown::Never;
            }
        }
        nodes.editEach([&](Node &node) {
            for (const Node *inner = &node; inner->frame; inner = nodes.find(inner->frame)) {
                nodes.edit(inner->frame).rect |= inner->rect + metrics::framePadding;
                ++node.depth;
            }
        });
    }

    /// A source often joins things by a value where a drawing would have a link.
    void addValueWires()
    {
        QSet<std::pair<ElementId, ElementId>> joined;
        for (const Wire &wire : std::as_const(m_diagram.wires))
            joined << std::pair(wire.from, wire.to) << std::pair(wire.to, wire.from);
        for (const Resource &holder : m_design.resources) {
            for (const auto &[key, value] : holder.properties) {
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

    const Topology m_topology;
    const Design &m_design = m_topology.design();
    const Scopes m_scopes{m_topology};
    const KnownValues m_known = m_design.knownValues();
    Diagram m_diagram;
};

} // namespace

Diagram fold(const Design &design)
{
    return Folder(design).run();
}

} // namespace hearth
