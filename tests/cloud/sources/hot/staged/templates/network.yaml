heat_template_version: 2017-02-24

parameters:
  prefix:
    type: string
  cidr:
    type: string
    default: 10.24.0.0/24

resources:
  net:
    type: OS::Neutron::Net
    properties:
      name:
        str_replace_strict:
          template: '{prefix}-net'
          params: {'{prefix}': {get_param: prefix}}

  subnet:
    type: OS::Neutron::Subnet
    properties:
      name: {list_join: ['-', [{get_param: prefix}, subnet]]}
      network: {get_resource: net}
      cidr: {get_param: cidr}

outputs:
  network_id:
    value: {get_resource: net}
  subnet_id:
    value: {get_resource: subnet}
