hcl-parameter-behind-a-modules-output-is-fixed:
  hcl: |
    variable "cidr" { default = "10.0.0.0/24" }
    variable "other" { default = "x" }
    module "m" {
      source = "./m"
      cidr   = var.cidr
      other  = var.other
    }
    output "o" { value = cidrhost(module.m.cidr, 5) }
  files:
    m/main.tf: |
      variable "cidr" {}
      variable "other" {}
      output "cidr" { value = var.cidr }
      output "other" { value = var.other }
  holds: ["value: 10.0.0.5"]
  fixed: cidr

hcl-untyped-input-stays-a-boolean:
  hcl: |
    variable "wanted" { default = true }
    module "m" {
      source = "./m"
      wanted = var.wanted
    }
  files:
    m/main.tf: |
      variable "wanted" {}
      resource "openstack_networking_network_v2" "n" { count = var.wanted ? 1 : 0 }
  holds: ["wanted: { get_param: wanted }"]
  lacks: ["wanted: type: string"]

hcl-text-as-a-condition-is-decided:
  hcl: |
    variable "wanted" { default = "1" }
    resource "openstack_networking_network_v2" "n" { count = var.wanted ? 1 : 0 }
  holds: ["OS::Neutron::Net"]
  lacks: ["condition:"]
  fixed: wanted

hcl-choice-of-booleans-in-text:
  hcl: |
    variable "a" { default = true }
    output "o" { value = "is ${var.a ? false : true}" }
  holds: ['{ get_param: a }, "false", "true"']

hcl-boolean-for-a-name:
  hcl: |
    variable "a" { default = true }
    resource "openstack_networking_network_v2" "n" { name = var.a }
  holds: ['name: { if: [{ get_param: a }, "true", "false"] }']

hcl-user-data-cannot-become-base64:
  hcl: |
    variable "script" { type = string }
    resource "openstack_compute_instance_v2" "s" {
      image_name  = "i"
      flavor_name = "f"
      user_data   = var.script
      network { name = "n" }
    }
  holds: [allowed_pattern, "user_data: { get_param: script }"]

hcl-port-zero-through-a-variable:
  hcl: |
    variable "type" { default = 0 }
    variable "code" { default = 3 }
    resource "openstack_networking_secgroup_v2" "g" {}
    resource "openstack_networking_secgroup_rule_v2" "any" {
      security_group_id = openstack_networking_secgroup_v2.g.id
      direction         = "ingress"
      ethertype         = "IPv4"
      protocol          = "icmp"
      port_range_min    = var.type
    }
    resource "openstack_networking_secgroup_rule_v2" "one" {
      security_group_id = openstack_networking_secgroup_v2.g.id
      direction         = "ingress"
      ethertype         = "IPv4"
      protocol          = "icmp"
      port_range_min    = var.code
    }
  holds: ["min: 1", "port_range_min: { get_param: code }"]
  lacks: ["port_range_min: { get_param: type }"]
  fixed: type

hcl-default-rules-through-a-variable:
  hcl: |
    variable "closed" { default = false }
    resource "openstack_networking_secgroup_v2" "g" { delete_default_rules = var.closed }
  lacks: ["closed: type"]
  fixed: closed

hcl-names-that-only-happen-to-match:
  hcl: |
    variable "made" { default = "mine" }
    variable "used" { default = "mine" }
    resource "openstack_compute_keypair_v2" "k" { name = var.made }
    resource "openstack_compute_instance_v2" "s" {
      image_name  = "i"
      flavor_name = "f"
      key_pair    = var.used
      network { name = "n" }
    }
  holds: ["key_name: { get_resource: k_key }"]
  fixed: made used

hcl-parts-through-variables:
  hcl: |
    variable "scripts" { default = ["#!/bin/a", "#!/bin/b"] }
    variable "type" { default = "text/x-shellscript" }
    data "cloudinit_config" "c" {
      dynamic "part" {
        for_each = var.scripts
        content {
          content_type = var.type
          content      = part.value
        }
      }
    }
    resource "openstack_compute_instance_v2" "s" {
      image_name  = "i"
      flavor_name = "f"
      user_data   = data.cloudinit_config.c.rendered
      network { name = "n" }
    }
  holds: ["#!/bin/b", x-shellscript]
  fixed: scripts type

hcl-template-through-a-variable:
  hcl: |
    variable "text" { default = "to $${who}" }
    output "o" { value = templatestring(var.text, { who = "you" }) }
  holds: ["value: to you"]
  fixed: text

hcl-null-keeps-its-type:
  hcl: |
    variable "a" {
      type    = string
      default = null
    }
    output "o" { value = coalesce(var.a, 5) }
  holds: ['value: "5"']
  fixed: a

hcl-choice-keeps-its-type:
  hcl: |
    variable "text" { default = "x" }
    variable "list" { type = list(string) }
    variable "number" { default = 1 }
    output "a" { value = lookup(false ? { a = 0, b = var.text } : {}, "a", 7) }
    output "b" { value = [for k, v in(true ? toset(["x"]) : var.list) : k] }
    output "c" { value = can(false ? [1] : var.number) }
  holds: ['a: value: "7"', "b: value: [0]", "c: value: false"]
  fixed: number

