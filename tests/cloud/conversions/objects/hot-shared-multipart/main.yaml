heat_template_version: 2018-08-31
resources:
  net: {type: OS::Neutron::Net, properties: {name: case-mime}}
  sub: {type: OS::Neutron::Subnet, properties: {name: case-mime, network: {get_resource: net}, cidr: 10.71.0.0/24}}
  first: {type: OS::Heat::SoftwareConfig, properties: {config: "#!/bin/sh\necho 1\n"}}
  second: {type: OS::Heat::SoftwareConfig, properties: {config: "#!/bin/sh\necho 2\n"}}
  both:
    type: OS::Heat::MultipartMime
    properties: {parts: [{config: {get_resource: first}}, {config: {get_resource: second}}]}
  a: {type: vm.yaml, properties: {name: case-a, subnet: {get_resource: sub}, data: {get_resource: both}}}
  b: {type: vm.yaml, properties: {name: case-b, subnet: {get_resource: sub}, data: {get_resource: both}}}
