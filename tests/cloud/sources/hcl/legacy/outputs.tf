output "public_ips" {
  value = "${openstack_networking_floatingip_v2.node.*.address}"
}

output "names" {
  value = "${join(", ", openstack_compute_instance_v2.node.*.name)}"
}

output "primary" {
  value = "${openstack_compute_instance_v2.node.0.access_ip_v4}"
}
