terraform {
  required_providers {
    openstack = { source = "terraform-provider-openstack/openstack" }
    random    = { source = "hashicorp/random" }
  }
}

variable "prefix" {
  type = string
}

variable "release" {
  type    = string
  default = "2024.1"
}

resource "random_pet" "nickname" {
  length = 2
}

resource "openstack_networking_network_v2" "net" {
  name                  = "${var.prefix}-net"
  port_security_enabled = true
}

resource "openstack_networking_subnet_v2" "subnet" {
  name       = "${var.prefix}-subnet"
  network_id = openstack_networking_network_v2.net.id
  cidr       = "10.37.0.0/24"
}

# A new release is a new server.
resource "terraform_data" "release" {
  input            = var.release
  triggers_replace = [openstack_networking_subnet_v2.subnet.id]
}

resource "openstack_compute_instance_v2" "app" {
  name                = "${var.prefix}-app"
  image_name          = "cirros"
  flavor_name         = "m1.tiny"
  stop_before_destroy = false

  metadata = {
    nickname = random_pet.nickname.id
    release  = terraform_data.release.output
  }

  network {
    uuid = openstack_networking_network_v2.net.id
  }

  provisioner "local-exec" {
    when    = destroy
    command = "true"
  }

  lifecycle {
    replace_triggered_by = [terraform_data.release]
  }
}

output "nickname" {
  value = random_pet.nickname.id
}
