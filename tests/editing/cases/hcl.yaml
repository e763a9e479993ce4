hcl-value-keeps-its-comment-and-neighbours:
  edit: 'volume.v.size: 9'
  hcl: |
    # The disk.
    resource "openstack_blockstorage_volume_v3" "v" {
        size=«8¦9»   // GiB
        /* Not for export. */
        metadata = { version = 8.0 }
    }

hcl-new-argument-keeps-the-columns:
  edit: 'volume.v.description: Logs'
  hcl: |
    resource "openstack_blockstorage_volume_v3" "v" {
      name«¦       » = "data"
      size«¦       » = 1«¦
      description = "Logs"»
    }

hcl-comments-stay-in-their-column:
  edit: 'volume.v.name: database'
  hcl: |
    resource "openstack_blockstorage_volume_v3" "v" {
      name = "data«¦base»" # agreed
      size = 1      «¦    »# GiB
    }

hcl-text-stays-text:
  edit: 'volume.v.name: "$${a} %{b} \"c\""'
  hcl: |
    resource "openstack_blockstorage_volume_v3" "v" {
      name = "«data¦$${a} %%{b} \"c\"»"
      size = 1
    }

hcl-block-on-one-line-opens:
  edit: 'network.n.description: Inside'
  hcl: |
    resource "openstack_networking_network_v2" "n" {« name = "n" ¦
      name        = "n"
      description = "Inside"
    »}

hcl-heredoc-changes-in-one-line:
  edit: 'server.s.user_data: "#!/bin/sh\necho two\n"'
  hcl: |
    resource "openstack_compute_instance_v2" "s" {
      name      = "s"
      user_data = <<-SCRIPT
          #!/bin/sh
          echo «one¦two»
      SCRIPT
    }

hcl-new-resource-goes-to-its-neighbours:
  edit: 'volume.logs.size: 2'
  files:
    main.tf: |
      variable "site" { default = "a" }
    disks.tf: |
      resource "openstack_blockstorage_volume_v3" "data" {
        name = "${var.site}-data"
        size = 1
      }«¦

      resource "openstack_blockstorage_volume_v3" "logs" {
        name                 = "${var.site}-logs"
        size                 = 2
        enable_online_resize = true
      }»

      resource "openstack_networking_network_v2" "n" {}

hcl-deletion-takes-its-comments:
  edit: delete network.b
  hcl: |
    resource "openstack_networking_network_v2" "a" {}

    «# Second.
    resource "openstack_networking_network_v2" "b" {}

    ¦»# Third.
    resource "openstack_networking_network_v2" "c" {}

hcl-rename-moves-the-object:
  edit: rename network.a inner
  hcl: |
    resource "openstack_networking_network_v2" "«a¦inner»" {
      name = "a"
    }«¦

    moved {
      from = openstack_networking_network_v2.a
      to   = openstack_networking_network_v2.inner
    }»

    # Not openstack_networking_network_v2.a.name.
    output "id" {
      value = "id: ${openstack_networking_network_v2.«a¦inner».id}"
    }

hcl-repeat-moves-the-object:
  edit: 'volume.v.count: 2'
  hcl: |
    resource "openstack_blockstorage_volume_v3" "v" {«¦
      count = 2
    »
      size = 1
    }«¦

    moved {
      from = openstack_blockstorage_volume_v3.v
      to   = openstack_blockstorage_volume_v3.v[0]
    }»

hcl-override-is-changed-where-it-counts:
  edit: 'volume.v.size: 5'
  files:
    main.tf: |
      resource "openstack_blockstorage_volume_v3" "v" {
        size = 1
        lifecycle { prevent_destroy = true }
      }
    override.tf: |
      resource "openstack_blockstorage_volume_v3" "v" {
        size = «2¦5»
        lifecycle { ignore_changes = [name] }
      }

hcl-variable-is-renamed-in-its-values:
  edit: rename var.gb size
  files:
    main.tf: |
      variable "«gb¦size»" { type = number }
      resource "openstack_blockstorage_volume_v3" "v" { size = var.«gb¦size» }
    terraform.tfvars: |
      «gb¦size» = 3 # GiB

hcl-variable-of-a-closed-file-is-not-renamed:
  edit: rename var.gb size
  refused: envs/prd.tfvars also sets gb
  files:
    main.tf: |
      variable "gb" { default = 1 }
      resource "openstack_blockstorage_volume_v3" "v" { size = var.gb }
    envs/prd.tfvars: gb = 3

hcl-module-is-edited-in-its-folder:
  edit: |
    in disk
    volume.v.size: 4
  files:
    main.tf: |
      module "d" { source = "./modules/disk" }
    modules/disk/main.tf: |
      resource "openstack_blockstorage_volume_v3" "v" {
        size = «1¦4»
      }

hcl-wire-adds-a-block:
  edit: wire router.r subnet.s
  hcl: |
    resource "openstack_networking_network_v2" "n" {}

    resource "openstack_networking_subnet_v2" "s" {
      network_id = openstack_networking_network_v2.n.id
      cidr       = "10.0.0.0/24"
    }

    resource "openstack_networking_router_v2" "r" {}«¦

    resource "openstack_networking_router_interface_v2" "s" {
      router_id = openstack_networking_router_v2.r.id
      subnet_id = openstack_networking_subnet_v2.s.id
    }»

