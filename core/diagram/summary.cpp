#include "core/diagram/summary.h"

#include "core/catalog/wellknown.h"
#include "core/model/addresses.h"
#include "core/model/securityrule.h"
#include "core/text/tr.h"

namespace hearth {
namespace {

QString openings(const Topology &topology, const Resource &group)
{
    QStringList words;
    for (const Resource *rule : topology.rulesOf(group.id)) {
        if (isEgress(*rule))
            continue;
        const auto field
            = [&](const PropertyKey &key) { return brief(topology.design(), rule->value(key)); };
        if (!hasPorts(*rule) || !rule->has(keys::portMin))
            words << (rule->has(keys::protocol) ? field(keys::protocol) : Tr::tr("everything"));
        else
            words << field(keys::portMin)
                    + (rule->has(keys::portMax) && field(keys::portMax) != field(keys::portMin)
                           ? "–" + field(keys::portMax)
                           : "");
    }
    words.removeDuplicates();
    if (words.isEmpty()
        && (!group.native("rules").isNull() || !group.value(keys::written).field("rules").isNull()))
        return Tr::tr("computed rules");
    return words.isEmpty() ? Tr::tr("lets nothing in") : Tr::tr("lets in %1").arg(words.join(", "));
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
    if (const auto *number = value.as<form::Number>())
        return numberToString(number->value);
    const auto *text = value.as<form::Text>();
    return (text ? text->value : toTextForm(design, value)).simplified();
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
        return source
            ? Tr::tr("from %1").arg(source->name)
            : Tr::tr("existing · %1")
                  .arg(brief(topology.design(), id.isNull() ? resource.lookupName() : id));
    }
    if (resource.kind == kinds::securityGroup)
        return openings(topology, resource);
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
