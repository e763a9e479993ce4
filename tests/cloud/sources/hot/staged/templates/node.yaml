heat_template_version: 2017-09-01

parameters:
  name:
    type: string
  flavor:
    type: string
  image:
    type: string
  network:
    type: string
  subnet:
    type: string
  tags:
    type: comma_delimited_list
    default: [acme]

resources:
  port:
    type: OS::Neutron::Port
    properties:
      name: {list_join: ['-', [{get_param: name}, port]]}
      network: {get_param: network}
      fixed_ips: [{subnet: {get_param: subnet}}]

  server:
    type: OS::Nova::Server
    properties:
      name: {get_param: name}
      image: {get_param: image}
      flavor: {get_param: flavor}
      tags: {list_concat: [{get_param: tags}, [node]]}
      networks: [{port: {get_resource: port}}]
      user_data_format: RAW

outputs:
  server_id:
    value: {get_resource: server}
  address:
    value: {get_attr: [port, fixed_ips, 0, ip_address]}
