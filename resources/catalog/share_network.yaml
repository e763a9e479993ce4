title: Share network
help: The subnet on which the cloud starts file servers for shares.
category: Storage
order: 97
icon: network
colour: purple
name: files
summary: [share network]
hot: {type: "OS::Manila::ShareNetwork", suffix: sharenet}
hcl: {type: openstack_sharedfilesystem_sharenetwork_v2, file: storage.tf}
stays_while_used: true
api:
  service: sharev2
  path: /share-networks/detail
  items: share_networks
  fields:
    name: name
    description: description
    subnet: neutron_subnet_id
properties:
  name: {like: name}
  subnet:
    label: Subnet
    help: Where the file servers get their addresses.
    link: subnet
    required: true
    hot: {path: neutron_subnet}
    hcl: {path: neutron_subnet_id}
  network:
    label: Network
    help: The subnet's network. Set it only if the subnet is given by its name or id.
    link: network
    wired: false
    advanced: true
    hot: {path: neutron_network}
    hcl: {path: neutron_net_id}
  description: {like: description}
