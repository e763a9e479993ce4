design:
  lan: |
    network n: {}
    subnet s: {network: $network.n, cidr: 10.1.0.0/24}
  other: |
    network m: {}
    subnet t: {network: $network.m, cidr: 10.2.0.0/24}
  routed: |
    external_network public: {name: public}
    router r: {external_network: $external_network.public}
    router_interface i: {router: $router.r, subnet: $subnet.s}
  group: |
    security_group g: {}
    security_group_rule http: {group: $security_group.g, direction: ingress, protocol: tcp, port_min: 80}
  host: |
    port p: {subnet: $subnet.s}
    server vm: {flavor: m1.tiny, image: cirros, ports: [$port.p]}
  floating: |
    port p: {subnet: $subnet.s}
    floating_ip ip: {external_network: $external_network.public}
    floating_ip_association a: {floating_ip: $floating_ip.ip, port: $port.p}
  balancer: |
    load_balancer lb: {subnet: $subnet.s}
    listener l: {load_balancer: $load_balancer.lb, protocol: HTTP, protocol_port: 80}
    pool pl: {listener: $listener.l, protocol: HTTP, method: ROUND_ROBIN}
  served: |
    port behind: {subnet: $subnet.s}
    pool_member behind: {pool: $pool.pl, port: $port.behind, protocol_port: 80}
  udp: |
    listener l: {load_balancer: $load_balancer.lb, protocol: UDP, protocol_port: 53}
    pool pl: {listener: $listener.l, protocol: UDP, method: ROUND_ROBIN}
  zone: |
    dns_zone z: {domain: "${deployment.name}.example.org.", email: a@example.org}
hot:
  lan: |
    n: {type: OS::Neutron::Net}
    s: {type: OS::Neutron::Subnet, properties: {network: {get_resource: n}, cidr: 10.1.0.0/24}}
  group: |
    g: {type: OS::Neutron::SecurityGroup}
  router: |
    r: {type: OS::Neutron::Router}
hcl:
  lan: |
    resource "openstack_networking_network_v2" "n" {}
    resource "openstack_networking_subnet_v2" "s" {
      network_id = openstack_networking_network_v2.n.id
      cidr       = "10.1.0.0/24"
    }
  group: |
    resource "openstack_networking_secgroup_v2" "g" { name = "g-${openstack_networking_network_v2.n.id}" }
  port: |
    resource "openstack_networking_port_v2" "p" {
      network_id = openstack_networking_network_v2.n.id
      fixed_ip { subnet_id = openstack_networking_subnet_v2.s.id }
    }
