title: IPsec policy
help: How the traffic of a VPN is protected.
category: VPN and firewall
order: 102
icon: key
colour: amber
name: ipsec
summary: [IPsec, "{encryption}"]
hot: {type: "OS::Neutron::IPsecPolicy", suffix: ipsec}
hcl: {type: openstack_vpnaas_ipsec_policy_v2, file: vpn.tf}
role: chip
stays_while_used: true
api:
  service: network
  path: /vpn/ipsecpolicies?project_id={project}
  items: ipsecpolicies
  fields:
    name: name
    description: description
    authentication: auth_algorithm
    encryption: encryption_algorithm
    pfs: pfs
    lifetime: lifetime.value
    protocol: transform_protocol
    encapsulation: encapsulation_mode
  usual: {authentication: sha1, encryption: aes-128, pfs: group5, protocol: esp, encapsulation: tunnel, lifetime: 3600}
properties:
  name: {like: name}
  authentication:
    label: Authentication
    help: The hash algorithm. Heat supports only sha1 here.
    choices: [sha1]
    placeholder: sha1
    hot: {path: auth_algorithm, change: replace}
    hcl: {path: auth_algorithm}
  encryption:
    label: Encryption
    help: The encryption algorithm.
    choices: [aes-128, aes-192, aes-256, 3des]
    placeholder: aes-128
    initial: aes-256
    hot: {path: encryption_algorithm, change: replace}
    hcl: {path: encryption_algorithm}
  pfs:
    label: Key exchange
    help: The Diffie-Hellman group.
    choices: [group2, group5, group14]
    placeholder: group5
    initial: group14
    hot: {path: pfs, change: replace}
    hcl: {path: pfs}
  protocol:
    label: Protocol
    help: ESP encrypts, and AH only signs.
    choices: [esp, ah, ah-esp]
    placeholder: esp
    advanced: true
    hot: {path: transform_protocol, change: replace}
    hcl: {path: transform_protocol}
  encapsulation:
    label: Encapsulation
    help: Tunnel mode wraps whole packets, and transport mode only their payload.
    choices: [tunnel, transport]
    placeholder: tunnel
    advanced: true
    hot: {path: encapsulation_mode, change: replace}
    hcl: {path: encapsulation_mode}
  lifetime:
    label: Lifetime
    help: How long a key is used.
    type: integer
    range: [60, 2147483647]
    placeholder: "3600"
    advanced: true
    hot: {path: lifetime.value, change: replace}
    hcl: {path: "lifetime[].value"}
  lifetime_units:
    label: Lifetime units
    help: The unit of the lifetime.
    choices: [seconds]
    placeholder: seconds
    advanced: true
    hot: {path: lifetime.units, change: replace}
    hcl: {path: "lifetime[].units"}
  description: {like: description}
