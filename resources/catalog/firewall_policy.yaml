title: Firewall policy
help: An ordered list of firewall rules, of which the first that matches decides. Only OpenTofu can create it.
category: VPN and firewall
order: 106
icon: policy
colour: amber
name: inbound
summary: [firewall policy]
hot: {lacks: true}
hcl: {type: openstack_fw_policy_v2, file: firewall.tf}
api:
  service: network
  path: /fwaas/firewall_policies?project_id={project}
  items: firewall_policies
  fields:
    name: name
    description: description
    rules: firewall_rules
properties:
  name:
    like: name
    hot: {}
  rules:
    label: Rules
    help: The rules, in the order in which they are tried.
    link: firewall_rule
    list: true
    hcl: {path: rules}
  description:
    like: description
    hot: {}
