heat_template_version: 2018-08-31

description: The team's wiki

parameters:
  key_name:
    type: string
    default: mykey

resources:
  private:
    type: OS::Neutron::Net

  lan:
    type: OS::Neutron::Subnet
    properties:
      network: {get_resource: private}
      cidr: 10.0.1.0/24  # Agreed with the network team.

  web:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        - {protocol: tcp, port_range_min: 80, port_range_max: 80}

  wiki_port:
    type: OS::Neutron::Port
    properties:
      network: {get_resource: private}
      fixed_ips:
        - subnet: {get_resource: lan}
      security_groups: [{get_resource: web}]

  # Ask Dana before you restart this server.
  wiki:
    type: OS::Nova::Server
    properties:
      flavor: m1.tiny  # Slow on Mondays.
      image: debian-12
      key_name: {get_param: key_name}
      networks:
        - port: {get_resource: wiki_port}

  pages:
    type: OS::Cinder::Volume
    properties:
      size: 5

  pages_attachment:
    type: OS::Cinder::VolumeAttachment
    properties:
      instance_uuid: {get_resource: wiki}
      volume_id: {get_resource: pages}
