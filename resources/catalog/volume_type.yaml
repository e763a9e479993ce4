title: Volume type
help: A class of storage for the volumes that are wired to it. Only an administrator can create one.
category: Storage
order: 89
icon: volume
colour: purple
name: fast
summary: [volume type]
hot: {type: "OS::Cinder::VolumeType", suffix: volumetype}
hcl: {type: openstack_blockstorage_volume_type_v3, file: storage.tf, reference: name}
role: chip
stays_while_used: true
unique: [[name]]
api:
  service: block-storage
  path: /types?is_public=None
  items: volume_types
  administered: true
  fields:
    name: name
    description: description
    specs: extra_specs
    public: is_public
properties:
  name: {like: name}
  specs:
    label: Extra specs
    help: What the scheduler looks for, such as volume_backend_name.
    type: map
    hot: {path: metadata}
    hcl: {path: extra_specs}
  public:
    label: Public
    help: Whether every project may use it.
    type: boolean
    default: true
    advanced: true
    hot: {path: is_public}
    hcl: {path: is_public, unset: true}
  description: {like: description}
