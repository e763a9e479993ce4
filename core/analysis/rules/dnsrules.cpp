#include "core/analysis/ruleset.h"

#include "core/expression/printer.h"
#include "core/model/addresses.h"

#include <QRegularExpression>

namespace hearth::rules {
namespace {

/// The domain as text, with a marker for each expression, so that equal values compare equal.
QString spelledDomain(const Deployment &deployment, const Expression &domain)
{
    QString text;
    for (const Expression &part : domain.parts())
        text += literalOf<QString>(part).value_or(
            '<' + printExpression(unbind(deployment.design(), part)) + '>');
    return text.toLower();
}

bool isTextRecord(const QString &text)
{
    static const QRegularExpression bare(R"re(\A(?!")\S{0,255}(?<!")\z)re");
    static const QRegularExpression quoted(R"re(\A"+(?:[^"]|(?<=\\)")*"+\z)re");
    constexpr qsizetype longest = 255;
    if (text.size() <= longest)
        return text.contains(bare) || text.contains(quoted);
    const QStringList parts = text.mid(1).chopped(1).split("\" \"");
    return text.startsWith('"') && text.endsWith('"')
        && std::ranges::all_of(parts,
                               [](const QString &part) { return part.size() + 2 <= longest; });
}

void checkRecordPlaces(const Deployment &deployment, Diagnostics &out)
{
    static const QRegularExpression host(R"(\A(\*\.)?([\w<>(). -]{1,63}\.)+\z)");
    QHash<QString, const Resource *> firstSet;
    for (const Resource *set : deployment.objects(kinds::recordSet)) {
        const Resource *zone = deployment.linked(*set, keys::zone);
        if (!zone || zone->isExisting() || !set->has(keys::domain))
            continue;
        const QString name = spelledDomain(deployment, set->value(keys::domain));
        const QString apex = spelledDomain(deployment, zone->value(keys::domain));
        const QString type = set->known<QString>(keys::type).value_or("");
        const Resource *other = std::exchange(firstSet[zone->id.toString() + name], set);
        const QString otherType = other ? other->known<QString>(keys::type).value_or(type) : type;
        const auto report
            = [&](const PropertyKey &key, const QString &fault, const QString &remedy) {
                  out.append({.code = "invalid-record",
                              .subject = {set->id, key},
                              .summary = Tr::tr("Record set %1 %2").arg(set->name, fault),
                              .remedy = remedy});
              };
        const auto lacksDot = [](const Expression &record) {
            return !literalOf<QString>(record).value_or(".").endsWith('.');
        };
        const bool comparable = apex.endsWith('.') && (name + apex).count('<') == 0;
        if (comparable && name != apex && !name.endsWith('.' + apex)
            && !deployment.importedAs(*set, Target::Hot)) {
            report(keys::domain,
                   Tr::tr("has the name %1, which is outside its zone %2").arg(name, apex),
                   Tr::tr("End the name with the zone's domain, including the final dot."));
        } else if (name.endsWith('.')
                   && (!name.contains(host) || name.contains("..")
                       || (comparable && name.contains(' ')))) {
            report(keys::host, Tr::tr("has a name that is not a valid host name"),
                   Tr::tr("Use letters, digits, “-” and single dots."));
        } else if (name == apex && (type == "CNAME" || type == "NS")) {
            report(keys::host,
                   Tr::tr("cannot be a %1 record for the zone's own name, since the zone has its "
                          "name servers there")
                       .arg(type),
                   Tr::tr("Set its “Host”, such as www."));
        } else if (type != otherType && (type == "CNAME" || otherType == "CNAME")) {
            report(keys::host,
                   Tr::tr("has the same name as %1, but a CNAME record cannot share its name")
                       .arg(other->name),
                   Tr::tr("Give one of them another “Host”."));
        } else if (const QList<Expression> records = set->value(keys::records).items();
                   type == "CNAME" && records.size() > 1) {
            report(
                keys::records,
                Tr::tr("is a CNAME with several records, but a CNAME can point at only one name"),
                Tr::tr("Keep one record."));
        } else if (QStringList{"CNAME", "MX", "NS", "PTR", "SRV"}.contains(type)
                   && std::ranges::any_of(records, lacksDot)) {
            report(keys::records, Tr::tr("points at a name without a final dot"),
                   Tr::tr("Write the full name with its final dot, as in “host.example.org.”."));
        }
    }
}

void checkDns(const Deployment &deployment, Diagnostics &out)
{
    QHash<QString, QString> firstUser;
    const auto checkUnique = [&](const Resource &object, const QString &remedy) {
        const Expression domain = object.value(keys::domain);
        const QString claim
            = printExpression(
                  expr::List{{expr::Text{object.kind.toString() + deployment.regionOf(object)},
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
            out.append(
                {.code = "invalid-value",
                 .subject = {zone->id, keys::domain},
                 .summary
                 = Tr::tr("The domain %2 of DNS zone %1 has no final dot").arg(zone->name, *domain),
                 .remedy = Tr::tr("Add the dot to the parameter's value.")});
        }
        // Designate writes it into the zone as a domain name.
        static const QRegularExpression mailbox(R"(\A[\w-]+(\.[\w-]+)*@[\w-]+(\.[\w-]+)*\z)");
        if (const auto email = zone->known<QString>(PropertyKey("email"));
            email && !email->contains(mailbox)) {
            out.append(
                {.code = "invalid-value",
                 .subject = {zone->id, PropertyKey("email")},
                 .summary = Tr::tr("The contact “%2” of DNS zone %1 is not an e-mail address that "
                                   "Designate accepts")
                                .arg(zone->name, *email),
                 .remedy = Tr::tr("Write an e-mail address of letters, digits, dots and dashes.")});
        }
        checkUnique(*zone, Tr::tr("Give one of them another domain."));
    }
    for (const Resource *set : deployment.objects(kinds::recordSet)) {
        if (!set->has(keys::records)) {
            out.append({.code = "missing-value",
                        .subject = {set->id, keys::records},
                        .summary = Tr::tr("Record set %1 has no records").arg(set->name),
                        .remedy = Tr::tr("Fill in “Records”, or wire it to a floating IP.")});
        }
        const int version = QHash<QString, int>{{"A", 4}, {"AAAA", 6}}.value(
            set->known<QString>(keys::type).value_or(""));
        for (const Expression &record : set->value(keys::records).items()) {
            if (set->known<QString>(keys::type) == "TXT"
                && !isTextRecord(literalOf<QString>(record).value_or(""))) {
                out.append(
                    {.code = "invalid-record",
                     .subject = {set->id, keys::records},
                     .summary = Tr::tr("Record set %1 has a TXT record that Designate refuses")
                                    .arg(set->name),
                     .remedy = Tr::tr("Put double quotes around text that has spaces, and split "
                                      "long text into quoted parts of at most 253 characters.")});
            }
            const auto address = literalOf<IpAddress>(record);
            if (version && record.as<expr::Text>() && (!address || address->version() != version)) {
                out.append(
                    {.code = "invalid-address",
                     .subject = {set->id, keys::records},
                     .summary = Tr::tr("Record set %1: “%2” is not an IPv%3 address")
                                    .arg(set->name, toText(record), QString::number(version)),
                     .remedy = Tr::tr("Correct it, or choose another type of record.")});
            }
        }
        checkUnique(*set, Tr::tr("Merge them into one record set."));
    }
}

} // namespace

RuleSet dnsrules()
{
    RuleSet set;
    set.ofDeployment = {checkDns, checkRecordPlaces};
    set.codes << Code{.name = "invalid-record",
                      .topic = "Load balancers and DNS",
                      .meaning = "A record set is outside its zone, is malformed, or is a CNAME "
                                 "that shares its name with other records.",
                      .fails = true,
                      .ofCloud = true};
    return set;
}

} // namespace hearth::rules