hcl-json-stays-json:
  edit: 'volume.v.size: 4'
  files:
    main.tf.json: |
      {"resource": {"openstack_blockstorage_volume_v3": {"v": {"//": "Disk", "size": «1¦4»}}}}

hcl-mistake-of-syntax-stops-edits:
  edit: 'volume.v.size: 4'
  refused: mistake in line 2
  hcl: |
    resource "openstack_blockstorage_volume_v3" "v" { size = 1 }
    output "o" { value = 1 + }

hcl-repeat-takes-the-floating-ip-along:
  edit: 'server.s.count: 2'
  hcl: |
    resource "openstack_networking_port_v2" "p" {«¦
      count = 2
    »
      network_id = "0e9d6c3c-1111-4222-8333-444455556666"
    }«¦

    moved {
      from = openstack_networking_port_v2.p
      to   = openstack_networking_port_v2.p[0]
    }»

    resource "openstack_compute_instance_v2" "s" {«¦
      count = 2
    »
      name = "s"
      network { port = openstack_networking_port_v2.p«¦[count.index]».id }
    }«¦

    moved {
      from = openstack_compute_instance_v2.s
      to   = openstack_compute_instance_v2.s[0]
    }»

    resource "openstack_networking_floatingip_v2" "f" {«¦
      count = 2
    »
      pool    = "public"
      port_id = openstack_networking_port_v2.p«¦[count.index]».id
    }«¦

    moved {
      from = openstack_networking_floatingip_v2.f
      to   = openstack_networking_floatingip_v2.f[0]
    }»

hcl-wire-into-another-repeat-is-refused:
  edit: wire server.s security_group.g
  refused: g is repeated, and
  hcl: |
    resource "openstack_networking_secgroup_v2" "g" {
      for_each = toset(["a", "b"])
      name     = each.key
    }

    resource "openstack_compute_instance_v2" "s" {
      name            = "s"
      security_groups = ["default"]
    }

hcl-entry-of-networks-keeps-what-a-port-lacks:
  edit: 'port.s_port.description: Front'
  refused: access_network
  hcl: |
    resource "openstack_compute_instance_v2" "s" {
      name = "s"
      network {
        name           = "lan"
        access_network = true
      }
    }

hcl-written-password-is-not-copied:
  edit: paste user.u
  refused: password that is written in your code
  hcl: |
    resource "openstack_identity_user_v3" "u" {
      name     = "u"
      password = "correct horse"
    }

hcl-new-module-takes-its-script:
  edit: module server.s
  files:
    boot.sh: echo
    main.tf: |
      «resource "openstack_compute_instance_v2" "s" {
        name      = "s"
        user_data = file("${path.module}/boot.sh")
      }¦module "s" {
        source = "./modules/s"
      }

      moved {
        from = openstack_compute_instance_v2.s
        to   = module.s.openstack_compute_instance_v2.s
      }»

hcl-text-without-a-last-line-end:
  edit: 'server.s.user_data: "#!/bin/sh\necho"'
  hcl: |
    resource "openstack_compute_instance_v2" "s" {
      name = "s"«¦
      user_data = chomp(<<-EOT
        #!/bin/sh
        echo
      EOT
      )»
    }

hcl-renaming-back-leaves-no-circle:
  edit: rename network.b a
  hcl: |
    resource "openstack_networking_network_v2" "«b¦a»" {}

    moved {
      from = openstack_networking_network_v2.«a¦b»
      to   = openstack_networking_network_v2.«b¦a»
    }

hcl-import-follows-a-rename:
  edit: rename network.a z
  hcl: |
    import {
      to = openstack_networking_network_v2.«a¦z»
      id = "1"
    }

    resource "openstack_networking_network_v2" "«a¦z»" {}«¦

    moved {
      from = openstack_networking_network_v2.a
      to   = openstack_networking_network_v2.z
    }»

hcl-import-goes-with-its-resource:
  edit: delete network.a
  hcl: |
    resource "openstack_networking_network_v2" "b" {}«

    resource "openstack_networking_network_v2" "a" {}

    import {
      to = openstack_networking_network_v2.a
      id = "1"
    }¦»

hcl-repeat-of-what-text-uses-is-refused:
  edit: 'network.a.count: 2'
  refused: The output o refers to a as a single object
  hcl: |
    resource "openstack_networking_network_v2" "a" {}
    output "o" { value = "id ${openstack_networking_network_v2.a.id}" }

hcl-one-port-is-both-ends:
  edit: |
    security_group_rule.r.port_min: 8080
    security_group_rule.r.port_max: null
  hcl: |
    resource "openstack_networking_secgroup_rule_v2" "r" {
      security_group_id = "0e9d6c3c-1111-4222-8333-444455556666"
      direction         = "ingress"
      ethertype         = "IPv4"
      protocol          = "tcp"
      port_range_min    = 80«¦80»
      port_range_max    = 80«¦80»
    }

hcl-note-leaves-inner-comments:
  edit: 'volume.v.notes: New.'
  hcl: |
    # «Old¦New».
    resource "openstack_blockstorage_volume_v3" "v" {
      size = 1 # GiB
    }
