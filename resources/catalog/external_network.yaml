title: External network
help: A network that the cloud's operator provides, and that leads to the outside. It is looked up by name, never created.
category: Network
order: 10
icon: globe
colour: teal
column: 0
existing: true
name: public
summary: [existing external network]
hcl: {type: openstack_networking_network_v2, file: data.tf, reference: name, fixed: {external: true}}
without: [naming, repeat, condition, order, lifecycle]
api:
  service: network
  path: /networks?router:external=true
  items: networks
  fields:
    name: name
properties:
  name:
    label: Name in cloud
    longest: 255
    help: The name that “openstack network list --external” shows.
    required: true
    initial: public
    offering: external_networks
    hcl: {path: name}
  existing_id:
    label: Existing id
    help: The network's id. Use it only for an imported network that has no name.
    advanced: true
    hcl: {path: network_id}
attributes:
  name: {hcl: name}
