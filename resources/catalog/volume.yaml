title: Volume
help: A disk that outlives the server it is wired to.
category: Storage
order: 90
icon: volume
colour: purple
column: 3
name: data
summary: ["{size} GiB", "{type}"]
hot: {type: "OS::Cinder::Volume", suffix: volume}
hcl: {type: openstack_blockstorage_volume_v3, file: storage.tf, fixed: {enable_online_resize: true}, unread: [enable_online_resize]}
lookup: {external: true}
holds: data
api:
  service: block-storage
  path: /volumes/detail
  items: volumes
  fields:
    name: name
    description: description
    size: size
    type: volume_type
    image: volume_image_metadata.image_id
    zone: availability_zone
    metadata: metadata
    snapshot: snapshot_id
    source_volume: source_volid
  usual: {type: __DEFAULT__}
  chosen: [type, image, zone]
properties:
  name: {like: name}
  size:
    label: Size in GiB
    help: A volume can grow later, but never shrink.
    type: integer
    range: [1, 2147483647]
    required: true
    initial: 10
    hot: {path: size}
    hcl: {path: size}
  type:
    label: Volume type
    help: Choose one of this design, or type a name that “openstack volume type list” shows.
    link: volume_type
    by_name: true
    placeholder: the cloud's default
    hot: {path: volume_type}
    hcl: {path: volume_type}
  description:
    label: Description
    help: A note that is stored with the volume.
    longest: 255
    hot: {path: description}
    hcl: {path: description}
  image:
    label: Filled from image
    help: An image to copy onto the new volume.
    link: image
    by_name: true
    wired: false
    placeholder: empty
    offering: images
    advanced: true
    hot: {path: image, change: replace}
    hcl: {path: image_id, lookup: image, change: replace}
  zone:
    label: Availability zone
    help: Where the volume is stored. Many clouds attach it only to a server in the same zone.
    placeholder: the cloud chooses
    advanced: true
    hot: {path: availability_zone, change: replace}
    hcl: {path: availability_zone, change: replace}
  metadata:
    label: Metadata
    help: Keys and values that are stored with the volume.
    type: map
    key_characters: " -_:."
    longest: 255
    advanced: true
    hot: {path: metadata}
    hcl: {path: metadata}
  snapshot:
    label: Filled from snapshot
    help: The id of a snapshot to copy onto the new volume.
    advanced: true
    hot: {path: snapshot_id, change: replace}
    hcl: {path: snapshot_id, change: replace}
  source_volume:
    label: Filled from volume
    help: The id of a volume to copy onto the new one.
    advanced: true
    hot: {path: source_volid, change: replace}
    hcl: {path: source_vol_id, change: replace}
  backup:
    label: Filled from backup
    help: The id of a backup to restore onto the new volume.
    advanced: true
    hot: {path: backup_id}
    hcl: {path: backup_id, change: replace}
attributes:
  name: {hot: [display_name], hcl: name}
