title: Pool
help: The servers behind a listener or an L7 policy, and how traffic is spread over them. To add another pool to a load balancer, wire the two.
category: Network
order: 63
icon: pool
colour: teal
role: part
ends: [listener]
summary: [pool, "{method}"]
starts_with: [monitor]
hot: {type: "OS::Octavia::Pool", suffix: pool, since: queens}
hcl: {type: openstack_lb_pool_v2, file: loadbalancer.tf}
lookup: {hcl_id: pool_id, external: true}
unique: [[listener]]
api:
  service: load-balancer
  path: /lbaas/pools?project_id={project}
  items: pools
  fields:
    name: name
    description: description
    up: admin_state_up
    listener: listener
    load_balancer: loadbalancers.0.id
    protocol: protocol
    method: lb_algorithm
    persistence: session_persistence.type
    cookie_name: session_persistence.cookie_name
    tls: tls_enabled
  chosen: [load_balancer]
  plain: {other_listeners: null}
properties:
  name: {like: name}
  listener:
    label: Listener
    help: The listener whose traffic it takes.
    link: listener
    required: true
    unless: load_balancer
    exclusive: true
    hot: {path: listener, change: replace}
    hcl: {path: listener_id, change: replace}
  load_balancer:
    label: Load balancer
    help: For a pool that has no listener, the load balancer that holds it.
    link: load_balancer
    advanced: true
    hot: {path: loadbalancer, change: replace}
    hcl: {path: loadbalancer_id, change: replace}
  protocol:
    label: Protocol
    help: The protocol used to reach the members. It must be compatible with the listener's.
    choices: [HTTP, HTTPS, TCP, UDP, PROXY]
    required: true
    initial: HTTP
    hot: {path: protocol, change: replace}
    hcl: {path: protocol, change: replace}
  method:
    label: Method
    help: How a member is chosen for a new connection.
    choices: [ROUND_ROBIN, LEAST_CONNECTIONS, SOURCE_IP, SOURCE_IP_PORT]
    required: true
    initial: ROUND_ROBIN
    hot: {path: lb_algorithm}
    hcl: {path: lb_method}
  persistence:
    label: Sticky sessions
    help: Sends a client to the same member each time.
    choices: [SOURCE_IP, HTTP_COOKIE, APP_COOKIE]
    advanced: true
    hot: {path: session_persistence.type}
    hcl: {path: "persistence[].type"}
  cookie_name:
    label: Cookie name
    help: For APP_COOKIE, the cookie that the application sets.
    advanced: true
    hot: {path: session_persistence.cookie_name}
    hcl: {path: "persistence[].cookie_name"}
  tls:
    label: TLS to members
    help: Encrypts the traffic to the members again.
    type: boolean
    advanced: true
    hot: {path: tls_enabled, since: ussuri}
    hcl: {path: tls_enabled}
  description: {like: description}
  up: {like: up}
