#include "core/infrastructure/arrows.h"

#include "core/infrastructure/captions.h"
#include "core/text/tr.h"
#include <unordered_map>

namespace hearth::infrastructure {
namespace {

using reach::Flow;
using Ends = std::pair<ElementId, ElementId>;

bool isHostOfTraffic(const Resource *object)
{
    return object->kind == kinds::server || object->kind == kinds::loadBalancer;
}

QStringList wordsFor(const Flow &flow)
{
    QStringList words;
    for (const Flow::Service &service : flow.services)
        words << service.toString();
    return flow.mayBeMore ? words << "?" : words;
}

class ArrowBuilder
{
public:
    ArrowBuilder(View &view, const reach::Tracer &tracer)
        : m_view(view)
        , m_flows(tracer)
    {
    }

    void run()
    {
        keepOnlyHosts();
        frameLikeServers();
        if (!findFlows())
            return;
        for (const auto &[from, to] : std::as_const(m_sidePairs))
            addBetween(m_sides[from], m_sides[to], {from, to});
    }

private:
    /// Such a subnet can still be an end of a new arrow.
    bool isVacant(const Node &node) const
    {
        return node.kind == kinds::subnet
            && m_view.deployment->plan().assignmentsOn(*m_view.members[node.id].first()).isEmpty();
    }

    /// Where only some servers of a subnet have the same groups, those get a frame, and so share
    /// arrows.
    void frameLikeServers()
    {
        constexpr qsizetype fewest = 4;
        QHash<ElementId, qsizetype> servers;
        QMap<QString, QList<ElementId>> alike;
        for (const Node &node : m_diagram.nodes) {
            if (node.kind != kinds::server || sideOf(node) == node.id)
                continue;
            ++servers[node.frame];
            if (!groupsOn(node).isEmpty())
                alike[groupsOn(node) + ' ' + node.frame.toString()] << node.id;
        }
        for (const QList<ElementId> &cards : std::as_const(alike)) {
            const Node first = m_diagram.nodes.at(cards.first());
            if (cards.size() < fewest || cards.size() == servers[first.frame])
                continue;
            const ElementId id("like " + first.id.toString());
            m_diagram.nodes.put({.id = id,
                                 .kind = kinds::securityGroup,
                                 .name = groupsOn(first),
                                 .summary = Tr::tr("servers with these groups"),
                                 .frame = first.frame,
                                 .depth = first.depth,
                                 .role = Role::Frame,
                                 .hue = Hue::Amber,
                                 .coloured = true});
            m_divided << first.frame;
            for (const ElementId &card : cards) {
                m_diagram.nodes.edit(card).frame = id;
                ++m_diagram.nodes.edit(card).depth;
            }
        }
    }

    static QString groupsOn(const Node &card)
    {
        QStringList names;
        for (const Chip &chip : card.chips) {
            if (chip.kind == kinds::securityGroup)
                names << chip.text;
        }
        return names.join(", ");
    }

    void keepOnlyHosts()
    {
        QSet<ElementId> kept;
        for (const Node &node : m_diagram.nodes) {
            QSet<QString> seen;
            for (const Resource *member : m_view.members.value(node.id)) {
                // Two of a sort, so that what members send each other shows too.
                if (const QString traits
                    = isHostOfTraffic(member) ? m_flows.traitsOf(*member) : QString();
                    !traits.isEmpty()
                    && (!seen.contains(traits) || m_samples[node.id].size() == 1)) {
                    seen << traits;
                    m_samples[node.id] << member;
                }
            }
            for (const Node *each = m_samples.contains(node.id) || isVacant(node) ? &node : nullptr;
                 each; each = m_diagram.nodes.find(each->frame))
                kept << each->id;
        }
        m_diagram.nodes.removeIf([&](const Node &node) { return !kept.contains(node.id); });
        m_diagram.nodes.editEach([](Node &node) {
            node.chips.removeIf([](const Chip &chip) {
                return chip.kind != kinds::securityGroup && chip.kind != kinds::floatingIp
                    && chip.kind != kinds::module;
            });
        });
        m_diagram.nodes.put({.id = internetNode,
                             .kind = kinds::externalNetwork,
                             .name = Tr::tr("Internet"),
                             .summary = Tr::tr("any public address"),
                             .hue = Hue::Teal});
        m_samples.insert(internetNode, {nullptr});
    }

