#include "core/analysis/rules.h"

#include "core/expression/printer.h"

namespace hearth::rules {

void checkDns(const Deployment &deployment, Diagnostics &out)
{
    QHash<QString, QString> firstUser;
    const auto checkUnique = [&](const Resource &object, const QString &remedy) {
        const Expression domain = object.value(keys::domain);
        const QString claim = printExpression(form::List{{form::Text{object.kind.toString()},
                                                          domain, object.value(keys::type)}})
                                  .toLower();
        if (const QString other = std::exchange(firstUser[claim], object.name);
            !other.isEmpty() && !domain.isNull()) {
            out.append(
                {.code = "duplicate-name",
                 .subject = {object.id},
                 .summary = Tr::tr("%1 and %2 have the same domain name").arg(other, object.name),
                 .remedy = remedy});
        }
    };

    for (const Resource *zone : deployment.objects(kinds::dnsZone)) {
        if (const auto domain = zone->known<QString>(keys::domain);
            domain && !domain->endsWith('.')) {
            out.append({.code = "invalid-value",
                        .subject = {zone->id, keys::domain},
                        .summary
                        = Tr::tr("%1: the domain %2 lacks its final dot").arg(zone->name, *domain),
                        .remedy = Tr::tr("Add the dot to the parameter's value.")});
        }
        checkUnique(*zone, Tr::tr("Change one of them."));
    }
    for (const Resource *set : deployment.objects(kinds::recordSet)) {
        if (!set->has(keys::records)) {
            out.append({.code = "missing-value",
                        .subject = {set->id, keys::records},
                        .summary = Tr::tr("%1 has no records").arg(set->name),
                        .remedy = Tr::tr("Type some, or wire it to a floating IP.")});
        }
        const int version = QHash<QString, int>{{"A", 4}, {"AAAA", 6}}.value(
            set->known<QString>(keys::type).value_or(""));
        for (const Expression &record : set->value(keys::records).items()) {
            const auto address = literalOf<IpAddress>(record);
            if (version && record.as<form::Text>() && (!address || address->version() != version)) {
                out.append(
                    {.code = "invalid-address",
                     .subject = {set->id, keys::records},
                     .summary = Tr::tr("%1: “%2” is not an IPv%3 address")
                                    .arg(set->name, toText(record), QString::number(version)),
                     .remedy = Tr::tr("Correct it, or choose another type of record.")});
            }
        }
        checkUnique(*set, Tr::tr("Put their records into one set."));
    }
}

} // namespace hearth::rules