hcl-only-outbound-rule-is-switched-off:
  hcl: |
    variable "wanted" { default = false }
    resource "openstack_networking_secgroup_v2" "g" { delete_default_rules = true }
    resource "openstack_networking_secgroup_rule_v2" "out" {
      count             = var.wanted ? 1 : 0
      security_group_id = openstack_networking_secgroup_v2.g.id
      direction         = "egress"
      ethertype         = "IPv4"
      protocol          = "tcp"
    }
  refused: a group that lets nothing out
  fixed: wanted

hcl-empty-variables-mean-unset:
  hcl: |
    variable "external" { default = "" }
    variable "port" { default = "" }
    variable "flavor" { default = "" }
    resource "openstack_networking_router_v2" "r" { external_network_id = var.external }
    resource "openstack_compute_instance_v2" "s" {
      image_name  = "i"
      flavor_id   = var.flavor
      flavor_name = "named"
      network {
        name = "lan"
        port = var.port
      }
    }
  holds: ["network: lan", "flavor: named"]
  lacks: [external_gateway_info]
  fixed: external flavor port

hcl-flavors-id-wins-over-its-name:
  hcl: |
    resource "openstack_compute_instance_v2" "s" {
      image_name  = "i"
      flavor_name = "named"
      flavor_id   = "42"
      network { name = "lan" }
    }
  holds: ['flavor: "42"']

hcl-access-network:
  hcl: |
    resource "openstack_compute_instance_v2" "s" {
      image_name  = "i"
      flavor_name = "f"
      network { name = "a" }
      network {
        name           = "b"
        access_network = true
      }
    }
    output "o" { value = openstack_compute_instance_v2.s.access_ip_v4 }
  holds: ["get_attr: [s_port_2_port, fixed_ips, 0"]

hcl-id-of-a-lookup-inside-a-modules-text:
  hcl: |
    data "openstack_networking_network_v2" "n" { name = "lan" }
    module "m" {
      source  = "./m"
      network = data.openstack_networking_network_v2.n.id
    }
  files:
    m/main.tf: |
      variable "network" {}
      resource "openstack_compute_instance_v2" "s" {
        image_name  = "i"
        flavor_name = "f"
        user_data   = "#!/bin/sh\necho ${var.network}"
        network { uuid = var.network }
      }
  refused: the id of an object that is looked up by its name

hcl-all-addresses-of-a-port-with-two:
  hcl: |
    resource "openstack_networking_port_v2" "p" {
      network_id = "11111111-1111-4111-8111-111111111111"
      fixed_ip { subnet_id = "11111111-1111-4111-8111-111111111112" }
      fixed_ip { subnet_id = "11111111-1111-4111-8111-111111111113" }
    }
    output "o" { value = openstack_networking_port_v2.p.all_fixed_ips }
  refused: all_fixed_ips

hcl-module-waits-for-the-group-whose-name-it-gets:
  hcl: |
    resource "openstack_networking_secgroup_v2" "g" { name = "web" }
    module "m" {
      source = "./m"
      group  = openstack_networking_secgroup_v2.g.name
    }
  files:
    m/main.tf: |
      variable "group" {}
      resource "openstack_compute_instance_v2" "s" {
        image_name      = "i"
        flavor_name     = "f"
        security_groups = [var.group]
        network { name = "n" }
      }
  holds: ["depends_on: [g_group]"]

hcl-argument-of-all-members-is-a-list:
  hcl: |
    resource "openstack_blockstorage_volume_v3" "v" {
      count = 2
      size  = 7
    }
    output "o" { value = openstack_blockstorage_volume_v3.v[*].size }
  holds: ["value: [7, 7]"]

hcl-json-stays-json-in-a-members-template:
  hcl: |
    variable "settings" { default = { a = 1 } }
    resource "openstack_compute_instance_v2" "s" {
      count       = 2
      image_name  = "i"
      flavor_name = "f"
      metadata    = var.settings
      network { name = "n" }
    }
  holds: ["settings: { get_param: settings }"]
  lacks: ["settings: type: string"]

hcl-group-that-a-port-gets-twice:
  hcl: |
    variable "group" { default = "default" }
    data "openstack_networking_secgroup_v2" "g" { name = var.group }
    resource "openstack_networking_port_v2" "p" { network_id = "11111111-1111-4111-8111-111111111111" }
    resource "openstack_networking_port_secgroup_associate_v2" "a" {
      port_id            = openstack_networking_port_v2.p.id
      security_group_ids = [data.openstack_networking_secgroup_v2.g.id]
    }
  holds: ["security_groups: - default"]
  lacks: ["- default - "]
  fixed: group

hcl-a-local-file-is-an-output:
  hcl: |
    resource "openstack_networking_floatingip_v2" "ip" { pool = "public" }
    resource "local_file" "inventory" {
      filename = "hosts.ini"
      content  = openstack_networking_floatingip_v2.ip.address
    }
  holds: ["inventory: description: The content of hosts.ini", floating_ip_address]

