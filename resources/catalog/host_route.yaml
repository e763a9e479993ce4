title: Host route
help: One host route of a subnet, which OpenTofu manages as a separate resource.
order: 47
icon: route
derived: true
hcl: {type: openstack_networking_subnet_route_v2, file: network.tf, import: "{subnet}-route-{destination}-{nexthop}"}
properties:
  subnet:
    link: subnet
    required: true
    hcl: {path: subnet_id, change: replace}
  destination:
    type: cidr
    required: true
    hcl: {path: destination_cidr, change: replace}
  nexthop:
    type: address
    required: true
    hcl: {path: next_hop, change: replace}
