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

hot-boolean-as-text-inside-json:
  hot: |
    parameters:
      settings: {type: json, default: {secured: "False"}}
    resources:
      n: {type: OS::Neutron::Net, properties: {port_security_enabled: {get_param: [settings, secured]}}}
  holds: [tobool(lower(var.settings.secured))]

hot-remote-mode-through-a-parameter:
  hot: |
    parameters:
      mode: {type: string, default: remote_group_id}
    resources:
      g:
        type: OS::Neutron::SecurityGroup
        properties:
          rules: [{protocol: tcp, remote_mode: {get_param: mode}, remote_ip_prefix: 10.0.0.0/8}]
  holds: [remote_group_id = openstack_networking_secgroup_v2.g.id]
  lacks: [10.0.0.0/8]
  fixed: mode

hot-empty-remote-group-is-the-rules-own:
  hot: |
    parameters:
      peer: {type: string, default: ""}
    resources:
      g:
        type: OS::Neutron::SecurityGroup
        properties:
          rules: [{protocol: tcp, remote_mode: remote_group_id, remote_group_id: {get_param: peer}}]
  holds: [remote_group_id = openstack_networking_secgroup_v2.g.id]
  fixed: peer

hot-empty-image-is-not-looked-up:
  hot: |
    parameters:
      image: {type: string, default: ""}
    resources:
      v: {type: OS::Cinder::Volume, properties: {size: 1, image: {get_param: image}}}
  lacks: [openstack_images_image_v2]
  fixed: image

hot-only-vda-boots:
  hot: |
    parameters:
      device: {type: string, default: /dev/vda}
    resources:
      data: {type: OS::Cinder::Volume, properties: {size: 1}}
      root: {type: OS::Cinder::Volume, properties: {size: 1, image: i}}
      s:
        type: OS::Nova::Server
        properties:
          flavor: f
          networks: [{network: n}]
          block_device_mapping:
            - {device_name: vdb, volume_id: {get_resource: data}}
            - {device_name: {get_param: device}, volume_id: {get_resource: root}}
  holds: [data.id boot_index = -1, root.id boot_index = 0]
  fixed: device

hot-null-for-a-nested-template-is-not-its-default:
  hot: |
    parameters:
      named: {type: boolean, default: false}
    resources:
      a: {type: app.yaml, properties: {word: null, items: ["x,y"]}}
      b: {type: app.yaml, properties: {word: {if: [{get_param: named}, own, null]}}}
  files:
    app.yaml: |
      heat_template_version: rocky
      parameters:
        word: {type: string, default: usual}
        items: {type: comma_delimited_list, default: ""}
      outputs:
        o: {value: [{get_param: word}, {get_param: items}]}
  holds: ['word = ""', 'items = ["x", "y"]', 'word = var.named ? "own" : ""']

hot-wait-through-a-resource-that-goes:
  hot: |
    resources:
      n: {type: OS::Neutron::Net}
      gate: {type: OS::Heat::None, depends_on: n}
      v: {type: OS::Cinder::Volume, depends_on: gate, properties: {size: 1}}
  holds: ["depends_on = [openstack_networking_network_v2.n]"]

hot-one-id-of-a-group:
  hot: |
    resources:
      g: {type: OS::Heat::ResourceGroup, properties: {count: 2, resource_def: {type: OS::Neutron::Net}}}
    outputs:
      one: {value: {get_attr: [g, refs, 1]}}
  holds: ['value = openstack_networking_network_v2.g["1"].id']

hot-map-of-a-groups-ids:
  hot: |
    resources:
      g: {type: OS::Heat::ResourceGroup, properties: {count: 2, resource_def: {type: OS::Neutron::Net}}}
    outputs:
      all: {value: {get_attr: [g, refs_map]}}
  refused: refs_map

hot-name-where-the-provider-takes-an-id:
  hot: |
    resources:
      s: {type: OS::Nova::Server, properties: {image: i, flavor: f, networks: [{port: mine}]}}
  refused: Give the object's id

hot-novas-own-name-of-a-server:
  hot: |
    resources:
      s: {type: OS::Nova::Server, properties: {image: i, flavor: f, networks: [{network: n}]}}
    outputs:
      o: {value: {get_attr: [s, instance_name]}}
  refused: instance_name

hot-argument-of-all-members-is-a-list:
  hot: |
    resources:
      g:
        type: OS::Heat::ResourceGroup
        properties: {count: 2, resource_def: {type: OS::Cinder::Volume, properties: {size: 7}}}
    outputs:
      o: {value: {get_attr: [g, size]}}
  holds: ["value = [for member in", ": 7]"]

