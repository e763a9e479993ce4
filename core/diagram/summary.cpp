#include "core/diagram/summary.h"

#include "core/catalog/wellknown.h"
#include "core/model/addresses.h"
#include "core/model/securityrule.h"
#include "core/text/tr.h"

namespace hearth {
namespace {

QString sourceOf(const Design &design, const Resource &rule, const ValueWords &words)
{
    if (rule.has(keys::remoteGroup))
        return rule.link(keys::remoteGroup) == rule.link(keys::group)
            ? Tr::tr("its members")
            : words(rule.value(keys::remoteGroup));
    if (isForAnyone(rule))
        return Tr::tr("anyone");
    const Expression range = rule.value(keys::remoteCidr);
    const ElementId named = range.parts().first().subject();
    return words(design.resources.contains(named) ? expr::Reference{named} : range);
}

QString portsOf(const Resource &rule, const ValueWords &words)
{
    const auto field = [&](const PropertyKey &key) { return words(rule.value(key)); };
    if (!hasPorts(rule) || !rule.has(keys::portMin))
        return rule.has(keys::protocol) ? field(keys::protocol) : Tr::tr("everything");
    const bool isRun = rule.has(keys::portMax) && field(keys::portMax) != field(keys::portMin);
    return field(keys::portMin) + (isRun ? "–" + field(keys::portMax) : "")
        + (field(keys::protocol) == "tcp" ? "" : '/' + field(keys::protocol));
}

QString listeners(const Topology &topology, const Resource &balancer)
{
    QStringList words;
    for (const Resource *listener :
         topology.holders(balancer.id, kinds::listener, keys::loadBalancer))
        words << brief(topology.design(), listener->value(keys::protocol))
                     .replace("TERMINATED_HTTPS", "TLS")
                + ' ' + brief(topology.design(), listener->value(keys::protocolPort));
    return words.isEmpty() ? Tr::tr("no listener") : Tr::tr("balances %1").arg(words.join(", "));
}

} // namespace

QString brief(const Design &design, const Expression &value)
{
    if (const ElementId id = value.target())
        return (design.parameters.contains(id) ? "$" : "") + design.nameOf(id);
    if (const auto *number = value.as<expr::Number>())
        return numberToString(number->value);
    const auto *text = value.as<expr::Text>();
    if (text && text->value.startsWith('$')) // It would look like a parameter.
        return "“" + text->value.simplified() + "”";
    return (text ? text->value : toTextForm(design, value)).simplified();
}

QStringList openingsOf(const Topology &topology, const Resource &group, const ValueWords &words)
{
    const auto orUnknown = [&](const Expression &value) {
        const QString text = words(value);
        return text.isEmpty() ? Tr::tr("a value not known yet") : text;
    };
    QList<const Resource *> rules = topology.rulesOf(group.id);
    rules.removeIf([](const Resource *rule) { return isEgress(*rule); });
    std::ranges::stable_partition(rules, [](const Resource *rule) { return isForAnyone(*rule); });
    QStringList sources;
    QHash<QString, QStringList> ports;
    for (const Resource *rule : std::as_const(rules)) {
        sources << sourceOf(topology.design(), *rule, orUnknown);
        ports[sources.last()] << portsOf(*rule, orUnknown);
    }
    sources.removeDuplicates();
    QStringList phrases;
    for (const QString &source : std::as_const(sources)) {
        ports[source].removeDuplicates();
        phrases << Tr::tr("%1 from %2").arg(ports[source].join(", "), source);
    }
    if (!group.native("rules").isNull() || !group.value(keys::written).field("rules").isNull())
        phrases << Tr::tr("rules from an expression");
    return phrases.isEmpty() ? QStringList{Tr::tr("lets nothing in")} : phrases;
}

QString addressUse(const Resource &subnet, qsizetype used)
{
    const auto range = subnet.known<Cidr>(keys::cidr);
    if (!range || range->hostBits() < 2 || range->hostBits() > 16 || subnet.has(keys::pools))
        return {};
    // The network's own address, the broadcast address and the gateway.
    const int reserved = 2 + (subnet.known<bool>(keys::noGateway) != true);
    return Tr::tr("%1 of %2 used").arg(used).arg((1 << range->hostBits()) - reserved);
}

QString summaryOf(const Topology &topology, const Resource &resource)
{
    if (resource.isNative())
        return resource.source->type;
    if (resource.isInput())
        return Tr::tr("module input");
    if (const Expression id = resource.value(keys::existingId);
        resource.isExisting() && !resource.type().existing) {
        const Resource *source = topology.design().resources.find(id.subject());
        const QString handle = brief(topology.design(), resource.lookupValue());
        return source          ? Tr::tr("from %1").arg(source->name)
            : handle.isEmpty() ? Tr::tr("existing")
                               : Tr::tr("existing · %1").arg(handle);
    }
    if (resource.kind == kinds::securityGroup)
        return openingsOf(topology, resource,
                          [&](const Expression &value) { return brief(topology.design(), value); })
            .join(" · ");
    if (resource.kind == kinds::loadBalancer)
        return listeners(topology, resource);

    QStringList phrases;
    for (QString phrase : resource.type().summary) {
        const qsizetype start = phrase.indexOf('{');
        const qsizetype length = phrase.indexOf('}') + 1 - start;
        if (start < 0)
            phrases << phrase;
        else if (const Expression value
                 = resource.value(PropertyKey(phrase.sliced(start + 1, length - 2)));
                 !value.isNull())
            phrases << phrase.replace(start, length, brief(topology.design(), value));
    }

    phrases.removeAll("");
    return phrases.isEmpty() ? resource.type().noun() : phrases.join(" · ");
}

} // namespace hearth
