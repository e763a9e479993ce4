title: Role assignment
help: Gives a user a role in a project.
order: 113
icon: link
colour: purple
role: wire
ends: [user, project]
hot: {type: "OS::Keystone::UserRoleAssignment", suffix: role}
hcl: {type: openstack_identity_role_assignment_v3, file: identity.tf, import: "/{project}//{user}/{role}"}
api:
  service: identity
  path: /role_assignments?user.id={parent}&include_names=true
  items: role_assignments
  administered: true
  parent: user
  fields:
    user: parent
    project: scope.project.id
    role: role.name
properties:
  user:
    label: User
    help: Who gets the role.
    link: user
    required: true
    hot: {path: user}
    hcl: {path: user_id, change: replace}
  project:
    label: Project
    help: Where the role applies.
    link: project
    required: true
    hot: {path: "roles[].project"}
    hcl: {path: project_id, change: replace}
  role:
    label: Role
    help: A name that “openstack role list” shows.
    required: true
    initial: member
    suggestions: [member, reader, admin, load-balancer_member]
    hot: {path: "roles[].role"}
    hcl: {path: role_id, lookup: role, change: replace}
