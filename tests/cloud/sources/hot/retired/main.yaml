heat_template_version: 2016-04-08

description: A balanced service as it was written for Mitaka.

parameters:
  public_net:
    type: string
    default: public

resources:
  net:
    type: OS::Neutron::Net
    properties:
      name: { list_join: ['-', [{ get_param: 'OS::stack_name' }, net]] }

  subnet:
    type: OS::Neutron::Subnet
    properties:
      name: { list_join: ['-', [{ get_param: 'OS::stack_name' }, subnet]] }
      network_id: { get_resource: net }
      cidr: 10.27.0.0/24

  router:
    type: OS::Neutron::Router
    properties:
      name: { list_join: ['-', [{ get_param: 'OS::stack_name' }, router]] }

  gateway:
    type: OS::Neutron::RouterGateway
    properties:
      router_id: { get_resource: router }
      network_id: { get_param: public_net }

  interface:
    type: OS::Neutron::RouterInterface
    properties:
      router_id: { get_resource: router }
      subnet_id: { get_resource: subnet }

  port:
    type: OS::Neutron::Port
    properties:
      name: { list_join: ['-', [{ get_param: 'OS::stack_name' }, app, eth0]] }
      network_id: { get_resource: net }
      fixed_ips:
        - subnet_id: { get_resource: subnet }

  app:
    type: OS::Nova::Server
    properties:
      name: { list_join: ['-', [{ get_param: 'OS::stack_name' }, app]] }
      image: cirros
      flavor: m1.tiny
      networks:
        - port: { get_resource: port }
      user_data_format: RAW

  admin_ip:
    type: OS::Nova::FloatingIP
    properties:
      pool: { get_param: public_net }

  admin_ip_association:
    type: OS::Nova::FloatingIPAssociation
    properties:
      floating_ip: { get_resource: admin_ip }
      server_id: { get_resource: app }

  balancer:
    type: OS::Neutron::LBaaS::LoadBalancer
    properties:
      name: { list_join: ['-', [{ get_param: 'OS::stack_name' }, balancer]] }
      vip_subnet: { get_resource: subnet }

  listener:
    type: OS::Neutron::LBaaS::Listener
    properties:
      name: { list_join: ['-', [{ get_param: 'OS::stack_name' }, listener]] }
      loadbalancer: { get_resource: balancer }
      protocol: HTTP
      protocol_port: 80

  pool:
    type: OS::Neutron::LBaaS::Pool
    properties:
      name: { list_join: ['-', [{ get_param: 'OS::stack_name' }, pool]] }
      listener: { get_resource: listener }
      lb_algorithm: ROUND_ROBIN
      protocol: HTTP

  member:
    type: OS::Neutron::LBaaS::PoolMember
    properties:
      pool: { get_resource: pool }
      subnet: { get_resource: subnet }
      address: { get_attr: [port, fixed_ips, 0, ip_address] }
      protocol_port: 8080

  monitor:
    type: OS::Neutron::LBaaS::HealthMonitor
    properties:
      pool: { get_resource: pool }
      type: TCP
      delay: 5
      timeout: 3
      max_retries: 3

outputs:
  admin_ip:
    value: { get_attr: [admin_ip, ip] }
  vip:
    value: { get_attr: [balancer, vip_address] }
