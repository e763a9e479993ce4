heat_template_version: 2013-05-23

description: >
  A jump host on a network of its own, with a floating address.
  Written for Icehouse and never touched since.

parameter_groups:
- label: Server
  description: What to boot
  parameters:
  - image
  - flavor
  - key_name
- label: Network
  parameters:
  - public_net
  - cidr
  - resolvers
  - ssh_port

parameters:
  image:
    type: string
    label: Image
    default: cirros
    constraints:
      - custom_constraint: glance.image
  flavor:
    type: string
    default: m1.tiny
    constraints:
      - allowed_values: [m1.tiny, m1.small]
        description: A jump host needs no more than m1.small.
  key_name:
    type: string
    description: Name of an existing key pair
    default: mykey
    constraints:
      - length: { min: 1, max: 64 }
      - allowed_pattern: "[a-zA-Z0-9_-]+"
  public_net:
    type: string
    default: public
  cidr:
    type: string
    default: 192.168.40.0/24
  resolvers:
    type: comma_delimited_list
    default: 192.0.2.53,192.0.2.54
  ssh_port:
    type: number
    default: 2222
    constraints:
      - range: { min: 1, max: 65535 }

resources:
  private_net:
    type: OS::Neutron::Net
    properties:
      name: { "Fn::Join": ["-", [{ Ref: "OS::stack_name" }, net]] }

  private_subnet:
    type: OS::Neutron::Subnet
    properties:
      name: { list_join: ["-", [{ get_param: "OS::stack_name" }, subnet]] }
      network_id: { get_resource: private_net }
      cidr: { get_param: cidr }
      gateway_ip: 192.168.40.254
      dns_nameservers: { get_param: resolvers }
      allocation_pools:
        - start: 192.168.40.100
          end: 192.168.40.199

  router:
    type: OS::Neutron::Router
    properties:
      name: { list_join: ["-", [{ get_param: "OS::stack_name" }, router]] }
      external_gateway_info:
        network: { get_param: public_net }

  router_interface:
    type: OS::Neutron::RouterInterface
    properties:
      router_id: { get_resource: router }
      subnet_id: { get_resource: private_subnet }

  # Port 22 stays shut: sshd is moved at first boot.
  jump_secgroup:
    type: OS::Neutron::SecurityGroup
    properties:
      name: { list_join: ["-", [{ get_param: "OS::stack_name" }, ssh]] }
      description: SSH and ping
      rules: [
        {remote_ip_prefix: 0.0.0.0/0, protocol: tcp,
         port_range_min: { get_param: ssh_port }, port_range_max: { get_param: ssh_port }},
        {remote_ip_prefix: 0.0.0.0/0, protocol: icmp}]

  jump_port:
    type: OS::Neutron::Port
    properties:
      name: { list_join: ["-", [{ get_param: "OS::stack_name" }, jump, eth0]] }
      network_id: { get_resource: private_net }
      fixed_ips:
        - subnet_id: { get_resource: private_subnet }
      security_groups: [{ get_resource: jump_secgroup }]

  jump:
    type: OS::Nova::Server
    properties:
      name:
        str_replace:
          template: $stack-jump
          params:
            $stack: { get_param: "OS::stack_name" }
      image: { get_param: image }
      flavor: { get_param: flavor }
      key_name: { get_param: key_name }
      networks:
        - port: { get_resource: jump_port }
      user_data_format: RAW
      user_data:
        str_replace:
          template: |
            #!/bin/sh
            sed -i 's/^#\?Port .*/Port $port/' /etc/ssh/sshd_config
            echo "${HOSTNAME} of $stack, up since $(date +%F)" > /etc/motd
          params:
            $port: { get_param: ssh_port }
            $stack: { get_param: "OS::stack_name" }

  jump_floating_ip:
    type: OS::Neutron::FloatingIP
    properties:
      floating_network_id: { get_param: public_net }
      port_id: { get_resource: jump_port }

outputs:
  public_ip:
    description: Where to log in
    value: { get_attr: [jump_floating_ip, floating_ip_address] }
  server_name:
    value: { get_attr: [jump, name] }
