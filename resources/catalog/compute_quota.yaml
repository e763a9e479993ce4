title: Compute quota
help: How many servers a project may run, and how large.
order: 114
icon: quota
colour: purple
role: part
ends: [project]
summary: ["{instances} servers", "{cores} vCPUs"]
hot: {type: "OS::Nova::Quota", suffix: compute_quota, since: ocata}
hcl: {type: openstack_compute_quotaset_v2, file: identity.tf, import: "{project}/{region}"}
api:
  service: compute
  path: /os-quota-sets/{parent}
  answer: object
  items: quota_set
  administered: true
  parent: project
  fields:
    project: parent
    instances: instances
    cores: cores
    ram: ram
    key_pairs: key_pairs
    server_groups: server_groups
    server_group_members: server_group_members
    metadata_items: metadata_items
  chosen: [instances, cores, ram, key_pairs, server_groups, server_group_members, metadata_items]
properties:
  project: {like: quota_project}
  instances:
    like: limit
    label: Servers
    initial: 10
    hot: {path: instances}
    hcl: {path: instances}
  cores:
    like: limit
    label: vCPUs
    initial: 20
    hot: {path: cores}
    hcl: {path: cores}
  ram:
    like: limit
    label: RAM in MiB
    initial: 51200
    hot: {path: ram}
    hcl: {path: ram}
  key_pairs:
    like: limit
    label: Key pairs
    hot: {path: key_pairs}
    hcl: {path: key_pairs}
  server_groups:
    like: limit
    label: Server groups
    hot: {path: server_groups}
    hcl: {path: server_groups}
  server_group_members:
    like: limit
    label: Group members
    advanced: true
    hot: {path: server_group_members}
    hcl: {path: server_group_members}
  metadata_items:
    like: limit
    label: Metadata entries
    advanced: true
    hot: {path: metadata_items}
    hcl: {path: metadata_items}
