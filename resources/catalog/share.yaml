title: File share
help: A file system that several servers mount over the network.
category: Storage
order: 98
icon: container
colour: purple
name: shared
summary: ["{protocol}", "{size} GiB"]
hot: {type: "OS::Manila::Share", suffix: share}
hcl: {type: openstack_sharedfilesystem_share_v2, file: storage.tf, unread: [metadata]}
column: 3
holds: data
api:
  service: sharev2
  path: /shares/detail
  items: shares
  fields:
    name: name
    description: description
    protocol: share_proto
    size: size
    share_network: share_network_id
    type: share_type
    access: access
    metadata: metadata
    public: is_public
  chosen: [type]
properties:
  name: {like: name}
  protocol:
    label: Protocol
    help: How it is mounted.
    choices: [NFS, CIFS, CEPHFS]
    required: true
    initial: NFS
    hot: {path: share_protocol, change: replace}
    hcl: {path: share_proto, change: replace}
  size:
    label: Size in GiB
    help: The size of the share. Heat cannot change it later.
    type: integer
    range: [1, 2147483647]
    required: true
    initial: 10
    hot: {path: size, change: replace}
    hcl: {path: size}
  share_network:
    label: Share network
    help: The share network to use. Some share types need one, and the others refuse it.
    link: share_network
    hot: {path: share_network, change: replace}
    hcl: {path: share_network_id, change: replace}
  type:
    label: Share type
    help: A name that “openstack share type list” shows.
    placeholder: the cloud's default
    hot: {path: share_type, change: replace}
    hcl: {path: share_type, change: replace}
  access:
    label: Access
    help: Who may mount it.
    type: record
    list: true
    hot: {path: "access_rules[*]"}
    fields:
      access_to: {label: "Range or user", required: true}
      access_type: {label: Type, choices: [ip, user, cert, cephx], required: true, initial: ip}
      access_level: {label: Level, choices: [rw, ro], required: true, initial: rw}
  metadata:
    label: Metadata
    help: Keys and values that are stored with the share.
    type: map
    advanced: true
    hot: {path: metadata}
    hcl: {path: metadata}
  description: {like: description}
  public:
    label: Public
    help: Whether every project sees it.
    type: boolean
    advanced: true
    hot: {path: is_public}
    hcl: {path: is_public}
attributes:
  path: {hot: [export_locations, 0], hcl: "export_locations[0].path"}
