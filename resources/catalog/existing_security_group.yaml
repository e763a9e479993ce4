title: Existing security group
help: A security group that exists in the project. HCL looks it up, because ports take ids.
icon: shield
existing: true
hcl: {type: openstack_networking_secgroup_v2, file: data.tf}
properties:
  name: {label: Cloud name, help: The group's name., required: true, hcl: {path: name}}
