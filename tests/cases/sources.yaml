IPv6 range without its version:
  error: invalid-cidr
  fix: Make it IPv6
  hot: |
    n: {type: OS::Neutron::Net}
    s: {type: OS::Neutron::Subnet, properties: {network: {get_resource: n}, cidr: "fd00:1::/64"«¦, ip_version: 6»}}

server on a network without a subnet:
  error: network-without-subnet
  fix: Add a subnet
  hot: |
    n: {type: OS::Neutron::Net}
    «¦s: {type: OS::Neutron::Subnet, properties: {network: {get_resource: n}, cidr: 10.1.0.0/24}}»
    vm:
      type: OS::Nova::Server
      properties:
        flavor: m1.tiny
        image: cirros
        networks: [{network: {get_resource: n}}]

address on none of two subnets:
  error: address-outside-subnet
  fix: Let Neutron choose the address
  with: [lan]
  hot: |
    t: {type: OS::Neutron::Subnet, properties: {network: {get_resource: n}, cidr: 10.2.0.0/24}}
    p: {type: OS::Neutron::Port, properties: {network: {get_resource: n}, fixed_ips: [{ip_address: «10.3.0.9¦10.2.0.9»}]}}

subnet of another network:
  error: conflicting-values
  fix: Move the port to n
  with: [lan]
  hot: |
    m: {type: OS::Neutron::Net}
    p: {type: OS::Neutron::Port, properties: {network: {get_resource: «m¦n»}, fixed_ips: [{subnet: {get_resource: s}}]}}

one MAC twice:
  error: duplicate-address
  with: [lan]
  hot: |
    p: {type: OS::Neutron::Port, properties: {network: {get_resource: n}, mac_address: "fa:16:3e:00:00:01"}}
    q: {type: OS::Neutron::Port, properties: {network: {get_resource: n}, mac_address: "fa:16:3e:00:00:0«1¦2»"}}

router twice on a subnet:
  error: already-in-use
  with: [lan, router]
  hot: |
    p: {type: OS::Neutron::Port, properties: {network: {get_resource: n}}}
    q: {type: OS::Neutron::Router}
    i: {type: OS::Neutron::RouterInterface, properties: {router: {get_resource: r}, subnet: {get_resource: s}}}
    j: {type: OS::Neutron::RouterInterface, depends_on: i, properties: {router: {get_resource: «r¦q»}, port: {get_resource: p}}}

groups beside a port, in HOT:
  error: groups-beside-port
  fix: Move the groups to the port
  with: [lan, group]
  hot: |
    p: {type: OS::Neutron::Port, properties: {network: {get_resource: n}}}
    vm:
      type: OS::Nova::Server
      properties:
        flavor: m1.tiny
        image: cirros
        networks: [{port: {get_resource: p}}]
        «security_groups: [{get_resource: g}]¦»

a first port without a last:
  error: invalid-rule
  fix: Set the last port to 80
  hot: |
    g:
      type: OS::Neutron::SecurityGroup
      properties: {rules: [{protocol: tcp, port_range_min: 80«¦, port_range_max: 80»}]}

rule twice inside a group:
  warning: duplicate-rule
  fix: Remove g_rule_2
  hot: |
    g:
      type: OS::Neutron::SecurityGroup
      properties: {rules: [{protocol: udp}, {protocol: «udp¦icmp»}]}

image beside a boot volume:
  error: invalid-boot-source
  fix: Remove the image
  with: [lan]
  hot: |
    v: {type: OS::Cinder::Volume, properties: {size: 1, image: cirros}}
    vm:
      type: OS::Nova::Server
      properties:
        flavor: m1.tiny
        networks: [{network: {get_resource: n}}]
        block_device_mapping_v2: [{volume_id: {get_resource: v}, boot_index: 0}]
        «image: cirros¦»

empty boot volume:
  error: invalid-boot-source
  with: [lan]
  hot: |
    v: {type: OS::Cinder::Volume, properties: {size: 1«¦, image: cirros»}}
    vm:
      type: OS::Nova::Server
      properties:
        flavor: m1.tiny
        networks: [{network: {get_resource: n}}]
        block_device_mapping_v2: [{volume_id: {get_resource: v}, boot_index: 0}]

volume without a size:
  error: missing-value
  hot: |
    v: {type: OS::Cinder::Volume, properties: {description: data«¦, size: 1»}}

pool that belongs to nothing:
  error: missing-value
  with: [lan]
  hot: |
    lb: {type: OS::Octavia::LoadBalancer, properties: {vip_subnet: {get_resource: s}}}
    pl: {type: OS::Octavia::Pool, properties: {protocol: TCP, lb_algorithm: ROUND_ROBIN«¦, loadbalancer: {get_resource: lb}»}}
    m: {type: OS::Octavia::PoolMember, properties: {pool: {get_resource: pl}, address: 10.1.0.9, protocol_port: 80}}

