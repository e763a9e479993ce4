variable "name" { type = string }
variable "cidr" { type = string }

resource "openstack_networking_network_v2" "this" {
  name = "${var.name}-net"
}

resource "openstack_networking_subnet_v2" "this" {
  name            = "${var.name}-subnet"
  network_id      = openstack_networking_network_v2.this.id
  cidr            = var.cidr
  dns_nameservers = ["192.0.2.53"]
}

output "id" { value = openstack_networking_network_v2.this.id }
output "subnet_id" { value = openstack_networking_subnet_v2.this.id }
