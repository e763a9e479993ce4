heat_template_version: 2015-10-15

description: One worker and its port.

parameters:
  name: {type: string}
  image: {type: string}
  network: {type: string}
  subnet: {type: string}
  security_group: {type: string}
  server_group: {type: string}
  release:
    type: string
    default: stable/1.29

resources:
  port:
    type: OS::Neutron::Port
    properties:
      name: {list_join: ['-', [{get_param: name}, eth0]]}
      network: {get_param: network}
      fixed_ips:
        - subnet: {get_param: subnet}
      security_groups:
        - {get_param: security_group}

  server:
    type: OS::Nova::Server
    properties:
      name: {get_param: name}
      image: {get_param: image}
      flavor: m1.tiny
      networks:
        - port: {get_resource: port}
      scheduler_hints:
        group: {get_param: server_group}
      metadata:
        channel: {str_split: ['/', {get_param: release}, 0]}
      user_data_format: RAW
      user_data: {get_file: ../scripts/join.sh}

outputs:
  ip:
    value: {get_attr: [port, fixed_ips, 0, ip_address]}
