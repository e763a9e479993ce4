#include "core/reach/trafficedits.h"

#include "core/edits/connections.h"
#include "core/edits/creation.h"
#include "core/edits/fixes.h"
#include "core/edits/naming.h"
#include "core/edits/removal.h"
#include "core/model/securityrule.h"
#include "core/reach/ends.h"
#include "core/reach/openings.h"
#include "core/text/tr.h"

namespace hearth::reach {
namespace {

using namespace expr;

/// A group whose name ends in this was made for arrows, and is deleted with its last arrow.
const QString trafficSuffix = "_traffic";

Diagnostic trafficRefusal(const QString &summary, const QString &remedy = {})
{
    return {.code = "cannot-connect", .summary = summary, .remedy = remedy};
}

Design withListener(const Design &view, const ElementId &balancer, const Traffic &traffic,
                    const std::optional<Cidr> &only)
{
    constexpr int httpPort = 80;
    const QString protocol = traffic.protocol != Protocol::Tcp ? "UDP"
        : traffic.first == httpPort                            ? "HTTP"
                                                               : "TCP";
    auto [design, listener] = addPart(view, balancer, kinds::listener);
    design.resources.edit(listener).set(keys::protocolPort, Number{double(traffic.first)});
    if (only)
        design.resources.edit(listener).set(keys::allowedCidrs, List{{Text{only->toString()}}});
    for (const ElementId &id : Topology(design).allPartsOf(listener) + QList{listener}) {
        Resource &part = design.resources.edit(id);
        if (part.kind == kinds::monitor)
            part.set(keys::type, Text{protocol == "UDP" ? "UDP-CONNECT" : protocol});
        else
            part.set(keys::protocol, Text{protocol});
    }
    return nameAfterContext(design, listener);
}

/// Each step edits the design and works out its deployment again, for the next step to read.
class TrafficOpener
{
public:
    TrafficOpener(const Design &design, const TrafficWish &wish)
        : m_wish(wish)
    {
        take(design);
    }

    AllowedTraffic run()
    {
        const Design before = m_design;
        if (!from() && !objectAt(m_wish.to))
            throw trafficRefusal(
                Tr::tr("Both ends of this traffic are the internet"),
                Tr::tr("Start or end it at a server, a load balancer or a subnet."));
        const QList<ElementId> targets = hostsAt(m_wish.to);
        for (const ElementId &target : targets) {
            if (!target)
                openOutbound({Peer::Sort::Internet, Tr::tr("the internet"), everywhere()});
            else if (objectAt(target)->kind == kinds::loadBalancer)
                openListener(target);
            else
                openServer(target);
        }
        return reported(targets.first(), m_design == before);
    }

private:
    static Cidr everywhere() { return *Cidr::parse("0.0.0.0/0"); }

    void take(const Design &design)
    {
        m_design = design;
        m_tracer.reset();
        m_deployment.emplace(design, design.importedFrom().value_or(Target::Hcl),
                             m_wish.environment, Extent::Possible);
        m_tracer.emplace(*m_deployment);
    }

    void apply(const Fix &fix, const Resource &object)
    {
        if (!fix) {
            throw trafficRefusal(
                Tr::tr("Hearth cannot allow this traffic for %1 automatically").arg(object.name),
                Tr::tr("Add the rule to one of its security groups yourself."));
        }
        take(fix.apply(m_design));
    }

    /// Null for the internet. The pointer is valid until the next edit.
    const Resource *objectAt(const ElementId &id) const
    {
        if (!id)
            return nullptr;
        const ElementList<Resource> &objects = m_deployment->design().resources;
        const auto found = std::ranges::find_if(objects, [&](const Resource &object) {
            return (objects.contains(id) ? object.id : object.drawn()) == id
                && isTrafficEnd(object.kind);
        });
        if (found == objects.end())
            throw trafficRefusal(
                Tr::tr("%1 is not deployed in this environment").arg(m_design.findName(id)));
        return found->kind == kinds::externalNetwork ? nullptr : &*found;
    }

