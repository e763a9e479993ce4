title: Trunk
help: Carries the networks of further ports through one port of a server, each as a VLAN.
category: Network
order: 60
icon: link
colour: blue
name: trunk
summary: [trunk]
hot: {type: "OS::Neutron::Trunk", suffix: trunk, since: pike}
# Left out, the state is up at first, and the second apply takes the trunk down.
hcl: {type: openstack_networking_trunk_v2, file: network.tf, fixed: {admin_state_up: true}, import: ""}
unique: [[port]]
api:
  service: network
  path: /trunks?project_id={project}
  items: trunks
  fields:
    name: name
    description: description
    port: port_id
    sub_ports: sub_ports
properties:
  name: {like: name}
  port:
    label: Parent port
    help: The server's own port, which carries the subports.
    link: port
    required: true
    exclusive: true
    hot: {path: port, change: replace}
    hcl: {path: port_id, change: replace}
  sub_ports:
    label: Subports
    help: The ports that it carries, such as ${port.storage}, each with its VLAN id.
    type: record
    list: true
    hot: {path: "sub_ports[*]"}
    hcl: {path: "sub_port[*]"}
    fields:
      port: {label: Port, required: true, hot: {path: port}, hcl: {path: port_id}}
      segmentation_id: {label: VLAN id, type: integer, range: [1, 4094], required: true}
      segmentation_type: {label: Type, choices: [vlan], required: true, initial: vlan}
  description: {like: description}
attributes:
  port: {through: port, hot: [port_id], hcl: port_id}
