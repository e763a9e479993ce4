---
heat_template_version: 2018-08-31
description: A proxy with two legs and a store behind it, kept short with anchors.

resources:
  front_net:
    type: OS::Neutron::Net
    properties:
      name: {list_join: ["-", [&stack {get_param: "OS::stack_name"}, front]]}
      tags: &tags [shop, managed]
  back_net:
    type: OS::Neutron::Net
    properties:
      name: {list_join: ["-", [*stack, back]]}
      tags: *tags
      value_specs: {mtu: 1400}

  front_subnet:
    type: OS::Neutron::Subnet
    properties: &subnet
      name: {list_join: ["-", [*stack, front]]}
      network: {get_resource: front_net}
      cidr: 10.25.1.0/24
      dns_nameservers: [192.0.2.53]
  back_subnet:
    type: OS::Neutron::Subnet
    properties:
      <<: *subnet
      name: {list_join: ["-", [*stack, back]]}
      network: {get_resource: back_net}
      cidr: 10.25.2.0/24
      gateway_ip: null  # no way out

  firewall:
    type: firewall.yaml
    properties:
      prefix: *stack

  proxy:
    type: OS::Nova::Server
    properties:
      <<: &server
        image: cirros
        flavor: m1.tiny
        key_name: mykey
        user_data_format: RAW
        security_groups:
          - {get_attr: [firewall, group]}
      name: {list_join: ["-", [*stack, proxy]]}
      networks:
        - network: {get_resource: front_net}
        - network: {get_resource: back_net}
          fixed_ip: 10.25.2.10

  store:
    type: OS::Nova::Server
    properties:
      <<: *server
      name: {list_join: ["-", [*stack, store]]}
      flavor: m1.small
      networks:
        - network: {get_resource: back_net}
          fixed_ip: 10.25.2.11

outputs:
  proxy_address:
    value: {get_attr: [proxy, networks, {get_resource: front_net}, 0]}
  store_url:
    value:
      str_replace:
        template: redis://HOST:6379
        params:
          HOST: {get_attr: [store, addresses, {get_resource: back_net}, 0, addr]}