    const Resource *from() const { return objectAt(m_wish.from); }

    /// The end itself or, for a subnet, its servers. A repeated server counts once.
    QList<ElementId> hostsAt(const ElementId &end) const
    {
        const Resource *object = objectAt(end);
        if (!object || object->kind != kinds::subnet)
            return {object ? object->id : ElementId()};
        QList<ElementId> hosts;
        QSet<ElementId> drawn;
        for (const AddressAssignment &assignment : m_deployment->plan().assignmentsOn(*object)) {
            if (const Resource &user = m_deployment->userOf(*assignment.holder);
                user.kind == kinds::server && !drawn.contains(user.drawn())) {
                hosts << user.id;
                drawn << user.drawn();
            }
        }
        if (hosts.isEmpty())
            throw trafficRefusal(Tr::tr("The subnet %1 has no server").arg(object->name),
                                 Tr::tr("Put a server into the subnet first."));
        return hosts;
    }

    /// The host's address on a subnet that it shares with the other end or, if that is the
    /// internet, the one with a floating IP. Failing that, its first address.
    AddressAssignment assignmentOf(const Resource &host, const Resource *other) const
    {
        const QList<AddressAssignment> assignments = m_tracer->assignmentsOf(host);
        if (assignments.isEmpty())
            throw trafficRefusal(Tr::tr("%1 has no address yet").arg(host.name),
                                 Tr::tr("Put it into a subnet first."));
        const auto isNear = [&](const AddressAssignment &assignment) {
            return other ? assignment.subnet == other
                    || std::ranges::count(m_tracer->assignmentsOf(*other), assignment.subnet,
                                          &AddressAssignment::subnet)
                        > 0
                         : m_tracer->floatingIpOf(assignment) != nullptr;
        };
        const auto near = std::ranges::find_if(assignments, isNear);
        return near == assignments.end() ? assignments.first() : *near;
    }

    Peer senderAt(const Resource &target) const
    {
        const Resource *source = from();
        if (!source || (source->kind == kinds::loadBalancer && isTransparent(*source)))
            return {Peer::Sort::Internet, Tr::tr("the internet"), everywhere()};
        if (source->kind == kinds::server)
            return Peer::at(*m_deployment, assignmentOf(*source, &target));
        // An amphora sends from an address of its member's subnet.
        const Resource *subnet
            = source->kind == kinds::subnet ? source : assignmentOf(target, source).subnet;
        return {Peer::Sort::Inside, source->name, subnet->known<Cidr>(keys::cidr), nullptr, subnet};
    }

    void giveOwnGroup(const Resource &server, const Resource *other)
    {
        const Resource &port = *assignmentOf(server, other).holder;
        if (openings::ownGroupOf(*m_deployment, port))
            return;
        // Nova gives a server's groups only to the ports that it makes itself.
        const Resource *drawn = m_deployment->drawnAs(port);
        const Resource &user = drawn && drawn->hasForm(Provenance::Form::Own) ? port : server;
        const auto add = [id = user.drawn(), name = server.drawn()](const Design &view) {
            const Added group = addGroupFor(view, name, view.nameOf(name) + trafficSuffix);
            return connected(group.design, id, group.id);
        };
        apply(fixes::edit(*m_deployment, Tr::tr("Add a group"), {&user, &server}, add), server);
    }

    bool letsIn(const Resource &target) const
    {
        const Hop hop = m_tracer->firewall().check(assignmentOf(target, from()), Direction::Inbound,
                                                   senderAt(target), m_wish.traffic);
        return hop.verdict() == Verdict::Open && !hop.partly;
    }

