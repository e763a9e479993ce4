title: Floating IP association
help: Sends the traffic of a floating IP to a port.
order: 85
icon: link
colour: teal
role: wire
ends: [floating_ip, port]
hot: {type: "OS::Neutron::FloatingIPAssociation", suffix: association}
hcl: {type: openstack_networking_floatingip_associate_v2, file: compute.tf, import: "{floating_ip}"}
unique: [[floating_ip]]
api:
  fields:
    floating_ip: id
    port: port_id
properties:
  floating_ip:
    label: Floating IP
    help: The public address.
    link: floating_ip
    required: true
    exclusive: true
    follows: true
    hot: {path: floatingip_id}
    hcl: {path: floating_ip, attribute: address, change: replace}
  port:
    label: Port
    help: The port or load balancer that receives the traffic. Its subnet needs a router to the external network.
    link: port
    required: true
    hot: {path: port_id, change: disrupt}
    hcl: {path: port_id, change: disrupt}
