title: Flavor
help: A size of server. Only an administrator can create one. To use an existing flavor, type its name into the server instead.
category: Platform
order: 115
icon: flavor
colour: green
column: 3
name: standard
summary: ["{vcpus} vCPUs", "{ram} MiB"]
lookup: {hcl_id: flavor_id}
hot: {type: "OS::Nova::Flavor", suffix: flavor}
hcl: {type: openstack_compute_flavor_v2, file: compute.tf, reference: name}
unique: [[name]]
api:
  service: compute
  path: /flavors/detail?is_public=None
  items: flavors
  version: "2.61"
  administered: true
  fields:
    name: name
    vcpus: vcpus
    ram: ram
    disk: disk
    extra_specs: extra_specs
    swap: swap
    public: "os-flavor-access:is_public"
    ephemeral: "OS-FLV-EXT-DATA:ephemeral"
  usual: {swap: 0, ephemeral: 0}
properties:
  name:
    like: name
    hot: {path: name, change: replace}
    hcl: {path: name, change: replace}
  vcpus:
    label: vCPUs
    help: The number of processors.
    required: true
    initial: 2
    type: integer
    range: [1, 2147483647]
    hot: {path: vcpus, change: replace}
    hcl: {path: vcpus, change: replace}
  ram:
    label: RAM in MiB
    help: The amount of memory.
    required: true
    initial: 4096
    type: integer
    range: [1, 2147483647]
    hot: {path: ram, change: replace}
    hcl: {path: ram, change: replace}
  disk:
    label: Disk in GiB
    help: The size of the root disk. Use 0 for servers that boot from a volume.
    required: true
    initial: 20
    type: integer
    range: [0, 2147483647]
    hot: {path: disk, change: replace}
    hcl: {path: disk, change: replace}
  public:
    label: Public
    help: Whether every project may use it.
    type: boolean
    default: true
    hot: {path: is_public, change: replace}
    hcl: {path: is_public, unset: true, change: replace}
  extra_specs:
    label: Extra specs
    help: Hints for the scheduler and the hypervisor, such as hw:cpu_policy.
    type: map
    key_characters: " -_:."
    longest: 255
    advanced: true
    hot: {path: extra_specs}
    hcl: {path: extra_specs}
  swap:
    label: Swap in MiB
    help: The size of the swap disk.
    type: integer
    range: [0, 2147483647]
    placeholder: none
    advanced: true
    hot: {path: swap, change: replace}
    hcl: {path: swap, change: replace}
  ephemeral:
    label: Second disk in GiB
    help: An empty disk that is deleted with the server.
    type: integer
    range: [0, 2147483647]
    placeholder: none
    advanced: true
    hot: {path: ephemeral, change: replace}
    hcl: {path: ephemeral, change: replace}
