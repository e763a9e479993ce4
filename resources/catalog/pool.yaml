title: Pool
help: The servers behind a listener, and how it chooses between them.
order: 63
icon: pool
colour: teal
role: part
ends: [listener]
summary: [pool, "{method}"]
starts_with: [monitor]
hot: {type: "OS::Octavia::Pool", suffix: pool, since: queens}
hcl: {type: openstack_lb_pool_v2, file: loadbalancer.tf}
unique: [[listener]]
properties:
  name: {like: name}
  listener:
    label: Listener
    help: The listener whose traffic it takes.
    link: listener
    required: true
    exclusive: true
    hot: {path: listener, change: replace}
    hcl: {path: listener_id, change: replace}
  load_balancer:
    label: Load balancer
    help: For an imported pool that names no listener, the load balancer that holds it.
    link: load_balancer
    wired: false
    advanced: true
    hot: {path: loadbalancer, change: replace}
    hcl: {path: loadbalancer_id, change: replace}
  protocol:
    label: Protocol
    help: What the members speak. It must suit the listener.
    choices: [HTTP, HTTPS, TCP, UDP, PROXY]
    required: true
    initial: HTTP
    hot: {path: protocol, change: replace}
    hcl: {path: protocol, change: replace}
  method:
    label: Method
    help: How a member is chosen for a new connection.
    choices: [ROUND_ROBIN, LEAST_CONNECTIONS, SOURCE_IP]
    required: true
    initial: ROUND_ROBIN
    hot: {path: lb_algorithm}
    hcl: {path: lb_method}
  persistence:
    label: Sticky sessions
    help: Sends a client to the same member each time.
    choices: [SOURCE_IP, HTTP_COOKIE]
    advanced: true
    hot: {path: session_persistence.type}
    hcl: {path: "persistence[].type"}
  description: {like: description}
