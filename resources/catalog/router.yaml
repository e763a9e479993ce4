title: Router
help: Joins subnets to each other and, through its gateway, to an external network.
category: Network
order: 40
icon: router
colour: blue
column: 1
name: edge
summary: [router]
hot: {type: "OS::Neutron::Router", suffix: router}
hcl: {type: openstack_networking_router_v2, file: network.tf}
lookup: {hcl_id: router_id, external: true}
api:
  service: network
  path: /routers?project_id={project}
  items: routers
  fields:
    name: name
    description: description
    tags: tags
    up: admin_state_up
    external_network: external_gateway_info.network_id
    snat: external_gateway_info.enable_snat
    routes: routes
    zone_hints: availability_zone_hints
  chosen: [zone_hints]
properties:
  name: {like: name}
  external_network:
    label: Gateway to
    help: The external network that this router reaches. Floating IPs need one.
    link: external_network
    automatic: true
    hot: {path: external_gateway_info.network, change: disrupt}
    hcl: {path: external_network_id, attribute: id, change: disrupt}
  snat:
    label: Source NAT
    help: Whether servers without a floating IP can reach out. Most clouds let only an administrator switch it off.
    type: boolean
    default: true
    advanced: true
    hot: {path: external_gateway_info.enable_snat}
    hcl: {path: enable_snat}
  routes:
    like: routes
    label: Extra routes
    help: Static routes for other address ranges. Each next hop must be on one of the router's subnets.
    most: 30
  description: {like: neutron_description}
  tags: {like: tags}
  up: {like: up}
  zone_hints: {like: zone_hints}
  distributed:
    label: Distributed
    help: Whether it runs on every compute host. Only an administrator can choose.
    type: boolean
    advanced: true
    hot: {path: distributed, change: replace}
    hcl: {path: distributed, change: replace}
attributes:
  name: {hot: [name], hcl: name}
  external_address:
    hot: [external_gateway_info, external_fixed_ips, 0, ip_address]
    hcl: "external_fixed_ip[0].ip_address"
  external_network_id: {hot: [external_gateway_info, network_id], hcl: external_network_id}
