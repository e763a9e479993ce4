title: IKE policy
help: How the two ends of a VPN agree on keys.
category: VPN and firewall
order: 102
icon: key
colour: amber
name: ike
summary: ["{version}", "{encryption}"]
hot: {type: "OS::Neutron::IKEPolicy", suffix: ike}
hcl: {type: openstack_vpnaas_ike_policy_v2, file: vpn.tf}
role: chip
stays_while_used: true
api:
  service: network
  path: /vpn/ikepolicies?project_id={project}
  items: ikepolicies
  fields:
    name: name
    description: description
    authentication: auth_algorithm
    encryption: encryption_algorithm
    pfs: pfs
    lifetime: lifetime.value
    version: ike_version
  usual: {authentication: sha1, encryption: aes-128, pfs: group5, version: v1, lifetime: 3600}
properties:
  name: {like: name}
  authentication:
    label: Authentication
    help: The hash algorithm.
    choices: [sha1, sha256, sha384, sha512]
    placeholder: sha1
    initial: sha256
    hot: {path: auth_algorithm}
    hcl: {path: auth_algorithm}
  encryption:
    label: Encryption
    help: The encryption algorithm.
    choices: [aes-128, aes-192, aes-256, 3des]
    placeholder: aes-128
    initial: aes-256
    hot: {path: encryption_algorithm}
    hcl: {path: encryption_algorithm}
  pfs:
    label: Key exchange
    help: The Diffie-Hellman group.
    choices: [group2, group5, group14]
    placeholder: group5
    initial: group14
    hot: {path: pfs}
    hcl: {path: pfs}
  version:
    label: IKE version
    help: Both ends must use the same version.
    choices: [v1, v2]
    placeholder: v1
    initial: v2
    hot: {path: ike_version}
    hcl: {path: ike_version}
  negotiation:
    label: Negotiation
    help: The negotiation mode of IKE phase 1.
    choices: [main]
    placeholder: main
    advanced: true
    hot: {path: phase1_negotiation_mode, change: replace}
    hcl: {path: phase1_negotiation_mode}
  lifetime:
    label: Lifetime
    help: How long a key is used.
    type: integer
    range: [60, 2147483647]
    placeholder: "3600"
    advanced: true
    hot: {path: lifetime.value}
    hcl: {path: "lifetime[].value"}
  lifetime_units:
    label: Lifetime units
    help: The unit of the lifetime.
    choices: [seconds]
    placeholder: seconds
    advanced: true
    hot: {path: lifetime.units}
    hcl: {path: "lifetime[].units"}
  description: {like: description}
