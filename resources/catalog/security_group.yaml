title: Security group
help: A firewall for ports. Only what its rules allow comes in. Everything may go out, until you add an outbound rule.
category: Access
order: 50
icon: shield
colour: amber
role: chip
name: firewall
summary: [security group]
hot: {type: "OS::Neutron::SecurityGroup", suffix: group}
hcl: {type: openstack_networking_secgroup_v2, file: network.tf, fixed: {delete_default_rules: true}, unread: [delete_default_rules]}
lookup: {hcl_id: secgroup_id, external: true}
stays_while_used: true
api:
  service: network
  path: /security-groups
  items: security_groups
  fields:
    name: name
    description: description
  plain: {stateful: true, tags: null}
properties:
  name: {like: name}
  description:
    label: Description
    help: A note that is stored with the group.
    longest: 255
    hot: {path: description}
    hcl: {path: description}