    void openServer(const ElementId &id)
    {
        if (from() && from()->kind == kinds::loadBalancer)
            joinPool(id);
        const bool fromServer = from() && from()->kind == kinds::server;
        if (!letsIn(*objectAt(id))) {
            if (fromServer && m_design.moduleOf(objectAt(id)->drawn()).holds(from()->drawn())
                && m_deployment->isSecured(*assignmentOf(*from(), objectAt(id)).holder) != false)
                giveOwnGroup(*from(), objectAt(id));
            giveOwnGroup(*objectAt(id), from());
            const Resource &target = *objectAt(id);
            apply(openings::allow(*m_deployment, assignmentOf(target, from()), Direction::Inbound,
                                  senderAt(target), m_wish.traffic),
                  target);
        }
        if (fromServer)
            openOutbound(Peer::at(*m_deployment, assignmentOf(*objectAt(id), from())));
    }

    /// Adds an outbound rule if the sender's groups block the traffic. A group without any outbound
    /// rule lets everything out.
    void openOutbound(const Peer &peer)
    {
        if (from()->kind != kinds::server)
            return;
        const Hop hop = m_tracer->firewall().check(assignmentOf(*from(), peer.subnet),
                                                   Direction::Outbound, peer, m_wish.traffic);
        if (hop.verdict() == Verdict::Blocked)
            apply(hop.fix(), *from());
    }

    void joinPool(const ElementId &id)
    {
        const auto isOwn = [&](const Resource *member) {
            return m_tracer->hostOf(*member) == objectAt(id)
                && m_deployment->cardOf(member->link(keys::pool)) == from()->id
                && member->known<int>(keys::protocolPort) == m_wish.traffic.first;
        };
        if (std::ranges::any_of(m_deployment->objects(kinds::poolMember), isOwn))
            return;
        requireOnePort();
        const auto join = [balancer = from()->drawn(), server = objectAt(id)->drawn(),
                           port = double(m_wish.traffic.first)](const Design &view) {
            // A server that is a member already moves to the port.
            Design design = connected(view, balancer, server);
            const Topology topology(design);
            ElementId last;
            for (const Resource *member : design.resourcesOf(kinds::poolMember)) {
                if (topology.cardOf(member->link(keys::pool)) == balancer
                    && topology.cardOf(member->link(keys::port)) == server)
                    last = member->id;
            }
            if (last)
                design.resources.edit(last).set(keys::protocolPort, Number{port});
            return design;
        };
        apply(fixes::edit(*m_deployment, Tr::tr("Add a member"), {from(), objectAt(id)}, join),
              *from());
    }

    void requireOnePort() const
    {
        if (!hasPorts(m_wish.traffic.protocol) || m_wish.traffic.first != m_wish.traffic.last)
            throw trafficRefusal(
                Tr::tr("A load balancer's listener or member has exactly one port"),
                Tr::tr("Choose a service with a single port, such as HTTP."));
    }

    void openListener(const ElementId &id)
    {
        requireOnePort();
        const Resource &balancer = *objectAt(id);
        const Resource *subnet = !from() || from()->kind == kinds::subnet
            ? from()
            : assignmentOf(*from(), &balancer).subnet;
        const std::optional<Cidr> only = subnet ? subnet->known<Cidr>(keys::cidr) : std::nullopt;
        const QList<const Resource *> listeners
            = m_deployment->holders(id, kinds::listener, keys::loadBalancer);
        const auto own = std::ranges::find_if(listeners, [&](const Resource *listener) {
            return balancedTraffic(*listener, *listener) == m_wish.traffic;
        });
        if (own == listeners.end()) {
            apply(fixes::edit(*m_deployment, Tr::tr("Add a listener"), {&balancer},
                              std::bind(withListener, std::placeholders::_1, balancer.drawn(),
                                        m_wish.traffic, only)),
                  balancer);
        } else if ((*own)->has(keys::allowedCidrs)) {
            const auto allow = [listener = (*own)->drawn(),
                                range = only.value_or(everywhere())](Design view) {
                view.resources.edit(listener).include(keys::allowedCidrs, Text{range.toString()});
                return view;
            };
            apply(fixes::edit(*m_deployment, Tr::tr("Allow the range"), {*own}, allow), balancer);
        }
        if (from())
            openOutbound(Peer::at(*m_deployment, assignmentOf(*objectAt(id), from())));
    }

