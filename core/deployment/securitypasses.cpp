#include "core/catalog/wellknown.h"
#include "core/deployment/passes.h"
#include "core/deployment/preparation.h"
#include "core/expression/logic.h"
#include "core/model/securityrule.h"
#include "core/model/topology.h"
#include "core/text/names.h"

#include <QSet>

namespace hearth::passes {
namespace {

using namespace expr;

/// The remote range, also where it is given as that of a subnet.
std::optional<Cidr> remoteRangeOf(const Resource &rule, const Module &design,
                                  const KnownValues &defaults)
{
    const Expression remote = rule.value(keys::remoteCidr);
    const auto *attribute = remote.as<Attribute>();
    const Resource *subnet
        = attribute ? design.resources.find(attribute->object.target()) : nullptr;
    return subnet ? withDefaults(*subnet, defaults).known<Cidr>(keys::cidr)
                  : withDefaults(rule, defaults).known<Cidr>(keys::remoteCidr);
}

void complete(Resource &rule, Target target)
{
    if (const auto written = rule.known<Cidr>(keys::remoteCidr))
        rule.set(keys::remoteCidr, Text{written->normalized().toString()});
    // Neutron stores ICMP for IPv6 under its own name.
    if (isIcmp(rule) && rule.known<QString>(keys::ethertype) == "IPv6")
        rule.set(keys::protocol, Text{"ipv6-icmp"});

    if (rule.has(keys::portMin) && !rule.has(keys::portMax)) {
        if (hasPorts(rule))
            rule.set(keys::portMax, rule.value(keys::portMin));
        else if (target == Target::Hcl) // The provider wants both, and reads 0 as any ICMP code.
            rule.set(keys::portMax, Number{0});
    }
    // Neutron stores the full range as no range, and the provider would replace the rule for ever.
    const Expression first = rule.value(keys::portMin);
    const Expression last = rule.value(keys::portMax);
    Terms full;
    for (const auto &[port, end] : {std::pair(first, 1), std::pair(last, 65535)}) {
        if (first == last || port.isNull() || (port.isConstant() && literalOf<int>(port) != end))
            return;
        if (!port.isConstant())
            full.append(Call{"==", {port, Number{double(end)}}});
    }
    if (full.isEmpty() || target == Target::Hcl) {
        for (const PropertyKey &key : {keys::portMin, keys::portMax})
            rule.set(key,
                     full.isEmpty() ? Expression() : Conditional{allOf(full), {}, rule.value(key)});
    }
}

/// An edit to one port leaves the end of the range out. A source that does so itself is left alone.
bool hasLostItsLastPort(const Resource &rule)
{
    const auto &spelled = rule.source->spellings;
    return rule.has(keys::portMin) && !rule.has(keys::portMax) && hasPorts(rule)
        && (spelled.contains(keys::portMax) || !spelled.contains(keys::portMin));
}

void allowAllEgress(Lowered &lowered, const Resource &group, const Terms &terms,
                    QSet<QString> &ruleNames)
{
    for (const QString version : {"IPv4", "IPv6"}) {
        const ElementId id(group.id.toString() + ':' + version);
        const QString name = uniqueName(group.name + "_egress_" + version.toLower(),
                                        [&](const QString &n) { return ruleNames.contains(n); });
        ruleNames.insert(name);
        Resource rule{.id = id,
                      .kind = kinds::securityGroupRule,
                      .name = name,
                      .properties = {{keys::group, Reference{group.id}},
                                     {keys::direction, Text{"egress"}},
                                     {keys::ethertype, Text{version}}},
                      .repeat = group.repeat,
                      .origin = group.drawn()};
        rule.set(keys::condition, allOf(terms));
        lowered.design.resources.put(rule);
    }
}

} // namespace

void pinRuleVersions(Module &module, const KnownValues &typical)
{
    const Module drawn = module;
    for (const Resource *rule : drawn.resourcesOf(kinds::securityGroupRule)) {
        const auto range = remoteRangeOf(*rule, drawn, typical);
        const bool six = range ? range->address.version() == 6
                               : rule->known<QString>(keys::protocol) == "ipv6-icmp";
        if (!rule->has(keys::ethertype) && rule->native("ethertype").isNull())
            module.resources.edit(rule->id).set(keys::ethertype, Text{six ? "IPv6" : "IPv4"});
    }
}

void completeSecurityRules(Lowered &lowered)
{
    const Topology drawn(lowered.design);

    QSet<QString> names;
    for (const Resource *rule : drawn.design().resourcesOf(kinds::securityGroupRule)) {
        if (!rule->isFrom(lowered.target))
            complete(lowered.design.resources.edit(rule->id), lowered.target);
        else if (hasLostItsLastPort(*rule))
            lowered.design.resources.edit(rule->id).set(keys::portMax, rule->value(keys::portMin));
        names.insert(rule->name);
    }
    for (const Resource *group : drawn.design().resourcesOf(kinds::securityGroup)) {
        // All egress is allowed under the conditions that leave out every outbound rule.
        const Terms own = termsOf(group->value(keys::condition));
        Terms open = own;
        bool everOpen = !group->isExisting() && !group->isFrom(lowered.target);
        for (const Resource *rule : drawn.rulesOf(group->id)) {
            if (!isEgress(*rule))
                continue;
            const Terms extra = without(termsOf(rule->value(keys::condition)), own);
            everOpen &= !extra.isEmpty() && rule->repeat == group->repeat;
            open += without({negated(allOf(extra))}, open);
        }
        if (everOpen)
            allowAllEgress(lowered, *group, open, names);
    }
}

void inlineSecurityRules(Lowered &lowered)
{
    const Design &design = lowered.design;
    QList<const Resource *> rules = design.resourcesOf(kinds::securityGroupRule);
    // Only an inline rule can allow any protocol or end the default egress, so such rules are
    // inlined first.
    std::ranges::stable_sort(rules, {}, [](const Resource *rule) {
        return std::pair(rule->has(keys::protocol), !isEgress(*rule));
    });

    for (const Resource *rule : rules) {
        const Resource *group = design.linked(*rule, keys::group);
        const auto closesCycle = [&](const ElementId &used) {
            return used != group->id && lowered.dependencies.waitsFor(used, group->id);
        };
        const bool stoodAlone
            = rule->isFrom(Target::Hot) && !rule->hasForm(Provenance::Form::Inline);
        if (group && !stoodAlone && !group->isExisting() && group->repeat == rule->repeat
            && std::ranges::none_of(rule->references(), closesCycle)) {
            lowered.inlined.insert(rule->id);
            followReferences(lowered, *rule, group->id);
        }
    }
}

} // namespace hearth::passes
