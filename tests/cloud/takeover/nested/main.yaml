heat_template_version: 2018-08-31
description: Groups of a plain type and of a template, one of them retained, and a hidden parameter.
parameters:
  token: {type: string, hidden: true}
  members: {type: number, default: 2}
resources:
  net:
    type: OS::Neutron::Net
  subnet:
    type: OS::Neutron::Subnet
    properties: {network: {get_resource: net}, cidr: 10.30.0.0/24}
  disks:
    type: OS::Heat::ResourceGroup
    deletion_policy: Retain
    properties:
      count: 2
      resource_def: {type: OS::Cinder::Volume, properties: {size: 1}}
  hosts:
    type: OS::Heat::ResourceGroup
    depends_on: subnet
    properties:
      count: {get_param: members}
      resource_def:
        type: host.yaml
        properties: {network: {get_resource: net}, token: {get_param: token}}
