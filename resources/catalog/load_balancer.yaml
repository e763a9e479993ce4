title: Load balancer
help: Spreads the traffic to one address over the servers that are wired to it. It holds its listeners, pools and health monitors.
category: Network
order: 61
icon: balancer
colour: teal
name: front
summary: [load balancer, "{address}"]
acts_as: {port: port}
starts_with: [listener]
hot: {type: "OS::Octavia::LoadBalancer", suffix: balancer, since: queens}
hcl: {type: openstack_lb_loadbalancer_v2, file: loadbalancer.tf}
unique: [[subnet, address]]
api:
  service: load-balancer
  path: /lbaas/loadbalancers?project_id={project}
  items: loadbalancers
  fields:
    name: name
    description: description
    up: admin_state_up
    subnet: vip_subnet_id
    address: vip_address
    provider: provider
    zone: availability_zone
  chosen: [address, provider]
  plain: {flavor_id: null, vip_qos_policy_id: null}
properties:
  name: {like: name}
  subnet:
    label: Subnet
    help: The subnet that its address comes from.
    link: subnet
    required: true
    home: true
    hot: {path: vip_subnet, change: replace}
    hcl: {path: vip_subnet_id, change: replace}
  address:
    label: Address
    help: A fixed address inside the subnet's range.
    type: address
    placeholder: automatic
    hot: {path: vip_address, change: replace}
    hcl: {path: vip_address, change: replace}
  provider:
    label: Provider
    help: A name that “openstack loadbalancer provider list” shows.
    placeholder: the cloud's default
    advanced: true
    hot: {path: provider, change: replace}
    hcl: {path: loadbalancer_provider, change: replace}
  security_groups:
    label: Security groups
    help: Security groups for the port of the load balancer's address (its VIP). Some clouds ignore them.
    link: security_group
    list: true
    by_name: true
    wired: false
    advanced: true
    hot: {lacks: true}
    hcl: {path: security_group_ids, lookup: security_group}
  description: {like: description}
  up: {like: up}
  zone:
    label: Availability zone
    help: One that “openstack loadbalancer availabilityzone list” shows.
    placeholder: the cloud chooses
    advanced: true
    hot: {path: availability_zone, change: replace, since: xena}
    hcl: {path: availability_zone, change: replace}
attributes:
  address: {hot: [vip_address], hcl: vip_address}
  port: {hot: [vip_port_id], hcl: vip_port_id}
  subnet: {through: subnet}
