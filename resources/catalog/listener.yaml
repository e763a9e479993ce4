title: Listener
help: A port on which a load balancer takes traffic. HTTPS is passed through, and TERMINATED_HTTPS is decrypted with a certificate.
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
api:
  service: load-balancer
  path: /lbaas/listeners?project_id={project}
  items: listeners
  fields:
    name: name
    description: description
    up: admin_state_up
    load_balancer: loadbalancers.0.id
    protocol: protocol
    protocol_port: protocol_port
    certificate: default_tls_container_ref
    more_certificates: sni_container_refs
    headers: insert_headers
    allowed_cidrs: allowed_cidrs
    connection_limit: connection_limit
  usual: {connection_limit: -1}
  plain: {client_authentication: NONE}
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
    help: The protocol that clients use.
    choices: [HTTP, HTTPS, TERMINATED_HTTPS, TCP, UDP]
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
  certificate:
    label: Certificate
    help: For TERMINATED_HTTPS. Choose one of this design, or type the URL of one in the key manager.
    link: secret
    by_name: true
    hot: {path: default_tls_container_ref}
    hcl: {path: default_tls_container_ref}
  more_certificates:
    label: More certificates
    help: Certificates for further host names (SNI). The listener uses the one for the name that the client asks for.
    link: secret
    list: true
    by_name: true
    advanced: true
    hot: {path: sni_container_refs}
    hcl: {path: sni_container_refs}
  headers:
    label: Inserted headers
    help: Headers that tell the members about the client, such as X-Forwarded-For, each set to true.
    type: map
    advanced: true
    hot: {lacks: true}
    hcl: {path: insert_headers}
  allowed_cidrs:
    label: Allowed ranges
    help: Only clients from these address ranges may connect.
    most: 1000
    type: cidr
    list: true
    placeholder: anywhere
    advanced: true
    hot: {path: allowed_cidrs, since: ussuri}
    hcl: {path: allowed_cidrs}
  connection_limit:
    label: Connection limit
    help: The maximum number of simultaneous connections, or -1 for no limit.
    type: integer
    range: [-1, 2147483647]
    placeholder: none
    advanced: true
    hot: {path: connection_limit}
    hcl: {path: connection_limit}
  description: {like: description}
  up: {like: up}
