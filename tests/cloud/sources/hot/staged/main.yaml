heat_template_version: newton

description: One template for every stage. Deploy it with -e env.yaml.

parameters:
  stage:
    type: string
    default: dev
    constraints:
      - allowed_values: [dev, test, prod]
  debug:
    type: boolean
    default: false

conditions:
  is_prod: {equals: [{get_param: stage}, prod]}
  is_dev: {equals: [{get_param: stage}, dev]}
  needs_scratch:
    or:
      - is_dev
      - {get_param: debug}
  keeps_data:
    and:
      - is_prod
      - not: needs_scratch

resources:
  network:
    type: Acme::Network
    properties:
      prefix: {get_param: OS::stack_name}

  app:
    type: Acme::Node
    properties:
      name: {list_join: ['-', [{get_param: OS::stack_name}, {get_param: stage}, app]]}
      flavor: {if: [is_prod, m1.small, m1.tiny]}
      network: {get_attr: [network, network_id]}
      subnet: {get_attr: [network, subnet_id]}

  # Switched off in env.yaml.
  monitoring:
    type: Acme::Monitoring
    properties:
      target: {get_attr: [app, address]}

  data:
    type: OS::Cinder::Volume
    condition: keeps_data
    properties:
      name: {list_join: ['-', [{get_param: OS::stack_name}, data]]}
      size: 2

  data_attachment:
    type: OS::Cinder::VolumeAttachment
    condition: keeps_data
    properties:
      instance_uuid: {get_attr: [app, server_id]}
      volume_id: {get_resource: data}

  scratch:
    type: OS::Cinder::Volume
    condition: needs_scratch
    properties:
      name: {list_join: ['-', [{get_param: OS::stack_name}, scratch]]}
      size: 1

outputs:
  address:
    value: {get_attr: [app, address]}
  data_volume:
    condition: keeps_data
    value: {get_resource: data}
  scratch_volume:
    condition: needs_scratch
    value: {get_resource: scratch}