cloud-config in the default format:
  warning: cloud-config-wrapped
  fix: Set user_data_format to RAW
  with: [lan]
  hot: |
    vm:
      type: OS::Nova::Server
      properties:
        flavor: m1.tiny
        image: cirros
        networks: [{network: {get_resource: n}}]
        user_data: "#cloud-config\npackages: [nginx]"
        «¦user_data_format: RAW»

a network's name for the network:
  warning: name-for-link
  fix: Link to n
  hot: |
    n: {type: OS::Neutron::Net, properties: {name: inside}}
    s: {type: OS::Neutron::Subnet, properties: {network: «inside¦{get_resource: n}», cidr: 10.1.0.0/24}}

a comment silences a warning:
  warning: open-to-world
  fix: Make the address range a parameter
  hot: |
    «¦# hearth: silence open-to-world: The jump host takes keys only»
    g:
      type: OS::Neutron::SecurityGroup
      properties: {rules: [{protocol: tcp, port_range_min: 22, port_range_max: 22}]}

server that does not wait for its subnet:
  warning: missing-dependency
  fix: Wait for s
  with: [lan]
  hcl: |
    resource "openstack_compute_instance_v2" "vm" {
      name        = "vm"
      image_name  = "cirros"
      flavor_name = "m1.tiny"
      network { uuid = «openstack_networking_network_v2.n.id¦openstack_networking_subnet_v2.s.network_id» }
    }

floating IP that does not wait for its route:
  warning: missing-dependency
  fix: Wait for i
  with: [lan, port]
  hcl: |
    data "openstack_networking_network_v2" "public" { name = "public" }
    resource "openstack_networking_router_v2" "r" { external_network_id = data.openstack_networking_network_v2.public.id }
    resource "openstack_networking_router_interface_v2" "i" {
      router_id = openstack_networking_router_v2.r.id
      subnet_id = openstack_networking_subnet_v2.s.id
    }
    resource "openstack_networking_floatingip_v2" "ip" {
      pool    = "public"
      port_id = openstack_networking_port_v2.p.id
      «¦depends_on = [openstack_networking_router_interface_v2.i]»
    }

group id on an instance:
  warning: group-id-on-server
  fix: Refer to the groups by name
  with: [lan, group]
  hcl: |
    resource "openstack_compute_instance_v2" "vm" {
      name        = "vm"
      image_name  = "cirros"
      flavor_name = "m1.tiny"
      network { uuid = openstack_networking_subnet_v2.s.network_id }
      security_groups = [openstack_networking_secgroup_v2.g.«id¦name»]
    }

groups beside a port, in HCL:
  warning: groups-beside-port
  fix: Move the groups to the port
  with: [lan, group, port]
  hcl: |
    resource "openstack_compute_instance_v2" "vm" {
      name        = "vm"
      image_name  = "cirros"
      flavor_name = "m1.tiny"
      network { port = openstack_networking_port_v2.p.id }
      «security_groups = [openstack_networking_secgroup_v2.g.name]¦»
    }

rule beside the default egress:
  warning: default-egress-repeated
  fix: Remove out
  hcl: |
    resource "openstack_networking_secgroup_v2" "g" {
      name = "g"
      «¦delete_default_rules = true»
    }
    resource "openstack_networking_secgroup_rule_v2" "out" {
      security_group_id = openstack_networking_secgroup_v2.g.id
      direction         = "egress"
      ethertype         = "IPv4"
    }

port that asks for no address:
  warning: port-without-address
  with: [lan]
  hcl: |
    resource "openstack_networking_port_v2" "p" {
      network_id  = openstack_networking_subnet_v2.s.network_id
      no_fixed_ip = «true¦false»
    }
    resource "openstack_compute_instance_v2" "vm" {
      name        = "vm"
      image_name  = "cirros"
      flavor_name = "m1.tiny"
      network { port = openstack_networking_port_v2.p.id }
    }

server on a port of a network without a subnet:
  error: network-without-subnet
  fix: Add a subnet
  with: [lan]
  hcl: |
    resource "openstack_networking_network_v2" "bare" {}
    resource "openstack_networking_port_v2" "p" {
      network_id = «openstack_networking_network_v2.bare.id¦openstack_networking_subnet_v2.s.network_id»
    }
    resource "openstack_compute_instance_v2" "vm" {
      name        = "vm"
      image_name  = "cirros"
      flavor_name = "m1.tiny"
      network { port = openstack_networking_port_v2.p.id }
    }

