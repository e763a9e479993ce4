title: Network
help: A private layer 2 network. It holds subnets, which give out the addresses.
category: Network
order: 20
icon: network
colour: blue
role: frame
name: private
summary: [network]
hot: {type: "OS::Neutron::Net", suffix: network}
hcl: {type: openstack_networking_network_v2, file: network.tf}
properties:
  name:
    label: Name in cloud
    longest: 255
    help: The name in the cloud. By default it starts with the name of the deployment, so that two deployments fit in one project.
    advanced: true
    hot: {path: name}
    hcl: {path: name}
  mtu:
    label: MTU
    help: The largest packet, in bytes. The cloud refuses more than its own networks carry.
    type: integer
    range: [68, 9216]
    placeholder: the cloud's default
    hot: {path: value_specs.mtu}
    hcl: {path: mtu}
  description:
    label: Description
    help: A note that is stored with the network.
    longest: 255
    hot: {path: value_specs.description}
    hcl: {path: description}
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
