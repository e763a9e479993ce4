#include "core/analysis/ruleset.h"
#include "core/edits/fixes.h"

namespace hearth::rules {
namespace {

using namespace expr;

/// A source may fill a volume from a snapshot, another volume or a backup.
bool isFilledOtherwise(const Resource &volume)
{
    return volume.has(keys::written) || volume.has(keys::native);
}

struct Disk {
    const Resource *volume; ///< Null if it is no volume of the design.
    bool boots;
    bool lacksSize = false;
};

/// The disks that a server starts with, in the catalog's form or in either format's own.
QList<Disk> disksOf(const Deployment &deployment, const Resource &server)
{
    QList<Disk> disks;
    if (const Resource *root = deployment.linked(server, keys::bootVolume))
        disks.append({root, true});
    const Expression written = server.value(keys::written);
    for (const Expression &entry : written.field(NativeKey::block("block_device")).items()
             + written.field("block_device_mapping_v2").items()) {
        const Resource *volume = deployment.design().resources.find(
            (entry.field("uuid").isNull() ? entry.field("volume_id") : entry.field("uuid"))
                .subject());
        const bool copiesImage = !entry.field("image").isNull()
            || (entry.field("source_type") == Text{"image"}
                && entry.field("destination_type") == Text{"volume"});
        const Expression index = entry.field("boot_index");
        disks.append({volume && volume->kind == kinds::volume ? volume : nullptr,
                      index == Number{0} || index == Text{"0"},
                      copiesImage && entry.field("volume_size").isNull()});
    }
    return disks;
}

/// Heat takes an entry with no boot index for one to boot from, and the image too.
qsizetype bootSourcesInHeat(const Resource &source)
{
    const auto boots = [](const Expression &disk) {
        const bool holdsData
            = std::ranges::any_of(QStringList{"volume_id", "snapshot_id", "image"},
                                  [&](const QString &key) { return !disk.field(key).isNull(); });
        return holdsData
            && (disk.field("boot_index").isNull() || disk.field("boot_index") == Number{0});
    };
    return std::ranges::count_if(source.native("block_device_mapping_v2").items(), boots)
        + int(source.has(keys::bootVolume))
        + int(source.has(keys::image) && !source.value(keys::image).as<Conditional>());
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
         = (bothSet ? Tr::tr("The %1 %2 and the %3 %4 are in different availability zones")
                    : Tr::tr("The %1 %2 has no availability zone, but the %3 %4 has one"))
               .arg(follower.type().noun(), follower.name, leader.type().noun(), leader.name),
         .remedy = deployment.drawnAs(follower)
             ? Tr::tr("Many clouds attach a volume only to a server in the same zone. Give both "
                      "the same zone.")
             : Tr::tr("Many clouds attach a volume only to a server in the same zone. Add the root "
                      "volume to the design with that zone, and boot from it."),
         .fix = fixes::edit(deployment, Tr::tr("Use the zone of %1").arg(leader.name),
                            {&follower, &leader}, copyZone)});
}

void checkBootSources(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *server : deployment.objects(kinds::server)) {
        const QList<Disk> disks = disksOf(deployment, *server);
        const auto first = std::ranges::find_if(disks, &Disk::boots);
        const Resource *root = first == disks.end() ? nullptr : first->volume;
        const Resource *image = deployment.linked(root ? *root : *server, keys::image);
        const Resource *flavor = deployment.linked(*server, keys::flavor);
        const Resource *source = deployment.importedAs(*server, Target::Hot);
        const auto report = [&](const PropertyKey &key, const QString &cause, const QString &remedy,
                                const Fix &fix = {}) {
            out.append({.code = "invalid-boot-source",
                        .subject = {server->id, key},
                        .summary = Tr::tr("Server %1 cannot boot: %2").arg(server->name, cause),
                        .remedy = remedy,
                        .fix = fix});
        };
        const auto isLess
            = [&](const Resource *holder, const PropertyKey &key, const PropertyKey &least) {
                  const int has = holder && image ? holder->known<int>(key).value_or(0) : 0;
                  return has > 0 && has < image->known<int>(least).value_or(0);
              };
        if (const qsizetype sources
            = source ? bootSourcesInHeat(*source) : std::ranges::count_if(disks, &Disk::boots);
            sources > 1 && (!source || deployment.target() == Target::Hot)) {
            report(keys::image, Tr::tr("it has more than one image or disk to boot from"),
                   Tr::tr("Keep one. A disk without a boot_index counts too, so set boot_index to "
                          "-1 on the others."),
                   source && sources == 2 ? fixes::clear(deployment, Tr::tr("Remove the image"),
                                                         *server, {keys::image})
                                          : Fix());
        } else if (std::ranges::any_of(disks, &Disk::lacksSize)) {
            report(keys::native, Tr::tr("the boot volume made from its image has no size"),
                   Tr::tr("Give that disk a volume_size."));
        } else if (server->source && root && !root->isExisting() && !root->has(keys::image)
                   && !isFilledOtherwise(*root)) {
            report(keys::bootVolume, Tr::tr("its boot volume %1 is empty").arg(root->name),
                   Tr::tr("Fill the volume from an image."));
        } else if (isLess(flavor, keys::ram, keys::minRam)
                   || (!root && isLess(flavor, keys::disk, keys::minDisk))) {
            report(keys::flavor,
                   Tr::tr("flavor %1 is too small for image %2").arg(flavor->name, image->name),
                   Tr::tr("Give the flavor at least the RAM and disk that the image needs."));
        } else if (isLess(root, keys::size, keys::minDisk)) {
            report(keys::bootVolume,
                   Tr::tr("volume %1 is too small for image %2").arg(root->name, image->name),
                   Tr::tr("Make the volume at least as large as the disk that the image needs."));
        } else if (flavor && flavor->known<int>(keys::disk) == 0 && server->has(keys::image)) {
            report(keys::flavor,
                   Tr::tr("flavor %1 has no disk, and by default only an administrator may boot an "
                          "image on such a flavor")
                       .arg(flavor->name),
                   Tr::tr("Give the server a root volume, or the flavor a disk."));
            out.last().severity = Severity::Warning;
        }
    }
}

