# Sources with one mistake that their own tool refuses, for toolcheckstest.cpp. «broken¦repaired» marks
# where the two forms differ, and “says” is a part of the only diagnostic.

an argument with a name of Hearth's:
  hot: |
    resources:
      s: {type: OS::Neutron::Subnet, properties: {network: n, cidr: 10.0.0.0/24, «dns_servers¦dns_nameservers»: [1.1.1.1]}}
  says: "error: s: OS::Neutron::Subnet has no setting “dns_servers”. Did you mean “dns_nameservers”?"

an attribute with a name of Hearth's:
  hcl: |
    resource "openstack_networking_port_v2" "p" { network_id = "n" }
    output "o" { value = try(openstack_networking_port_v2.p.«mac¦mac_address», "") }
  says: has no attribute “mac”

a type of a plug-in is no mistake:
  hot: |
    resources:
      n: {type: "OS::Neutron::«Nett¦VendorFabric»"}
  says: "error: n: Heat has no type OS::Neutron::Nett"

an argument of a later Heat:
  hot: |
    resources:
      g: {type: OS::Neutron::SecurityGroup, properties: {«stateful¦description»: "false"}}
  says: "warning: g: “stateful” exists only in Heat after Zed"

a parameter of a nested template that is not set:
  hot: |
    resources:
      vm: {type: server.yaml«¦, properties: {vm_flavor: small}»}
  files:
    server.yaml: |
      heat_template_version: rocky
      parameters: {vm_flavor: {type: string, description: Flavor for the VM}}
      resources:
        n: {type: OS::Neutron::Net, properties: {name: {get_param: vm_flavor}}}
  says: The nested template server needs the parameter vm_flavor. Set it on vm

a value that passes through a nested template:
  hot: |
    resources:
      app: {type: app.yaml, properties: {kind: «direkt¦direct»}}
  files:
    app.yaml: |
      heat_template_version: rocky
      parameters: {kind: {type: string}}
      resources:
        p: {type: OS::Neutron::Port, properties: {network: n, "binding:vnic_type": {get_param: kind}}}
  says: cannot be “direkt”

a resource that a condition leaves out:
  hot: |
    conditions: {never: false}
    resources:
      n: {type: OS::Neutron::Net, condition: never}
      r: {type: OS::Heat::Value, properties: {value: {get_attr: [n, name]}}«¦, condition: never»}
  says: uses n, which is not created because its condition is false

a path into an attribute:
  hot: |
    resources:
      p: {type: OS::Neutron::Port, properties: {network: n}}
    outputs:
      o: {value: {get_attr: [p, fixed_ips, 0, «address¦ip_address»]}}
  says: "warning: o: OS::Neutron::Port has no attribute “fixed_ips.0.address”"

a group past the limit:
  hot: |
    resources:
      g: {type: OS::Heat::ResourceGroup, properties: {count: «2000000000¦2», resource_def: {type: OS::Neutron::Net}}}
  says: "error: g is repeated 2000000000 times"

a count past the limit:
  hcl: |
    resource "openstack_networking_network_v2" "n" { count = «2000000000¦2» }
  says: "error: n is repeated 2000000000 times"

a key of a module's output:
  hcl: |
    module "m" { source = "./m" }
    resource "openstack_networking_network_v2" "n" { mtu = module.m.sizes.«jumbbo¦jumbo» }
  files:
    m/main.tf: output "sizes" { value = { jumbo = 9000 } }
  says: has no key “jumbbo”

a count that compares an id:
  hcl: |
    resource "openstack_networking_network_v2" "n" { name = "n" }
    module "m" {
      source = "./m"
      given  = openstack_networking_network_v2.n.«id¦name»
    }
  files:
    m/main.tf: |
      variable "given" {}
      resource "openstack_networking_router_v2" "r" { count = var.given != "" ? 1 : 0 }
  says: its count depends on a value that is known only after applying

a variable that a template lacks:
  hcl: |
    output "o" { value = templatefile("${path.module}/t.tpl", { «nmae¦name» = "a" }) }
  files:
    t.tpl: Hello ${name}
  says: uses the variable “name”, which is not passed to it

a list inside text:
  hcl: |
    variable "names" { type = «list(string)¦string» }
    resource "openstack_networking_network_v2" "n" { name = "a-${var.names}" }
  says: needs text, but has a list

an attribute of all instances at once:
  hcl: |
    resource "openstack_networking_network_v2" "n" { count = 2 }
    output "o" { value = openstack_networking_network_v2.n«¦[*]».mtu }
  says: from a list. Pick one item

