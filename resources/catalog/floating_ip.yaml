title: Floating IP
help: An address on an external network. A router translates it to the server or load balancer that it is wired to.
category: Network
order: 80
icon: pin
colour: teal
column: 1
name: public_ip
summary: [floating IP]
hot: {type: "OS::Neutron::FloatingIP", suffix: ip}
hcl: {type: openstack_networking_floatingip_v2, file: network.tf}
holds: address
api:
  service: network
  path: /floatingips?project_id={project}
  items: floatingips
  fields:
    description: description
    external_network: floating_network_id
    dns_domain: dns_domain
    dns_name: dns_name
    wanted_address: floating_ip_address
  chosen: [wanted_address]
  plain: {qos_policy_id: null, tags: null}
properties:
  external_network:
    label: External network
    help: The external network that gives the address.
    link: external_network
    required: true
    automatic: true
    hot: {path: floating_network, change: replace}
    hcl: {path: pool, change: replace}
  description:
    like: neutron_description
    hot: {path: value_specs.description, change: replace}
  dns_domain:
    like: dns_domain
    hcl: {path: dns_domain, change: replace}
  dns_name:
    like: dns_name
    hcl: {path: dns_name, change: replace}
  wanted_address:
    label: Address
    help: A specific address on the external network. Most clouds let only an administrator choose one.
    type: address
    placeholder: automatic
    advanced: true
    hot: {path: floating_ip_address, change: replace}
    hcl: {path: address, change: replace}
attributes:
  address: {hot: [floating_ip_address], hcl: address}
