heat_template_version: 2018-08-31
parameters:
  name: {type: string}
  subnet: {type: string}
  data: {type: string}
resources:
  vm:
    type: OS::Nova::Server
    properties:
      name: {get_param: name}
      flavor: m1.tiny
      image: cirros
      networks: [{subnet: {get_param: subnet}}]
      user_data_format: RAW
      user_data: {get_param: data}
