#include "core/edits/ruledescriptions.h"

#include "core/catalog/wellknown.h"
#include "core/deployment/preparation.h"
#include "core/model/securityrule.h"

// These texts are stored in designs and recognised later, so they are not translated.

namespace hearth {
namespace {

/// By what Traffic::toString() gives.
const QMap<QString, QString> serviceNames
    = {{"22", "SSH"}, {"80", "HTTP"},    {"443", "HTTPS"},       {"53/udp", "DNS"},
       {"53", "DNS"}, {"3306", "MySQL"}, {"5432", "PostgreSQL"}, {"3389", "RDP"}};

QString protocolPhraseOf(const Resource &rule)
{
    if (!rule.has(keys::protocol))
        return "all traffic";
    return (rule.known<QString>(keys::protocol).value_or("").toUpper() + " traffic").trimmed();
}

QString servicePhraseOf(const Design &design, const Resource &rule)
{
    const std::optional<Traffic> traffic = trafficOf(withDefaults(rule, design.defaults()));
    return serviceNames.value(traffic ? traffic->toString() : QString(), protocolPhraseOf(rule));
}

QString remotePhraseOf(const Resource &rule)
{
    if (!rule.has(keys::remoteGroup))
        return rule.has(keys::remoteCidr) ? "an address range" : "anywhere";
    return rule.value(keys::remoteGroup) == rule.value(keys::group)
        ? "the members of this group"
        : "the members of another group";
}

Expression ruleDescription(const QString &service, const Resource &rule)
{
    return expr::Text{"Allows " + service + (isEgress(rule) ? " to " : " from ")
                      + remotePhraseOf(rule)};
}

/// Any service counts: a port that is a parameter may have had another default.
bool isGeneratedFor(const Resource &rule, const Expression &description)
{
    return std::ranges::any_of(
        serviceNames.values() << protocolPhraseOf(rule),
        [&](const QString &service) { return description == ruleDescription(service, rule); });
}

} // namespace

Design withRuleDescribed(Design design, const ElementId &rule)
{
    if (design.source)
        return design;
    const Resource drawn = design.resources.at(rule);
    const Expression description = ruleDescription(servicePhraseOf(design, drawn), drawn);
    design.resources.edit(rule).set(keys::notes, description);
    return design;
}

Design followRuleDescription(const Design &before, Design after, const ElementId &rule)
{
    const Resource &old = before.resources.at(rule);
    if (old.kind != kinds::securityGroupRule)
        return after;
    const Resource edited = after.resources.at(rule);
    const Expression description = ruleDescription(servicePhraseOf(after, edited), edited);
    if (description != ruleDescription(servicePhraseOf(before, old), old)
        && isGeneratedFor(old, edited.value(keys::notes)))
        after.resources.edit(rule).set(keys::notes, description);
    return after;
}

} // namespace hearth