hcl-a-file-that-holds-a-secret-is-no-output:
  hcl: |
    variable "token" {
      type      = string
      sensitive = true
    }
    resource "local_file" "login" {
      filename = "login"
      content  = var.token
    }
  refused: local_file

hcl-the-address-of-a-router:
  hcl: |
    resource "openstack_networking_router_v2" "r" { external_network_id = "0b9d3c5e-1111-4222-8333-444455556666" }
    output "gateway" { value = openstack_networking_router_v2.r.external_fixed_ip[0].ip_address }
  holds: ["external_gateway_info, external_fixed_ips, 0, ip_address"]

hcl-what-is-switched-off-needs-no-equivalent:
  hcl: |
    variable "wait" { default = false }
    resource "openstack_networking_network_v2" "n" {
      count = var.wait ? 1 : 0
      provisioner "local-exec" { command = "true" }
    }
    resource "openstack_networking_router_v2" "r" {}
  holds: ["OS::Neutron::Router"]
  lacks: ["OS::Neutron::Net"]
  fixed: wait

hcl-the-range-of-a-subnet-that-is-looked-up:
  hcl: |
    data "openstack_networking_subnet_v2" "lan" { name = "lan" }
    output "range" { value = data.openstack_networking_subnet_v2.lan.cidr }
  holds: ["external_id: { get_param: lan_id }"]

hcl-a-value-that-heat-does-not-take:
  hcl: |
    resource "openstack_vpnaas_ipsec_policy_v2" "p" { auth_algorithm = "sha256" }
  refused: sha256

hcl-two-regions:
  hcl: |
    resource "openstack_networking_network_v2" "a" { region = "north" }
    resource "openstack_networking_network_v2" "b" { region = "south" }
  refused: a second region

hcl-one-refusal-for-all-provisioners:
  hcl: |
    resource "null_resource" "a" {}
    resource "null_resource" "b" {}
  refused: (and 1 more like it). With Heat, put such commands

hcl-null-for-an-image:
  hcl: |
    resource "openstack_compute_instance_v2" "s" {
      name        = "s"
      flavor_name = "f"
      image_id    = null
      image_name  = "i"
      network { name = "n" }
    }
  holds: ["image: i"]
  lacks: [WebImage]

hcl-an-image-that-must-be-given:
  hcl: |
    variable "image" { default = "" }
    variable "disks" { default = [] }
    resource "openstack_compute_instance_v2" "s" {
      name        = "s"
      flavor_name = "f"
      image_name  = var.image
      network { name = "n" }
      dynamic "block_device" {
        for_each = var.disks
        content { source_type = "volume" }
      }
    }
  holds: ["image: { get_param: image }"]
  fixed: disks

hcl-an-output-of-a-module-that-is-read:
  hcl: |
    module "m" { source = "./m" }
    output "o" { value = module.m.read }
  files:
    m/main.tf: |
      resource "openstack_networking_network_v2" "n" {}
      output "read" { value = openstack_networking_network_v2.n.transparent_vlan }
  refused: transparent_vlan

hcl-one-region:
  hcl: |
    resource "openstack_networking_secgroup_v2" "g" {
      name   = "g"
      region = "north"
    }
    resource "openstack_networking_secgroup_rule_v2" "r" {
      security_group_id = openstack_networking_secgroup_v2.g.id
      direction         = "ingress"
      ethertype         = "IPv4"
      region            = "north"
    }
    resource "openstack_blockstorage_volume_v3" "v" {
      count  = 2
      size   = 1
      region = "north"
    }
  lacks: [north]

hcl-injected-files-join-a-cloud-config:
  hcl: |
    resource "openstack_compute_instance_v2" "s" {
      name        = "s"
      image_name  = "i"
      flavor_name = "f"
      user_data   = "#cloud-config\nhostname: s"
      network { name = "n" }
      personality {
        file    = "/etc/motd"
        content = "Hello: there"
      }
    }
  holds: ['hostname: s write_files: [{"content":"Hello: there","path":"/etc/motd"}]']
  lacks: [personality]

hcl-injected-files-beside-a-script:
  hcl: |
    resource "openstack_compute_instance_v2" "s" {
      name        = "s"
      image_name  = "i"
      flavor_name = "f"
      user_data   = "#!/bin/sh"
      network { name = "n" }
      personality {
        file    = "/etc/motd"
        content = "Hello"
      }
    }
  refused: write_files

hcl-repeats-that-are-apart-and-repeats-that-follow-another:
  hcl: |
    resource "openstack_networking_subnet_v2" "s" {
      for_each   = openstack_networking_network_v2.n
      network_id = each.value.id
      cidr       = "10.0.0.0/24"
    }
    resource "openstack_blockstorage_volume_v3" "v" {
      for_each = { a = 1, b = 2 }
      size     = each.value
    }
    resource "openstack_networking_network_v2" "n" {
      for_each = toset(["x", "y"])
    }
    output "both" {
      value = [openstack_blockstorage_volume_v3.v["b"].id, openstack_networking_network_v2.n["x"].id]
    }
  holds: ['s_y]] network: { get_resource: n_y_network }', '{ get_resource: v_b_volume }', 's_x]] network: { get_resource: n_x_network }']
