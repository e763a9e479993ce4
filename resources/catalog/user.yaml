title: User
help: An account. Wire it to a project to give it a role there. Only an administrator can create one.
category: Platform
order: 112
icon: user
colour: purple
name: operator
summary: [user, "{email}"]
hot: {type: "OS::Keystone::User", suffix: user}
hcl: {type: openstack_identity_user_v3, file: identity.tf, unread: [password, extra], fixed: {domain_id: default}}
unique: [[name]]
api:
  service: identity
  path: /users
  items: users
  administered: true
  fields:
    name: name
    email: email
    description: description
    enabled: enabled
    default_project: default_project_id
  plain: {domain_id: default}
properties:
  name: {like: name}
  password:
    label: Password
    help: It must come from a secret parameter or a random password.
    secret: true
    parameter: true
    hot: {path: password}
    hcl: {path: password}
  email:
    label: Email
    help: The address of its owner.
    hot: {path: email}
    hcl: {path: extra.email}
  default_project:
    label: Default project
    help: The project that it logs in to when it names none.
    link: project
    wired: false
    advanced: true
    hot: {path: default_project}
    hcl: {path: default_project_id}
  description: {like: description}
  enabled:
    label: Enabled
    help: When it is off, the user cannot log in.
    type: boolean
    default: true
    advanced: true
    hot: {path: enabled}
    hcl: {path: enabled}
attributes:
  name: {hot: [show, name], hcl: name}