void checkVolumes(const Deployment &deployment, Diagnostics &out)
{
    // Links of the catalog are checked with all others that must be exclusive.
    QHash<ElementId, QString> firstUser;
    for (const Resource *server : deployment.objects(kinds::server)) {
        for (const Disk &disk :
             server->has(keys::written) ? disksOf(deployment, *server) : QList<Disk>()) {
            if (!disk.volume || disk.volume->isExisting() || disk.volume->has(keys::type)
                || server->link(keys::bootVolume) == disk.volume->id)
                continue;
            const Resource *attachment
                = deployment.holders(disk.volume->id, kinds::volumeAttachment, keys::volume)
                      .value(0);
            if (const QString other = std::exchange(firstUser[disk.volume->id], server->name);
                attachment || !other.isEmpty()) {
                out.append(
                    {.code = "already-in-use",
                     .subject = {server->id, keys::native},
                     .summary = Tr::tr("Volume %1 is a disk of server %2, but %3 attaches it too")
                                    .arg(disk.volume->name, server->name,
                                         attachment ? attachment->name : other),
                     .remedy = Tr::tr("A volume can be attached only once. Remove one of the two, "
                                      "or use another volume.")});
            }
        }
    }
    for (const Resource *volume : deployment.objects(kinds::volume)) {
        if (volume->source && !volume->has(keys::size) && !isFilledOtherwise(*volume)) {
            out.append({.code = "missing-value",
                        .subject = {volume->id, keys::size},
                        .summary = Tr::tr("Volume %1 has no size").arg(volume->name),
                        .remedy = Tr::tr("Set its size. Only a volume made from another volume, a "
                                         "snapshot or a backup can do without.")});
        }
    }
}

void checkZones(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *server : deployment.objects(kinds::server)) {
        QList<const Resource *> volumes;
        for (const Disk &disk : disksOf(deployment, *server))
            volumes << disk.volume;
        volumes.removeAll(nullptr);
        for (const Resource *attachment :
             deployment.holders(server->id, kinds::volumeAttachment, keys::server))
            volumes += deployment.design().allLinked(*attachment, keys::volume);
        for (const Resource *volume : std::as_const(volumes))
            compareZones(deployment, *server, *volume, out);
    }
}

} // namespace

RuleSet storagerules()
{
    RuleSet set;
    set.ofDeployment = {checkBootSources, checkVolumes, checkZones};
    set.codes << Code{
        .name = "invalid-boot-source",
        .topic = "Servers and volumes",
        .meaning
        = "A server has two things to boot from, an empty boot volume, a boot volume with no size, "
          "or less RAM or disk than its image needs. A flavor without a disk is a warning.",
        .fix = "Removes the image.",
        .fails = true,
        .warns = true,
        .ofCloud = true};
    set.codes << Code{.name = "zone-mismatch",
                      .topic = "Servers and volumes",
                      .meaning = "A server and its volume are in different availability zones, or "
                                 "only one names a zone. Many clouds refuse to attach it.",
                      .fix = "Gives both the same zone.",
                      .warns = true};
    return set;
}

} // namespace hearth::rules
