/*
 * Written for Terraform 0.11, and changed only where it stopped working.
 */

provider "openstack" {}

data "openstack_networking_network_v2" "external" {
  name = "${var.pool}"
}

data "openstack_images_image_v2" "os" {
  name        = "cirros"
  most_recent = true
}

resource "openstack_networking_network_v2" "net" {
  name           = "${var.prefix}-net"
  admin_state_up = "true"
}

resource "openstack_networking_subnet_v2" "subnet" {
  name       = "${var.prefix}-subnet"
  network_id = "${openstack_networking_network_v2.net.id}"
  cidr       = "10.31.0.0/24"
  ip_version = 4
}

resource "openstack_networking_router_v2" "router" {
  name                = "${var.prefix}-router"
  external_network_id = "${data.openstack_networking_network_v2.external.id}"
}

resource "openstack_networking_router_interface_v2" "uplink" {
  router_id = "${openstack_networking_router_v2.router.id}"
  subnet_id = "${openstack_networking_subnet_v2.subnet.id}"
}

resource "openstack_networking_port_v2" "node" {
  count      = "${var.node_count}"
  name       = "${var.prefix}-port-${count.index}"
  network_id = "${openstack_networking_network_v2.net.id}"

  fixed_ip {
    subnet_id = "${openstack_networking_subnet_v2.subnet.id}"
  }
}

// The first node is the primary.
resource "openstack_compute_instance_v2" "node" {
  count       = "${var.node_count}"
  name        = "${var.prefix}-${format("node-%02d", count.index + 1)}"
  image_id    = "${data.openstack_images_image_v2.os.id}"
  flavor_name = "${lookup(var.flavors, "small")}"
  key_pair    = "mykey"
  user_data   = "${file("${path.module}/bootstrap.sh")}"

  metadata = {
    role = "${element(var.roles, count.index)}"
  }

  network {
    port = "${element(openstack_networking_port_v2.node.*.id, count.index)}"
  }
}

resource "openstack_networking_floatingip_v2" "node" {
  count = "${var.node_count}"
  pool  = "${var.pool}"
}

resource "openstack_networking_floatingip_associate_v2" "node" {
  count       = "${var.node_count}"
  floating_ip = "${element(openstack_networking_floatingip_v2.node.*.address, count.index)}"
  port_id     = "${openstack_networking_port_v2.node.*.id[count.index]}"
  depends_on  = [openstack_networking_router_interface_v2.uplink]
}