a block inside a loop with no items:
  hcl: |
    resource "openstack_networking_port_v2" "p" {
      network_id = "n"
      dynamic "allowed_address_pairs" {
        for_each = []
        content { «address¦ip_address» = allowed_address_pairs.value }
      }
    }
  says: has no setting “address”

a number for a type:
  hot: |
    resources:
      n: {type: «7¦OS::Neutron::Net»}
  says: The type of n is not text

a list for a parameter's name:
  hot: |
    parameters: {a: {type: json, default: {}}, b: {type: string, default: x}}
    resources:
      n: {type: OS::Neutron::Net, properties: {name: {get_param: [«[a]¦a», {get_param: b}]}}}
  says: get_param needs the name of a parameter

a block that is written as a map:
  hcl: |
    resource "openstack_networking_port_v2" "p" {
      network_id = "n"
      fixed_ip «= ¦»{ subnet_id = "s" }
    }
  says: "warning: p: “fixed_ip” uses the syntax of Terraform 0.11"

a number for a module's source:
  hcl: |
    module "m" { source = «1.5¦"./m"» }
  files: {m/main.tf: "locals {}"}
  says: The module m has no source

a number for a separator:
  hot: |
    resources:
      n: {type: OS::Neutron::Net, properties: {name: {list_join: [«7¦"-"», [{get_param: OS::stack_name}, a]]}}}
  says: the separator of list_join cannot be

text for a list to join:
  hot: |
    resources:
      n: {type: OS::Neutron::Net, properties: {name: {list_join: ["-", «{get_param: OS::stack_name}¦[a]»]}}}
  says: the list of list_join cannot be

a list for what is replaced:
  hot: |
    resources:
      n: {type: OS::Neutron::Net, properties: {name: {str_replace: {template: a, params: «[{get_param: OS::stack_name}]¦{a: b}»}}}}
  says: the argument of str_replace has the wrong form

a wrong value that a condition leaves out:
  hot: |
    parameters: {wanted: {type: boolean, default: false}}
    conditions: {made: {get_param: wanted}}
    resources:
      n: {type: OS::Neutron::Net, condition: made, properties: {name: «[a]¦a»}}
  says: "warning: Network n: Name in cloud needs text"

an argument beside the content:
  hcl: |
    resource "openstack_networking_port_v2" "p" {
      network_id = "n"
      dynamic "allowed_address_pairs" {
        for_each = ["10.0.0.1"]
        «mac_address = "x"¦»
        content { ip_address = allowed_address_pairs.value }
      }
    }
  says: A dynamic block cannot have the argument “mac_address”

a number among what is joined:
  hot: |
    parameters: {port: {type: «number¦string»}}
    resources:
      n: {type: OS::Neutron::Net, properties: {name: {list_join: [":", [{get_param: OS::stack_name}, {get_param: port}]]}}}
  says: list_join cannot take a number

a number from JSON among what is joined:
  hot: |
    parameters: {site: {type: json, default: {port: «80¦"80"»}}}
    resources:
      n: {type: OS::Neutron::Net, properties: {name: {list_join: [":", [a, {get_param: [site, port]}]]}}}
  says: list_join cannot take a number

an attribute that a group's members lack:
  hot: |
    resources:
      g: {type: OS::Heat::ResourceGroup, properties: {count: 2, resource_def: {type: OS::Neutron::Net}}}
    outputs:
      o: {value: {get_attr: [g, «nmae¦name»]}}
      p: {value: {get_attr: [g, refs]}}
  says: "error: o: OS::Neutron::Net has no attribute “nmae”"

params that are no map, in an output:
  hot: |
    outputs:
      o: {value: {str_replace: {template: a, params: «[a]¦{a: b}»}}}
  says: "error: o: the argument of str_replace has the wrong form"

an assignment outside any block:
  hcl: |
    «¦locals {»
    name = "a"
    «¦}»
  says: "error: “name” stands outside any block"

a path that HCL lacks:
  hcl: |
    output "o" { value = path.«modules¦module» }
  says: path.modules

an output that a nested template lacks, which Heat shows as an error:
  hot: |
    resources:
      app: {type: app.yaml}
    outputs:
      o: {value: {get_attr: [app, «adress¦address»]}}
  files:
    app.yaml: |
      heat_template_version: rocky
      outputs: {address: {value: a}}
  says: "warning: Output o: Value uses the attribute “adress”"

a key of an output that Heat passes over:
  hot: |
    outputs:
      o: {value: a, «descriptio¦description»: b}
  says: "warning: o cannot have the key “descriptio”"

a description that is no text:
  hcl: |
    output "o" {
      value       = 1
      description = «[]¦"a"»
    }
  says: "error: The description of o is not text"

