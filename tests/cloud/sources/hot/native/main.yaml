heat_template_version: 2021-04-16

description: A server among things that only Heat has.

parameters:
  sizes:
    type: json
    default: {logs: 1, cache: 2}

resources:
  net:
    type: OS::Neutron::Net
    properties:
      name: {list_join: ["-", [{get_param: OS::stack_name}, net]]}
      port_security_enabled: true

  subnet:
    type: OS::Neutron::Subnet
    properties:
      name: {list_join: ["-", [{get_param: OS::stack_name}, subnet]]}
      network: {get_resource: net}
      cidr: 10.26.0.0/24

  ready:
    type: OS::Heat::WaitConditionHandle

  # Stands in for the licence server's plug-in.
  licence:
    type: OS::Heat::TestResource
    properties:
      value: {get_attr: [subnet, cidr]}
      update_replace: true

  disk:
    type: OS::Cinder::Volume
    properties:
      name: {list_join: ["-", [{get_param: OS::stack_name}, disk]]}
      size:
        yaql:
          expression: $.data.values().sum()
          data: {get_param: sizes}

  server:
    type: OS::Nova::Server
    depends_on: ready
    properties:
      name: {list_join: ["-", [{get_param: OS::stack_name}, server]]}
      image: cirros
      flavor: m1.tiny
      flavor_update_policy: REPLACE
      networks:
        - network: {get_resource: net}
      metadata:
        stack: {get_param: OS::stack_id}
      user_data_format: RAW
      user_data:
        str_replace:
          template: |
            #!/bin/sh
            echo "licensed for RANGE" > /etc/licence
          params:
            RANGE: {get_attr: [licence, output]}

outputs:
  licence:
    value: {get_attr: [licence, output]}
