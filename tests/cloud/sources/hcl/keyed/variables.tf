variable "prefix" {
  type = string
}

variable "stage" {
  type    = string
  default = "dev"

  validation {
    condition     = contains(["dev", "prod"], var.stage)
    error_message = "The stage is dev or prod."
  }
}

variable "supernet" {
  type    = string
  default = "10.0.0.0/16"
}

variable "hosts" {
  description = "The servers, by short name"
  type = map(object({
    tier = string
    host = number
    disk = optional(number, 0)
  }))
}
