#!/usr/bin/env python3
"""Prints a valid environment of about N resources: large_template.py N [hot|hcl].

Each cell of 50 resources is a routed network with 20 servers on ports and 3 floating IPs;
five security groups are shared by all cells.
"""

import sys

size = int(sys.argv[1])
hot = sys.argv[2:] != ["hcl"]
TYPES = {
    "group": ("OS::Neutron::SecurityGroup", "openstack_networking_secgroup_v2"),
    "net": ("OS::Neutron::Net", "openstack_networking_network_v2"),
    "subnet": ("OS::Neutron::Subnet", "openstack_networking_subnet_v2"),
    "router": ("OS::Neutron::Router", "openstack_networking_router_v2"),
    "link": ("OS::Neutron::RouterInterface", "openstack_networking_router_interface_v2"),
    "port": ("OS::Neutron::Port", "openstack_networking_port_v2"),
    "server": ("OS::Nova::Server", "openstack_compute_instance_v2"),
    "fip": ("OS::Neutron::FloatingIP", "openstack_networking_floatingip_v2"),
    "volume": ("OS::Cinder::Volume", "openstack_blockstorage_volume_v3"),
}


def ref(name: str) -> str:
    return f"{{get_resource: {name}}}" if hot else f"{TYPES[name.split('_')[0]][1]}.{name}.id"


def emit(name: str, hot_lines: list[str], hcl_lines: list[str]) -> None:
    hot_type, hcl_type = TYPES[name.split("_")[0]]
    if hot:
        print(f"  {name}:\n    type: {hot_type}\n    properties:", *hot_lines, sep="\n      ")
    else:
        print(f'\nresource "{hcl_type}" "{name}" {{', *hcl_lines, sep="\n  ", end="\n}\n")


if hot:
    print("heat_template_version: 2021-04-16\nresources:")
else:
    print("terraform {\n  required_providers {")
    print('    openstack = { source = "terraform-provider-openstack/openstack" }\n  }\n}')
    print('\ndata "openstack_networking_network_v2" "public" {\n  name = "public"\n}')
for g in range(5):
    emit(f"group_{g}", [f"name: group-{g}"], [f'name = "group-{g}"'])
for c in range(max(1, (size - 5) // 50)):
    net, subnet, router = ref(f"net_{c}"), ref(f"subnet_{c}"), ref(f"router_{c}")
    cidr = f"10.{c // 256}.{c % 256}.0/24"
    emit(f"net_{c}", [f"name: net-{c}"], [f'name = "net-{c}"'])
    emit(
        f"subnet_{c}",
        [f"network: {net}", f"cidr: {cidr}"],
        [f"network_id = {net}", f'cidr = "{cidr}"'],
    )
    emit(
        f"router_{c}",
        ["external_gateway_info: {network: public}"],
        ["external_network_id = data.openstack_networking_network_v2.public.id"],
    )
    emit(
        f"link_{c}",
        [f"router: {router}", f"subnet: {subnet}"],
        [f"router_id = {router}", f"subnet_id = {subnet}"],
    )
    for s in range(20):
        port, group = ref(f"port_{c}_{s}"), ref(f"group_{s % 5}")
        emit(
            f"port_{c}_{s}",
            [
                f"network: {net}",
                f"fixed_ips: [{{subnet: {subnet}}}]",
                f"security_groups: [{group}]",
            ],
            [
                f"network_id = {net}",
                f"security_group_ids = [{group}]",
                f"fixed_ip {{ subnet_id = {subnet} }}",
            ],
        )
        emit(
            f"server_{c}_{s}",
            [
                f"name: server-{c}-{s}",
                "image: cirros",
                "flavor: m1.tiny",
                f"networks: [{{port: {port}}}]",
            ],
            [
                f'name = "server-{c}-{s}"',
                'image_name = "cirros"',
                'flavor_name = "m1.tiny"',
                f"network {{ port = {port} }}",
            ],
        )
        if s < 3:
            emit(
                f"fip_{c}_{s}",
                ["floating_network: public", f"port_id: {port}"],
                ['pool = "public"', f"port_id = {port}", f"depends_on = [{ref(f'link_{c}')[:-3]}]"],
            )
            emit(f"volume_{c}_{s}", ["size: 1"], ["size = 1"])
