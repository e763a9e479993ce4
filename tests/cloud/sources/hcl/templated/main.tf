terraform {
  required_version = ">= 1.3"

  required_providers {
    openstack = { source = "terraform-provider-openstack/openstack" }
    random    = { source = "hashicorp/random" }
    cloudinit = { source = "hashicorp/cloudinit" }
  }
}

variable "prefix" {
  type = string
}

variable "team" {
  type    = string
  default = " Data Science "
}

variable "packages" {
  type    = string
  default = "git,jq,,git"
}

variable "upgrade" {
  type    = bool
  default = true
}

locals {
  team     = replace(lower(trimspace(var.team)), " ", "-")
  packages = distinct(compact(concat(split(",", var.packages), ["chrony"])))
}

resource "random_password" "token" {
  length  = 24
  special = false
}

resource "openstack_networking_network_v2" "lan" {
  name = format("%s-lan", var.prefix)
}

resource "openstack_networking_subnet_v2" "lan" {
  name       = join("-", [var.prefix, "lan", "v4"])
  network_id = openstack_networking_network_v2.lan.id
  cidr       = "10.34.0.0/24"
}

resource "openstack_networking_secgroup_v2" "hub" {
  name                 = "${var.prefix}-hub"
  delete_default_rules = true
}

resource "openstack_networking_secgroup_rule_v2" "out" {
  security_group_id = openstack_networking_secgroup_v2.hub.id
  direction         = "egress"
  ethertype         = "IPv4"
  remote_ip_prefix  = openstack_networking_subnet_v2.lan.cidr
}

data "cloudinit_config" "hub" {
  gzip          = false
  base64_encode = false

  part {
    content_type = "text/cloud-config"
    content = templatefile("${path.module}/templates/cloud-config.yaml.tftpl", {
      packages = local.packages
      upgrade  = var.upgrade
    })
  }

  part {
    content_type = "text/x-shellscript"
    content      = <<-EOT
      #!/bin/sh
      echo "${random_password.token.result}" > "$${STATE_DIR:-/var/lib}/token"
      curl -w '%%{http_code}\n' --version
    EOT
  }
}

resource "openstack_compute_instance_v2" "hub" {
  name            = "${var.prefix}-hub"
  image_name      = "debian-12"
  flavor_name     = "m1.small"
  security_groups = ["default", openstack_networking_secgroup_v2.hub.name]
  user_data       = data.cloudinit_config.hub.rendered

  metadata = {
    team     = local.team
    initial  = substr(title(local.team), 0, 1)
    netmask  = cidrnetmask("10.34.0.0/24")
    packages = tostring(length(local.packages))
    "a note" = "caf\u00e9 \"open\""
    settings = jsonencode({ retries = max(1, 3), debug = !var.upgrade })
  }

  network {
    uuid = openstack_networking_subnet_v2.lan.network_id
  }
}

resource "openstack_compute_instance_v2" "agent" {
  name        = "${var.prefix}-agent"
  image_name  = "debian-12"
  flavor_name = "m1.small"

  user_data = templatefile("${path.module}/templates/agent.sh.tftpl", {
    hub  = openstack_compute_instance_v2.hub.access_ip_v4
    name = "${var.prefix}-agent"
  })

  network {
    name = openstack_networking_network_v2.lan.name
  }
}

output "hub_url" {
  value = "https://${openstack_compute_instance_v2.hub.network[0].fixed_ip_v4}:8443/${local.team}"
}

output "token" {
  value     = random_password.token.result
  sensitive = true
}
