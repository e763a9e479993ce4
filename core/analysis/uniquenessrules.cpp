#include "core/analysis/rules.h"
#include "core/edits/fixes.h"
#include "core/expression/printer.h"
#include "core/model/addresses.h"

namespace hearth::rules {
namespace {

using namespace form;

/// Something of which a cloud has only one, and the property that asks for it.
struct Claim {
    QString code;
    PropertyKey key;
    QString what;
    QString scope = {};
};

QList<Claim> claimsOf(const Deployment &deployment, const Resource &object)
{
    static const QList<KindId> named = {kinds::keyPair, kinds::flavor, kinds::project, kinds::user};
    const auto written = [&](const QString &key) {
        return literalOf<QString>(object.value(keys::written).field(key)).value_or("");
    };
    QList<Claim> claims;
    if (const Expression name = object.value(keys::name);
        named.contains(object.kind) && !name.isNull() && !name.holds<Name>()) {
        // The services' databases do not tell upper case from lower.
        claims.append({"duplicate-name", keys::name, Tr::tr("name in the cloud"),
                       printExpression(unbind(deployment.design(),
                                              List{{name, object.value(keys::written).field("user"),
                                                    object.value(keys::written).field("user_id")}}))
                           .toLower()});
    }
    if (const QString mac = written("mac_address").toLower();
        !mac.isEmpty() && object.link(keys::network))
        claims.append({"duplicate-address", keys::native, Tr::tr("MAC address %1").arg(mac),
                       object.link(keys::network).toString()});
    if (const QString address = written("address") + written("floating_ip_address");
        object.kind == kinds::floatingIp && !address.isEmpty())
        claims.append({"duplicate-address", keys::native, Tr::tr("address %1").arg(address)});
    if (const auto type = object.known<QString>(keys::networkType)) {
        const auto segment = object.known<int>(keys::segment);
        const Expression fabric = object.value(keys::physicalNetwork);
        if ((segment || type == "flat") && fabric.isConstant())
            claims.append({"invalid-segment", keys::segment, Tr::tr("%1 segment").arg(*type),
                           printExpression(fabric) + QString::number(segment.value_or(0))});
    }
    return claims;
}

/// A list that the cloud takes no item of twice, and how long it lets one be by default.
struct ListLimit {
    PropertyKey key;
    int most;
    bool isSetInHcl;
};

} // namespace

void checkClaims(const Deployment &deployment, Diagnostics &out)
{
    QHash<QStringList, QString> firstUser;
    for (const Resource &object : deployment.design().resources) {
        for (const Claim &claim :
             object.isExisting() ? QList<Claim>() : claimsOf(deployment, object)) {
            const QString other = std::exchange(
                firstUser[{object.kind.toString(), claim.what, claim.scope}], object.name);
            if (other.isEmpty())
                continue;
            out.append({.code = claim.code,
                        .subject = {object.id, claim.key},
                        .summary = Tr::tr("%1 has the same %2 as the %3 %4")
                                       .arg(object.name, claim.what, object.type().noun(), other),
                        .remedy = Tr::tr("The cloud has room for only one. Change one of them.")});
        }
    }
}

void checkLists(const Deployment &deployment, Diagnostics &out)
{
    static const QList<ListLimit> limits = {{keys::dnsServers, 5, false},
                                            {keys::addressPairs, 10, true},
                                            {keys::tags, 50, true},

                                            {keys::allowedCidrs, 1000, false}};
    const auto checkLength = [&](const Resource &object, const PropertyKey &key, qsizetype length,
                                 int most) {
        if (length <= most)
            return;
        out.append({.severity = Severity::Warning,
                    .code = "over-limit",
                    .subject = {object.id, key},
                    .summary = Tr::tr("%1: %2 has %3 entries, and by default a cloud takes %4")
                                   .arg(object.name, object.type().property(key)->label,
                                        QString::number(length), QString::number(most)),
                    .remedy = Tr::tr("Shorten the list, unless the operator allows more.")});
    };
    for (const Resource &object : deployment.design().resources) {
        const bool isRouter = object.kind == kinds::router;
        checkLength(object, isRouter ? keys::routes : keys::hostRoutes,
                    deployment.plan().routesOf(object).size(), isRouter ? 30 : 20);
        if (object.kind == kinds::server)
            checkLength(object, keys::metadata, object.value(keys::metadata).entries().size(), 128);

        for (const ListLimit &limit : limits) {
            const QList<Expression> items = object.value(limit.key).items();
            checkLength(object, limit.key, items.size(), limit.most);
            List distinct;
            for (const Expression &item : items) {
                if (item.holds<Name>() || !distinct.items.contains(item))
                    distinct.items.append(item);
            }
            const bool tolerated = (limit.isSetInHcl && deployment.target() == Target::Hcl)
                || (limit.key == keys::tags && object.kind == kinds::server);
            if (distinct.items.size() == items.size() || tolerated)
                continue;
            out.append({.code = "duplicate-entry",
                        .subject = {object.id, limit.key},
                        .summary = Tr::tr("%1: %2 has an entry twice")
                                       .arg(object.name, object.type().property(limit.key)->label),
                        .remedy = Tr::tr("Remove one: the cloud refuses the second."),
                        .fix = Expression(distinct).isConstant()
                            ? fixes::set(deployment, Tr::tr("Remove the second"), object, limit.key,
                                         distinct)
                            : Fix()});
        }
    }
}

void checkSegments(const Deployment &deployment, Diagnostics &out)
{
    constexpr int lastVlan = 4094;
    for (const Resource *network : deployment.objects(kinds::providerNetwork)) {
        const QString type = network->known<QString>(keys::networkType).value_or("");
        const bool onFabric = network->has(keys::physicalNetwork);
        const auto report = [&](const PropertyKey &key, const QString &fault, bool clears) {
            const QString label = network->type().property(key)->label;
            out.append(
                {.code = "invalid-segment",
                 .subject = {network->id, key},
                 .summary = Tr::tr("%1: a %2 network %3").arg(network->name, type, fault),
                 .remedy = (clears ? Tr::tr("Clear “%1”.") : Tr::tr("Correct “%1”.")).arg(label),
                 .fix
                 = clears ? fixes::clear(deployment, Tr::tr("Clear it"), *network, {key}) : Fix()});
        };
        if (!onFabric && (type == "flat" || (type == "vlan" && network->has(keys::segment))))
            report(keys::physicalNetwork, Tr::tr("needs a physical network to lie on"), false);
        else if (type == "flat" && network->known<int>(keys::segment))
            report(keys::segment, Tr::tr("has no segment id"), true);
        else if (type == "vlan" && network->known<int>(keys::segment) > lastVlan)
            report(keys::segment, Tr::tr("has an id from 1 to %1").arg(lastVlan), false);
        else if (!type.isEmpty() && type != "vlan" && network->known<int>(keys::segment)
                 && deployment.target() == Target::Hot
                 && !network->known<QString>(keys::physicalNetwork))
            report(keys::segment, Tr::tr("cannot have its segment id chosen through Heat"), true);
        else if (network->known<QString>(keys::physicalNetwork)
                 && QStringList{"vxlan", "geneve", "gre"}.contains(type))
            report(keys::physicalNetwork, Tr::tr("is a tunnel, which lies on no physical network"),
                   true);
    }
}

} // namespace hearth::rules
