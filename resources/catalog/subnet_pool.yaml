title: Subnet pool
help: Hands out address ranges to subnets, so that none overlap. Wire a subnet to it.
category: Network
order: 25
icon: subnet
colour: blue
role: chip
name: ranges
summary: [subnet pool]
hot: {type: "OS::Neutron::SubnetPool", suffix: subnetpool}
hcl: {type: openstack_networking_subnetpool_v2, file: network.tf}
lookup: {external: true}
stays_while_used: true
api:
  service: network
  path: /subnetpools
  items: subnetpools
  fields:
    name: name
    tags: tags
    prefixes: prefixes
    default_length: default_prefixlen
    least_length: min_prefixlen
    most_length: max_prefixlen
    shared: shared
  chosen: [default_length, least_length, most_length]
  plain: {address_scope_id: null}
properties:
  name: {like: name}
  prefixes:
    label: Ranges
    help: The ranges to hand out from. All must have the same IP version.
    type: cidr
    list: true
    required: true
    initial: [10.128.0.0/16]
    hot: {path: prefixes}
    hcl: {path: prefixes}
  default_length:
    label: Usual prefix
    help: The prefix length for a subnet that does not ask for one.
    type: integer
    range: [0, 128]
    initial: 24
    placeholder: the shortest
    hot: {path: default_prefixlen}
    hcl: {path: default_prefixlen}
  least_length:
    label: Shortest prefix
    help: The prefix length of the largest subnet.
    type: integer
    range: [0, 128]
    placeholder: 8, or 64 for IPv6
    advanced: true
    hot: {path: min_prefixlen}
    hcl: {path: min_prefixlen}
  most_length:
    label: Longest prefix
    help: The prefix length of the smallest subnet.
    type: integer
    range: [0, 128]
    placeholder: 32, or 128 for IPv6
    advanced: true
    hot: {path: max_prefixlen}
    hcl: {path: max_prefixlen}
  shared:
    label: Shared
    help: Whether other projects may use it. Only an administrator can share one.
    type: boolean
    advanced: true
    hot: {path: shared, change: replace}
    hcl: {path: shared}
  tags: {like: tags}
