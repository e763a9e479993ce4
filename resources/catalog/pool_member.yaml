title: Pool member
help: Sends a share of a pool's traffic to a port.
order: 75
icon: link
colour: teal
role: wire
ends: [pool, port]
hot: {type: "OS::Octavia::PoolMember", suffix: member, since: queens}
hcl: {type: openstack_lb_member_v2, file: loadbalancer.tf, import: "{pool}/{id}"}
unique: [[pool, protocol_port, address]]
api:
  service: load-balancer
  path: /lbaas/pools/{parent}/members
  items: members
  parent: pool
  parent_field: members
  fields:
    tags: tags
    up: admin_state_up
    pool: parent
    address: address
    subnet: subnet_id
    protocol_port: protocol_port
    weight: weight
    monitor_address: monitor_address
    monitor_port: monitor_port
  usual: {weight: 1}
  chosen: [subnet]
  plain: {backup: false}
properties:
  pool:
    label: Pool
    help: The pool that it belongs to.
    link: pool
    required: true
    hot: {path: pool, change: replace}
    hcl: {path: pool_id, change: replace}
  port:
    label: Interface
    help: The port of the server that takes the traffic.
    link: port
    required: true
    unless: address
    hot: {change: replace}
    hcl: {change: replace}
  address:
    label: Address
    help: The IP address that gets the traffic, if the member has no interface set.
    type: address
    advanced: true
    hot: {path: address, change: replace}
    hcl: {path: address, change: replace}
  subnet:
    label: Subnet
    help: The subnet of that address, if the member has no interface set.
    link: subnet
    wired: false
    advanced: true
    hot: {path: subnet, change: replace}
    hcl: {path: subnet_id, change: replace}
  protocol_port:
    label: Port
    help: The port that the server listens on.
    initial: 80
    type: integer
    range: [1, 65535]
    required: true
    hot: {path: protocol_port, change: replace}
    hcl: {path: protocol_port, change: replace}
  weight:
    label: Weight
    help: The member's share of the traffic. With 0, it gets no new connections.
    type: integer
    range: [0, 256]
    placeholder: "1"
    hot: {path: weight}
    hcl: {path: weight}
  up: {like: up}
  monitor_address:
    label: Address to test
    help: The address that the health monitor tests.
    type: address
    placeholder: the member's own
    advanced: true
    hot: {path: monitor_address, change: replace}
    hcl: {path: monitor_address}
  monitor_port:
    label: Port to test
    help: The port that the health monitor tests.
    type: integer
    range: [1, 65535]
    placeholder: the member's own
    advanced: true
    hot: {path: monitor_port, change: replace}
    hcl: {path: monitor_port}
  tags:
    like: tags
    hot: {path: tags, since: train}
