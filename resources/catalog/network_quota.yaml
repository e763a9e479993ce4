title: Network quota
help: How many network objects a project may have.
order: 114
icon: quota
colour: purple
role: part
ends: [project]
summary: ["{network} networks", "{floatingip} floating IPs"]
hot: {type: "OS::Neutron::Quota", suffix: network_quota, since: ocata}
hcl: {type: openstack_networking_quota_v2, file: identity.tf, import: "{project}/{region}"}
api:
  service: network
  path: /quotas/{parent}
  answer: object
  items: quota
  administered: true
  parent: project
  fields:
    project: parent
    network: network
    subnet: subnet
    router: router
    port: port
    floatingip: floatingip
    security_group: security_group
    security_group_rule: security_group_rule
    subnetpool: subnetpool
    rbac_policy: rbac_policy
  chosen: [network, subnet, router, port, floatingip, security_group, security_group_rule, subnetpool, rbac_policy]
properties:
  project: {like: quota_project}
  network:
    like: limit
    label: Networks
    initial: 10
    hot: {path: network}
    hcl: {path: network}
  subnet:
    like: limit
    label: Subnets
    initial: 10
    hot: {path: subnet}
    hcl: {path: subnet}
  router:
    like: limit
    label: Routers
    initial: 2
    hot: {path: router}
    hcl: {path: router}
  port:
    like: limit
    label: Ports
    initial: 100
    hot: {path: port}
    hcl: {path: port}
  floatingip:
    like: limit
    label: Floating IPs
    initial: 5
    hot: {path: floatingip}
    hcl: {path: floatingip}
  security_group:
    like: limit
    label: Security groups
    initial: 10
    hot: {path: security_group}
    hcl: {path: security_group}
  security_group_rule:
    like: limit
    label: Rules
    initial: 100
    hot: {path: security_group_rule}
    hcl: {path: security_group_rule}
  subnetpool:
    like: limit
    label: Subnet pools
    advanced: true
    hot: {path: subnetpool, since: stein}
    hcl: {path: subnetpool}
  rbac_policy:
    like: limit
    label: RBAC policies
    advanced: true
    hot: {path: rbac_policy, since: stein}
    hcl: {path: rbac_policy}
