HTTPS passed through to a plain pool:
  error: protocol-mismatch
  fix: Change the pool's protocol to HTTPS
  with: [lan, balancer, served]
  design: |
    listener l: {load_balancer: $load_balancer.lb, protocol: «HTTPS¦HTTP», protocol_port: 80}
    monitor m: {pool: $pool.pl, type: HTTP, delay: 5, timeout: 3, retries: 2}

member on the port of TLS:
  warning: unfit-protocol
  fix: Use 80
  with: [lan, balancer, served]
  design: |
    pool_member behind: {pool: $pool.pl, port: $port.behind, protocol_port: «443¦8080»}

monitor that speaks TLS to plain members:
  warning: unfit-protocol
  fix: Use HTTP
  with: [lan, balancer, served]
  design: |
    monitor m: {pool: $pool.pl, type: «HTTPS¦TCP», delay: 5, timeout: 3, retries: 2}

pool with no members:
  warning: empty-pool
  with: [lan, balancer, served]
  design: |
    pool spare: {load_balancer: $load_balancer.lb, protocol: HTTP, method: ROUND_ROBIN}
    «¦pool_member spare: {pool: $pool.spare, port: $port.behind, protocol_port: 80}»

cookie that nothing uses:
  error: conflicting-values
  with: [lan, balancer, served]
  design: |
    pool pl: {listener: $listener.l, protocol: HTTP, method: ROUND_ROBIN, persistence: «HTTP_COOKIE¦APP_COOKIE», cookie_name: sid}

policy that redirects nowhere:
  error: missing-value
  with: [lan, balancer, served]
  design: |
    l7_policy old: {listener: $listener.l, action: «REDIRECT_TO_URL¦REJECT»}

policy that rejects and redirects:
  error: conflicting-values
  with: [lan, balancer, served]
  design: |
    l7_policy old: {listener: $listener.l, action: «REJECT¦REDIRECT_TO_URL», url: "https://example.org/"}

rule on a header with no name:
  error: missing-value
  with: [lan, balancer, served]
  design: |
    l7_policy old: {listener: $listener.l, action: REJECT}
    l7_rule r: {policy: $l7_policy.old, type: «HEADER¦PATH», comparison: EQUAL_TO, value: /a}

file type that starts with something:
  error: conflicting-values
  with: [lan, balancer, served]
  design: |
    l7_policy old: {listener: $listener.l, action: REJECT}
    l7_rule r: {policy: $l7_policy.old, type: FILE_TYPE, comparison: «STARTS_WITH¦EQUAL_TO», value: jpg}

subnet larger than its pool allows:
  error: invalid-cidr
  design: |
    network n: {}
    subnet_pool p: {prefixes: [10.8.0.0/16], least_length: 20, default_length: 24}
    subnet s: {network: $network.n, subnet_pool: $subnet_pool.p, prefix_length: «18¦22»}

subnet of another version than its pool:
  error: mixed-ip-versions
  fix: Set the IP version
  design: |
    network n: {}
    subnet_pool p: {prefixes: ["fd00:8::/48"]}
    subnet s: {network: $network.n, subnet_pool: $subnet_pool.p«¦, ip_version: 6»}

usual prefix outside the bounds:
  error: invalid-value
  design: |
    subnet_pool p: {prefixes: [10.8.0.0/16], most_length: 26, default_length: «28¦24»}

VLAN twice on a trunk:
  error: duplicate-entry
  with: [lan, other]
  design: |
    port p: {subnet: $subnet.s}
    port a: {subnet: $subnet.t}
    port b: {subnet: $subnet.t}
    trunk t: {port: $port.p, sub_ports: [{port: $port.a, segmentation_id: 5, segmentation_type: vlan}, {port: $port.b, segmentation_id: «5¦6», segmentation_type: vlan}]}

trunk that carries its own parent:
  error: already-in-use
  with: [lan]
  design: |
    port p: {subnet: $subnet.s}
    port a: {subnet: $subnet.s}
    trunk t: {port: $port.p, sub_ports: [{port: «$port.p¦$port.a», segmentation_id: 5, segmentation_type: vlan}]}

