title: VPN connection
help: An IPsec tunnel from a VPN service to another site.
category: VPN and firewall
order: 104
icon: link
colour: teal
name: site
summary: [tunnel, "to {peer_address}"]
hot: {type: "OS::Neutron::IPsecSiteConnection", suffix: tunnel}
hcl: {type: openstack_vpnaas_site_connection_v2, file: vpn.tf}
api:
  service: network
  path: /vpn/ipsec-site-connections?project_id={project}
  items: ipsec_site_connections
  fields:
    name: name
    description: description
    service: vpnservice_id
    ike_policy: ikepolicy_id
    ipsec_policy: ipsecpolicy_id
    peer_address: peer_address
    peer_id: peer_id
    peer_ranges: peer_cidrs
    initiator: initiator
    mtu: mtu
    dead_peer: dpd.action
    probe_interval: dpd.interval
    probe_timeout: dpd.timeout
  usual: {initiator: bi-directional, mtu: 1500, dead_peer: hold, probe_interval: 30, probe_timeout: 120}
properties:
  name: {like: name}
  service:
    label: VPN service
    help: The VPN service at this end of the tunnel.
    link: vpn_service
    required: true
    hot: {path: vpnservice_id, change: replace}
    hcl: {path: vpnservice_id, change: replace}
  ike_policy:
    label: IKE policy
    help: How the keys are agreed on.
    link: ike_policy
    required: true
    automatic: true
    hot: {path: ikepolicy_id, change: replace}
    hcl: {path: ikepolicy_id, change: replace}
  ipsec_policy:
    label: IPsec policy
    help: How the traffic is protected.
    link: ipsec_policy
    required: true
    automatic: true
    hot: {path: ipsecpolicy_id, change: replace}
    hcl: {path: ipsecpolicy_id, change: replace}
  peer_address:
    label: Far address
    help: The public address or host name of the peer.
    required: true
    initial: 198.51.100.1
    hot: {path: peer_address, change: replace}
    hcl: {path: peer_address}
  peer_id:
    label: Far id
    help: The identity of the peer, which is often its address.
    required: true
    initial: 198.51.100.1
    hot: {path: peer_id, change: replace}
    hcl: {path: peer_id}
  peer_ranges:
    label: Far ranges
    help: The address ranges behind the peer.
    type: cidr
    list: true
    required: true
    initial: [192.168.100.0/24]
    hot: {path: peer_cidrs, change: replace}
    hcl: {path: peer_cidrs}
  shared_key:
    label: Shared key
    help: The pre-shared key. It must come from a secret parameter or a random password.
    secret: true
    parameter: true
    required: true
    hot: {path: psk, change: replace}
    hcl: {path: psk}
  initiator:
    label: Initiator
    help: Whether this end starts the tunnel too.
    choices: [bi-directional, response-only]
    placeholder: bi-directional
    advanced: true
    hot: {path: initiator, change: replace}
    hcl: {path: initiator}
  mtu:
    label: MTU
    help: The largest packet, in bytes.
    type: integer
    range: [68, 65535]
    placeholder: "1500"
    advanced: true
    hot: {path: mtu, change: replace}
    hcl: {path: mtu}
  # Heat sends these three with a key that Neutron refuses.
  dead_peer:
    label: On a dead peer
    help: What happens when the peer stops answering (dead peer detection).
    choices: [hold, clear, restart, restart-by-peer, disabled]
    placeholder: hold
    advanced: true
    hot: {lacks: true}
    hcl: {path: "dpd[].action"}
  probe_interval:
    label: Probe every, s
    help: The interval between dead peer detection probes.
    type: integer
    range: [0, 2147483647]
    placeholder: "30"
    advanced: true
    hot: {lacks: true}
    hcl: {path: "dpd[].interval"}
  probe_timeout:
    label: Probe timeout, s
    help: How long the peer may stay silent. It must be longer than the probe interval.
    type: integer
    range: [0, 2147483647]
    placeholder: "120"
    advanced: true
    hot: {lacks: true}
    hcl: {path: "dpd[].timeout"}
  description: {like: description}
