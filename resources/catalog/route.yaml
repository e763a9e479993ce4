title: Route
help: One extra route of a router, as the provider takes it.
order: 47
icon: route
derived: true
hcl: {type: openstack_networking_router_route_v2, file: network.tf}
properties:
  router:
    link: router
    required: true
    hcl: {path: router_id, change: replace}
  destination:
    type: cidr
    required: true
    hcl: {path: destination_cidr, change: replace}
  nexthop:
    type: address
    required: true
    hcl: {path: next_hop, change: replace}
