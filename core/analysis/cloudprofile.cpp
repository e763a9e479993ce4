#include "core/analysis/cloudprofile.h"

#include "core/catalog/wellknown.h"
#include "core/deployment/deployment.h"
#include "core/text/names.h"
#include "core/text/tr.h"

#include <QSet>

namespace hearth {
namespace {

QString nounOf(Offering offering)
{
    const std::array nouns = {QString(),
                              Tr::tr("image"),
                              Tr::tr("flavor"),
                              Tr::tr("key pair"),
                              Tr::tr("external network"),
                              Tr::tr("availability zone")};
    return nouns[size_t(offering)];
}

void checkOffered(const Resource &resource, const Property &property, const CloudProfile &profile,
                  Diagnostics &out)
{
    const QString name = resource.known<QString>(property.key).value_or("");
    const QStringList offered = profile.names.value(property.offering);
    if (name.isEmpty() || !profile.names.contains(property.offering) || offered.count(name) == 1)
        return;

    const QString noun = nounOf(property.offering);
    const bool several = offered.contains(name);
    out.append({.severity = Severity::Warning,
                .code = several ? "ambiguous-in-cloud" : "not-in-cloud",
                .subject = {resource.drawn(), property.key},
                .summary = (several ? Tr::tr("%1: the cloud %2 has more than one %3 named “%4”")
                                    : Tr::tr("%1: the cloud %2 has no %3 named “%4”"))
                               .arg(resource.name, profile.cloud, noun, name),
                .remedy = several
                    ? Tr::tr("Rename one of them in the cloud, so that the name is unique.")
                    : offered.isEmpty() ? Tr::tr("Create one in the cloud first.")
                                        : suggestion(name, offered)});
}

} // namespace

QString titleOf(QuotaKind kind)
{
    const std::array titles
        = {Tr::tr("Servers"), Tr::tr("vCPUs"),        Tr::tr("RAM, MiB"),
           Tr::tr("Volumes"), Tr::tr("Storage, GiB"), Tr::tr("Networks"),
           Tr::tr("Routers"), Tr::tr("Floating IPs"), Tr::tr("Security groups")};
    return titles[size_t(kind)];
}

QMap<QuotaKind, int> demandOf(const Design &design, const CloudProfile &profile)
{
    using enum QuotaKind;
    static const QHash<KindId, QuotaKind> counted
        = {{kinds::server, Servers},          {kinds::volume, Volumes},
           {kinds::network, Networks},        {kinds::router, Routers},
           {kinds::floatingIp, FloatingIps},  {kinds::securityGroup, SecurityGroups},
           {kinds::providerNetwork, Networks}};

    const Design objects = objectsOf(design, Target::Hot).design;
    QMap<QuotaKind, int> demand;
    const auto add = [&](QuotaKind kind, qint64 amount) {
        demand[kind]
            = int(std::clamp<qint64>(demand[kind] + amount, 0, std::numeric_limits<int>::max()));
    };
    for (const Resource &resource : objects.resources) {
        if (!counted.contains(resource.kind) || resource.isExisting())
            continue;
        const CloudProfile::Flavor flavor
            = profile.flavors.value(resource.known<QString>(keys::flavor).value_or(""));
        add(counted[resource.kind], 1);
        add(Cores, flavor.cores);
        add(Memory, flavor.memory);
        add(Storage, resource.known<int>(keys::size).value_or(0));
    }
    return demand;
}

Diagnostics checkAgainst(const Design &design, const CloudProfile &profile)
{
    Diagnostics out;
    const Design objects = objectsOf(design, Target::Hot).design;
    QSet<ElementId> seen;
    for (const Resource &object : objects.resources) {
        const qsizetype before = out.size();
        for (const Property &property : object.type().properties) {
            if (property.offering != Offering::None && !seen.contains(object.drawn()))
                checkOffered(object, property, profile, out);
        }
        if (out.size() > before)
            seen.insert(object.drawn());
    }

    // Compare with the limit, not with what is free: the current usage may be an earlier deployment
    // of this design.
    const QMap<QuotaKind, int> demand = demandOf(design, profile);
    for (const auto &[kind, quota] : profile.quotas.asKeyValueRange()) {
        if (quota.limit < 0 || demand.value(kind) <= quota.limit)
            continue;
        out.append(
            {.severity = Severity::Warning,
             .code = "over-quota",
             .summary = Tr::tr("%1: the design needs %2, but the quota on %3 is %4")
                            .arg(titleOf(kind), QString::number(demand[kind]), profile.cloud,
                                 QString::number(quota.limit)),
             .remedy
             = Tr::tr("Make the design smaller, or ask the cloud's operator for a larger quota.")});
    }
    return out;
}

} // namespace hearth
