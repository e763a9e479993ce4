#include "core/reach/firewall.h"

#include "core/catalog/wellknown.h"
#include "core/diagram/summary.h"
#include "core/model/securityrule.h"
#include "core/reach/openings.h"
#include "core/text/tr.h"

namespace hearth::reach {
namespace {

using namespace expr;

Match holdsRange(const Cidr &range, const Peer &peer)
{
    if (range.prefix == 0 || (peer.range && range.contains(*peer.range)))
        return Match::Yes;
    if ((peer.range && !range.overlaps(*peer.range))
        || (peer.sort != Peer::Sort::Inside && range.isPrivate()))
        return Match::No;
    if (peer.sort == Peer::Sort::Internet)
        return Match::Partly;
    const auto isWithin = [&](const Pool &pool) {
        return range.contains(pool.first) && range.contains(pool.second);
    };
    const auto pools = peer.subnet ? poolsOf(*peer.subnet) : std::nullopt;
    return pools && std::ranges::all_of(*pools, isWithin) ? Match::Yes : Match::Maybe;
}

} // namespace

Peer Peer::at(const Deployment &deployment, const AddressAssignment &assignment)
{
    return {Sort::Inside, deployment.userOf(*assignment.holder).name, assignment.range(),
            assignment.holder, assignment.subnet};
}

Match Firewall::holds(const Expression &range, const Peer &peer) const
{
    const bool single = range.as<Template>() && range.children().size() == 2
        && (range.children().last() == Text{"/32"} || range.children().last() == Text{"/128"});
    const Resource *named = m_deployment.design().resources.find(
        (single ? range.children().first() : range).subject());
    if (!named) {
        const auto one = literalOf<IpAddress>(range);
        const auto known = one ? Cidr::of(*one) : literalOf<Cidr>(range);
        return known ? holdsRange(*known, peer) : Match::Maybe;
    }
    if (named == peer.subnet || named == peer.holder)
        return Match::Yes;
    if (const auto known = named->known<Cidr>(keys::cidr))
        return holdsRange(*known, peer);
    // No two of the design's objects share an address.
    const bool isAnother = named->kind == kinds::port || named->kind == kinds::floatingIp
        || named->kind == kinds::loadBalancer
        || (named->kind == kinds::subnet && peer.sort == Peer::Sort::Internet
            && !named->isExisting());
    return isAnother ? Match::No : Match::Maybe;
}

Match Firewall::isMember(const Peer &peer, const Resource &rule) const
{
    // A remote group stands for its ports' fixed addresses, which translation hides.
    if (peer.sort != Peer::Sort::Inside || !peer.holder || peer.holder->kind != kinds::port)
        return Match::No;
    if (const CloudGroup *existing = cloudGroupFor(rule.value(keys::remoteGroup))) {
        return cloudGroupsOf(*peer.holder).contains(existing) ? Match::Yes
            : hiddenGroupOf(*peer.holder).isEmpty()           ? Match::No
                                                              : Match::Maybe;
    }
    const Resource *group = m_deployment.linked(rule, keys::remoteGroup);
    const QList<const Resource *> own
        = m_deployment.design().allLinked(*peer.holder, keys::securityGroups);
    if (own.contains(group))
        return Match::Yes;
    const bool unsure = !group
        || (group->isExisting()
            && (hasDefaultGroup(*peer.holder) || !hiddenGroupOf(*peer.holder).isEmpty()))
        || peer.holder->has(keys::native);
    return unsure ? Match::Maybe : Match::No;
}

Match Firewall::matches(const Resource &rule, int version, const Peer &peer,
                        const Traffic &traffic) const
{
    const auto ethertype = rule.known<QString>(keys::ethertype);
    const std::optional<Traffic> allowed = trafficOf(rule);
    const auto protocol = parseProtocol(rule.known<QString>(keys::protocol).value_or(""));
    const bool otherIcmp = isIcmp(rule) && rule.known<int>(keys::portMin) && !allowed;
    if ((ethertype && *ethertype != (version == 6 ? "IPv6" : "IPv4")) || otherIcmp
        || (allowed ? !allowed->covers(traffic)
                    : protocol && protocol != traffic.protocol && traffic != Traffic()))
        return Match::No;
    const Match remote = rule.has(keys::remoteGroup) ? isMember(peer, rule)
        : rule.has(keys::remoteCidr)                 ? holds(rule.value(keys::remoteCidr), peer)
                                                     : Match::Yes;
    return allowed && ethertype && rule.known<QString>(keys::direction)
        ? remote
        : std::min(remote, Match::Maybe);
}

Firewall::ReadRule::ReadRule(const Resource *given)
    : rule(given)
    , allowed(trafficOf(*given))
{
    if (given->known<QString>(keys::direction))
        direction = isEgress(*given) ? Direction::Outbound : Direction::Inbound;
}

QList<const Resource *> Firewall::rulesOf(const Resource &port, Direction direction) const
{
    return rulesFor(port, direction, {});
}

QList<const Resource *> Firewall::rulesFor(const Resource &port, Direction direction,
                                           const std::optional<Traffic> &traffic) const
{
    QList<const Resource *> rules;
    const auto add = [&](const ReadRule &read) {
        if (read.direction.value_or(direction) == direction
            && (!traffic || !read.allowed || read.allowed->covers(*traffic)))
            rules << read.rule;
    };
    for (const Resource *group : m_deployment.design().allLinked(port, keys::securityGroups)) {
        if (!m_rules.contains(group->id)) {
            // Lowering gives a group Neutron's default rules, which its source may delete.
            const Resource *source = m_deployment.importedAs(*group, Target::Hcl);
            const bool bare = source && source->native("delete_default_rules") == Boolean{true};
            std::vector<ReadRule> &own = m_rules[group->id];
            for (const Resource *rule : m_deployment.rulesOf(group->id)) {
                if (!bare || rule->drawn() != group->drawn())
                    own.emplace_back(rule);
            }
        }
        std::ranges::for_each(m_rules[group->id], add);
    }
    for (const CloudGroup *group : cloudGroupsOf(port)) {
        for (const Resource &rule : group->rules)
            add(ReadRule(&rule));
    }
    return rules;
}

const CloudGroup *Firewall::cloudGroupFor(const Expression &group) const
{
    const Resource *linked = m_deployment.design().resources.find(group.target());
    if (m_existing.isEmpty() || (linked && !linked->isExisting()))
        return nullptr;
    const auto handle = literalOf<QString>(linked ? linked->lookupValue() : group);
    const auto isMeant
        = [&](const CloudGroup &each) { return handle == each.id || handle == each.name; };
    return std::ranges::count_if(m_existing, isMeant) == 1
        ? &*std::ranges::find_if(m_existing, isMeant)
        : nullptr;
}

QList<const CloudGroup *> Firewall::cloudGroupsOf(const Resource &port) const
{
    QList<const CloudGroup *> groups;
    if (m_existing.isEmpty())
        return groups;
    for (const Expression &item : hasDefaultGroup(port) ? QList<Expression>{Text{"default"}}
                                                        : port.value(keys::securityGroups).items())
        groups << cloudGroupFor(item);
    groups.removeAll(nullptr);
    return groups;
}

bool Firewall::hasDefaultGroup(const Resource &port) const
{
    // A drawn port whose groups are all switched off gets none.
    const auto hadGroups = [this](const Resource &object) {
        const Resource *drawn = m_deployment.drawnAs(object);
        return drawn && !drawn->source && drawn->has(keys::securityGroups);
    };
    return !port.has(keys::securityGroups) && port.known<bool>(keys::noSecurityGroups) != true
        && port.value(keys::written).field("security_groups") != List{} && !hadGroups(port)
        && !hadGroups(m_deployment.userOf(port));
}

QString Firewall::hiddenGroupOf(const Resource &port) const
{
    for (const Expression &item : port.value(keys::securityGroups).items()) {
        const Resource *group = m_deployment.design().resources.find(item.target());
        if (cloudGroupFor(item))
            continue;
        if (!group || group->has(keys::native)
            || m_deployment.mayHaveUnseen(kinds::securityGroupRule, *group))
            return group ? group->name : brief(m_deployment.design(), item);
    }
    const auto listsGroups = [](const Resource &holder) {
        const Expression written = holder.value(keys::written);
        return written.field("security_groups").items().size()
            + written.field("security_group_ids").items().size()
            > 0;
    };
    const Resource *server = m_deployment.drawnAs(m_deployment.userOf(port));
    const bool unseen = listsGroups(port) || port.has(keys::native)
        || m_deployment.mayHaveUnseen(kinds::securityGroup, port)
        || (!port.has(keys::securityGroups) && server
            && !server->native("security_groups").items().isEmpty());
    return unseen ? Tr::tr("chosen by an expression") : QString();
}

Hop Firewall::check(const AddressAssignment &assignment, Direction direction, const Peer &peer,
                    const Traffic &traffic) const
{
    const Resource &port = *assignment.holder;
    const QString user = m_deployment.userOf(port).name;
    const bool inbound = direction == Direction::Inbound;
    const std::optional<bool> secured = m_deployment.isSecured(port);
    if (secured == false)
        return {&port, Tr::tr("%1 allows all traffic, since its port security is off").arg(user)};

    const QString what
        = (inbound ? Tr::tr("%1 in from %2") : Tr::tr("%1 out to %2"))
              .arg(traffic == Traffic() ? Tr::tr("traffic") : traffic.toString(), peer.name);
    const Resource *best = nullptr;
    Match match = Match::No;
    QList<const Resource *> allowing;
    const int version = versionOf(*assignment.subnet);
    for (const Resource *rule : rulesFor(port, direction, traffic)) {
        const Match found = matches(*rule, version, peer, traffic);
        if (found > match)
            std::tie(best, match) = std::pair(rule, found);
        if (found >= Match::Partly && rule->link(keys::group))
            allowing << rule;
    }
    // A rule that exists only in the cloud is a temporary, so the trace must not point at it.
    const Resource *decider = best && best->link(keys::group) ? best : &port;
    const auto isOwn = [&](const Resource *rule) {
        const Resource *group = m_deployment.linked(*rule, keys::group);
        return !group
            || m_deployment.drawnAs(port)->links(keys::securityGroups).contains(group->drawn());
    };
    if (m_deployment.ignoresGroupsOfServer(port)
        && (best ? !isOwn(best) : !m_deployment.drawnAs(port)->has(keys::securityGroups))) {
        return {
            &port,
            Tr::tr(
                "The security groups of %1 are set on the server, but only those on its port apply")
                .arg(user),
            Obstacle::Hidden, Tr::tr("Move them to the port.")};
    }
    if (match >= Match::Partly) {
        const QString group = brief(m_deployment.design(), best->value(keys::group));
        QString text = m_deployment.drawnAs(*best)
            ? Tr::tr("Rule %1 of security group %2 lets %3").arg(best->name, group, what)
            : Tr::tr("Security group %1 lets %2").arg(group, what);
        if (match == Match::Partly)
            text += Tr::tr(", for %1 only")
                        .arg(brief(m_deployment.design(), best->value(keys::remoteCidr)));
        return {
            .object = decider, .text = text, .partly = match == Match::Partly, .rules = allowing};
    }

    const auto allow = [&deployment = m_deployment, assignment, direction, peer, traffic] {
        return openings::allow(deployment, assignment, direction, peer, traffic);
    };
    const QString remedy
        = inbound ? Tr::tr("Add an inbound rule.") : Tr::tr("Add an outbound rule.");
    if (best || !secured) {
        return {decider,
                Tr::tr("Whether %1 lets %2 depends on a value that is not known yet")
                    .arg(best ? best->name : user, what),
                Obstacle::Hidden,
                Tr::tr("Give values to the parameters, or give the ports fixed addresses.")};
    }
    if (const QString hidden = hiddenGroupOf(port); !hidden.isEmpty()) {
        return {&port,
                Tr::tr("%1 has the security group %2, whose rules are not all in the design")
                    .arg(user, hidden),
                Obstacle::Hidden,
                Tr::tr("Check its rules in the cloud, or add the rule to the design."),
                inbound ? std::function(allow) : nullptr};
    }
    if (hasDefaultGroup(port) && cloudGroupsOf(port).isEmpty()) {
        return {
            &port,
            Tr::tr("%1 has the project's default security group, whose rules are not in the design")
                .arg(user),
            Obstacle::Hidden,
            Tr::tr("That group normally lets everything out, and lets in only traffic from its own "
                   "members."),
            inbound ? std::function(allow) : nullptr};
    }
    const QList<const Resource *> groups
        = m_deployment.design().allLinked(port, keys::securityGroups);
    QStringList names;
    for (const Resource *group : groups)
        names << group->name;
    for (const CloudGroup *group : cloudGroupsOf(port))
        names << group->name;
    names.removeDuplicates();
    return {
        groups.value(0, &port),
        names.isEmpty()
            ? Tr::tr("%1 has no security group that lets %2").arg(user, what)
            : Tr::tr("No rule of security group %1 lets %2").arg(names.join(Tr::tr(" or ")), what),
        inbound ? Obstacle::Inbound : Obstacle::Outbound, remedy, allow};
}

bool Firewall::mayAdmitOutsiders(const Resource &port) const
{
    const auto mayAdmit = [](const Resource *rule) {
        return !rule->has(keys::remoteGroup) && rule->known<QString>(keys::ethertype) != "IPv6";
    };
    return m_deployment.isSecured(port) != true || !hiddenGroupOf(port).isEmpty()
        || std::ranges::any_of(rulesOf(port, Direction::Inbound), mayAdmit);
}

} // namespace hearth::reach
