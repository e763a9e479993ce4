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
properties:
  name:
    label: Name in cloud
    longest: 255
    help: The name in the cloud. By default it starts with the name of the deployment, so that two deployments fit in one project.
    advanced: true
    hot: {path: name}
    hcl: {path: name}
  external_network:
    label: Gateway to
    help: The external network that this router reaches. Floating IPs need one.
    link: external_network
    automatic: true
    hot: {path: external_gateway_info.network, change: disrupt}
    hcl: {path: external_network_id, attribute: id, change: disrupt}
  tags:
    label: Tags
    longest: 255
    help: Words by which to find it in the cloud, separated by commas.
    list: true
    advanced: true
    hot: {path: tags}
    hcl: {path: tags}
attributes:
  name: {hot: [name], hcl: name}
