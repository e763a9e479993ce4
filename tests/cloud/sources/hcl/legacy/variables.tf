variable "prefix" {
  description = "Starts the name of everything"
  default     = "demo"
}

variable "node_count" {
  default = 2
}

variable "roles" {
  default = ["primary", "standby"]
}

variable "flavors" {
  default = {
    "small" = "m1.tiny"
    "large" = "m1.small"
  }
}

variable "pool" {
  default = "public"
}
