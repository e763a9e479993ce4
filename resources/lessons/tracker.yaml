heat_template_version: 2018-08-31

description: A ticket tracker, which runs as the Heat stack "tracker"

resources:
  private:
    type: OS::Neutron::Net

  lan:
    type: OS::Neutron::Subnet
    properties:
      network: {get_resource: private}
      cidr: 10.0.1.0/24

  storage:
    type: OS::Neutron::Net

  backup:
    type: OS::Neutron::Subnet
    properties:
      network: {get_resource: storage}
      cidr: 10.0.9.0/24
      gateway_ip: null

  app_port:
    type: OS::Neutron::Port
    properties:
      network: {get_resource: private}
      fixed_ips:
        - subnet: {get_resource: lan}

  app:
    type: OS::Nova::Server
    properties:
      flavor: m1.tiny
      image: debian-12
      networks:
        - port: {get_resource: app_port}

  tickets:
    type: OS::Cinder::Volume
    properties:
      size: 10

  tickets_attachment:
    type: OS::Cinder::VolumeAttachment
    properties:
      instance_uuid: {get_resource: app}
      volume_id: {get_resource: tickets}

  # Nothing has signalled this handle since the boot script was rewritten.
  ready:
    type: OS::Heat::WaitConditionHandle

  # Makes Heat pause for a minute before it calls the stack complete.
  pause:
    type: OS::Heat::Delay
    depends_on: app
    properties:
      min_wait: 60
