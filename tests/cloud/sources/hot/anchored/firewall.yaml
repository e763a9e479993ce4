heat_template_version: 2018-03-02

parameters:
  prefix: {type: string}

resources:
  group:
    type: OS::Neutron::SecurityGroup
    properties:
      name: {list_join: ["-", [{get_param: prefix}, shop]]}
      rules:
        - &https {protocol: tcp, port_range_min: 443, port_range_max: 443}
        - {<<: *https, ethertype: IPv6}
        # With this rule Heat removes the two that let everything out.
        - {<<: *https, direction: egress, remote_ip_prefix: 198.51.100.0/24}

  # The protocol of a rule that stands alone is TCP by default.
  redis:
    type: OS::Neutron::SecurityGroupRule
    properties:
      security_group: {get_resource: group}
      remote_group: {get_resource: group}
      port_range_min: 6379
      port_range_max: 6379

outputs:
  group:
    value: {get_resource: group}
