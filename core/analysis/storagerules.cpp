#include "core/analysis/rules.h"
#include "core/edits/fixes.h"

namespace hearth::rules {
namespace {

using namespace form;

/// A source may fill a volume from a snapshot, another volume or a backup.
bool isFilledOtherwise(const Resource &volume)
{
    return volume.has(keys::written) || volume.has(keys::native);
}

/// Heat takes an entry with no boot index for one to boot from.
bool listsADiskToBootFrom(const Resource &server)
{
    return server.has(keys::bootVolume)
        || std::ranges::any_of(
               server.native("block_device_mapping_v2").items(), [](const Expression &disk) {
                   const bool holdsData = std::ranges::any_of(
                       QStringList{"volume_id", "snapshot_id", "image"},
                       [&](const QString &key) { return !disk.field(key).isNull(); });
                   return holdsData
                       && (disk.field("boot_index").isNull()
                           || disk.field("boot_index") == Number{0});
               });
}

void compareZones(const Deployment &deployment, const Resource &server, const Resource &volume,
                  Diagnostics &out)
{
    const Expression here = server.value(keys::zone);
    const Expression there = volume.value(keys::zone);
    const bool bothSet = !here.isNull() && !there.isNull();
    if (volume.isExisting() || here == there
        || (bothSet && !(here.isConstant() && there.isConstant())))
        return;
    const Resource &follower = here.isNull() ? server : volume;
    const Resource &leader = here.isNull() ? volume : server;
    const Resource *drawn = deployment.drawnAs(leader);
    const auto copyZone = [id = follower.drawn(),
                           zone = drawn ? drawn->value(keys::zone) : Expression()](Design view) {
        view.resources.edit(id).set(keys::zone, zone);
        return view;
    };
    out.append(
        {.severity = Severity::Warning,
         .code = "zone-mismatch",
         .subject = {follower.id, keys::zone},
         .summary
         = (bothSet ? Tr::tr("The %1 %2 is in another availability zone than the %3 %4")
                    : Tr::tr("The %1 %2 names no availability zone, and the %3 %4 does"))
               .arg(follower.type().noun(), follower.name, leader.type().noun(), leader.name),
         .remedy = deployment.drawnAs(follower)
             ? Tr::tr("Many clouds attach a volume only within its zone. Give both the same one.")
             : Tr::tr("Many clouds attach a volume only within its zone. Draw the volume, with "
                      "that zone, and boot from it."),
         .fix = fixes::edit(deployment, Tr::tr("Use the zone of %1").arg(leader.name),
                            {&follower, &leader}, copyZone)});
}

} // namespace

void checkBootSources(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *server : deployment.objects(kinds::server)) {
        const Resource *root = deployment.linked(*server, keys::bootVolume);
        const Resource *image = deployment.linked(root ? *root : *server, keys::image);
        const Resource *flavor = deployment.linked(*server, keys::flavor);
        const Resource *source = deployment.importedAs(*server, Target::Hot);
        const auto report = [&](const PropertyKey &key, const QString &cause, const QString &remedy,
                                const Fix &fix = {}) {
            out.append({.code = "invalid-boot-source",
                        .subject = {server->id, key},
                        .summary = Tr::tr("%1 cannot boot: %2").arg(server->name, cause),
                        .remedy = remedy,
                        .fix = fix});
        };
        const auto isLess
            = [&](const Resource *holder, const PropertyKey &key, const PropertyKey &least) {
                  const int has = holder && image ? holder->known<int>(key).value_or(0) : 0;
                  return has > 0 && has < image->known<int>(least).value_or(0);
              };
        if (source && source->has(keys::image) && !source->value(keys::image).as<Conditional>()
            && listsADiskToBootFrom(*source) && deployment.target() == Target::Hot) {
            report(keys::image, Tr::tr("it has both an image and a disk to start from"),
                   Tr::tr("Remove the image, or give the disk the boot index -1."),
                   fixes::clear(deployment, Tr::tr("Remove the image"), *server, {keys::image}));
        } else if (server->source && root && !root->isExisting() && !root->has(keys::image)
                   && !isFilledOtherwise(*root)) {
            report(keys::bootVolume, Tr::tr("its volume %1 is empty").arg(root->name),
                   Tr::tr("Fill the volume from an image."));
        } else if (isLess(flavor, keys::ram, keys::minRam)
                   || (!root && isLess(flavor, keys::disk, keys::minDisk))) {
            report(keys::flavor,
                   Tr::tr("the flavor %1 is smaller than the image %2 needs")
                       .arg(flavor->name, image->name),
                   Tr::tr("Give it at least the image's least RAM and disk."));
        } else if (isLess(root, keys::size, keys::minDisk)) {
            report(keys::bootVolume,
                   Tr::tr("the volume %1 is smaller than the image %2 needs")
                       .arg(root->name, image->name),
                   Tr::tr("Give it at least the image's least disk."));
        } else if (flavor && flavor->known<int>(keys::disk) == 0 && server->has(keys::image)) {
            report(keys::flavor,
                   Tr::tr("the flavor %1 has no disk, and by default only an administrator may put "
                          "an image on that")
                       .arg(flavor->name),
                   Tr::tr("Give the server a root volume, or the flavor a disk."));
            out.last().severity = Severity::Warning;
        }
    }
}

void checkVolumes(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *volume : deployment.objects(kinds::volume)) {
        if (volume->source && !volume->has(keys::size) && !isFilledOtherwise(*volume)) {
            out.append({.code = "missing-value",
                        .subject = {volume->id, keys::size},
                        .summary = Tr::tr("%1 has no size").arg(volume->name),
                        .remedy = Tr::tr("Give one. Only a copy of a volume, a snapshot or a "
                                         "backup has one already.")});
        }
    }
}

void checkZones(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *server : deployment.objects(kinds::server)) {
        QList<const Resource *> volumes = deployment.design().allLinked(*server, keys::bootVolume);
        for (const Resource *attachment :
             deployment.holders(server->id, kinds::volumeAttachment, keys::server))
            volumes += deployment.design().allLinked(*attachment, keys::volume);
        for (const Resource *volume : std::as_const(volumes))
            compareZones(deployment, *server, *volume, out);
    }
}

} // namespace hearth::rules
