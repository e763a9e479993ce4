title: Server group
help: Keeps its servers on different hosts, or on the same one.
category: Compute
order: 66
icon: spread
colour: green
role: chip
name: spread
summary: ["{policy}"]
hot: {type: "OS::Nova::ServerGroup", suffix: placement}
hcl: {type: openstack_compute_servergroup_v2, file: compute.tf}
api:
  service: compute
  path: /os-server-groups
  items: server_groups
  version: "2.64"
  fields:
    name: name
    policy: policy
    per_host: rules.max_server_per_host
properties:
  name:
    like: name
    hot: {path: name, change: replace}
    hcl: {path: name, change: replace}
  policy:
    label: Policy
    help: Anti-affinity keeps the servers on different hosts, and affinity on the same one. The soft forms do so only where possible.
    choices: [soft-anti-affinity, anti-affinity, soft-affinity, affinity]
    required: true
    initial: soft-anti-affinity
    hot: {path: policies, listed: true, change: replace}
    hcl: {path: policies, listed: true, change: replace}
  per_host:
    label: Most on a host
    help: With anti-affinity, how many of its servers one host may hold.
    type: integer
    range: [1, 2147483647]
    placeholder: 1
    advanced: true
    hot: {path: rules.max_server_per_host, since: xena, change: replace}
    hcl: {path: "rules[].max_server_per_host", change: replace}
