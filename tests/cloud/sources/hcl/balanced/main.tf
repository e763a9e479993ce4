variable "prefix" {
  type = string
}

variable "backends" {
  type    = set(string)
  default = ["blue"]
}

variable "sticky" {
  type    = bool
  default = false
}

resource "openstack_networking_network_v2" "app" {
  name = "${var.prefix}-app"
}

resource "openstack_networking_subnet_v2" "app" {
  name       = "${var.prefix}-app"
  network_id = openstack_networking_network_v2.app.id
  cidr       = "10.36.0.0/24"
}

resource "openstack_compute_servergroup_v2" "apart" {
  name     = "${var.prefix}-apart"
  policies = ["soft-anti-affinity"]
}

resource "openstack_compute_instance_v2" "backend" {
  for_each = var.backends

  name        = "${var.prefix}-${each.value}"
  image_name  = "cirros"
  flavor_name = "m1.tiny"

  network {
    uuid = openstack_networking_network_v2.app.id
  }

  scheduler_hints {
    group = openstack_compute_servergroup_v2.apart.id
  }

  depends_on = [openstack_networking_subnet_v2.app]
}

resource "openstack_lb_loadbalancer_v2" "app" {
  name          = "${var.prefix}-lb"
  vip_subnet_id = openstack_networking_subnet_v2.app.id
}

resource "openstack_lb_listener_v2" "http" {
  name            = "${var.prefix}-http"
  loadbalancer_id = openstack_lb_loadbalancer_v2.app.id
  protocol        = "HTTP"
  protocol_port   = 80
}

resource "openstack_lb_pool_v2" "http" {
  name        = "${var.prefix}-http"
  listener_id = openstack_lb_listener_v2.http.id
  protocol    = "HTTP"
  lb_method   = "LEAST_CONNECTIONS"

  dynamic "persistence" {
    for_each = var.sticky ? [1] : []

    content {
      type = "HTTP_COOKIE"
    }
  }
}

# Members and monitors have no names, which Heat could not give them.
resource "openstack_lb_member_v2" "backend" {
  for_each = var.backends

  pool_id       = openstack_lb_pool_v2.http.id
  subnet_id     = openstack_networking_subnet_v2.app.id
  address       = openstack_compute_instance_v2.backend[each.key].access_ip_v4
  protocol_port = 8080
}

resource "openstack_lb_monitor_v2" "http" {
  pool_id     = openstack_lb_pool_v2.http.id
  type        = "HTTP"
  url_path    = "/healthz"
  delay       = 10
  timeout     = 5
  max_retries = 3
}

output "vip" {
  value = openstack_lb_loadbalancer_v2.app.vip_address
}

output "backends" {
  value = [for server in openstack_compute_instance_v2.backend : server.name]
}