a number inside an attribute that a nested template is given:
  hot: |
    resources:
      sizes: {type: OS::Heat::Value, properties: {value: {data: 1}}}
      app: {type: app.yaml, properties: {sizes: «{get_attr: [sizes, value]}¦{data: 1}»}}
  files:
    app.yaml: |
      heat_template_version: rocky
      parameters: {sizes: {type: json}}
      resources:
        v: {type: OS::Cinder::Volume, properties: {size: {get_param: [sizes, data]}}}
  says: has no value yet during validation

a gateway that is made from an attribute that a nested template is given:
  hot: |
    resources:
      plan: {type: OS::Heat::Value, properties: {value: {octet: 1}}}
      app: {type: app.yaml, properties: {plan: «{get_attr: [plan, value]}¦{octet: 1}»}}
  files:
    app.yaml: |
      heat_template_version: rocky
      parameters: {plan: {type: json}}
      resources:
        s:
          type: OS::Neutron::Subnet
          properties:
            network: n
            cidr: 10.0.0.0/16
            gateway_ip: {str_replace: {template: 10.0.N.1, params: {N: {get_param: [plan, octet]}}}}
  says: has no value yet during validation

an if with one value, before wallaby:
  hot: |
    resources:
      app: {type: app.yaml}
  files:
    app.yaml: |
      heat_template_version: «rocky¦wallaby»
      resources:
        n: {type: OS::Neutron::Net, properties: {name: {if: [true, a]}}}
  says: needs a value for both cases

an empty entry in the networks of a group's servers:
  hot: |
    resources:
      g:
        type: OS::Heat::ResourceGroup
        properties:
          resource_def:
            type: OS::Nova::Server
            properties: {flavor: f, image: i, networks: [«{}¦{network: n}»]}
  says: names no network

a list among the steps of get_attr:
  hot: |
    resources:
      p: {type: OS::Neutron::Port, properties: {network: n}}
    outputs:
      o: {value: {get_attr: [p, fixed_ips, «[0]¦0», ip_address]}}
  says: cannot be a list or a map

a key of a nested template's output:
  hot: |
    resources:
      app: {type: app.yaml}
  files:
    app.yaml: |
      heat_template_version: rocky
      outputs: {o: {value: a, «descriptio¦description»: b}}
  says: "error: o cannot have the key “descriptio”"

a broken function in a resource that is left out:
  hot: |
    resources:
      n:
        type: OS::Neutron::Net
        condition: false
        properties: {name: {str_replace: «''¦{template: a, params: {a: b}}»}}
  says: the argument of str_replace has the wrong form

functions that Heat checks only when it needs their values:
  hot: |
    resources:
      n:
        type: OS::Neutron::Net
        condition: «true¦false»
        properties: {name: {get_resource: {a: b}}}
      m:
        type: OS::Neutron::Net
        condition: false
        properties: {name: {digest: [a]}, value_specs: {map_replace: [a]}}
  says: get_resource needs the name of a resource

a wrong step after a splat matters once there are instances:
  hcl: |
    resource "openstack_networking_network_v2" "n" { count = «1¦0» }
    output "o" { value = openstack_networking_network_v2.n[*].id.id }
  says: from text. Remove that attribute

a range that works out as empty text:
  hot: |
    parameters: {from: {type: string, default: "«¦10.0.0.0/8»"}}
    resources:
      g: {type: OS::Neutron::SecurityGroup}
      r:
        type: OS::Neutron::SecurityGroupRule
        properties: {security_group: {get_resource: g}, protocol: icmp, remote_ip_prefix: {get_param: from}}
  says: cannot be “”

an empty address:
  hot: |
    resources:
      p: {type: OS::Neutron::Port, properties: {network: n, fixed_ips: [{ip_address: "«¦10.0.0.5»"}]}}
  says: cannot be “”

extra properties of a server's port:
  hot: |
    resources:
      s:
        type: OS::Nova::Server
        properties: {flavor: f, image: i, networks: [{network: n«, port_extra_properties: {admin_state_up: true}¦»}]}
  says: "warning: s: Heat in the Zed release fails on “port_extra_properties”"

a disk that is nothing:
  hot: |
    resources:
      s:
        type: OS::Nova::Server
        properties: {flavor: f, networks: [{network: n}], block_device_mapping: [{device_name: vda«¦, volume_id: v»}]}
  says: names no disk

a disk that is two things:
  hot: |
    resources:
      s:
        type: OS::Nova::Server
        properties: {flavor: f, image: i, networks: [{network: n}], block_device_mapping_v2: [{swap_size: 1«, ephemeral_size: 1¦»}]}
  says: has both “swap_size” and “ephemeral_size”

