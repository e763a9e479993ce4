title: Port forwarding
help: Sends one port of a floating IP to one port of a server, so that several servers share the address. Only OpenTofu can make it.
order: 86
icon: route
colour: teal
role: part
ends: [floating_ip]
name: forward
summary: ["{protocol}", "port {outer_port}", "to {port}"]
hot: {type: "OS::Neutron::FloatingIPPortForward", suffix: forward, since: zed}
hcl: {type: openstack_networking_portforwarding_v2, file: network.tf, import: ""}
unique: [[floating_ip, protocol, outer_port]]
api:
  service: network
  path: /floatingips/{parent}/port_forwardings
  items: port_forwardings
  parent: floating_ip
  parent_field: port_forwardings
  fields:
    floating_ip: parent
    protocol: protocol
    outer_port: external_port
    port: internal_port_id
    inner_port: internal_port
    address: internal_ip_address
properties:
  floating_ip:
    label: Floating IP
    help: The public address. It cannot be wired to a server as well.
    link: floating_ip
    required: true
    hot: {path: floating_ip, change: replace}
    hcl: {path: floatingip_id, change: replace}
  protocol:
    label: Protocol
    help: The protocol to forward.
    choices: [tcp, udp, sctp, dccp]
    required: true
    initial: tcp
    hot: {path: protocol}
    hcl: {path: protocol}
  outer_port:
    label: Public port
    help: The port that clients connect to.
    type: integer
    range: [1, 65535]
    required: true
    initial: 2222
    hot: {path: external_port}
    hcl: {path: external_port}
  port:
    label: Interface
    help: The port of the server that takes the traffic.
    link: port
    required: true
    wired: false
    hot: {path: internal_port}
    hcl: {path: internal_port_id}
  inner_port:
    label: Server port
    help: The port that the server listens on.
    type: integer
    range: [1, 65535]
    required: true
    initial: 22
    hot: {path: internal_port_number}
    hcl: {path: internal_port}
  address:
    label: Address
    help: Which of the interface's addresses gets the traffic.
    type: address
    placeholder: its first
    advanced: true
    hot: {path: internal_ip_address}
    hcl: {path: internal_ip_address}
