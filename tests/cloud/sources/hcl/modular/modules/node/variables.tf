variable "name" {
  type = string
}

variable "network_id" {
  type = string
}

variable "subnet_id" {
  type = string
}

variable "flavor" {
  type    = string
  default = "m1.tiny"
}

variable "disk_size" {
  description = "In GB; 0 for no disk"
  type        = number
  default     = 0
}

variable "metadata" {
  type    = map(string)
  default = {}
}
