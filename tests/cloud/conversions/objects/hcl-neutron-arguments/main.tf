terraform {
  required_providers {
    openstack = { source = "terraform-provider-openstack/openstack", version = "~> 3.0" }
  }
}
resource "openstack_networking_network_v2" "net" { name = "case-args" }
resource "openstack_networking_subnet_v2" "sub" {
  name       = "case-args"
  network_id = openstack_networking_network_v2.net.id
  cidr       = "10.71.0.0/24"
}
resource "openstack_networking_router_v2" "r" {
  name      = "case-args"
  tenant_id = openstack_networking_network_v2.net.tenant_id
}
resource "openstack_networking_port_v2" "p" {
  name       = "case-args"
  network_id = openstack_networking_network_v2.net.id
  fixed_ip { subnet_id = openstack_networking_subnet_v2.sub.id }
  extra_dhcp_option {
    name  = "bootfile-name"
    value = "pxe.0"
  }
  binding { vnic_type = "direct" }
}
resource "openstack_lb_loadbalancer_v2" "lb" {
  name           = "case-args"
  vip_network_id = openstack_networking_network_v2.net.id
  depends_on     = [openstack_networking_subnet_v2.sub]
}
output "mtu" { value = openstack_networking_network_v2.net.mtu }
