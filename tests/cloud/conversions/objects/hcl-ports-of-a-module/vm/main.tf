terraform {
  required_providers {
    openstack = { source = "terraform-provider-openstack/openstack", version = "~> 3.0" }
  }
}
variable "network_id" { type = string }
variable "subnet_id" { type = string }
variable "addresses" { type = list(string) }
data "openstack_images_image_v2" "system" { name = "cirros" }
resource "openstack_blockstorage_volume_v3" "system" {
  name     = "case-ports"
  size     = 1
  image_id = data.openstack_images_image_v2.system.id
}
resource "openstack_networking_port_v2" "p" {
  count      = length(var.addresses)
  name       = "case-ports-${count.index}"
  network_id = var.network_id
  dynamic "fixed_ip" {
    for_each = [var.addresses[count.index]]
    content {
      subnet_id  = var.subnet_id
      ip_address = fixed_ip.value
    }
  }
}
resource "openstack_compute_instance_v2" "vm" {
  name        = "case-ports"
  flavor_name = "m1.tiny"
  block_device {
    uuid             = openstack_blockstorage_volume_v3.system.id
    source_type      = "volume"
    destination_type = "volume"
    guest_format     = "ext4"
  }
  dynamic "network" {
    for_each = openstack_networking_port_v2.p
    content { port = network.value.id }
  }
}
resource "openstack_networking_port_v2" "later" {
  name       = "case-ports-later"
  network_id = var.network_id
  fixed_ip { subnet_id = var.subnet_id }
}
resource "openstack_compute_interface_attach_v2" "later" {
  instance_id = openstack_compute_instance_v2.vm.id
  port_id     = openstack_networking_port_v2.later.id
}
output "asked" { value = openstack_networking_port_v2.later.fixed_ip[0].ip_address }
output "addresses" { value = flatten([for port in openstack_networking_port_v2.p : port.fixed_ip[*].ip_address]) }
output "kinds" { value = [for port in openstack_networking_port_v2.p : port.binding[0].vnic_type] }
output "unread" { value = openstack_compute_instance_v2.vm.created }
