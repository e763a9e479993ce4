title: VPN service
help: Makes a router the local end of IPsec tunnels, for one of its subnets.
category: VPN and firewall
order: 103
icon: globe
colour: teal
name: vpn
summary: [VPN service]
hot: {type: "OS::Neutron::VPNService", suffix: vpn}
hcl: {type: openstack_vpnaas_service_v2, file: vpn.tf}
api:
  service: network
  path: /vpn/vpnservices?project_id={project}
  items: vpnservices
  fields:
    name: name
    description: description
    router: router_id
    subnet: subnet_id
properties:
  name: {like: name}
  router:
    label: Router
    help: The router, which needs a gateway.
    link: router
    required: true
    hot: {path: router, change: replace}
    hcl: {path: router_id, change: replace}
  subnet:
    label: Subnet
    help: The subnet that the tunnels reach. The router must be wired to it.
    link: subnet
    required: true
    hot: {path: subnet, change: replace}
    hcl: {path: subnet_id, change: replace}
  description: {like: description}
