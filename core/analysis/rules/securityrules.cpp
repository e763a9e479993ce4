#include "core/analysis/ruleset.h"
#include "core/edits/fixes.h"
#include "core/edits/values.h"
#include "core/expression/printer.h"
#include "core/model/securityrule.h"

#include <QSet>

namespace hearth::rules {
namespace {

struct Fault {
    PropertyKey key;
    QString predicate;
    QString remedy;
    QString fix = {}; ///< The title of these changes.
    PropertyMap changes = {};
    QString code = "invalid-rule";
};

/// `drawn` may be null.
std::optional<Fault> faultInPorts(const Resource &rule, const Resource *drawn)
{
    const auto first = rule.known<int>(keys::portMin);
    const auto last = rule.known<int>(keys::portMax);
    if (first == -1 || last == -1) {
        Fault fault{keys::portMin,
                    Tr::tr("has the port -1, which Neutron does not accept for “any”"),
                    Tr::tr("To allow any port, leave the port empty."),
                    Tr::tr("Clear the port"),
                    {{keys::portMax, {}}}};
        if (first == -1 || !isIcmp(rule))
            fault.changes.insert(keys::portMin, {});
        fault.code = "invalid-value";
        return fault;
    }
    if (!rule.has(keys::portMin) && rule.has(keys::portMax))
        return Fault{keys::portMin, Tr::tr("has a last port but no first port"),
                     Tr::tr("Set both ports, or neither.")};
    const bool unlisted
        = (rule.has(keys::written)
           || (rule.has(keys::protocol)
               && !rule.type()
                       .property(keys::protocol)
                       ->choices.contains(rule.known<QString>(keys::protocol).value_or(""))));
    if (rule.has(keys::portMin) && !hasPorts(rule) && !isIcmp(rule) && !unlisted) {
        return Fault{keys::protocol,
                     Tr::tr("sets ports, but its protocol has no ports"),
                     Tr::tr("Choose TCP or UDP, or clear the ports."),
                     rule.has(keys::protocol) ? QString() : Tr::tr("Make it TCP"),
                     {{keys::protocol, expr::Text{"tcp"}}}};
    }
    if (hasPorts(rule) && first && last && (first == 0 || first > last)) {
        return Fault{keys::portMin,
                     Tr::tr("has the invalid port range %1 to %2").arg(*first).arg(*last),
                     Tr::tr("Ports start at 1, and the lower one comes first."),
                     first == 0 || last == 0 || !drawn ? QString() : Tr::tr("Swap the ports"),
                     drawn ? PropertyMap{{keys::portMin, drawn->value(keys::portMax)},
                                         {keys::portMax, drawn->value(keys::portMin)}}
                           : PropertyMap()};
    }
    if (hasPorts(rule) && first && drawn && drawn->source && !drawn->has(keys::portMax)
        && drawn->native("port_range_max").isNull()) {
        return Fault{keys::portMax,
                     Tr::tr("has a first port but no last port"),
                     Tr::tr("Neutron needs both. For a single port, give the same number twice."),
                     Tr::tr("Set the last port to %1").arg(*first),
                     {{keys::portMax, drawn->value(keys::portMin)}}};
    }
    if (isIcmp(rule) && (first > 255 || last > 255)) {
        return Fault{keys::portMin, Tr::tr("has an ICMP type or code above 255"),
                     Tr::tr("For ICMP, the two port fields hold the type and the code. Clear them "
                            "to allow all ICMP.")};
    }
    return {};
}

/// A source may name any protocol that Neutron knows.
std::optional<Fault> faultInProtocol(const Resource &rule)
{
    static const QStringList names
        = QString(
              "ah dccp egp esp gre hopopt icmp icmpv6 igmp ip ipip ipv6-encap ipv6-frag ipv6-icmp "
              "ipv6-nonxt ipv6-opts ipv6-route ospf pgm rsvp sctp tcp udp udplite vrrp")
              .split(' ');
    const QString protocol = rule.known<QString>(keys::protocol).value_or("tcp");
    bool isNumber = false;
    if (const uint number = protocol.toUInt(&isNumber);
        (isNumber && number < 256) || names.contains(protocol.toLower()))
        return {};
    return Fault{.key = keys::protocol,
                 .predicate
                 = Tr::tr("has the protocol “%1”, which Neutron does not know").arg(protocol),
                 .remedy = suggestion(protocol, names),
                 .code = "invalid-value"};
}

std::optional<Fault> faultInRemote(const Resource &rule)
{
    if (rule.has(keys::remoteCidr) && rule.has(keys::remoteGroup)) {
        return Fault{keys::remoteCidr, Tr::tr("has both a remote range and a remote group"),
                     Tr::tr("Split it into two rules.")};
    }
    const auto range = rule.known<Cidr>(keys::remoteCidr);
    const auto version = rule.known<QString>(keys::ethertype);
    const bool wrongRange = range && version != "IPv" + QString::number(range->address.version());
    const bool wrongProtocol
        = version == "IPv4" && rule.known<QString>(keys::protocol) == "ipv6-icmp";
    if (version && (wrongRange || wrongProtocol)) {
        const QString other = version == "IPv4" ? "IPv6" : "IPv4";
        return Fault{keys::ethertype,
                     Tr::tr("mixes IPv4 and IPv6"),
                     Tr::tr("Make its IP version, range and protocol agree."),
                     range && wrongProtocol && !wrongRange ? QString()
                                                           : Tr::tr("Make it %1").arg(other),
                     {{keys::ethertype, expr::Text{other}}}};
    }
    return {};
}

/// To Neutron, no range and the range of all addresses are the same.
QString meaningOf(Resource rule)
{
    if (const auto range = rule.known<Cidr>(keys::remoteCidr); range && range->prefix == 0)
        rule.set(keys::remoteCidr, {});
    expr::Map values;
    for (const auto &[key, value] : rule.properties) {
        if (!rule.type().property(key)->common || key == keys::written)
            values.entries.append({key.toString(), value});
    }
    return printExpression(values);
}

/// The provider leaves a 0 out of its request, so the rule would admit more than it says.
void checkIcmpZero(const Resource &rule, const Deployment &deployment, Diagnostics &out)
{
    // Echo, router discovery, timestamps and the like have no other code than 0.
    static const QList<int> withOneCode
        = {8, 10, 13, 14, 128, 129, 130, 131, 132, 133, 134, 135, 136};
    // Lowering writes a 0 of its own for “any code”.
    const Resource *drawn = deployment.unrolled().resources.find(rule.id);
    if (deployment.target() != Target::Hcl || !isIcmp(rule) || !drawn
        || deployment.importedAs(rule, Target::Hcl))
        return;
    const std::optional<int> type = drawn->known<int>(keys::portMin);
    if (type != 0
        && (drawn->known<int>(keys::portMax) != 0 || withOneCode.contains(type.value_or(0))))
        return;
    out.append({.code = "icmp-zero",
                .subject = {rule.id, type == 0 ? keys::portMin : keys::portMax},
                .summary = (type == 0 ? Tr::tr("With OpenTofu, rule %1 would allow all ICMP, "
                                               "because the provider reads type 0 as “any”")
                                      : Tr::tr("With OpenTofu, rule %1 would allow every ICMP "
                                               "code, because the provider reads code 0 as “any”"))
                               .arg(rule.name),
                .remedy = Tr::tr("Clear the 0 if that is what you want, or deploy through Heat.")});
}

void checkSecurityRules(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *rule : deployment.objects(kinds::securityGroupRule)) {
        for (const auto &fault :
             {faultInProtocol(*rule), faultInPorts(*rule, deployment.drawnAs(*rule)),
              faultInRemote(*rule)}) {
            if (!fault)
                continue;
            const auto change = [id = rule->drawn(), changes = fault->changes](const Design &view) {
                return setProperties(view, id, changes);
            };
            out.append({.code = fault->code,
                        .subject = {rule->id, fault->key},
                        .summary = Tr::tr("Rule %1 %2").arg(rule->name, fault->predicate),
                        .remedy = fault->remedy,
                        .fix = fixes::edit(deployment, fault->fix, {rule}, change)});
        }
        checkIcmpZero(*rule, deployment, out);
    }
}

void checkSecurityGroups(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *group : deployment.objects(kinds::securityGroup)) {
        if (group->known<QString>(keys::name).value_or("").toLower() == "default") {
            out.append(
                {.code = "invalid-value",
                 .subject = {group->id, keys::name},
                 .summary
                 = Tr::tr("Security group %1 cannot be named “default”, which Neutron reserves")
                       .arg(group->name),
                 .remedy = Tr::tr("Choose another “Name in cloud”.")});
        }
        QSet<QString> seen;
        QList<const Resource *> rules = deployment.rulesOf(group->id);
        // Those that stood inside an imported group are made first.
        std::ranges::stable_partition(rules, [](const Resource *rule) { return !rule->source; });
        for (const Resource *rule : std::as_const(rules)) {
            if (seen.contains(meaningOf(*rule))) {
                // Heat passes over a conflict among the rules inside a group.
                const Resource *source = deployment.importedAs(*rule, Target::Hot);
                const bool tolerated = deployment.lowered().inlined.contains(rule->id)
                    && (!source || source->hasForm(Provenance::Form::Inline));
                out.append(
                    {.severity = tolerated ? Severity::Warning : Severity::Error,
                     .code = "duplicate-rule",
                     .subject = {rule->id},
                     .summary = Tr::tr("Rule %1 duplicates another rule of security group %2")
                                    .arg(rule->name, group->name),
                     .remedy = Tr::tr("Remove it: the cloud refuses the second one."),
                     .fix = fixes::remove(deployment, *rule)});
            }
            seen.insert(meaningOf(*rule));
        }
    }
}

