title: Network
help: A private layer 2 network. It holds subnets, which give out the addresses.
category: Network
order: 20
icon: network
colour: blue
role: frame
name: private
summary: [network]
hot: {type: "OS::Neutron::Net", suffix: network}
hcl: {type: openstack_networking_network_v2, file: network.tf}
lookup: {hcl_id: network_id, external: true}
api:
  service: network
  path: /networks
  items: networks
  fields:
    name: name
    description: description
    tags: tags
    up: admin_state_up
    mtu: mtu
    port_security: port_security_enabled
    qos_policy: qos_policy_id
    zone_hints: availability_zone_hints
    dns_domain: dns_domain
    shared: shared
  chosen: [mtu, zone_hints]
properties:
  name: {like: name}
  mtu:
    label: MTU
    help: The largest packet, in bytes. The cloud refuses a value above what its physical networks carry.
    type: integer
    range: [68, 65535]
    placeholder: the cloud's default
    hot: {path: value_specs.mtu}
    hcl: {path: mtu}
  port_security:
    label: Port security
    help: Whether the network's ports filter traffic, unless a port says otherwise. When it is off, they cannot have security groups.
    type: boolean
    default: true
    advanced: true
    hot: {path: port_security_enabled}
    hcl: {path: port_security_enabled}
  description:
    label: Description
    help: A note that is stored with the network.
    longest: 255
    hot: {path: value_specs.description}
    hcl: {path: description}
  tags: {like: tags}
  qos_policy: {like: qos_policy}
  up: {like: up}
  zone_hints:
    like: zone_hints
    hot: {path: availability_zone_hints, change: replace, since: zed}
  dns_domain: {like: dns_domain}
  shared:
    label: Shared
    help: Whether every project may use it. Only an administrator can share one.
    type: boolean
    advanced: true
    hot: {path: shared}
    hcl: {path: shared}
attributes:
  name: {hot: [name], hcl: name}
  mtu: {hot: [mtu], hcl: mtu, type: number}
  project: {hot: [tenant_id], hcl: tenant_id}
