locals {
  name  = "${var.prefix}-${var.stage}"
  tiers = ["front", "back"]
  cidrs = { for i, tier in local.tiers : tier => cidrsubnet(var.supernet, 8, i + 1) }

  pools = [
    { first = 100, last = 149 },
    { first = 200, last = 249 },
  ]

  rules = flatten([
    for tier, cidr in local.cidrs : [
      for port in [22, 5432] : { key = "${tier}-${port}", port = port, cidr = cidr }
    ]
  ])

  labels = { stage = var.stage, managed_by = "tofu" }
}

resource "openstack_networking_network_v2" "this" {
  name = local.name
  tags = sort(keys(local.cidrs))
}

resource "openstack_networking_subnet_v2" "tier" {
  for_each = local.cidrs

  name       = "${local.name}-${each.key}"
  network_id = openstack_networking_network_v2.this.id
  cidr       = each.value
  gateway_ip = cidrhost(each.value, -2)

  dynamic "allocation_pool" {
    for_each = local.pools
    iterator = pool

    content {
      start = cidrhost(each.value, pool.value.first)
      end   = cidrhost(each.value, pool.value.last)
    }
  }
}

resource "openstack_networking_secgroup_v2" "inside" {
  name        = "${local.name}-inside"
  description = "Between ${join(" and ", local.tiers)}"
}

resource "openstack_networking_secgroup_rule_v2" "inside" {
  for_each = { for rule in local.rules : rule.key => rule }

  security_group_id = openstack_networking_secgroup_v2.inside.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "tcp"
  port_range_min    = each.value.port
  port_range_max    = each.value.port
  remote_ip_prefix  = each.value.cidr
}

resource "openstack_networking_port_v2" "host" {
  for_each = var.hosts

  name               = "${local.name}-${each.key}"
  network_id         = openstack_networking_network_v2.this.id
  security_group_ids = [openstack_networking_secgroup_v2.inside.id]

  fixed_ip {
    subnet_id  = openstack_networking_subnet_v2.tier[each.value.tier].id
    ip_address = cidrhost(local.cidrs[each.value.tier], each.value.host)
  }
}

resource "openstack_compute_instance_v2" "host" {
  for_each = var.hosts

  name        = "${local.name}-${each.key}"
  image_name  = "cirros"
  flavor_name = var.stage == "prod" ? "m1.small" : "m1.tiny"
  metadata    = merge(local.labels, { tier = upper(each.value.tier) })

  network {
    port = openstack_networking_port_v2.host[each.key].id
  }
}

# Only for the hosts that ask for one.
resource "openstack_blockstorage_volume_v3" "data" {
  for_each = { for name, host in var.hosts : name => host.disk if host.disk > 0 }

  name = "${local.name}-${each.key}-data"
  size = each.value
}

resource "openstack_compute_volume_attach_v2" "data" {
  for_each = openstack_blockstorage_volume_v3.data

  instance_id = openstack_compute_instance_v2.host[each.key].id
  volume_id   = each.value.id
}

output "addresses" {
  value = { for name, port in openstack_networking_port_v2.host : name => port.all_fixed_ips[0] }
}

output "ranges" {
  value = values(local.cidrs)
}
