#include "core/toolchecks/hotservers.h"

#include "core/text/tr.h"

namespace hearth::toolchecks {
namespace {

/// Whether the map may give a value to one of the keys.
bool mayHaveAny(const Expression &entry, const QStringList &keys)
{
    return !entry.as<expr::Map>() || std::ranges::any_of(keys, [&](const QString &key) {
        return !entry.field(key).isNull();
    });
}

void checkNetworksOfServer(const Expression &networks, Diagnostics &out)
{
    const Subject subject{{}, PropertyKey("networks")};
    for (const Expression &entry : networks.items()) {
        if (!mayHaveAny(entry, {"network", "uuid", "port", "subnet", "allocate_network"})) {
            out.append({.code = "missing-value",
                        .subject = subject,
                        .summary = Tr::tr("an entry of “networks” names no network"),
                        .remedy = Tr::tr("Give it “network”, “subnet” or “port”.")});
        }
        // It sends its own `no_fixed_ips` to Neutron along with them.
        if (!entry.field("port_extra_properties").isNull() && entry.field("port").isNull()) {
            out.append({Severity::Warning, "other-version", subject,
                        Tr::tr("Heat in the Zed release fails on “port_extra_properties”"),
                        Tr::tr("Give the server an OS::Neutron::Port with those properties.")});
        }
    }
}

void checkDevicesOfServer(const Expression &properties, const QString &name,
                          const QStringList &sources, Diagnostics &out)
{
    const Subject subject{{}, PropertyKey(name)};
    for (const Expression &entry : properties.field(name).items()) {
        // Only a literal or a resource is sure not to turn out null.
        QStringList given = sources;
        given.removeIf([&](const QString &source) {
            const Expression value = entry.field(source);
            return value.isNull() || !(value.isConstant() || value.subject());
        });
        given.removeAll(given.contains("ephemeral_size") ? "ephemeral_format" : "");
        given.removeAll(given.contains("image") ? "image_id" : "");
        if (!mayHaveAny(entry, sources)) {
            out.append({.code = "missing-value",
                        .subject = subject,
                        .summary = Tr::tr("an entry of “%1” names no disk").arg(name),
                        .remedy = Tr::tr("Give it one of: %1.").arg(sources.join(", "))});
        } else if (given.size() > 1) {
            out.append(
                {.code = "conflicting-values",
                 .subject = subject,
                 .summary
                 = Tr::tr("an entry of “%1” has both “%2” and “%3”").arg(name, given[0], given[1]),
                 .remedy = Tr::tr("Remove one of the two.")});
        }
    }
}

} // namespace

Diagnostics mistakesOfServer(const Expression &properties)
{
    Diagnostics found;
    checkNetworksOfServer(properties.field("networks"), found);
    checkDevicesOfServer(properties, "block_device_mapping", {"volume_id", "snapshot_id"}, found);
    checkDevicesOfServer(properties, "block_device_mapping_v2",
                         {"volume_id", "snapshot_id", "image", "image_id", "swap_size",
                          "ephemeral_size", "ephemeral_format"},
                         found);
    return found;
}

} // namespace hearth::toolchecks
