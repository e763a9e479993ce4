terraform {
  required_providers {
    openstack = { source = "terraform-provider-openstack/openstack", version = "~> 3.0" }
  }
}
resource "openstack_networking_network_v2" "net" { name = "case-ports" }
resource "openstack_networking_subnet_v2" "sub" {
  name       = "case-ports"
  network_id = openstack_networking_network_v2.net.id
  cidr       = "10.72.0.0/24"
}
module "vm" {
  source     = "./vm"
  network_id = openstack_networking_network_v2.net.id
  subnet_id  = openstack_networking_subnet_v2.sub.id
  addresses  = ["10.72.0.8", "10.72.0.9"]
}
output "addresses" { value = module.vm.addresses }
output "asked" { value = module.vm.asked }
output "kinds" { value = module.vm.kinds }
