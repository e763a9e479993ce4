heat_template_version: 2018-08-31
description: What means the same to Heat and the cloud, and is spelled otherwise.
parameters:
  token: {type: string, hidden: true}
  removed: {type: comma_delimited_list, default: []}
resources:
  word: {type: OS::Heat::RandomString, properties: {length: 10}}
  net: {type: OS::Neutron::Net, properties: {name: habits, tags: [old]}}
  subnet:
    type: OS::Neutron::Subnet
    properties:
      name: {list_join: ["-", [lan, {get_attr: [word, value]}]]}
      network: {get_resource: net}
      cidr: 10.40.0.0/24
  router: {type: OS::Neutron::Router}
  gateway:
    type: OS::Neutron::RouterGateway
    properties: {router_id: {get_resource: router}, network: public}
  group:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        - {protocol: 112}
        - {protocol: "6", port_range_min: 22, port_range_max: 22, remote_ip_prefix: 10.1.2.3/24}
  web:
    type: OS::Neutron::SecurityGroupRule
    properties:
      security_group: {get_resource: group}
      description: Web
      protocol: tcp
      port_range_min: 80
      port_range_max: 80
  server:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      networks: [{subnet: {get_resource: subnet}}]
      security_groups: [{get_resource: group}]
      metadata: {cluster: {get_param: token}}
      tags: [old]
  disks:
    type: OS::Heat::ResourceGroup
    properties:
      count: 2
      removal_policies: [{resource_list: {get_param: removed}}]
      resource_def: {type: OS::Cinder::Volume, properties: {size: 1, name: disk-%index%}}
  zone: {type: OS::Designate::Zone, properties: {name: habits.example.org., email: ops@example.org}}
  www:
    type: OS::Designate::RecordSet
    properties: {zone: {get_resource: zone}, name: www, type: A, records: [192.0.2.1]}
