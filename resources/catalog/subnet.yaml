title: Subnet
help: A range of addresses on a network. Servers inside it get a port with one of its addresses.
category: Network
order: 30
icon: subnet
colour: blue
role: frame
name: lan
summary: ["{cidr}"]
hot: {type: "OS::Neutron::Subnet", suffix: subnet}
hcl: {type: openstack_networking_subnet_v2, file: network.tf}
lookup: {hcl_id: subnet_id, external: true}
stays_while_used: true
unique: [[network, cidr]]
api:
  service: network
  path: /subnets
  items: subnets
  fields:
    name: name
    description: description
    tags: tags
    network: network_id
    cidr: cidr
    subnet_pool: subnetpool_id
    ip_version: ip_version
    ipv6_mode: ipv6_address_mode
    gateway: gateway_ip
    no_gateway: no_gateway
    dhcp: enable_dhcp
    dns_servers: dns_nameservers
    pools: allocation_pools
    host_routes: host_routes
  chosen: [cidr]
  plain: {segment_id: null, service_types: null}
properties:
  name: {like: name}
  network:
    label: Network
    help: The network that this subnet belongs to.
    link: network
    required: true
    home: true
    hot: {path: network, change: replace}
    hcl: {path: network_id, change: replace}
  cidr:
    label: Address range
    help: In CIDR form, such as 10.0.1.0/24. Subnets on one network or one router must not overlap.
    type: cidr
    required: true
    unless: subnet_pool
    hot: {path: cidr, change: replace}
    hcl: {path: cidr, change: replace}
  subnet_pool:
    label: Subnet pool
    help: A subnet pool to take the range from, instead of giving an address range.
    link: subnet_pool
    advanced: true
    hot: {path: subnetpool, change: replace}
    hcl: {path: subnetpool_id, change: replace}
  prefix_length:
    label: Prefix length
    help: With a pool, the size to ask for, such as 24.
    type: integer
    range: [0, 128]
    placeholder: the pool's usual
    advanced: true
    hot: {path: prefixlen, change: replace}
    hcl: {path: prefix_length, change: replace}
  ip_version:
    label: IP version
    help: Set it only when the range comes from a pool, or from a parameter that has no default.
    type: integer
    choices: ["4", "6"]
    placeholder: from the range
    advanced: true
    hot: {path: ip_version, change: replace}
    hcl: {path: ip_version, change: replace}
  ipv6_mode:
    label: IPv6 addressing
    help: How servers on an IPv6 subnet get their addresses. SLAAC and stateless DHCP need a /64.
    choices: [slaac, dhcpv6-stateful, dhcpv6-stateless]
    literal: true
    advanced: true
    hot: {path: ipv6_address_mode, change: replace}
    hcl: {path: ipv6_address_mode, change: replace}
  ipv6_advertising:
    derived: true
    hot: {path: ipv6_ra_mode, change: replace}
    hcl: {path: ipv6_ra_mode, change: replace}
  gateway:
    label: Gateway
    help: The address that a router takes on this subnet.
    type: address
    placeholder: the first address
    hot: {path: gateway_ip}
    hcl: {path: gateway_ip}
  no_gateway:
    label: No gateway
    help: Gives servers no default route. A router cannot join such a subnet.
    type: boolean
    literal: true
    advanced: true
    hcl: {path: no_gateway}
  dhcp:
    label: DHCP
    help: Whether servers are told their addresses when they boot.
    type: boolean
    default: true
    advanced: true
    hot: {path: enable_dhcp}
    hcl: {path: enable_dhcp}
  dns_servers:
    label: DNS servers
    help: The resolvers that DHCP hands out.
    most: 5
    type: address
    list: true
    placeholder: the cloud's default
    hot: {path: dns_nameservers}
    hcl: {path: dns_nameservers}
  pools:
    label: Address pools
    help: The address ranges that are handed out automatically. Without any, every address except the gateway is used.
    type: record
    list: true
    advanced: true
    hot: {path: "allocation_pools[*]"}
    hcl: {path: "allocation_pool[*]"}
    fields:
      start: {label: First, type: address, required: true}
      end: {label: Last, type: address, required: true}
  host_routes:
    like: routes
    label: Host routes
    help: Routes that DHCP hands to the servers.
    most: 20
    hot: {path: "host_routes[*]"}
  description: {like: neutron_description}
  tags: {like: tags}
attributes:
  name: {hot: [name], hcl: name}
  network: {through: network, hot: [network_id], hcl: network_id}
  cidr: {hot: [cidr], hcl: cidr}
  gateway: {hot: [gateway_ip], hcl: gateway_ip}
