title: Port
help: An address on a subnet. A server gets one for each subnet that you wire it to; one that stands alone reserves an address.
category: Network
order: 60
icon: port
colour: blue
summary: [port, "{address}"]
hot: {type: "OS::Neutron::Port", suffix: port}
hcl: {type: openstack_networking_port_v2, file: compute.tf}
properties:
  name:
    label: Name in cloud
    longest: 255
    help: The name in the cloud. By default it starts with the name of the deployment, so that two deployments fit in one project.
    advanced: true
    hot: {path: name}
    hcl: {path: name}
  network:
    link: network
    derived: true
    hot: {path: network, change: replace}
    hcl: {path: network_id, change: replace}
  subnet:
    label: Subnet
    help: The subnet that the address comes from.
    link: subnet
    required: true
    home: true
    hot: {path: "fixed_ips[].subnet", change: disrupt}
    hcl: {path: "fixed_ip[].subnet_id", change: disrupt}
  address:
    label: Address
    help: A fixed address inside the subnet's range.
    type: address
    placeholder: automatic
    hot: {path: "fixed_ips[].ip_address", change: disrupt}
    hcl: {path: "fixed_ip[].ip_address", change: disrupt}
  security_groups:
    label: Security groups
    help: Groups for this port, besides those of its server. With none at all, the project's default group applies.
    link: security_group
    list: true
    by_name: true
    placeholder: none of its own
    hot: {path: security_groups}
    hcl: {path: security_group_ids, lookup: existing_security_group}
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
  address: {hot: [fixed_ips, 0, ip_address], hcl: "all_fixed_ips[0]"}
  mac: {hot: [mac_address], hcl: mac_address}
