heat_template_version: 2016-04-08

description: Two servers that are set up by cloud-init.

parameters:
  timezone:
    type: string
    default: Europe/Zurich
  extra_metadata:
    type: json
    default:
      team: data
      tier: test

resources:
  net:
    type: OS::Neutron::Net
    properties:
      name:
        list_join: ["-", [get_param: "OS::stack_name", net]]

  subnet:
    type: OS::Neutron::Subnet
    properties:
      name:
        list_join: ["-", [get_param: "OS::stack_name", subnet]]
      network:
        get_resource: net
      cidr: 10.23.0.0/24

  db_password:
    type: OS::Heat::RandomString
    properties:
      length: 20

  base_config:
    type: OS::Heat::CloudConfig
    properties:
      cloud_config:
        timezone:
          get_param: timezone
        package_update: yes
        packages: [chrony, jq]
        write_files:
          - path: /etc/motd
            permissions: "0644"
            content:
              get_file: files/motd.txt
        runcmd:
          - [systemctl, enable, --now, chrony]

  install_db:
    type: OS::Heat::SoftwareConfig
    properties:
      group: ungrouped
      config:
        str_replace:
          template:
            get_file: files/install-db.sh
          params:
            __password__:
              get_attr: [db_password, value]
            __cidr__:
              get_attr: [subnet, cidr]

  db_init:
    type: OS::Heat::MultipartMime
    properties:
      parts:
        - config:
            get_resource: base_config
        - config:
            get_resource: install_db
          subtype: x-shellscript

  db:
    type: OS::Nova::Server
    properties:
      name:
        list_join: ["-", [get_param: "OS::stack_name", db]]
      image: debian-12
      flavor: m1.small
      networks:
        - subnet:
            get_resource: subnet
      metadata:
        map_merge:
          - get_param: extra_metadata
          - role: db
            project:
              get_param: "OS::project_id"
      user_data_format: RAW
      user_data:
        get_resource: db_init

  client:
    type: OS::Nova::Server
    properties:
      name:
        list_join: ["-", [get_param: "OS::stack_name", client]]
      image: debian-12
      flavor: m1.small
      config_drive: true
      networks:
        - network:
            get_resource: net
      user_data_format: RAW
      user_data:
        get_resource: base_config

outputs:
  password:
    value:
      get_attr: [db_password, value]