hot-yaql-keeps-its-parameter:
  hot: |
    parameters:
      names: {type: comma_delimited_list, default: "a,b"}
    outputs:
      size: {value: {yaql: {expression: $.data.len(), data: {get_param: names}}}}
  holds: [length(var.names)]

hot-yaql-that-hearth-cannot-read:
  hot: |
    outputs:
      o: {value: {yaql: {expression: "$.data.groupBy($)", data: [1]}}}
  refused: yaql

hot-a-port-by-its-name:
  hot: |
    resources:
      t: {type: OS::Neutron::Trunk, properties: {port: uplink}}
  holds: ['data "openstack_networking_port_v2" "uplink" { name = "uplink"']

# Zed's Heat fails on port_extra_properties, so the lab cannot judge this.
hot-port-extra-properties:
  hot: |
    resources:
      s:
        type: OS::Nova::Server
        properties:
          flavor: f
          image: i
          networks: [{network: n, port_extra_properties: {allowed_address_pairs: [{ip_address: 10.0.0.250}]}}]
  holds: ['allowed_address_pairs { ip_address = "10.0.0.250" }']

hot-a-choice-of-lists-in-value-specs:
  hot: |
    parameters: {wanted: {type: boolean, default: false}}
    conditions: {with: {get_param: wanted}}
    resources:
      p:
        type: OS::Neutron::Port
        properties:
          network: n
          value_specs: {extra_dhcp_opts: {if: [with, [{opt_name: a, opt_value: b}], []]}}
  holds: ['dynamic "extra_dhcp_option"', 'name = option.value["opt_name"]']
  lacks: [value_specs]

hot-another-list-in-value-specs:
  hot: |
    parameters: {zones: {type: comma_delimited_list, default: "a,b"}}
    resources:
      n: {type: OS::Neutron::Net, properties: {value_specs: {segments: {get_param: zones}}}}
  refused: a list or a map in value_specs

hot-zones-in-value-specs:
  hot: |
    resources:
      n: {type: OS::Neutron::Net, properties: {value_specs: {availability_zone_hints: [a]}}}
  holds: ['availability_zone_hints = ["a"]']
  lacks: [value_specs]

hot-a-resource-of-a-nested-stack:
  hot: |
    resources:
      lan: {type: lan.yaml}
      p: {type: OS::Neutron::Port, properties: {network: {get_attr: [lan, resource.net]}}}
    outputs:
      mtu: {value: {get_attr: [lan, resource.net, mtu]}}
  files:
    lan.yaml: |
      heat_template_version: rocky
      resources:
        net: {type: OS::Neutron::Net}
  holds: [network_id = module.lan.net_id, value = openstack_networking_network_v2.net.id,
          value = module.lan.net_mtu, value = openstack_networking_network_v2.net.mtu]

hot-an-id-that-passes-through-str-replace:
  hot: |
    resources:
      n: {type: OS::Neutron::Net}
      app: {type: app.yaml, properties: {lan: {get_resource: n}}}
  files:
    app.yaml: |
      heat_template_version: rocky
      parameters: {lan: {type: string}}
      resources:
        p: {type: OS::Neutron::Port, properties: {network: {str_replace: {template: x, params: {x: {get_param: lan}}}}}}
  holds: [network_id = tostring(var.lan)]
  lacks: ['data "openstack_networking_network_v2"']

hot-a-word-that-is-counted-from-the-end:
  hot: |
    outputs:
      last: {value: {str_split: ["-", {get_param: "OS::stack_name"}, -1]}}
  holds: ['reverse(split("-", var.deployment_name))[0]']

hot-a-group-whose-type-is-computed:
  hot: |
    parameters: {kind: {type: string, default: OS::Neutron::Net}}
    resources:
      g: {type: OS::Heat::ResourceGroup, properties: {resource_def: {type: {get_param: kind}}}}
  refused: come from a function

hot-a-group-of-groups:
  hot: |
    resources:
      g:
        type: OS::Heat::ResourceGroup
        properties:
          resource_def:
            type: OS::Heat::ResourceGroup
            properties: {resource_def: {type: OS::Neutron::Net}}
  refused: Move the member into a nested template

hot-values-that-use-earlier-and-later-values:
  hot: |
    resources:
      first: {type: OS::Heat::Value, properties: {value: {get_attr: [last, value]}}}
      n: {type: OS::Neutron::Net, depends_on: middle, properties: {name: {get_attr: [middle, value]}}}
      middle: {type: OS::Heat::Value, properties: {value: {get_attr: [first, value]}}}
      last: {type: OS::Heat::Value, depends_on: r, properties: {value: deep}}
      r: {type: OS::Neutron::Router}
    outputs:
      o: {value: {get_attr: [first, value]}}
  holds: ['name = "deep"', 'value = "deep"', 'depends_on = [openstack_networking_router_v2.r]']