void checkDefaultEgress(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *group : deployment.objects(kinds::securityGroup)) {
        QList<const Resource *> outbound = deployment.rulesOf(group->id);
        outbound.removeIf(
            [&](const Resource *rule) { return !isEgress(*rule) || !deployment.drawnAs(*rule); });
        const auto allowsAll = [](const Resource *rule) {
            return isForAnyone(*rule) && trafficOf(*rule) == Traffic();
        };
        // Only the provider leaves the defaults beside a group's own outbound rules.
        const Resource *source = deployment.importedAs(*group, Target::Hcl);
        const Expression deletes = source ? source->native("delete_default_rules") : Expression();
        if (source ? !deletes.isNull() && deletes != expr::Boolean{false} : outbound.size() != 1)
            continue;
        for (const Resource *rule : std::as_const(outbound)) {
            if (!allowsAll(rule))
                continue;
            out.append({.severity = Severity::Warning,
                        .code = "default-egress-repeated",
                        .subject = {rule->id},
                        .summary = Tr::tr("Rule %1 allows all outbound traffic, which security "
                                          "group %2 already does by default")
                                       .arg(rule->name, group->name),
                        .remedy = source ? Tr::tr("Remove it, or set delete_default_rules: Neutron "
                                                  "refuses a rule that the group has already.")
                                         : Tr::tr("Remove it. Its only effect is to block outbound "
                                                  "traffic of the other IP version."),
                        .fix = fixes::remove(deployment, *rule)});
        }
    }
}