public port forwarded twice:
  error: already-in-use
  with: [lan]
  hcl: |
    data "openstack_networking_network_v2" "public" { name = "public" }
    resource "openstack_networking_router_v2" "r" { external_network_id = data.openstack_networking_network_v2.public.id }
    resource "openstack_networking_router_interface_v2" "i" {
      router_id = openstack_networking_router_v2.r.id
      subnet_id = openstack_networking_subnet_v2.s.id
    }
    resource "openstack_networking_port_v2" "p" {
      network_id = openstack_networking_subnet_v2.s.network_id
      fixed_ip { subnet_id = openstack_networking_subnet_v2.s.id }
    }
    resource "openstack_networking_floatingip_v2" "ip" { pool = "public" }
    resource "openstack_networking_portforwarding_v2" "f" {
      count               = 2
      floatingip_id       = openstack_networking_floatingip_v2.ip.id
      protocol            = "tcp"
      external_port       = «22¦22 + count.index»
      internal_port       = 22 + count.index
      internal_port_id    = openstack_networking_port_v2.p.id
      internal_ip_address = openstack_networking_port_v2.p.all_fixed_ips[0]
      depends_on          = [openstack_networking_router_interface_v2.i]
    }

network shared as a QoS policy:
  error: conflicting-values
  design: |
    network n: {}
    rbac_policy r: {object_type: «qos_policy¦network», network: $network.n, action: access_as_shared, project: abc}

text record with a bare blank:
  error: invalid-record
  with: [zone]
  design: |
    record_set r: {zone: $dns_zone.z, host: a, type: TXT, records: [«'v=spf1 mx'¦'"v=spf1 mx"'»]}

cloud-config with text for a list:
  warning: invalid-cloud-config
  with: [lan, host]
  design: |
    server vm: {flavor: m1.tiny, image: cirros, ports: [$port.p], user_data: "#cloud-config\npackages: «nginx¦[nginx]»\n"}

text that looks like a parameter:
  warning: literal-parameter
  hot: |
    n: {type: OS::Neutron::Net, properties: {name: «$¦»net_name}}

protocol that Neutron does not know:
  error: invalid-value
  hot: |
    g: {type: OS::Neutron::SecurityGroup, properties: {rules: [{protocol: «tpc¦dccp»}]}}

all ports written out:
  warning: lasting-change
  fix: Leave the ports out
  with: [lan, group]
  hcl: |
    resource "openstack_networking_secgroup_rule_v2" "r" {
      security_group_id = openstack_networking_secgroup_v2.g.id
      direction         = "ingress"
      ethertype         = "IPv4"
      protocol          = "udp"
      remote_ip_prefix  = "10.1.0.0/24"
      port_range_min    = «1¦1024»
      port_range_max    = 65535
    }

route before its interface:
  warning: missing-dependency
  fix: Wait for i
  with: [lan]
  hcl: |
    resource "openstack_networking_router_v2" "r" {}
    resource "openstack_networking_router_interface_v2" "i" {
      router_id = openstack_networking_router_v2.r.id
      subnet_id = openstack_networking_subnet_v2.s.id
    }
    resource "openstack_networking_router_route_v2" "vpn" {
      router_id        = «openstack_networking_router_v2.r.id¦openstack_networking_router_interface_v2.i.router_id»
      destination_cidr = "10.99.0.0/16"
      next_hop         = "10.1.0.200"
    }

TTL of 0 through Heat:
  warning: not-convertible
  design: |
    dns_zone z: {domain: "${deployment.name}.example.org.", email: a@example.org, ttl: «0¦1»}

subport with a larger MTU:
  error: invalid-value
  design: |
    network n: {mtu: 1400}
    subnet s: {network: $network.n, cidr: 10.1.0.0/24}
    network m: {mtu: «1450¦1400»}
    subnet t: {network: $network.m, cidr: 10.2.0.0/24}
    port p: {subnet: $subnet.s}
    port a: {subnet: $subnet.t}
    trunk t: {port: $port.p, sub_ports: [{port: $port.a, segmentation_id: 5, segmentation_type: vlan}]}