a boolean to join, under a key that a parameter chooses:
  hot: |
    parameters: {names: {type: json, default: {dev: «true¦shop»}}, stage: {type: string, default: dev}}
    resources:
      n: {type: OS::Neutron::Net, properties: {name: {list_join: ["", [{get_param: [names, {get_param: stage}]}, -net]]}}}
  says: list_join cannot take

a word for JSON:
  hot: |
    parameters: {p: {type: json, default: «word¦[word]»}}
    outputs: {o: {value: {get_param: p}}}
  says: The default of parameter p is not valid JSON

a list for the condition of an output:
  hot: |
    conditions: {c: true}
    outputs: {o: {value: a, condition: «[c]¦c»}}
  says: a condition needs true or false

a list for a variable's description:
  hcl: |
    variable "v" { description = «[]¦"text"» }
  says: The description of v is not text

a list for a file's name:
  hot: |
    resources:
      n: {type: OS::Neutron::Net, properties: {name: «{get_file: [a.txt]}¦a»}}
  says: get_file needs the path of a file

a number for a condition that nothing uses:
  hot: |
    conditions: {c: «-1¦true»}
  says: a condition needs true or false

a gateway that is made from an attribute:
  hot: |
    parameters: {start: {type: string, default: 10.0.0}}
    resources:
      v: {type: OS::Heat::Value, properties: {value: {get_param: start}}}
      s:
        type: OS::Neutron::Subnet
        properties:
          network: n
          cidr: 10.0.0.0/24
          gateway_ip: {str_replace: {template: $x.254, params: {$x: «{get_attr: [v, value]}¦{get_param: start}»}}}
  says: so it reads “.254”

a map in a list of texts:
  hot: |
    parameters: {p: {type: comma_delimited_list, default: [«{a: b}¦a»]}}
    resources:
      n: {type: OS::Neutron::Net, properties: {tags: {get_param: p}}}
  says: "warning: Heat turns each item in the default of parameter p into a string"

a wrong type from a resource matters once there are instances:
  hcl: |
    resource "openstack_networking_network_v2" "a" {}
    resource "openstack_networking_network_v2" "b" {
      count = «1¦0»
      name  = openstack_networking_network_v2.a.all_tags
    }
  says: “name” needs

a wrong type from a resource, in a repeat of unknown size:
  hcl: |
    variable "n" { type = number }
    resource "openstack_networking_network_v2" "a" {}
    resource "openstack_networking_network_v2" "b" {
      count = var.n
      name  = openstack_networking_network_v2.a.«all_tags¦name»
    }
  says: “name” needs

a rule whose protocol is a parameter:
  hot: |
    parameters: {protocol: {type: string, default: tcp}}
    resources:
      g: {type: OS::Neutron::SecurityGroup}
      r:
        type: OS::Neutron::SecurityGroupRule
        properties: {security_group: {get_resource: g}, «protocl¦protocol»: {get_param: protocol}, port_range_min: 80, port_range_max: 80}
  says: protocl

a list of numbers for a nested template:
  hot: |
    resources:
      app: {type: app.yaml, properties: {tags: [a, «1¦'1'»]}}
  files:
    app.yaml: |
      heat_template_version: rocky
      parameters: {tags: {type: comma_delimited_list}}
      resources:
        n: {type: OS::Neutron::Net, properties: {tags: {get_param: tags}}}
  says: has an item that is not a string

a boolean for a number:
  hot: |
    resources:
      v: {type: OS::Cinder::Volume, properties: {size: «true¦1»}}
  says: which Heat takes for 1

a word for a json parameter of a nested template:
  hot: |
    resources:
      app: {type: app.yaml, properties: {names: «word¦'{"a": "b"}'»}}
  files:
    app.yaml: |
      heat_template_version: rocky
      parameters: {names: {type: json}}
      resources:
        n: {type: OS::Neutron::Net, properties: {name: {get_param: [names, a]}}}
  says: is not valid JSON

a number that a condition chooses for list_join:
  hot: |
    conditions: {big: «true¦false»}
    resources:
      n: {type: OS::Neutron::Net, properties: {name: {list_join: ['', [{if: [big, 7, small]}, -net]]}}}
  says: list_join

a module's folder without its dot:
  hcl: |
    module "app" { source = "«¦./»modules/app" }
  files:
    modules/app/main.tf: |
      output "o" { value = 1 }
  says: write “./modules/app”

an if without a second value, whose condition is false:
  hot: |
    resources:
      app: {type: app.yaml}
  files:
    app.yaml: |
      heat_template_version: wallaby
      conditions: {named: «false¦true»}
      resources:
        n: {type: OS::Neutron::Net, properties: {name: {if: [named, a]}}}
  says: has no value for a false condition
