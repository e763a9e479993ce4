variable "prefix" {
  type    = string
  default = "demo"
}

variable "with_spare" {
  type    = bool
  default = false
}

module "network" {
  source = "./modules/network"

  name = var.prefix
  cidr = "10.33.0.0/24"
}

# Only the head node has a disk for results.
module "head" {
  source = "./modules/node"

  name       = "${var.prefix}-head"
  network_id = module.network.id
  subnet_id  = module.network.subnet_id
  flavor     = "m1.small"
  disk_size  = 1
}

module "worker" {
  source = "./modules/node"
  count  = 2

  name       = "${var.prefix}-worker-${count.index}"
  network_id = module.network.id
  subnet_id  = module.network.subnet_id
  metadata   = { head = module.head.address }
}

module "spare" {
  source = "./modules/node"
  count  = var.with_spare ? 1 : 0

  name       = "${var.prefix}-spare"
  network_id = module.network.id
  subnet_id  = module.network.subnet_id
  depends_on = [module.head]
}

output "head" {
  description = "The address of the head node"
  value       = module.head.address
}

output "workers" {
  value = module.worker[*].address
}

output "spare" {
  value = one(module.spare[*].address)
}
