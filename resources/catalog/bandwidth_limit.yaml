title: Bandwidth limit
help: Limits how fast each port with this QoS policy may send or receive.
order: 119
icon: quota
colour: amber
role: part
ends: [policy]
summary: ["{rate} kbit/s", "{direction}"]
hot: {type: "OS::Neutron::QoSBandwidthLimitRule", suffix: limit}
hcl: {type: openstack_networking_qos_bandwidth_limit_rule_v2, file: network.tf, import: "{policy}/{id}"}
unique: [[policy, direction]]
api:
  fields:
    policy: parent
    rate: max_kbps
    burst: max_burst_kbps
    direction: direction
  usual: {burst: 0, direction: egress}
properties:
  policy:
    label: Policy
    help: The QoS policy that it belongs to.
    link: qos_policy
    required: true
    hot: {path: policy, change: replace}
    hcl: {path: qos_policy_id, change: replace}
  rate:
    label: Rate, kbit/s
    help: The maximum sustained rate.
    type: integer
    range: [0, 2147483647]
    required: true
    initial: 100000
    hot: {path: max_kbps}
    hcl: {path: max_kbps}
  burst:
    label: Burst, kbit
    help: How much data may briefly exceed the rate.
    type: integer
    range: [0, 2147483647]
    placeholder: the cloud's default
    hot: {path: max_burst_kbps}
    hcl: {path: max_burst_kbps}
  direction:
    label: Direction
    help: Egress is what the server sends, and ingress what it receives. A policy can have one limit for each.
    choices: [egress, ingress]
    placeholder: egress
    hot: {path: direction, since: train}
    hcl: {path: direction}
