title: Role
help: A role that exists in the cloud. HCL looks it up by name, because a role assignment needs its id.
order: 110
icon: user
existing: true
derived: true
hcl: {type: openstack_identity_role_v3}
properties:
  name:
    required: true
    hcl: {path: name}
