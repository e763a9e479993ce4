data "openstack_compute_flavor_v2" "this" {
  name = var.flavor
}

resource "openstack_networking_port_v2" "this" {
  name       = "${var.name}-eth0"
  network_id = var.network_id

  fixed_ip {
    subnet_id = var.subnet_id
  }
}

resource "openstack_compute_instance_v2" "this" {
  name       = var.name
  image_name = "cirros"
  flavor_id  = data.openstack_compute_flavor_v2.this.id
  metadata   = var.metadata

  network {
    port = openstack_networking_port_v2.this.id
  }

  lifecycle {
    ignore_changes = [image_name]
  }
}

resource "openstack_blockstorage_volume_v3" "disk" {
  count = var.disk_size > 0 ? 1 : 0

  name = "${var.name}-disk"
  size = var.disk_size
}

resource "openstack_compute_volume_attach_v2" "disk" {
  count = var.disk_size > 0 ? 1 : 0

  instance_id = openstack_compute_instance_v2.this.id
  volume_id   = openstack_blockstorage_volume_v3.disk[0].id
}

output "address" {
  value = openstack_networking_port_v2.this.all_fixed_ips[0]
}