    /// A load balancer sends only to its members, so it is never grouped with the servers beside
    /// it.
    ElementId sideOf(const Node &node) const
    {
        const KindId around = node.frame ? m_diagram.nodes.at(node.frame).kind : KindId();
        const bool shares = around == kinds::securityGroup
            || (around == kinds::subnet && !m_divided.contains(node.frame));
        return shares && node.kind != kinds::loadBalancer ? node.frame : node.id;
    }

    bool findFlows()
    {
        constexpr qsizetype mostNeighbours = 300;
        QList<ElementId> cards;
        QHash<ElementId, QList<ElementId>> byDomain;
        QHash<ElementId, QSet<ElementId>> domains;
        for (const Node &node : m_diagram.nodes) {
            if (!m_samples.contains(node.id))
                continue;
            cards << node.id;
            m_sides[sideOf(node)] << node.id;
            for (const Resource *host : m_samples[node.id])
                domains[node.id] += host ? m_flows.domainsOf(*host) : QSet<ElementId>();
            for (const ElementId &domain : std::as_const(domains[node.id])) {
                if ((byDomain[domain] << node.id).size() <= mostNeighbours)
                    continue;
                m_view.refusal
                    = Tr::tr("Traffic is not drawn, since routers join more than %1 servers and "
                             "repeated groups. Use “hearth reach” to check two of them.")
                          .arg(mostNeighbours);
                return false;
            }
        }
        QHash<ElementId, qsizetype> order;
        for (const ElementId &card : std::as_const(cards))
            order.insert(card, order.size());
        for (const ElementId &from : std::as_const(cards)) {
            QSet<ElementId> near = {internetNode};
            for (const ElementId &domain : std::as_const(domains[from]))
                near += QSet(byDomain[domain].cbegin(), byDomain[domain].cend());
            QList<ElementId> others = from == internetNode ? cards : near.values();
            std::ranges::sort(others, {}, [&](const ElementId &id) { return order[id]; });
            for (const ElementId &to : std::as_const(others))
                findFlow(from, to);
        }
        return true;
    }

    void findFlow(const ElementId &from, const ElementId &to)
    {
        Flow flow;
        for (const Resource *sender : m_samples[from]) {
            for (const Resource *receiver : m_samples[to])
                flow += sender == receiver ? Flow() : m_flows.between(sender, receiver);
        }
        if (flow.isEmpty())
            return;
        m_found[{from, to}] = flow;
        const Ends sides(sideOf(m_diagram.nodes.at(from)), sideOf(m_diagram.nodes.at(to)));
        if (!m_seenSides.contains(sides))
            m_sidePairs << sides;
        m_seenSides << sides;
    }

    /// Takes what every sender has to every receiver out of the flows between them.
    Flow takeCommon(const QList<ElementId> &senders, const QList<ElementId> &receivers)
    {
        QList<Flow *> flows;
        for (const ElementId &from : senders) {
            for (const ElementId &to : receivers) {
                if (from != to || m_samples[from].size() > 1)
                    flows << &m_found[{from, to}];
            }
        }
        Flow common{flows.isEmpty() ? QList<Flow::Service>() : flows.first()->services,
                    !flows.isEmpty()};
        for (const Flow *flow : std::as_const(flows)) {
            common.services.removeIf(
                [&](const Flow::Service &service) { return !flow->services.contains(service); });
            common.mayBeMore &= flow->mayBeMore;
        }
        for (Flow *flow : common.isEmpty() ? QList<Flow *>() : flows) {
            flow->services.removeIf(
                [&](const Flow::Service &service) { return common.services.contains(service); });
            flow->mayBeMore &= !common.mayBeMore;
            common += Flow{.causes = flow->causesOf(common.services)};
        }
        return common;
    }

