title: Server
help: A virtual machine, also called a VM or an instance. Drop it into a subnet, or wire it to one, to give it an address.
category: Compute
order: 70
icon: server
colour: green
summary: ["{flavor}", "{image}"]
hot: {type: "OS::Nova::Server", suffix: server}
hcl: {type: openstack_compute_instance_v2, file: compute.tf, unread: [network, user_data, scheduler_hints, block_device, config_drive]}
holds: data
unique: [[boot_volume], [ports]]
api:
  service: compute
  path: /servers/detail
  items: servers
  version: "2.47"
  fields:
    name: name
    tags: tags
    metadata: metadata
    flavor: flavor.original_name
    image: image.id
    key_pair: key_name
    server_group: server_group
    boot_volume: boot_volume
    ports: ports
    zone: OS-EXT-AZ:availability_zone
    config_drive: config_drive
  chosen: [image, zone, config_drive]
properties:
  name: {like: name}
  flavor:
    label: Flavor
    help: The server's size. Use a name that “openstack flavor list” shows.
    link: flavor
    by_name: true
    required: true
    initial: m1.small
    suggestions: [m1.tiny, m1.small, m1.medium, m1.large]
    offering: flavors
    hot: {path: flavor, change: resize}
    hcl: {path: flavor_name, change: resize}
  image:
    label: Image
    help: The operating system to boot. Use a name that “openstack image list” shows.
    link: image
    by_name: true
    initial: ubuntu-24.04
    suggestions: [ubuntu-24.04, debian-12, cirros]
    offering: images
    hot: {path: image, change: rebuild}
    hcl: {path: image_id, lookup: image, change: rebuild}
  key_pair:
    label: Key pair
    help: The SSH key to log in with. Choose one of this design, or type the name of one that exists.
    link: key_pair
    offering: key_pairs
    customary: true
    by_name: true
    hot: {path: key_name, change: replace}
    hcl: {path: key_pair, change: replace}
  security_groups:
    label: Security groups
    help: The security groups for every port of this server. Without any, the project's default group applies.
    link: security_group
    list: true
    by_name: true
    hot: {path: security_groups, change: replace}
    hcl: {path: security_groups, attribute: name}
  server_group:
    label: Server group
    help: Decides whether this server may share a host with the others of the group.
    link: server_group
    advanced: true
    hot: {path: scheduler_hints.group, change: replace}
    hcl: {path: "scheduler_hints[].group", change: replace}
  boot_size:
    label: Root volume, GiB
    help: Boots from a new volume of this size, filled from the image, instead of from the host's disk.
    type: integer
    range: [1, 2147483647]
    placeholder: the flavor's disk
    advanced: true
  boot_volume:
    label: Boot from
    help: A volume of this design to boot from. If it is new and has no image, it is filled from this server's image.
    link: volume
    wired: false
    exclusive: true
    follows: true
    binds: true
    advanced: true
    hot: {path: "block_device_mapping_v2[].volume_id", attribute: id, with: {boot_index: 0}, change: replace}
    hcl:
      path: "block_device[].uuid"
      with: {source_type: volume, destination_type: volume, boot_index: 0}
      change: replace
  zone:
    label: Availability zone
    help: Where in the cloud the server runs.
    placeholder: the cloud chooses
    offering: zones
    advanced: true
    hot: {path: availability_zone, change: replace}
    hcl: {path: availability_zone, change: replace}
  config_drive:
    label: Config drive
    help: Hands over user data on a disk, for networks that cannot reach the metadata service.
    type: boolean
    advanced: true
    hot: {path: config_drive, change: replace}
    hcl: {path: config_drive, change: replace}
  ports:
    label: Interfaces
    help: The server's ports, in the order of its network cards.
    link: port
    list: true
    owned: true
    follows: true
    exclusive: true
    hot: {path: "networks[*].port", change: detach}
    hcl: {path: "network[*].port", change: replace}
  metadata:
    label: Metadata
    help: Keys and values that the server can read from the metadata service.
    most: 128
    type: map
    key_characters: " -_:."
    longest: 255
    advanced: true
    hot: {path: metadata}
    hcl: {path: metadata}
  tags:
    like: tags
    longest: 60
    hot: {path: tags, since: ocata}
  cloud_configs:
    label: User data parts
    help: Cloud-configs and scripts for the first boot. If there are several, counting the User data field, they are sent as one multipart message.
    link: cloud_config
    list: true
    advanced: true
    hot: {change: replace}
    hcl: {change: replace}
  multipart:
    link: multipart
    derived: true
    follows: true
    hot: {path: user_data, change: replace}
    hcl: {path: user_data, change: replace}
  user_data_format:
    derived: true
    hot: {path: user_data_format, change: replace}
  user_data:
    label: User data
    help: A script or a cloud-config for the first boot. It is sent exactly as typed, apart from any values that you insert.
    type: script
    hot: {path: user_data, change: replace}
    hcl: {path: user_data, change: replace}
attributes:
  name: {hot: [name], hcl: name}
  address: {through: ports, hot: [first_address], hcl: access_ip_v4}
