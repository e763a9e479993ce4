#include "core/analysis/ruleset.h"
#include "core/edits/fixes.h"
#include "core/expression/printer.h"
#include "core/model/addresses.h"

namespace hearth::rules {
namespace {

using namespace expr;

/// A value that must be unique in the cloud, and the property that asks for it.
struct Claim {
    QString code;
    PropertyKey key;
    QString what;
    QString scope = {};
};

QList<Claim> claimsOf(const Deployment &deployment, const Resource &object)
{
    // Swift does not refuse a second container of the same name: it reuses the first.
    const bool named
        = object.type().unique.contains(QList{keys::name}) && object.kind != kinds::container;
    QList<Claim> claims;
    if (const Expression name = object.value(keys::name);
        named && !name.isNull() && !name.holds<Name>()) {
        // The services' databases do not tell upper case from lower.
        claims.append({"duplicate-name", keys::name, Tr::tr("name in the cloud"),
                       printExpression(unbind(deployment.design(),
                                              List{{name, object.value(keys::written).field("user"),
                                                    object.value(keys::written).field("user_id")}}))
                           .toLower()});
    }
    const PropertyKey mac("mac_address");
    if (const QString address = object.known<QString>(mac).value_or("").toLower();
        !address.isEmpty() && object.link(keys::network))
        claims.append({"duplicate-address", mac, Tr::tr("MAC address %1").arg(address),
                       object.link(keys::network).toString()});
    const PropertyKey wanted("wanted_address");
    if (const auto address = object.known<QString>(wanted))
        claims.append({"duplicate-address", wanted, Tr::tr("address %1").arg(*address)});
    if (const auto type = object.known<QString>(keys::networkType)) {
        const auto segment = object.known<int>(keys::segment);
        const Expression fabric = object.value(keys::physicalNetwork);
        if ((segment || type == "flat") && fabric.isConstant())
            claims.append({"invalid-segment", keys::segment, Tr::tr("%1 segment").arg(*type),
                           printExpression(fabric) + QString::number(segment.value_or(0))});
    }
    return claims;
}

void checkLength(const Resource &object, const Property &list, qsizetype length, Diagnostics &out)
{
    if (length <= list.most)
        return;
    out.append(
        {.severity = Severity::Warning,
         .code = "over-limit",
         .subject = {object.id, list.key},
         .summary
         = Tr::tr("%1: %2 has %3 entries, but by default a cloud allows at most %4")
               .arg(object.name, list.label, QString::number(length), QString::number(list.most)),
         .remedy = Tr::tr("Shorten the list, unless the cloud's operator has raised the limit.")});
}

void checkClaims(const Deployment &deployment, Diagnostics &out)
{
    QHash<QStringList, QString> firstUser;
    for (const Resource &object : deployment.design().resources) {
        for (const Claim &claim :
             object.isExisting() ? QList<Claim>() : claimsOf(deployment, object)) {
            const QString other
                = std::exchange(firstUser[{object.kind.toString(), claim.what, claim.scope,
                                           deployment.regionOf(object)}],
                                object.name);
            if (other.isEmpty())
                continue;
            out.append({.code = claim.code,
                        .subject = {object.id, claim.key},
                        .summary = Tr::tr("%1 has the same %2 as the %3 %4")
                                       .arg(object.name, claim.what, object.type().noun(), other),
                        .remedy = Tr::tr("It must be unique in the cloud. Change one of them.")});
        }
    }
}

void checkLists(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource &object : deployment.design().resources) {
        for (const auto &[key, value] : object.properties) {
            const Property *property = object.type().property(key);
            if (property && property->most > 0 && key != keys::routes && key != keys::hostRoutes)
                checkLength(object, *property,
                            value.as<Map>() ? value.entries().size() : value.items().size(), out);
        }
        // Routes may be resources of their own too.
        for (const PropertyKey &key : {keys::routes, keys::hostRoutes}) {
            if (const Property *routes = object.type().property(key); routes && routes->most > 0)
                checkLength(object, *routes, deployment.plan().routesOf(object).size(), out);
        }

        for (const PropertyKey &key :
             {keys::dnsServers, keys::addressPairs, keys::tags, keys::allowedCidrs}) {
            const QList<Expression> items = object.value(key).items();
            List distinct;
            for (const Expression &item : items) {
                if (item.holds<Name>() || !distinct.items.contains(item))
                    distinct.items.append(item);
            }
            const bool tolerated = ((key == keys::addressPairs || key == keys::tags)
                                    && deployment.target() == Target::Hcl)
                || (key == keys::tags && object.kind == kinds::server);
            if (distinct.items.size() == items.size() || tolerated)
                continue;
            out.append(
                {.code = "duplicate-entry",
                 .subject = {object.id, key},
                 .summary = Tr::tr("%1: %2 lists the same entry twice")
                                .arg(object.name, object.type().property(key)->label),
                 .remedy = Tr::tr("Remove one: the cloud refuses the second."),
                 .fix = Expression(distinct).isConstant()
                     ? fixes::set(deployment, Tr::tr("Remove the duplicate"), object, key, distinct)
                     : Fix()});
        }
    }
}

} // namespace

RuleSet uniquenessrules()
{
    RuleSet set;
    set.ofDeployment = {checkClaims, checkLists};
    set.codes << Code{
        .name = "over-limit",
        .topic = "Values and references",
        .meaning = "A list is longer than a cloud allows unless its operator has raised the limit.",
        .warns = true};
    return set;
}

} // namespace hearth::rules