void checkStandaloneRules(const Lowered &lowered, Diagnostics &out)
{
    if (lowered.target != Target::Hot)
        return;
    const Topology topology(lowered.design);
    for (const Resource *rule : lowered.design.resourcesOf(kinds::securityGroupRule)) {
        if (lowered.inlined.contains(rule->id)
            || (rule->isFrom(Target::Hot)
                && (rule->has(keys::protocol)
                    || !rule->value(keys::written).field("protocol").isNull()))
            || rule->value(keys::group).references().isEmpty())
            continue;
        // A group that cannot be found here is outside the rule's module or repeat.
        const Resource *group = lowered.design.linked(*rule, keys::group);
        const bool existing = group && group->isExisting();
        const bool circular = group && !existing;
        const auto endsDefaultEgress = [&](const Resource *other) {
            return isEgress(*other) && lowered.inlined.contains(other->id);
        };
        const bool leavesEgressOpen = isEgress(*rule) && !existing
            && std::ranges::none_of(topology.rulesOf(rule->link(keys::group)), endsDefaultEgress);

        if (!rule->has(keys::protocol) || leavesEgressOpen) {
            out.append(
                {.code = "not-expressible",
                 .subject = {rule->id, circular ? keys::remoteGroup : keys::protocol},
                 .summary = (circular ? Tr::tr("Rule %1 cannot be exported to HOT: it refers to "
                                               "something that depends on the rule's own group")
                                      : Tr::tr("Rule %1 cannot be exported to HOT as a resource "
                                               "separate from its security group"))
                                .arg(rule->name),
                 .remedy = !circular ? Tr::tr("Give the rule a protocol, and keep outbound rules "
                                              "in the same module as their group.")
                     : rule->has(keys::protocol)
                     ? Tr::tr("Add another outbound rule to the group, or use an address range "
                              "instead of a remote group.")
                     : Tr::tr("Give the rule a protocol, or use an address range instead of a "
                              "remote group.")});
        }
    }
}

} // namespace

RuleSet securityrules()
{
    RuleSet set;
    set.ofWritten = {checkStandaloneRules};
    set.ofDeployment = {checkSecurityRules, checkSecurityGroups, checkDefaultEgress};
    set.codes << Code{.name = "duplicate-rule",
                      .topic = "Security",
                      .meaning = "A security group has the same rule twice. It is a warning among "
                                 "a group's inline rules, where Heat ignores the duplicate.",
                      .fix = "Removes the duplicate.",
                      .fails = true,
                      .warns = true,
                      .ofCloud = true};
    set.codes << Code{.name = "default-egress-repeated",
                      .topic = "Security",
                      .meaning = "A rule allows all outbound traffic, as every new security group "
                                 "already does. Neutron refuses it while the default rules exist.",
                      .fix = "Removes it.",
                      .warns = true};
    set.codes << Code{.name = "icmp-zero",
                      .topic = "One format",
                      .meaning = "OpenTofu's provider reads ICMP type or code 0 as “any”, so the "
                                 "rule would allow more than it says.",
                      .fails = true};
    return set;
}

} // namespace hearth::rules
