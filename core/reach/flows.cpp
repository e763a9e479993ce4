#include "core/reach/flows.h"

#include "core/expression/printer.h"
#include "core/model/securityrule.h"
#include "core/text/tr.h"

#include <set>

namespace hearth::reach {
namespace {

/// With the ports that two runs share, since the sender's rules and the receiver's must both hold.
std::set<Traffic> withOverlaps(const QList<Traffic> &runs)
{
    std::set<Traffic> all(runs.begin(), runs.end());
    for (const Traffic &one : runs) {
        for (const Traffic &other : runs) {
            if (one.protocol == other.protocol && one.first < other.first && other.first <= one.last
                && one.last < other.last)
                all.insert({one.protocol, other.first, one.last});
        }
    }
    return all;
}

Flow flowAlong(const Trace &way, const Traffic &traffic)
{
    const bool unsure = way.verdict() == Verdict::Unknown;
    const auto letsIn = [&](const Hop &hop) {
        return hop.verdict() == Verdict::Open && hop.object
            && (hop.object->kind == kinds::listener
                || (!hop.rules.isEmpty() && !isEgress(*hop.rules.first())));
    };
    if (way.verdict() == Verdict::Blocked || (unsure && std::ranges::none_of(way.hops, letsIn)))
        return {.mayBeMore = unsure};
    Flow flow{{{traffic, std::ranges::any_of(way.hops, &Hop::partly), unsure}}};
    for (const Hop &hop : way.hops) {
        if (hop.object
            && (hop.object->kind == kinds::listener || hop.object->kind == kinds::poolMember))
            flow.causes.append({hop.object, traffic});
        for (const Resource *rule : hop.rules) {
            if (isEgress(*rule) == (way.from && !way.to))
                flow.causes.append({rule, traffic});
        }
    }
    return flow;
}

bool mayNameOneHost(const Resource *rule)
{
    constexpr int usualHostBits = 8;
    const auto range = rule->known<Cidr>(keys::remoteCidr);
    return rule->has(keys::remoteCidr) && (!range || range->hostBits() < usualHostBits);
}

} // namespace

QString Flow::Service::toString() const
{
    return (traffic == Traffic() ? Tr::tr("all") : traffic.toString()) + (partly ? "*" : "")
        + (unsure ? "?" : "");
}

Flow &Flow::operator+=(const Flow &more)
{
    for (const Service &service : more.services) {
        const auto covers = [](const Service &wide, const Service &narrow) {
            return wide.traffic.covers(narrow.traffic) && (!wide.partly || narrow.partly)
                && (!wide.unsure || narrow.unsure);
        };
        if (std::ranges::any_of(services, [&](const Service &own) { return covers(own, service); }))
            continue;
        services.removeIf([&](const Service &own) { return covers(service, own); });
        services.insert(std::ranges::upper_bound(std::as_const(services), service)
                            - services.cbegin(),
                        service);
    }
    for (const Cause &cause : more.causes) {
        if (!causes.contains(cause))
            causes << cause;
    }
    mayBeMore = (mayBeMore || more.mayBeMore) && !services.contains(Service());
    return *this;
}

QList<Flow::Cause> Flow::causesOf(const QList<Service> &some) const
{
    QList<Cause> own = causes;
    own.removeIf([&](const Cause &cause) {
        return std::ranges::none_of(
            some, [&](const Service &service) { return service.traffic.covers(cause.traffic); });
    });
    return own;
}

Flows::Flows(const Tracer &tracer)
    : m_tracer(tracer.ignoringGuestRoutes())
    , m_addressesMatter(
          std::ranges::any_of(m_deployment.objects(kinds::securityGroupRule), mayNameOneHost))
{
    // The cloud may have routes between all that exists already, which the empty id stands for.
    for (const Resource &object : m_deployment.design().resources) {
        const bool routes = object.type().role == Role::Frame || object.kind == kinds::router;
        if (routes
            && (object.kind == kinds::providerNetwork
                || m_deployment.mayHaveUnseen(kinds::routerInterface, object)))
            join(object.id, {});
        if (object.kind == kinds::subnet && object.link(keys::network))
            join(object.id, object.link(keys::network));
        for (const AddressAssignment &assignment : m_deployment.plan().assignmentsOf(object)) {
            if (assignment.router)
                join(assignment.subnet->id, object.id);
        }
    }
}

ElementId Flows::domainOf(ElementId id) const
{
    while (m_joined.contains(id))
        id = m_joined[id];
    return id;
}

void Flows::join(const ElementId &one, const ElementId &other)
{
    if (const ElementId first = domainOf(one), second = domainOf(other); first != second)
        m_joined.insert(first, second);
}

QSet<ElementId> Flows::domainsOf(const Resource &host) const
{
    QSet<ElementId> domains;
    for (const AddressAssignment &assignment : m_tracer.assignmentsOf(host))
        domains << domainOf(assignment.subnet->id);
    return domains.isEmpty() ? QSet{domainOf({})} : domains;
}

QString Flows::traitsOf(const Resource &host) const
{
    if (m_traits.contains(host.id))
        return m_traits[host.id];
    QStringList traits;
    for (const AddressAssignment &assignment :
         host.kind == kinds::server ? m_tracer.assignmentsOf(host) : QList<AddressAssignment>()) {
        const Resource &port = *assignment.holder;
        traits << assignment.subnet->id.toString()
               << QString::number(bool(m_tracer.floatingIpOf(assignment)))
               << (m_addressesMatter || port.has(keys::written) || port.has(keys::native)
                       ? port.id.toString()
                       : QString())
               << (port.has(keys::securityGroups) ? QString() : port.drawn().toString());
        for (const PropertyKey &key :
             {keys::securityGroups, keys::portSecurity, PropertyKey("up")}) {
            for (const Expression &item : port.value(key).items())
                traits << (item.target() ? item.target().toString() : printExpression(item));
        }
    }
    return m_traits[host.id] = traits.isEmpty() ? host.id.toString() : traits.join(' ');
}

Flow Flows::between(const Resource *from, const Resource *to) const
{
    if (from && from->kind == kinds::loadBalancer)
        return to ? toMembers(*from, *to) : Flow();
    const std::pair key(from ? traitsOf(*from) : QString(), to ? traitsOf(*to) : QString());
    if (!m_known.contains(key))
        m_known.insert(key, traced(from, to));
    return m_known[key];
}

Flow Flows::traced(const Resource *from, const Resource *to) const
{
    const Host goal{.object = to, .isDirect = true};
    Flow flow;
    for (const Traffic &traffic : withOverlaps(m_tracer.trafficToTry({from}, goal)))
        flow += flowAlong(m_tracer.trace({from}, goal, traffic, Tracer::Depth::Listener), traffic);
    return flow;
}

Flow Flows::toMembers(const Resource &balancer, const Resource &host) const
{
    Flow flow;
    QList<ElementId> pools = m_deployment.allPartsOf(balancer.id);
    for (const Resource *pool :
         m_deployment.holders(balancer.id, kinds::pool, keys::loadBalancer)) {
        if (!pools.contains(pool->id))
            pools << pool->id;
    }
    for (const ElementId &pool : std::as_const(pools)) {
        for (const Resource *member : m_deployment.holders(pool, kinds::poolMember, keys::pool)) {
            if (m_tracer.hostOf(*member) != &host)
                continue;
            const Trace way = m_tracer.toMember(*member);
            const auto traffic = balancedTraffic(m_deployment.design().resources.at(pool), *member);
            flow += way.hops.isEmpty() || !traffic ? Flow{.mayBeMore = true}
                                                   : flowAlong(way, *traffic);
        }
    }
    return flow;
}

} // namespace hearth::reach
