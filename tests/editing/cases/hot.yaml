hot-value-keeps-its-comment-and-neighbours:
  edit: 'volume.v.size: 9'
  hot: |
    # The disk.
    v:
        type:   OS::Cinder::Volume
        properties:
            name: 'data'   # as agreed
            size: «8¦9»   # GiB
            metadata: {version: 8.0, mode: 0755, on: yes}

hot-value-keeps-its-quotes:
  edit: |
    server.s.flavor: it's
    server.s.name: b
  hot: |
    s:
      type: OS::Nova::Server
      properties: { image: cirros, flavor: '«tiny¦it''s»', name: "«a¦b»" }

hot-text-that-looks-typed-gets-quotes:
  edit: 'server.s.flavor: "0755"'
  hot: |
    s:
      type: OS::Nova::Server
      properties:
        image: cirros
        flavor: «tiny¦"0755"»

hot-script-changes-in-one-line:
  edit: 'server.s.user_data: "#!/bin/sh\necho two $PORT"'
  hot: |
    s:
      type: OS::Nova::Server
      properties:
        image: cirros
        flavor: tiny
        user_data_format: RAW
        user_data: |  # runs once
            #!/bin/sh
            echo «one¦two» $PORT

hot-last-script-keeps-the-line-break-that-it-is-given:
  edit: 'server.s.user_data: "#!/bin/sh\nls\n"'
  files:
    main.yaml: |-
      heat_template_version: rocky
      resources:
        s:
          type: OS::Nova::Server
          properties:
            user_data: |
              #!/bin/sh
              ls
      «¦...
      »

hot-script-that-no-longer-ends-the-template-gains-no-line-break:
  edit: paste server.s
  hot: |
    s:
      type: OS::Nova::Server
      properties:
        user_data: |«¦-»
          #!/bin/sh
          ls«¦

    s_2:
      type: OS::Nova::Server
      properties:
        user_data: |
          #!/bin/sh
          ls»

hot-new-property-follows-the-indentation:
  edit: 'volume.v.description: Logs'
  hot: |
    v:
        type: OS::Cinder::Volume
        properties:
            name: data
            size: 1«¦
            description: Logs»

hot-new-resource-follows-its-neighbours:
  edit: 'volume.logs.size: 2'
  hot: |
    data:
        type: OS::Cinder::Volume
        properties:
            size: 1«¦

    logs_volume:
        type: OS::Cinder::Volume
        properties:
            name: logs
            size: 2»

    net:
        type: OS::Neutron::Net

hot-deletion-takes-its-comments:
  edit: delete volume.b
  hot: |
    # First.
    a:
      type: OS::Cinder::Volume
      properties: {size: 1}

    «# Second.
    b:
      type: OS::Cinder::Volume
      properties: {size: 2}

    ¦»# Third.
    c:
      type: OS::Cinder::Volume
      properties: {size: 3}

hot-rename-keeps-the-name-that-heat-knows:
  edit: rename volume.a archive
  hot: |
    a:
      type: OS::Cinder::Volume
      properties: {size: 1}

hot-parameter-is-renamed-everywhere:
  edit: rename var.size gigabytes
  values: [prod.yaml]
  files:
    main.yaml: |
      heat_template_version: rocky
      parameter_groups:
      - {label: Disk, parameters: [«size¦gigabytes»]}
      parameters:
        «size¦gigabytes»: {type: number} # size
      resources:
        a:
          type: OS::Cinder::Volume
          properties: {size: {get_param: «size¦gigabytes»}}
    prod.yaml: |
      parameters:
        «size¦gigabytes»: 5

hot-alias-changes-only-here:
  edit: 'volume.b.size: 3'
  hot: |
    a:
      type: OS::Cinder::Volume
      properties: {size: &size 1}
    b:
      type: OS::Cinder::Volume
      properties: {size: «*size¦3»}

hot-anchor-leaves-its-aliases-their-value:
  edit: 'volume.a.size: 3'
  hot: |
    a:
      type: OS::Cinder::Volume
      properties: {size: &size «1¦3»}
    b:
      type: OS::Cinder::Volume
      properties: {size: «*size¦1»}

hot-merged-value-is-overridden:
  edit: 'volume.b.size: 3'
  hot: |
    a:
      type: OS::Cinder::Volume
      properties: &disk
        size: 1
    b:
      type: OS::Cinder::Volume
      properties:
        <<: *disk
        name: b«¦
        size: 3»

hot-anchor-in-use-is-not-deleted:
  edit: delete volume.a
  refused: anchor
  hot: |
    a:
      type: OS::Cinder::Volume
      properties: &disk {size: 1}
    b:
      type: OS::Cinder::Volume
      properties: *disk

hot-inline-rule-changes-in-its-list:
  edit: |
    security_group_rule.web_rule_2.port_min: 8443
    security_group_rule.web_rule_2.port_max: 8443
  hot: |
    web:
      type: OS::Neutron::SecurityGroup
      properties:
        rules:
        - {protocol: tcp, port_range_min: 22, port_range_max: 22} # admins
        - protocol: tcp
          port_range_min: «443¦8443»
          port_range_max: «443¦8443»

hot-nested-template-is-edited-in-its-file:
  edit: |
    in disk
    volume.v.size: 4
  files:
    main.yaml: |
      heat_template_version: rocky
      resources:
        d: {type: lib/disk.yaml}
    lib/disk.yaml: |
      heat_template_version: 2015-04-30
      resources:
        v: {type: OS::Cinder::Volume, properties: {size: «1¦4»}}

