#include "core/changes/blockdevices.h"

#include "core/catalog/wellknown.h"
#include "core/text/tr.h"

namespace hearth::changes {

using namespace expr;

namespace {

struct BlockDevice {
    Expression volume; ///< Null if Nova makes the disk.
    bool boots;
    bool endsWithServer;
};

QList<BlockDevice> blockDevicesOf(const Item &server)
{
    QList<BlockDevice> devices;
    for (const QString argument :
         {"block_device", "block_device_mapping", "block_device_mapping_v2"}) {
        for (const Expression &entry : server.arguments.value(argument).items()) {
            const bool inHcl = argument == "block_device";
            const Expression volume = !inHcl                   ? entry.field("volume_id")
                : entry.field("source_type") == Text{"volume"} ? entry.field("uuid")
                                                               : Expression();
            const Expression index = entry.field("boot_index");
            const QString device = literalOf<QString>(entry.field("device_name")).value_or("");
            const bool first = devices.isEmpty() && !server.values.contains(keys::image);
            const Expression ends = entry.field("delete_on_termination");
            devices.append({volume,
                            index.isNull() ? first || device.endsWith("da") : index == Text{"0"},
                            !ends.isNull() && ends != Text{"false"}});
        }
    }
    return devices;
}

} // namespace

bool bootsFromLastingVolume(const Item &server)
{
    return std::ranges::any_of(blockDevicesOf(server), [](const BlockDevice &device) {
        return device.boots && !device.volume.isNull() && !device.endsWithServer;
    });
}

void followBlockDevices(Transition &server, Comparison &comparison)
{
    const bool ends = !comparison.after().leavesInTheCloud(*server.before);
    const bool createsFirst
        = server.after && (comparison.target() == Target::Hot || server.after->createsFirst());
    const QList<BlockDevice> wanted
        = server.after ? blockDevicesOf(*server.after) : QList<BlockDevice>();
    const auto refuse = [&](const QString &text) {
        if (!server.does(Effect::Refuse))
            server.prediction.add({Effect::Refuse, text, keys::bootVolume.toString()});
    };
    for (const BlockDevice &device : blockDevicesOf(*server.before)) {
        if (device.volume.isNull())
            continue;
        Transition *volume = comparison.startingAt(device.volume.subject());
        if (volume && volume->endsAnObject())
            continue;
        const bool reused = std::ranges::count(wanted, device.volume, &BlockDevice::volume) > 0;
        if (reused && createsFirst) {
            refuse(Tr::tr("%1 creates the new server first, which fails because the old one still "
                          "holds the volume. Remove the old server in a separate update first")
                       .arg(toolTitle(comparison.target())));
        } else if (device.endsWithServer && ends) {
            server.prediction.loss = Loss::Data;
            if (volume) {
                volume->prediction.add({Effect::Delete,
                                        Tr::tr("Nova deletes this volume along with server %1, "
                                               "because delete_on_termination is set")
                                            .arg(server.before->name),
                                        {},
                                        server.prediction.address});
            }
            if (reused) {
                refuse(Tr::tr("Nova deletes the boot volume along with the old server, so the new "
                              "server cannot be created and you are left with none"));
            }
        }
    }
}

} // namespace hearth::changes
