title: Project
help: A tenant of the cloud, with its quotas. Only an administrator can create one.
category: Platform
order: 111
icon: project
colour: purple
column: 3
name: team
summary: [project]
lookup: {hcl_id: project_id}
hot: {type: "OS::Keystone::Project", suffix: project}
hcl: {type: openstack_identity_project_v3, file: identity.tf, fixed: {domain_id: default}}
unique: [[name]]
api:
  service: identity
  path: /projects
  items: projects
  administered: true
  fields:
    name: name
    description: description
    tags: tags
    enabled: enabled
  plain: {domain_id: default, parent_id: default}
properties:
  name:
    like: name
    longest: 64
  description:
    like: description
    advanced: false
  tags:
    like: tags
    hot: {path: tags, since: queens}
  enabled:
    label: Enabled
    help: When it is off, nobody can log in to the project.
    type: boolean
    default: true
    advanced: true
    hot: {path: enabled}
    hcl: {path: enabled}
attributes:
  name: {hot: [show, name], hcl: name}
