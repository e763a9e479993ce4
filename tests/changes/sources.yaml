hot-inline-network:
  with: [lan]
  hot: |
    m: {type: OS::Neutron::Net}
    t: {type: OS::Neutron::Subnet, properties: {network: {get_resource: m}, cidr: 10.2.0.0/24}}
    vm:
      type: OS::Nova::Server
      depends_on: [s, t]
      properties: {flavor: m1.tiny, image: cirros, networks: [{network: {get_resource: «n¦m»}}]}
  heat: [detach server vm]
  tofu: [replace! server vm, replace port vm_port]
hot-inline-groups:
  with: [lan, group]
  hot: |
    vm:
      type: OS::Nova::Server
      depends_on: s
      properties:
        flavor: m1.tiny
        image: cirros
        networks: [{network: {get_resource: n}}]
        security_groups: [default«¦, {get_resource: g}»]
  heat: [replace! server vm]
  tofu: [update port vm_port]
hot-inline-rule:
  hot: |
    g:
      type: OS::Neutron::SecurityGroup
      properties: {rules: [{protocol: tcp, port_range_min: «80¦81», port_range_max: 90}]}
    ping:
      type: OS::Neutron::SecurityGroupRule
      properties: {security_group: {get_resource: g}, protocol: icmp}
  heat: [disrupt security group g, delete security group rule ping]
  tofu: [replace security group rule g_rule]
hot-image-policy:
  with: [lan]
  hot: |
    vm:
      type: OS::Nova::Server
      depends_on: s
      properties:
        flavor: m1.small
        image: «cirros¦debian-12»
        image_update_policy: REPLACE
        networks: [{network: {get_resource: n}}]
  heat: [replace! server vm]
  tofu: [rebuild! server vm]
hot-user-data-policy:
  with: [lan]
  hot: |
    vm:
      type: OS::Nova::Server
      depends_on: s
      properties:
        flavor: m1.tiny
        image: cirros
        user_data_format: RAW
        user_data: «one¦two»
        user_data_update_policy: IGNORE
        networks: [{network: {get_resource: n}}]
  heat: [ignore server vm]
  tofu: [replace! server vm]
hot-group-shrinks:
  hot: |
    disks:
      type: OS::Heat::ResourceGroup
      properties:
        count: «3¦2»
        removal_policies: [{resource_list: [«¦"0"»]}]
        resource_def: {type: OS::Cinder::Volume, properties: {size: 1, name: disk-%index%}}
  both: ["delete! volume disks[0]"]
hcl-inline-network:
  with: [lan]
  hcl: |
    resource "openstack_compute_instance_v2" "vm" {
      name        = "vm"
      flavor_name = "m1.tiny"
      image_name  = "cirros"
      network {
        uuid        = openstack_networking_subnet_v2.s.network_id
        fixed_ip_v4 = "«10.1.0.50¦10.1.0.51»"
      }
    }
  heat: [disrupt port vm_port]
  tofu: [replace! server vm]
hcl-inline-groups:
  with: [lan, group]
  hcl: |
    resource "openstack_compute_instance_v2" "vm" {
      name            = "vm"
      flavor_name     = "m1.tiny"
      image_name      = "cirros"
      security_groups = ["default"«¦, openstack_networking_secgroup_v2.g.name»]
      network { uuid = openstack_networking_subnet_v2.s.network_id }
    }
  heat: [update port vm_port]
  tofu: [update server vm]
hcl-ignored-image:
  with: [lan]
  hcl: |
    resource "openstack_compute_instance_v2" "vm" {
      name        = "vm"
      flavor_name = "m1.small"
      image_name  = "«cirros¦debian-12»"
      network { uuid = openstack_networking_subnet_v2.s.network_id }
      lifecycle { ignore_changes = [image_name] }
    }
  heat: [rebuild! server vm]
  tofu: [ignore server vm]
hcl-list-shifts:
  with: [lan]
  hcl: |
    locals { ranges = ["10.2.0.0/24", «"10.3.0.0/24", ¦»"10.4.0.0/24"] }
    resource "openstack_networking_network_v2" "each" { count = length(local.ranges) }
    resource "openstack_networking_subnet_v2" "each" {
      count      = length(local.ranges)
      network_id = openstack_networking_network_v2.each[count.index].id
      cidr       = local.ranges[count.index]
    }
  both: [replace subnet each_1, delete subnet each_2, delete network each_2]
hcl-moved:
  hcl: |
    resource "openstack_blockstorage_volume_v3" "«old¦new»" {
      name = "data"
      size = 1
    }
    «¦moved {»
    «¦  from = openstack_blockstorage_volume_v3.old»
    «¦  to   = openstack_blockstorage_volume_v3.new»
    «¦}»
  heat: [delete! volume old, create volume new]
  tofu: []
hcl-created-first:
  with: [lan]
  hcl: |
    resource "openstack_networking_subnet_v2" "t" {
      network_id = openstack_networking_network_v2.n.id
      cidr       = "«10.2.0.0/24¦10.2.0.0/23»"
      lifecycle { create_before_destroy = true }
    }
  both: [refuse subnet t]
hot-root-volume-by-device:
  with: [lan]
  hot: |
    root: {type: OS::Cinder::Volume, properties: {size: 1, image: cirros}}
    vm:
      type: OS::Nova::Server
      depends_on: s
      properties:
        flavor: m1.tiny
        block_device_mapping: [{device_name: vda, volume_id: {get_resource: root}}]
        user_data_format: RAW
        user_data: «one¦two»
        networks: [{network: {get_resource: n}}]
  heat: [refuse server vm]
  tofu: [replace server vm]
hot-root-volume-by-index:
  with: [lan]
  hot: |
    root: {type: OS::Cinder::Volume, properties: {size: 1, image: cirros}}
    vm:
      type: OS::Nova::Server
      depends_on: s
      properties:
        flavor: m1.tiny
        block_device_mapping_v2: [{boot_index: 0, volume_id: {get_resource: root}}]
        user_data_format: RAW
        user_data: «one¦two»
        networks: [{network: {get_resource: n}}]
  heat: [refuse server vm]
  tofu: [replace server vm]
hot-root-volume-ends-with-its-server:
  with: [lan]
  hot: |
    root: {type: OS::Cinder::Volume, properties: {size: 1, image: cirros}}
    vm:
      type: OS::Nova::Server
      depends_on: s
      properties:
        flavor: m1.tiny
        block_device_mapping_v2: [{volume_id: {get_resource: root}, delete_on_termination: true}]
        user_data_format: RAW
        user_data: «one¦two»
        networks: [{network: {get_resource: n}}]
  heat: [refuse server vm]
  tofu: [refuse! server vm, delete! volume root]
