title: Firewall rule
help: Allows or blocks one kind of traffic. Wire it to a firewall policy. Only OpenTofu can create it.
category: VPN and firewall
order: 105
icon: shield
colour: amber
name: allow_web
summary: ["{action}", "{protocol}", "port {destination_port}"]
hot: {lacks: true}
hcl: {type: openstack_fw_rule_v2, file: firewall.tf}
api:
  service: network
  path: /fwaas/firewall_rules?project_id={project}
  items: firewall_rules
  fields:
    name: name
    description: description
    action: action
    protocol: protocol
    source: source_ip_address
    source_port: source_port
    destination: destination_ip_address
    destination_port: destination_port
    ip_version: ip_version
  usual: {action: deny, protocol: any, ip_version: 4}
  plain: {enabled: true}
properties:
  name:
    like: name
    hot: {}
  action:
    label: Action
    help: What happens to a packet that matches.
    choices: [allow, deny, reject]
    placeholder: deny
    initial: allow
    hcl: {path: action}
  protocol:
    label: Protocol
    help: Only TCP and UDP have ports.
    choices: [tcp, udp, icmp, any]
    placeholder: any
    initial: tcp
    hcl: {path: protocol}
  source:
    label: Source
    help: An address or a range.
    type: prefix
    placeholder: anywhere
    hcl: {path: source_ip_address}
  source_port:
    label: Source port
    help: A port, or a range such as 1024:65535.
    placeholder: all
    advanced: true
    hcl: {path: source_port}
  destination:
    label: Destination
    help: An address or a range.
    type: prefix
    placeholder: anywhere
    hcl: {path: destination_ip_address}
  destination_port:
    label: Port
    help: A port, or a range such as 8000:8080.
    placeholder: all
    initial: "443"
    hcl: {path: destination_port}
  ip_version:
    label: IP version
    help: A rule covers one version of IP.
    type: integer
    choices: ["4", "6"]
    placeholder: "4"
    advanced: true
    hcl: {path: ip_version}
  description:
    like: description
    hot: {}
