resource "openstack_networking_network_v2" "n" {}
resource "openstack_networking_port_v2" "p" {
  network_id = openstack_networking_network_v2.n.id
}
resource "openstack_compute_instance_v2" "s" {
  name        = "s"
  image_name  = "i"
  flavor_name = "f"
  network {
    port = openstack_networking_port_v2.p.id
    uuid = openstack_networking_port_v2.p.network_id
  }
}
resource "openstack_networking_subnet_v2" "s" {
  network_id = openstack_networking_network_v2.n.id
  cidr       = "10.71.0.0/24"
}
