title: Listener
help: A port on which a load balancer takes traffic. HTTPS is passed through, not decrypted.
order: 62
icon: listener
colour: teal
role: part
ends: [load_balancer]
summary: ["{protocol}", "port {protocol_port}"]
starts_with: [pool]
hot: {type: "OS::Octavia::Listener", suffix: listener, since: queens}
hcl: {type: openstack_lb_listener_v2, file: loadbalancer.tf}
unique: [[load_balancer, protocol_port]]
properties:
  name: {like: name}
  load_balancer:
    label: Load balancer
    help: The load balancer that listens.
    link: load_balancer
    required: true
    hot: {path: loadbalancer, change: replace}
    hcl: {path: loadbalancer_id, change: replace}
  protocol:
    label: Protocol
    help: What clients speak.
    choices: [HTTP, HTTPS, TCP, UDP]
    required: true
    initial: HTTP
    hot: {path: protocol, change: replace}
    hcl: {path: protocol, change: replace}
  protocol_port:
    label: Port
    help: The port that clients connect to.
    initial: 80
    type: integer
    range: [1, 65535]
    required: true
    hot: {path: protocol_port, change: replace}
    hcl: {path: protocol_port, change: replace}
  allowed_cidrs:
    label: Allowed ranges
    help: Only these may connect.
    most: 1000
    type: cidr
    list: true
    placeholder: anywhere
    advanced: true
    hot: {path: allowed_cidrs, since: ussuri}
    hcl: {path: allowed_cidrs}
  connection_limit:
    label: Connection limit
    help: The most connections at one time.
    type: integer
    range: [1, 10000000]
    placeholder: none
    advanced: true
    hot: {path: connection_limit}
    hcl: {path: connection_limit}
  description: {like: description}