hot-json-stays-json:
  edit: |
    volume.v.size: 4
    volume.v.description: Logs
  files:
    main.yaml: |
      {
        "heat_template_version": "2018-08-31",
        "resources": {
          "v": {
            "type": "OS::Cinder::Volume",
            "properties": {
              "size": «1¦4,
              "description": "Logs"»
            }
          }
        }
      }

hot-version-is-not-raised-unasked:
  edit: 'volume.v.condition: ${var.wanted}'
  refused: needs HOT version 2016-10-14
  files:
    main.yaml: |
      heat_template_version: 2013-05-23
      parameters:
        wanted: {type: boolean}
      resources:
        v: {type: OS::Cinder::Volume, properties: {size: 1}}

hot-retired-type-stays:
  edit: 'volume.v.size: 2'
  hot: |
    ip: {type: OS::Nova::FloatingIP, properties: {pool: public}}
    v: {type: OS::Cinder::Volume, properties: {size: «1¦2»}}

hot-note-is-a-comment:
  edit: 'volume.v.notes: Kept for audits.'
  hot: |
    «¦# Kept for audits.
    »v:
      type: OS::Cinder::Volume
      properties: {size: 1}

hot-group-goes-onto-the-port:
  edit: wire server.s security_group.web
  hot: |
    ssh: {type: OS::Neutron::SecurityGroup}
    web: {type: OS::Neutron::SecurityGroup}
    port:
      type: OS::Neutron::Port
      properties:
        network: lan
        security_groups:
        - {get_resource: ssh}«¦
        - {get_resource: web}»
    s:
      type: OS::Nova::Server
      properties: {image: cirros, flavor: tiny, networks: [{port: {get_resource: port}}]}

hot-note-makes-no-port:
  edit: 'port.s_port.notes: Why.'
  refused: files cannot store
  hot: |
    s:
      type: OS::Nova::Server
      properties: {image: cirros, flavor: tiny, networks: [{network: lan}]}

hot-written-password-stays-where-it-is:
  edit: 'var.size: 1'
  files:
    main.yaml: |
      heat_template_version: rocky«¦
      parameters:
        size:
          type: number
          default: 1»
      resources:
        u:
          type: OS::Keystone::User
          properties: {password: correct horse}

hot-last-use-of-a-template-is-deleted:
  edit: delete module.d
  files:
    main.yaml: |
      heat_template_version: rocky
      resources:
        v: {type: OS::Cinder::Volume, properties: {size: 1}}«
        d: {type: disk.yaml}¦»
      outputs:
        o: {value: {get_attr: [d, size]}}
    disk.yaml: |
      heat_template_version: rocky
      outputs: {size: {value: 1}}

hot-repeat-inside-a-new-module:
  edit: |
    volume.v.count: 2
    module volume.v
  files:
    main.yaml: |
      heat_template_version: rocky
      resources:
        «v: {type: OS::Cinder::Volume, properties: {size: 1}}¦v_module:
          type: v.yaml»

hot-repeat-takes-the-script-along:
  edit: 'server.s.count: 2'
  files:
    boot.sh: echo
    main.yaml: |
      heat_template_version: rocky
      resources:
        «s:
          type: OS::Nova::Server
          properties: {image: a, flavor: b, networks: [{network: lan}], user_data: {get_file: boot.sh}}¦s_members:
          type: OS::Heat::ResourceGroup
          properties:
            count: 2
            removal_policies_mode: update
            index_var: "%hearth_member%"
            resource_def:
              type: s_member.yaml
              properties:
                lan_network_id: lan»

hot-file-is-named-from-its-template:
  edit: |
    in node
    paste native.c
  files:
    main.yaml: |
      heat_template_version: rocky
      resources:
        n: {type: lib/node.yaml}
    lib/boot.sh: echo
    lib/node.yaml: |
      heat_template_version: rocky
      resources:
        c:
          type: OS::Heat::None
          properties:
            value: {get_file: boot.sh}«¦

        c_2:
          type: OS::Heat::None
          properties:
            value: {get_file: boot.sh}»

hot-port-needs-its-network:
  edit: 'port.p.subnet: lan'
  refused: needs the network of subnet lan
  hot: |
    r: {type: OS::Neutron::RouterInterface, properties: {router: edge, subnet: lan}}

hot-rule-takes-its-comment:
  edit: delete security_group_rule.g_rule
  hot: |
    g:
      type: OS::Neutron::SecurityGroup
      properties:
        rules:«
        # From the VPN.
        - {protocol: tcp, port_range_min: 22, port_range_max: 22}¦»
        - {protocol: icmp}

hot-block-of-text-keeps-its-comment:
  edit: 'volume.v.description: one'
  hot: |
    v:
      type: OS::Cinder::Volume
      properties:
        description: «|¦one»  # why«
          two
          lines¦»
        size: 1

hot-retired-type-gets-no-property-of-its-successor:
  edit: 'floating_ip.ip.external_network: other'
  refused: retired type OS::Nova::FloatingIP
  hot: |
    ip: {type: OS::Nova::FloatingIP, properties: {pool: public}}
    r: {type: OS::Neutron::Router, properties: {external_gateway_info: {network: other}}}
