title: QoS policy
help: Limits the traffic of the ports and networks that are wired to it. Most clouds let only an administrator create one.
category: Platform
order: 118
icon: quota
colour: amber
role: chip
name: limited
summary: [quality of service]
hot: {type: "OS::Neutron::QoSPolicy", suffix: qos}
hcl: {type: openstack_networking_qos_policy_v2, file: network.tf}
starts_with: [bandwidth_limit]
stays_while_used: true
api:
  service: network
  path: /qos/policies
  items: policies
  fields:
    name: name
    description: description
    shared: shared
  plain: {other_rules: null}
properties:
  name: {like: name}
  shared:
    label: Shared
    help: Whether other projects may use it.
    type: boolean
    hot: {path: shared}
    hcl: {path: shared}
  description: {like: description}
