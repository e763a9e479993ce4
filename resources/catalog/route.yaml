title: Route
help: One extra route of a router.
order: 47
icon: route
derived: true
hot: {type: "OS::Neutron::ExtraRoute", suffix: route}
hcl: {type: openstack_networking_router_route_v2, file: network.tf, import: "{router}-route-{destination}-{nexthop}"}
properties:
  router:
    link: router
    required: true
    hot: {path: router_id, change: replace}
    hcl: {path: router_id, change: replace}
  destination:
    type: cidr
    required: true
    hot: {path: destination, change: replace}
    hcl: {path: destination_cidr, change: replace}
  nexthop:
    type: address
    required: true
    hot: {path: nexthop, change: replace}
    hcl: {path: next_hop, change: replace}
