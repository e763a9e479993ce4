title: Security group rule
help: Allows one kind of traffic into, or out of, the ports that use its group.
order: 55
icon: shield
colour: amber
role: part
ends: [group]
hot: {type: "OS::Neutron::SecurityGroupRule", suffix: rule}
hcl: {type: openstack_networking_secgroup_rule_v2, file: network.tf}
unique: [[direction, ethertype, protocol, port_min, port_max, remote_cidr, remote_group, group]]
api:
  service: network
  path: /security-group-rules?project_id={project}
  items: security_group_rules
  fields:
    group: security_group_id
    direction: direction
    ethertype: ethertype
    protocol: protocol
    port_min: port_range_min
    port_max: port_range_max
    remote_cidr: remote_ip_prefix
    remote_group: remote_group_id
  usual: {ethertype: IPv4}
  plain: {remote_address_group_id: null}
properties:
  group:
    label: Group
    help: The group that holds the rule.
    link: security_group
    required: true
    hot: {path: security_group, change: replace}
    hcl: {path: security_group_id, change: replace}
  direction:
    label: Direction
    help: Ingress is inbound and egress is outbound. A group lets everything out until it has an egress rule.
    choices: [ingress, egress]
    required: true
    literal: true
    initial: ingress
    hot: {path: direction, change: replace}
    hcl: {path: direction, change: replace}
  ethertype:
    label: IP version
    help: A rule covers one version of IP.
    choices: [IPv4, IPv6]
    placeholder: from the range, or IPv4
    hot: {path: ethertype, change: replace}
    hcl: {path: ethertype, change: replace}
  protocol:
    label: Protocol
    help: Without a protocol the rule allows them all, and cannot name ports.
    choices: [tcp, udp, icmp, ipv6-icmp, sctp, gre, esp, ah, vrrp]
    literal: true
    placeholder: any
    hot: {path: protocol, change: replace}
    hcl: {path: protocol, change: replace}
  port_min:
    label: First port
    help: The port, or the first of a range. For ICMP, the type.
    type: integer
    range: [0, 65535]
    placeholder: all
    hot: {path: port_range_min, change: replace}
    hcl: {path: port_range_min, change: replace}
  port_max:
    label: Last port
    help: The last port of a range. For ICMP, the code.
    type: integer
    range: [0, 65535]
    placeholder: the first port
    hot: {path: port_range_max, change: replace}
    hcl: {path: port_range_max, change: replace}
  remote_cidr:
    label: Remote range
    help: The addresses at the other end, such as 198.51.100.0/24.
    type: cidr
    placeholder: anywhere
    hot: {path: remote_ip_prefix, change: replace}
    hcl: {path: remote_ip_prefix, change: replace}
  remote_group:
    label: Remote group
    help: Allows the ports that use this security group, instead of an address range.
    link: security_group
    hot: {path: remote_group, change: replace}
    hcl: {path: remote_group_id, change: replace}
  description:
    label: Description
    help: A note that OpenTofu stores with the rule, so changing it replaces the rule. HOT has it as a comment.
    longest: 255
    literal: true
    hcl: {path: description, change: replace}
