title: Sharing rule
help: An RBAC policy, which lets another project use a network or a QoS policy.
category: Platform
order: 119
icon: project
colour: purple
name: shared
summary: ["{action}", "for {project}"]
hot: {type: "OS::Neutron::RBACPolicy", suffix: rbac}
hcl: {type: openstack_networking_rbac_policy_v2, file: network.tf}
api:
  service: network
  path: /rbac-policies?project_id={project}
  items: rbac_policies
  fields:
    object_type: object_type
    network: network
    qos_policy: qos_policy
    action: action
    project: target_tenant
properties:
  object_type:
    label: Shares a
    help: Whether a network or a QoS policy is shared.
    choices: [network, qos_policy]
    required: true
    initial: network
    hot: {path: object_type, change: replace}
    hcl: {path: object_type, change: replace}
  network:
    label: Network
    help: The network to share.
    link: network
    required: true
    unless: qos_policy
    hot: {path: object_id, change: replace}
    hcl: {path: object_id, change: replace}
  qos_policy:
    label: QoS policy
    help: The QoS policy to share, instead of a network.
    link: qos_policy
    binds: true
    hot: {path: object_id, change: replace}
    hcl: {path: object_id, change: replace}
  action:
    label: Access
    help: With access_as_shared the project can put ports on the network, and with access_as_external it can use it as a gateway.
    choices: [access_as_shared, access_as_external]
    required: true
    initial: access_as_shared
    hot: {path: action, change: replace}
    hcl: {path: action, change: replace}
  project:
    label: For project
    help: The id of the project. Only an administrator can give * for all.
    required: true
    parameter: true
    hot: {path: target_tenant}
    hcl: {path: target_tenant}
