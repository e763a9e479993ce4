heat_template_version: 2021-04-16
parameters:
  hints: {type: json, default: {colour: red}}
resources:
  pool:
    type: OS::Neutron::SubnetPool
    properties: {name: case-trunk, prefixes: [10.72.0.0/24], default_prefixlen: 24}
  net: {type: OS::Neutron::Net, properties: {name: case-trunk}}
  sub:
    type: OS::Neutron::Subnet
    properties: {name: case-trunk, network: {get_resource: net}, subnetpool: {get_resource: pool}}
  parent:
    type: OS::Neutron::Port
    properties:
      name: case-parent
      network: {get_resource: net}
      fixed_ips: [{subnet: {get_resource: sub}}]
      value_specs: {extra_dhcp_opts: [{opt_name: bootfile-name, opt_value: pxe.0, ip_version: 4}]}
  child:
    type: OS::Neutron::Port
    properties: {name: case-child, network: {get_resource: net}, fixed_ips: [{subnet: {get_resource: sub}}]}
  trunk:
    type: OS::Neutron::Trunk
    properties:
      name: case-trunk
      port: {get_resource: parent}
      sub_ports: [{port: {get_resource: child}, segmentation_type: vlan, segmentation_id: 20}]
  vm:
    type: OS::Nova::Server
    properties:
      name: case-trunk
      flavor: m1.tiny
      image: cirros
      user_data_format: RAW
      scheduler_hints: {get_param: hints}
      networks: [{port: {get_attr: [trunk, port_id]}}]
outputs:
  first: {value: {get_attr: [sub, allocation_pools, 0, start]}}
  secured: {value: {get_attr: [net, port_security_enabled]}}