    void addBetween(const QList<ElementId> &senders, const QList<ElementId> &receivers,
                    const Ends &sides)
    {
        const auto endFor = [](const QList<ElementId> &cards, const ElementId &side) {
            return cards.size() > 1 ? side : cards.first();
        };
        add(endFor(senders, sides.first), endFor(receivers, sides.second),
            takeCommon(senders, receivers));
        // Inside one subnet, “from all others” is worth an arrow only if there are several.
        const qsizetype fewest = sides.first == sides.second ? 3 : 2;
        for (const ElementId &to : senders.size() >= fewest ? receivers : QList<ElementId>())
            add(sides.first, to, takeCommon(senders, {to}));
        for (const ElementId &from : receivers.size() >= fewest ? senders : QList<ElementId>())
            add(from, sides.second, takeCommon({from}, receivers));
        for (const ElementId &from : senders) {
            for (const ElementId &to : receivers)
                add(from, to, takeCommon({from}, {to}));
        }
    }

    void add(const ElementId &from, const ElementId &to, const Flow &flow)
    {
        constexpr qsizetype lineLength = 14;
        constexpr qsizetype mostLines = 5;
        if (flow.isEmpty())
            return;
        const QStringList words = wordsFor(flow);
        const Node &sender = m_diagram.nodes.at(from);
        const Node &receiver = m_diagram.nodes.at(to);
        const bool exposed = from == internetNode
            && std::ranges::any_of(flow.services, [](const Flow::Service &service) {
                                 return !service.partly && !service.unsure;
                             });
        m_view.flows.append({from, to, words.join(", "), exposed});
        if (from == to) {
            Node &node = m_diagram.nodes.edit(from);
            if (node.isFrame())
                node.summary
                    = Tr::tr("%1 · among its servers: %2").arg(node.summary, words.join(", "));
            else
                node.details += wrapped(
                    QStringList{Tr::tr("among themselves: %1").arg(words.first())} + words.mid(1),
                    36);
            return;
        }
        QStringList label = wrapped(words, lineLength);
        if (label.size() > mostLines) {
            const qsizetype shown = label.first(mostLines - 1).join(", ").count(", ") + 1;
            label = label.first(mostLines - 1) << Tr::tr("and %1 more").arg(words.size() - shown);
        }
        const Wire::Meaning meaning = std::ranges::all_of(flow.services, &Flow::Service::unsure)
            ? Wire::Meaning::UnknownTraffic
            : exposed ? Wire::Meaning::TrafficFromAnywhere
                      : Wire::Meaning::Traffic;
        // An arrow that starts at the edge of the frame around its head shares no trunk.
        const bool isInside = m_diagram.isWithin(sender, to) || m_diagram.isWithin(receiver, from);
        const Link link{from, {}, to};
        m_diagram.wires.append(
            {.link = link,
             .from = from,
             .to = to,
             .resource = {},
             .hue = to == internetNode ? Hue::Teal : Hue::Blue,
             .shown = Wire::Shown::Always,
             .reason = Tr::tr("%1 to %2: %3").arg(sender.name, receiver.name, words.join(", ")),
             .meaning = meaning,
             .bundle
             = isInside || from == internetNode ? QString() : to.toString() + ' ' + words.join(' '),
             .label = label});
        for (const Flow::Cause &cause : flow.causes) {
            if (m_view.deployment->drawnAs(*cause.object)
                && !m_view.causes[link].contains(cause.object->drawn()))
                m_view.causes[link] << cause.object->drawn();
        }
    }

    View &m_view;
    Diagram &m_diagram = m_view.diagram;
    const reach::Flows m_flows;
    QHash<ElementId, QList<const Resource *>> m_samples;
    QHash<ElementId, QList<ElementId>> m_sides; // The cards of each subnet, or a card by itself.
    std::unordered_map<Ends, Flow, decltype([](const Ends &ends) { return qHash(ends); })>
        m_found; // Its entries never move.
    QSet<ElementId> m_divided; // The subnets that hold frames.
    QList<Ends> m_sidePairs;
    QSet<Ends> m_seenSides;
};

} // namespace

void addArrows(View &view, const reach::Tracer &tracer)
{
    ArrowBuilder(view, tracer).run();
}

} // namespace hearth::infrastructure
