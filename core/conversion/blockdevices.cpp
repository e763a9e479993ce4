#include "core/conversion/blockdevices.h"

#include "core/conversion/passes.h"
#include "core/recognition/propertymapper.h"
#include "core/recognition/spelling.h"

namespace hearth::conversion {

using namespace expr;
using namespace recognition;

namespace {

const QStringList fieldsOfBoth = {"boot_index", "delete_on_termination", "device_type",
                                  "disk_bus",   "volume_size",           "volume_type"};

/// Moves the fields that both formats have, and says whether none is left.
bool moveSharedFields(Map &from, Map &into)
{
    for (const QString &field : fieldsOfBoth) {
        if (const Expression value = from.take(field); !value.isNull())
            into.set(field, value);
    }
    return from.entries.isEmpty();
}

/// The provider takes only the id of an image.
Expression imageId(ModuleConversion &job, const Resource &server, const Expression &image)
{
    if (isAnId(job, image))
        return image;
    for (const Resource *other : job.module.resourcesOf(kinds::image)) {
        if (other->value(keys::existingName) == image)
            return Reference{other->id};
    }
    const QString name = freeName(job.module, kinds::image, server.name);
    const Resource lookup{.id = ElementId(server.id.toString() + ":image:" + name),
                          .kind = kinds::image,
                          .name = name,
                          .properties = {{keys::existingName, image}},
                          .origin = server.drawn()};
    job.module.resources.put(lookup);
    return Reference{lookup.id};
}

Expression deviceForHcl(ModuleConversion &job, const Resource &server, Map disk, bool boots)
{
    Map device;
    const auto from = [&](const QString &type, const Expression &source) {
        device = {
            {{"source_type", Text{type}}, {"destination_type", Text{"volume"}}, {"uuid", source}}};
    };
    disk.take("device_name");
    const Expression swap = disk.take("swap_size");
    const Expression image = disk.find("image") ? disk.take("image") : disk.take("image_id");
    if (disk.find("volume_id")) {
        refuseIfName(job, {server.id, PropertyKey("volume_id")}, *disk.find("volume_id"));
        from("volume", disk.take("volume_id"));
    } else if (disk.find("snapshot_id")) {
        from("snapshot", disk.take("snapshot_id"));
    } else if (!image.isNull()) {
        from("image", imageId(job, server, image));
    } else {
        device = {{{"source_type", Text{"blank"}},
                   {"destination_type", Text{"local"}},
                   {"delete_on_termination", Boolean{true}},
                   {"volume_size", swap.isNull() ? disk.take("ephemeral_size") : swap},
                   {"guest_format", swap.isNull() ? disk.take("ephemeral_format") : Text{"swap"}}}};
        boots = false;
    }
    device.set("boot_index", Number{boots ? 0. : -1.});
    return moveSharedFields(disk, device) ? device : Expression();
}

Expression deviceForHot(Map device)
{
    static const QHash<QString, QString> sources
        = {{"volume", "volume_id"}, {"snapshot", "snapshot_id"}, {"image", "image"}};
    const QString source = literalOf<QString>(device.take("source_type")).value_or("");
    const Expression destination = device.take("destination_type");
    Map disk;
    if (sources.contains(source) && destination == Text{"volume"}) {
        device.take("guest_format"); // Nova formats only blank disks.
        disk = {{{sources[source], device.take("uuid")}, {"boot_index", Number{0}}}};
    } else if (source == "blank" && destination == Text{"local"}) {
        const Expression format = device.take("guest_format");
        disk.set(format == Text{"swap"} ? "swap_size" : "ephemeral_size",
                 device.take("volume_size"));
        if (!format.isNull() && format != Text{"swap"})
            disk.set("ephemeral_format", format);
    } else {
        return {};
    }
    return moveSharedFields(device, disk) ? disk : Expression();
}

} // namespace

std::pair<QString, Expression> translatedBlockDevices(ModuleConversion &job, Resource &server)
{
    const bool toHcl = job.to() == Target::Hcl;
    const QString inHcl = NativeKey::block("block_device");
    const QString key = !toHcl                           ? inHcl
        : server.native("block_device_mapping").isNull() ? "block_device_mapping_v2"
                                                         : "block_device_mapping";
    const QList<Expression> given = server.native(key).items();
    if (given.isEmpty() || !std::ranges::all_of(given, &Expression::as<Map>))
        return {};

    List devices;
    Expression localImage;
    for (const Expression &written : given) {
        const auto decided = [&](const QString &field) {
            return job.decided({server.id, PropertyKey(field)}, written.field(field));
        };
        Map fields{written.entries()};
        if (fields.find("boot_index"))
            fields.set("boot_index", decided("boot_index"));
        const Expression item = fields;
        if (toHcl) {
            // In the second form, Heat boots from every volume that does not say otherwise.
            const bool boots = key != "block_device_mapping"
                || QList<Expression>{Text{"vda"}, Text{"/dev/vda"}}.contains(
                    decided("device_name"));
            devices.items.append(deviceForHcl(job, server, fields, boots));
        } else if (item.field("source_type") == Text{"image"}
                   && item.field("destination_type") != Text{"volume"}) {
            localImage = item.field("uuid");
        } else {
            devices.items.append(deviceForHot(*item.as<Map>()));
        }
    }
    if (devices.items.contains(Expression()))
        return {};
    server.takeNative(key);

    // Heat refuses an image beside a volume to boot from, and the provider wants it listed.
    const auto boots = [](const Expression &device) {
        return device.field("boot_index") == Number{0} || device.field("boot_index") == Text{"0"};
    };
    if (std::ranges::any_of(devices.items, boots)) {
        server.set(keys::image, {});
    } else if (toHcl && server.has(keys::image)) {
        devices.items.prepend(Map{{{"source_type", Text{"image"}},
                                   {"destination_type", Text{"local"}},
                                   {"uuid", imageId(job, server, server.value(keys::image))},
                                   {"boot_index", Number{0}},
                                   {"delete_on_termination", Boolean{true}}}});
    } else if (!localImage.isNull()) {
        server.set(keys::image, localImage);
    }
    return {toHcl ? inHcl : "block_device_mapping_v2",
            devices.items.isEmpty() ? Expression() : devices};
}

} // namespace hearth::conversion
