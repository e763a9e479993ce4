terraform {
  required_providers {
    openstack = {
      source  = "terraform-provider-openstack/openstack"
      version = "~> 1.35.0"
    }
  }
}

provider "openstack" {
  use_octavia = true
}

variable "prefix" {
  type = string
}

data "openstack_networking_network_v2" "public" {
  name = "public"
}

resource "openstack_networking_network_v2" "net" {
  name = "${var.prefix}-net"
}

resource "openstack_networking_subnet_v2" "subnet" {
  name       = "${var.prefix}-subnet"
  network_id = openstack_networking_network_v2.net.id
  cidr       = "10.38.0.0/24"

  allocation_pools {
    start = "10.38.0.50"
    end   = "10.38.0.99"
  }

  host_routes {
    destination_cidr = "10.99.0.0/16"
    next_hop         = "10.38.0.2"
  }
}

resource "openstack_networking_router_v2" "router" {
  name             = "${var.prefix}-router"
  external_gateway = data.openstack_networking_network_v2.public.id
}

resource "openstack_networking_router_interface_v2" "uplink" {
  router_id = openstack_networking_router_v2.router.id
  subnet_id = openstack_networking_subnet_v2.subnet.id
}

resource "openstack_compute_secgroup_v2" "ssh" {
  name        = "${var.prefix}-ssh"
  description = "SSH, ping, and anything over UDP within the group"

  rule {
    from_port   = 22
    to_port     = 22
    ip_protocol = "tcp"
    cidr        = "0.0.0.0/0"
  }

  rule {
    from_port   = -1
    to_port     = -1
    ip_protocol = "icmp"
    cidr        = "0.0.0.0/0"
  }

  rule {
    from_port   = 1
    to_port     = 65535
    ip_protocol = "udp"
    self        = true
  }
}

resource "openstack_compute_instance_v2" "vm" {
  name            = "${var.prefix}-vm"
  image_name      = "cirros"
  flavor_name     = "m1.tiny"
  security_groups = [openstack_compute_secgroup_v2.ssh.name]

  network {
    uuid = openstack_networking_network_v2.net.id
  }

  depends_on = [openstack_networking_router_interface_v2.uplink]
}

resource "openstack_compute_floatingip_v2" "vm" {
  pool = "public"
}

resource "openstack_compute_floatingip_associate_v2" "vm" {
  floating_ip = openstack_compute_floatingip_v2.vm.address
  instance_id = openstack_compute_instance_v2.vm.id
}

resource "openstack_blockstorage_volume_v2" "data" {
  name = "${var.prefix}-data"
  size = 1
}

resource "openstack_compute_volume_attach_v2" "data" {
  instance_id = openstack_compute_instance_v2.vm.id
  volume_id   = openstack_blockstorage_volume_v2.data.id
}

output "address" {
  value = openstack_compute_floatingip_v2.vm.address
}
