title: Firewall group
help: Applies firewall policies to router ports. Only OpenTofu can create it.
category: VPN and firewall
order: 107
icon: shield
colour: amber
name: perimeter
summary: [firewall group]
hot: {lacks: true}
hcl: {type: openstack_fw_group_v2, file: firewall.tf}
api:
  service: network
  path: /fwaas/firewall_groups?project_id={project}
  items: firewall_groups
  fields:
    name: name
    description: description
    ingress_policy: ingress_firewall_policy_id
    egress_policy: egress_firewall_policy_id
    guarded: ports
properties:
  name:
    like: name
    hot: {}
  ingress_policy:
    label: Inbound policy
    help: The policy for traffic to the ports. Without one, all such traffic is blocked.
    link: firewall_policy
    hcl: {path: ingress_firewall_policy_id}
  egress_policy:
    label: Outbound policy
    help: The policy for traffic from the ports. Without one, all such traffic is blocked.
    link: firewall_policy
    hcl: {path: egress_firewall_policy_id}
  guarded:
    label: Ports
    help: The ids of the ports, such as ${router_interface.edge_lan.port}.
    list: true
    hcl: {path: ports}
  description:
    like: description
    hot: {}
