title: Router interface
help: Joins a router to a subnet, at the subnet's gateway address.
order: 45
icon: link
colour: blue
role: wire
ends: [router, subnet]
hot: {type: "OS::Neutron::RouterInterface", suffix: interface}
hcl: {type: openstack_networking_router_interface_v2, file: network.tf, import: "{port}"}
unique: [[subnet], [port]]
api:
  fields:
    router: router
    subnet: subnet
    port: port
  chosen: [subnet, port]
properties:
  router:
    label: Router
    help: The router that gets the interface.
    link: router
    required: true
    hot: {path: router, change: replace}
    hcl: {path: router_id, change: replace}
  subnet:
    label: Subnet
    help: The subnet that the router joins.
    link: subnet
    required: true
    unless: port
    exclusive: true
    hot: {path: subnet, change: replace}
    hcl: {path: subnet_id, change: replace}
  port:
    label: Port
    help: A port to attach to the router, instead of a subnet. A second router on the same subnet needs one.
    link: port
    wired: false
    advanced: true
    hot: {path: port, change: replace}
    hcl: {path: port_id, change: replace}
attributes:
  port: {hcl: port_id}
