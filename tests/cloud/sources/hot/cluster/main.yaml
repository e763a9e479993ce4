heat_template_version: 2015-04-30

description: A controller and its workers.

parameters:
  worker_count:
    type: number
    default: 2
  open_ports:
    type: comma_delimited_list
    default: "22,6443"
  image:
    type: string
    default: cirros

resources:
  net:
    type: OS::Neutron::Net
    properties:
      name: {list_join: ['-', [{get_param: 'OS::stack_name'}, net]]}

  subnet:
    type: OS::Neutron::Subnet
    properties:
      name: {list_join: ['-', [{get_param: 'OS::stack_name'}, subnet]]}
      network: {get_resource: net}
      cidr: 10.22.0.0/24

  secgroup:
    type: OS::Neutron::SecurityGroup
    properties:
      name: {list_join: ['-', [{get_param: 'OS::stack_name'}, nodes]]}
      rules:
        repeat:
          for_each:
            <%port%>: {get_param: open_ports}
            <%from%>: [10.22.0.0/24, 198.51.100.0/24]
          template:
            protocol: tcp
            port_range_min: <%port%>
            port_range_max: <%port%>
            remote_ip_prefix: <%from%>

  spread:
    type: OS::Nova::ServerGroup
    properties:
      # No policy is given, so it is Heat's default.
      name: {list_join: ['-', [{get_param: 'OS::stack_name'}, spread]]}

  controllers:
    type: OS::Heat::ResourceGroup
    depends_on: subnet
    properties:
      count: 1
      resource_def:
        type: OS::Nova::Server
        properties:
          name: {list_join: ['-', [{get_param: 'OS::stack_name'}, 'controller-%index%']]}
          image: {get_param: image}
          flavor: m1.tiny
          networks:
            - network: {get_resource: net}
          security_groups:
            - {get_resource: secgroup}
          metadata:
            ordinal: '%index%'
          user_data_format: RAW

  workers:
    type: OS::Heat::ResourceGroup
    properties:
      count: {get_param: worker_count}
      resource_def:
        type: lib/worker.yaml
        properties:
          name:
            str_replace:
              template: STACK-worker-%index%
              params:
                STACK: {get_param: 'OS::stack_name'}
          image: {get_param: image}
          network: {get_resource: net}
          subnet: {get_resource: subnet}
          security_group: {get_resource: secgroup}
          server_group: {get_resource: spread}

outputs:
  controller_ids:
    value: {get_attr: [controllers, refs]}
  worker_ips:
    value: {get_attr: [workers, ip]}
  first_worker_ip:
    value: {get_attr: [workers, resource.0.ip]}
  inventory:
    description: For ansible -i
    value: {list_join: [',', {get_attr: [workers, ip]}]}
