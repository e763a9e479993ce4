hot-metadata-is-pythons-json:
  hot: |
    parameters:
      names: {type: comma_delimited_list, default: "a,b"}
      size: {type: number, default: 1}
    resources:
      s:
        type: OS::Nova::Server
        properties:
          image: i
          flavor: f
          networks: [{network: n}]
          metadata: {list: {get_param: names}, map: {z: é, a: 1.0}, size: {get_param: size}}
  holds: ['list = "[\"a\", \"b\"]"', 'map = "{\"z\": \"\\u00e9\", \"a\": 1.0}"', size = var.size]
  fixed: names

hot-ids-inside-a-list-for-a-nested-template:
  hot: |
    resources:
      g: {type: OS::Neutron::SecurityGroup}
      app: {type: app.yaml, properties: {groups: [{get_resource: g}, default]}}
  files:
    app.yaml: |
      heat_template_version: rocky
      parameters:
        groups: {type: comma_delimited_list}
      resources:
        p: {type: OS::Neutron::Port, properties: {network: n, security_groups: {get_param: groups}}}
  holds: ['name = "default"']
  lacks: ["name = [openstack", "name = var.groups"]
  fixed: groups

hot-empty-gateway-through-a-parameter:
  hot: |
    parameters:
      none: {type: string, default: ""}
      some: {type: string, default: 10.1.0.9}
    resources:
      n: {type: OS::Neutron::Net}
      a:
        type: OS::Neutron::Subnet
        properties: {network: {get_resource: n}, cidr: 10.0.0.0/24, gateway_ip: {get_param: none}}
      b:
        type: OS::Neutron::Subnet
        properties: {network: {get_resource: n}, cidr: 10.1.0.0/24, gateway_ip: {get_param: some}}
  holds: [no_gateway = true, gateway_ip = var.some, length(var.some) >= 1]
  fixed: none

hot-index-inside-a-members-interface:
  hot: |
    parameters:
      address: {type: string, default: 10.0.0.1%index%}
      flavor: {type: string, default: f}
    resources:
      g:
        type: OS::Heat::ResourceGroup
        properties:
          count: 2
          resource_def:
            type: OS::Nova::Server
            properties:
              image: i
              flavor: {get_param: flavor}
              networks: [{network: n, fixed_ip: {get_param: address}}]
  holds: ['replace(var.address, "%index%"', '!strcontains(var.flavor, "%index%")']

hot-index-inside-an-existing-name:
  hot: |
    parameters:
      network: {type: string, default: net%index%}
    resources:
      g:
        type: OS::Heat::ResourceGroup
        properties:
          count: 2
          resource_def: {type: OS::Neutron::Port, properties: {network: {get_param: network}}}
  refused: "%index% in the name of an existing object"

hot-placeholder-cannot-enter-a-repeat-later:
  hot: |
    parameters:
      names: {type: comma_delimited_list, default: "a,b"}
    outputs:
      o: {value: {repeat: {for_each: {<a>: {get_param: names}, <b>: [x]}, template: <a><b>}}}
  holds: ['!strcontains(jsonencode(var.names), "\\u003cb\\u003e")']

hot-json-may-later-hold-a-boolean:
  hot: |
    parameters:
      settings: {type: json, default: {a: x}}
    outputs:
      o: {value: {str_replace: {template: is A, params: {A: {get_param: [settings, a]}}}}}
  holds: ['"True"', var.settings]

hot-attributes-of-nothing-inside-functions:
  hot: |
    resources:
      x: {type: OS::Heat::None}
    outputs:
      a: {value: {list_concat: [[a], {get_attr: [x, list]}]}}
      b: {value: {map_merge: [{k: {get_attr: [x, item]}}, {get_attr: [x, map]}]}}
      c: {value: {list_join: [",", [a, {get_attr: [x, item]}]]}}
  holds: ['value = ["a"]', k = null, 'value = "a,"']

hot-filter-of-nothing-skips-its-first-argument:
  hot: |
    outputs:
      o: {value: {filter: [{str_split: [",", a, 5]}, []]}}
  holds: ["value = []"]
