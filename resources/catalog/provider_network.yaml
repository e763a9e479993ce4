title: Provider network
help: A network on a segment of the data centre, such as a VLAN. Only an administrator can create one.
category: Platform
order: 117
icon: network
colour: blue
role: frame
name: fabric
summary: ["{network_type}", "{segment}"]
acts_as: {network: ""}
hot: {type: "OS::Neutron::ProviderNet", suffix: provider}
hcl: {type: openstack_networking_network_v2, file: network.tf}
api:
  administered: true
  fields:
    name: name
    shared: shared
    tags: tags
    network_type: "provider:network_type"
    physical_network: "provider:physical_network"
    segment: "provider:segmentation_id"
    external: "router:external"
  chosen: [physical_network, segment]
properties:
  name: {like: name}
  network_type:
    label: Type
    help: The network type, such as vlan or flat.
    choices: [vlan, flat, vxlan, geneve, gre]
    required: true
    initial: vlan
    hot: {path: network_type}
    hcl: {path: "segments[].network_type"}
  physical_network:
    label: Physical network
    help: For vlan and flat, the name that the operator gave the physical network, such as physnet1.
    initial: physnet1
    hot: {path: physical_network}
    hcl: {path: "segments[].physical_network"}
  segment:
    label: Segment id
    help: The VLAN id or the tunnel id.
    type: integer
    range: [1, 2147483647]
    placeholder: automatic
    hot: {path: segmentation_id}
    hcl: {path: "segments[].segmentation_id"}
  shared:
    label: Shared
    help: Whether every project may put ports on it.
    type: boolean
    hot: {path: shared, unset: false}
    hcl: {path: shared}
  external:
    label: External
    help: Whether routers can use it as their gateway.
    type: boolean
    hot: {path: router_external}
    hcl: {path: external}
  tags:
    like: tags
    hot: {path: tags, since: stein}