gateway on a private network:
  error: wrong-kind
  with: [lan]
  hot: |
    r: {type: OS::Neutron::Router, properties: {external_gateway_info: {network: «{get_resource: n}¦public»}}}

rule inside and beside its group:
  error: duplicate-rule
  fix: Remove x
  hot: |
    x: {type: OS::Neutron::SecurityGroupRule, properties: {security_group: {get_resource: g}, protocol: «udp¦icmp»}}
    g: {type: OS::Neutron::SecurityGroup, properties: {rules: [{protocol: udp}]}}

metadata key with a slash:
  error: invalid-value
  with: [lan]
  hot: |
    vm:
      type: OS::Nova::Server
      properties:
        flavor: m1.tiny
        image: cirros
        networks: [{network: {get_resource: n}}]
        metadata: {«a.io/role¦role»: web}

image copied to a volume of no size:
  error: invalid-boot-source
  with: [lan]
  hot: |
    vm:
      type: OS::Nova::Server
      properties:
        flavor: m1.tiny
        networks: [{network: {get_resource: n}}]
        block_device_mapping_v2: [{image: cirros, boot_index: 0, delete_on_termination: true«¦, volume_size: 1»}]

two disks without a boot index:
  error: invalid-boot-source
  with: [lan]
  hot: |
    v: {type: OS::Cinder::Volume, properties: {size: 1, image: cirros}}
    w: {type: OS::Cinder::Volume, properties: {size: 1}}
    vm:
      type: OS::Nova::Server
      properties:
        flavor: m1.tiny
        networks: [{network: {get_resource: n}}]
        block_device_mapping_v2: [{volume_id: {get_resource: v}}, {volume_id: {get_resource: w}«¦, boot_index: -1»}]

boot disk that is attached too:
  error: already-in-use
  with: [lan]
  hot: |
    v: {type: OS::Cinder::Volume, properties: {size: 1, image: cirros}}
    w: {type: OS::Cinder::Volume, properties: {size: 1}}
    vm:
      type: OS::Nova::Server
      properties:
        flavor: m1.tiny
        networks: [{network: {get_resource: n}}]
        block_device_mapping: [{volume_id: {get_resource: v}, device_name: vda}]
    a: {type: OS::Cinder::VolumeAttachment, properties: {instance_uuid: {get_resource: vm}, volume_id: {get_resource: «v¦w»}}}

port security off in value_specs:
  error: port-security-off
  with: [lan, group]
  hot: |
    p: {type: OS::Neutron::Port, properties: {network: {get_resource: n}, value_specs: {port_security_enabled: false}«, security_groups: [{get_resource: g}]¦»}}

floating IP in a server's networks, with no route:
  error: floating-ip-unreachable
  fix: Attach s to r
  with: [lan]
  hot: |
    r: {type: OS::Neutron::Router, properties: {external_gateway_info: {network: public}}}
    «¦i: {type: OS::Neutron::RouterInterface, properties: {router: {get_resource: r}, subnet: {get_resource: s}}}»
    g: {type: OS::Neutron::SecurityGroup, properties: {rules: [{protocol: icmp}]}}
    ip: {type: OS::Neutron::FloatingIP, «¦depends_on: i, »properties: {floating_network: public}}
    vm:
      type: OS::Nova::Server
      properties:
        flavor: m1.tiny
        image: cirros
        security_groups: [{get_resource: g}]
        networks: [{subnet: {get_resource: s}, floating_ip: {get_resource: ip}}]

TLS without a certificate:
  error: missing-value
  with: [lan]
  hot: |
    lb: {type: OS::Octavia::LoadBalancer, properties: {vip_subnet: {get_resource: s}}}
    l: {type: OS::Octavia::Listener, properties: {loadbalancer: {get_resource: lb}, protocol: «TERMINATED_¦»HTTPS, protocol_port: 443}}

a group's name for its id:
  error: wrong-kind
  with: [lan, group]
  hcl: |
    resource "openstack_networking_port_v2" "p" {
      network_id         = openstack_networking_subnet_v2.s.network_id
      security_group_ids = [openstack_networking_secgroup_v2.g.«name¦id»]
    }

one address for a range:
  error: invalid-cidr
  with: [lan, group]
  hcl: |
    resource "openstack_networking_secgroup_rule_v2" "x" {
      security_group_id = openstack_networking_secgroup_v2.g.id
      direction         = "ingress"
      ethertype         = "IPv4"
      remote_ip_prefix  = "198.51.100.«777¦7»"
    }

files by personality:
  error: invalid-value
  with: [lan]
  hot: |
    vm: {type: OS::Nova::Server, properties: {flavor: m1.tiny, image: cirros, networks: [{subnet: {get_resource: s}}]«, personality: {/etc/motd: hi}¦»}}
