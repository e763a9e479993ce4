title: Volume attachment
help: Plugs a volume into a server. The hypervisor chooses the device's name.
order: 95
icon: link
colour: purple
role: wire
ends: [volume, server]
hot: {type: "OS::Cinder::VolumeAttachment", suffix: attachment}
hcl: {type: openstack_compute_volume_attach_v2, file: storage.tf, import: "{server}/{volume}"}
unique: [[volume]]
api:
  fields:
    server: server
    volume: volume
properties:
  server:
    label: Server
    help: The server that gets the disk.
    link: server
    required: true
    hot: {path: instance_uuid, change: detach}
    hcl: {path: instance_id, change: replace}
  volume:
    label: Volume
    help: The volume to attach. It can serve one server at a time.
    link: volume
    required: true
    exclusive: true
    follows: true
    hot: {path: volume_id, attribute: id, change: detach}
    hcl: {path: volume_id, change: replace}
  device:
    label: Device
    help: The device name to ask for, such as /dev/vdb. KVM ignores it and chooses its own.
    placeholder: automatic
    advanced: true
    hot: {path: mountpoint, change: detach}
    hcl: {path: device, change: refuse}
