two listeners on one port:
  error: duplicate-listener
  hangs: true
  with: [lan, balancer, served]
  design: |
    listener k: {load_balancer: $load_balancer.lb, protocol: «TCP¦UDP», protocol_port: 80}

TCP pool behind an HTTP listener:
  error: protocol-mismatch
  fix: Change the pool's protocol to HTTP
  with: [lan, balancer, served]
  design: |
    pool pl: {listener: $listener.l, protocol: «TCP¦PROXY», method: ROUND_ROBIN}

cookies over UDP:
  error: protocol-mismatch
  fix: Use SOURCE_IP
  with: [lan, balancer, served, udp]
  design: |
    pool pl: {listener: $listener.l, protocol: UDP, method: ROUND_ROBIN, persistence: «HTTP_COOKIE¦SOURCE_IP»}

UDP test of an HTTP pool:
  error: protocol-mismatch
  fix: Test with TCP
  with: [lan, balancer, served]
  design: |
    monitor m: {pool: $pool.pl, delay: 5, timeout: 3, retries: 2, type: «UDP-CONNECT¦PING»}

ping test of a UDP pool:
  error: protocol-mismatch
  fix: Test with TCP
  with: [lan, balancer, served, udp]
  design: |
    monitor m: {pool: $pool.pl, delay: 5, timeout: 3, retries: 2, type: «PING¦UDP-CONNECT»}

path for a TCP test:
  error: conflicting-values
  fix: Clear the path and status codes
  with: [lan, balancer, served]
  design: |
    monitor m: {pool: $pool.pl, delay: 5, timeout: 3, retries: 2, type: «TCP¦HTTP», url_path: /health}

path without a slash:
  error: invalid-value
  with: [lan, balancer, served]
  design: |
    monitor m: {pool: $pool.pl, delay: 5, timeout: 3, retries: 2, type: HTTP, url_path: «health¦/health»}

malformed status codes:
  error: invalid-value
  with: [lan, balancer, served]
  design: |
    monitor m: {pool: $pool.pl, delay: 5, timeout: 3, retries: 2, type: HTTP, expected_codes: «2xx¦200-299»}

second pool of a listener:
  error: already-in-use
  hangs: true
  with: [lan, balancer, served]
  design: |
    listener k: {load_balancer: $load_balancer.lb, protocol: HTTP, protocol_port: 81}
    pool second: {listener: «$listener.l¦$listener.k», protocol: HTTP, method: SOURCE_IP}
    pool_member second: {pool: $pool.second, port: $port.behind, protocol_port: 80}

member twice:
  error: duplicate-member
  fix: Remove b
  hangs: true
  with: [lan, balancer, served]
  design: |
    port p: {subnet: $subnet.s}
    pool_member a: {pool: $pool.pl, port: $port.p, protocol_port: 80}
    pool_member b: {pool: $pool.pl, port: $port.p, protocol_port: «80¦81»}

IPv6 range for an IPv4 listener:
  error: mixed-ip-versions
  with: [lan, balancer, served]
  design: |
    listener l: {load_balancer: $load_balancer.lb, protocol: HTTP, protocol_port: 80, allowed_cidrs: ["«fd00::/8¦10.0.0.0/8»"]}

alias of the zone itself:
  error: invalid-record
  with: [zone]
  design: |
    record_set a: {zone: $dns_zone.z, type: CNAME, records: [x.example.org.]«¦, host: www»}

alias beside an address:
  error: invalid-record
  with: [zone]
  design: |
    record_set a: {zone: $dns_zone.z, host: www, type: A, records: [192.0.2.1]}
    record_set b: {zone: $dns_zone.z, host: «www¦web», type: CNAME, records: [x.example.org.], depends_on: [$record_set.a]}

alias of two names:
  error: invalid-record
  with: [zone]
  design: |
    record_set a: {zone: $dns_zone.z, host: www, type: CNAME, records: [x.example.org.«, y.example.org.¦»]}

alias without its dot:
  error: invalid-record
  with: [zone]
  design: |
    record_set a: {zone: $dns_zone.z, host: www, type: CNAME, records: [x.example.org«¦.»]}

host with two dots:
  error: invalid-record
  with: [zone]
  design: |
    record_set a: {zone: $dns_zone.z, host: «a..b¦a.b», type: A, records: [192.0.2.1]}

record outside its zone:
  error: invalid-record
  design: |
    dns_zone z: {domain: outside-case.example.org., email: a@example.org}
    record_set a: {zone: $dns_zone.z, domain: www.«other¦outside-case».example.org., type: A, records: [192.0.2.1]}

record set twice:
  error: duplicate-name
  with: [zone]
  design: |
    record_set a: {zone: $dns_zone.z, host: www, type: A, records: [192.0.2.1]}
    record_set b: {zone: $dns_zone.z, host: «www¦web», type: A, records: [192.0.2.2]}

contact of a zone that is no address:
  error: invalid-value
  design: |
    dns_zone z: {domain: "${deployment.name}.example.org.", email: «a+b¦a.b»@example.org}

load balancer without port security:
  error: port-security-off
  design: |
    network n: {port_security: «false¦true»}
    subnet s: {network: $network.n, cidr: 10.1.0.0/24}
    load_balancer lb: {subnet: $subnet.s}

pool with two parents:
  error: invalid-value
  with: [lan]
  hcl: |
    resource "openstack_lb_loadbalancer_v2" "lb" { vip_subnet_id = openstack_networking_subnet_v2.s.id }
    resource "openstack_lb_listener_v2" "l" {
      loadbalancer_id = openstack_lb_loadbalancer_v2.lb.id
      protocol        = "TCP"
      protocol_port   = 80
    }
    resource "openstack_lb_pool_v2" "pl" {
      listener_id = openstack_lb_listener_v2.l.id
      «loadbalancer_id = openstack_lb_loadbalancer_v2.lb.id¦»
      protocol    = "TCP"
      lb_method   = "ROUND_ROBIN"
    }
    resource "openstack_lb_member_v2" "m" {
      pool_id       = openstack_lb_pool_v2.pl.id
      address       = "10.1.0.9"
      protocol_port = 80
    }
