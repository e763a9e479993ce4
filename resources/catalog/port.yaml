title: Port
help: An address on a subnet. A server gets one for each subnet that you wire it to; one that stands alone reserves an address.
category: Network
order: 60
icon: port
colour: blue
summary: [port, "{address}"]
hot: {type: "OS::Neutron::Port", suffix: port}
hcl: {type: openstack_networking_port_v2, file: compute.tf, unread: [fixed_ip, security_group_ids, no_security_groups]}
lookup: {hcl_id: port_id, external: true}
unique: [[subnet, address]]
api:
  service: network
  path: /ports?project_id={project}
  items: ports
  fields:
    name: name
    description: description
    tags: tags
    up: admin_state_up
    network: network_id
    subnet: fixed_ips.0.subnet_id
    address: fixed_ips.0.ip_address
    second_subnet: fixed_ips.1.subnet_id
    security_groups: security_groups
    port_security: port_security_enabled
    address_pairs: allowed_address_pairs
    qos_policy: qos_policy_id
    dns_name: dns_name
    mac_address: mac_address
  chosen: [network, subnet, address, second_subnet, dns_name, mac_address]
  plain: {"binding:vnic_type": normal, extra_dhcp_opts: null, fixed_ips.2: null}
properties:
  name: {like: name}
  network:
    label: Network
    help: The port's network. Set it only for an imported port without a subnet, so that Neutron chooses the subnet.
    link: network
    wired: false
    home: true
    advanced: true
    hot: {path: network, change: replace}
    hcl: {path: network_id, change: replace}
  subnet:
    label: Subnet
    help: The subnet that the address comes from.
    link: subnet
    required: true
    home: true
    hot: {path: "fixed_ips[].subnet", change: disrupt}
    hcl: {path: "fixed_ip[].subnet_id", change: disrupt}
  address:
    label: Address
    help: A fixed address inside the subnet's range.
    type: address
    placeholder: automatic
    hot: {path: "fixed_ips[].ip_address", change: disrupt}
    hcl: {path: "fixed_ip[].ip_address", change: disrupt}
  second_subnet:
    label: Second subnet
    help: Another subnet of the same network, for an IPv6 address beside the IPv4 one.
    link: subnet
    wired: false
    advanced: true
    hot: {path: "fixed_ips[1].subnet", change: disrupt}
    hcl: {path: "fixed_ip[1].subnet_id", change: disrupt}
  no_security_groups:
    type: boolean
    derived: true
    hcl: {path: no_security_groups}
  security_groups:
    label: Security groups
    help: Security groups for this port, in addition to its server's. If there are none at all, the project's default group applies.
    link: security_group
    list: true
    by_name: true
    placeholder: none of its own
    hot: {path: security_groups}
    hcl: {path: security_group_ids, lookup: security_group}
  port_security:
    label: Port security
    help: When it is off, the port lets all traffic through, and cannot have security groups or address pairs. It is also off if the network has it off.
    type: boolean
    default: true
    advanced: true
    hot: {path: port_security_enabled}
    hcl: {path: port_security_enabled}
  address_pairs:
    label: Allowed address pairs
    help: Other addresses or ranges that the port may send from, such as a virtual IP that servers share.
    most: 10
    type: record
    list: true
    advanced: true
    hot: {path: "allowed_address_pairs[*]"}
    hcl: {path: "allowed_address_pairs[*]"}
    fields:
      ip_address: {label: Address or range, type: prefix, required: true}
      mac_address: {label: MAC, type: mac, placeholder: the port's own}
  description: {like: neutron_description}
  tags: {like: tags}
  qos_policy: {like: qos_policy}
  up: {like: up}
  dns_name: {like: dns_name}
  mac_address:
    label: MAC address
    help: A fixed hardware address.
    type: mac
    placeholder: automatic
    advanced: true
    hot: {path: mac_address, change: replace}
    hcl: {path: mac_address, change: replace}
attributes:
  name: {hot: [name], hcl: name}
  address: {hot: [fixed_ips, 0, ip_address], hcl: "all_fixed_ips[0]"}
  mac: {hot: [mac_address], hcl: mac_address}
  subnet: {through: subnet}
  security_group_ids: {hot: [security_groups], hcl: all_security_group_ids, type: list}