    AllowedTraffic reported(const ElementId &target, bool isUnchanged) const
    {
        const Resource *source = from();
        if (source && source->kind == kinds::subnet) {
            return {m_design,
                    Tr::tr("%1 now accepts %2 from the subnet %3.")
                        .arg(m_wish.to ? objectAt(m_wish.to)->name : Tr::tr("The internet"),
                             m_wish.traffic.toString(), source->name)};
        }
        const Host goal{.object = objectAt(target),
                        .isDirect = !source || source->kind != kinds::loadBalancer};
        const Trace way = m_tracer->trace({source}, goal, m_wish.traffic, Tracer::Depth::Listener);
        const bool isOpen = way.verdict() == Verdict::Open;
        QString report = !isOpen
            ? Tr::tr("%1. %2.").arg(way.headline(), way.decisive().text)
            : (isUnchanged ? Tr::tr("%1 already.") : Tr::tr("%1.")).arg(way.headline());
        const QList<const Resource *> rules = way.hops.last().rules;
        if (!isUnchanged && source && source->kind == kinds::server && target && !rules.isEmpty()
            && !rules.last()->has(keys::remoteGroup))
            report += ' '
                + Tr::tr("The rule admits the whole subnet of %1, since it cannot name a group "
                         "across modules.")
                      .arg(source->name);
        return {m_design, report, isOpen ? Fix() : way.fix()};
    }

    const TrafficWish m_wish;
    Design m_design;
    std::optional<Deployment> m_deployment;
    std::optional<Tracer> m_tracer;
};

Design withoutIdleGroups(const Design &view, const QList<ElementId> &groups)
{
    const Topology topology(view);
    QList<ElementId> idle = groups;
    idle.removeIf([&](const ElementId &id) {
        return !view.nameOf(id).endsWith(trafficSuffix) || !topology.rulesOf(id).isEmpty()
            || !topology.holders(id, kinds::securityGroupRule, keys::remoteGroup).isEmpty();
    });
    return removeElements(view, idle);
}

} // namespace

bool isTrafficEnd(const KindId &kind)
{
    return kind == kinds::server || kind == kinds::loadBalancer || kind == kinds::subnet
        || kind == kinds::externalNetwork;
}

Result<AllowedTraffic> allowTraffic(const Design &design, const TrafficWish &wish)
{
    return attempt([&] { return TrafficOpener(design, wish).run(); });
}

Result<Design> withoutTraffic(const Design &design, const QList<ElementId> &causes)
{
    if (causes.isEmpty()) {
        return trafficRefusal(
            Tr::tr("This traffic is allowed by default, so there is no rule to delete"),
            Tr::tr("A group lets everything out until it has an outbound rule, and a port without "
                   "port security lets everything in."));
    }
    Design result = design;
    for (const ElementId &id : causes) {
        const Module &module = result.moduleOf(id);
        const Resource *cause = module.resources.find(id);
        if (!cause)
            continue;
        const auto isOutbound = [](const Resource *rule) { return isEgress(*rule); };
        if (cause->kind == kinds::securityGroupRule && isEgress(*cause)
            && std::ranges::count_if(Topology(module).rulesOf(cause->link(keys::group)), isOutbound)
                == 1) {
            return trafficRefusal(
                Tr::tr("Without its last outbound rule, %1 would let everything out")
                    .arg(module.nameOf(cause->link(keys::group))),
                Tr::tr("Give it another outbound rule first."));
        }
        const QList<ElementId> groups = cause->links(keys::group) + cause->links(keys::remoteGroup);
        result = fixes::inModule({}, {id}, [id, groups](const Design &view) {
                     return withoutIdleGroups(removeElements(view, {id}), groups);
                 }).apply(result);
    }
    return result;
}

} // namespace hearth::reach
