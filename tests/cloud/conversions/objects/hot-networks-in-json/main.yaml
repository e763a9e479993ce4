heat_template_version: 2018-08-31
resources:
  net:
    type: OS::Neutron::Net
    properties: {name: case-extra}
  sub:
    type: OS::Neutron::Subnet
    properties: {network: {get_resource: net}, cidr: 10.71.0.0/24}
  nested:
    type: vm.yaml
    properties:
      nics:
        - subnet: {get_resource: sub}
