#!/usr/bin/env python3
"""Writes a design of one shape, and prints its path: shapes.py SHAPE SIZE FOLDER [edited]."""

import json
import sys
from collections.abc import Callable
from pathlib import Path

Item = dict[str, object]


class Sketch:
    """A design that starts with a routed subnet, a group and a server with a floating IP."""

    def __init__(self, edited: bool) -> None:
        self.image = "debian-12" if edited else "cirros"
        self.resources: list[Item] = []
        self.modules: list[Item] = []
        self.parameters: list[Item] = []
        self.outputs: list[Item] = []
        self.public = self.add("external_network", "public", name="public")
        self.network = self.add("network", "n")
        self.subnet = self.add("subnet", "s", network=self.network, cidr="10.0.0.0/16")
        self.router = self.add("router", "r", external_network=self.public)
        self.add("router_interface", "s", router=self.router, subnet=self.subnet)
        self.group = self.add("security_group", "g")
        self.publish("a", self.server("a"))

    def add(self, kind: str, name: str, /, **properties: object) -> str:
        self.resources.append({"kind": kind, "name": name, "properties": properties})
        return f"${{{kind}.{name}}}"

    def allow(self, name: str, group: str, port: int, **source: str) -> None:
        rule: Item = {"group": group, "direction": "ingress", "protocol": "tcp", "port_min": port}
        self.add("security_group_rule", name, **rule, **source)

    def publish(self, name: str, port: str) -> None:
        address = self.add("floating_ip", name, external_network=self.public)
        self.add("floating_ip_association", name, floating_ip=address, port=port)

    def server(self, name: str, port: Item | None = None, **more: object) -> str:
        """Gives its port."""
        own = self.add("port", name, **({"subnet": self.subnet} | (port or {})))
        usual: Item = {"flavor": "m1.tiny", "image": self.image, "key_pair": "mykey"}
        self.add("server", name, **(usual | {"security_groups": [self.group]} | more), ports=[own])
        return own

    def text(self) -> str:
        lists = ("parameters", "modules", "resources", "outputs")
        design = {"hearth": 4, "name": "growth"} | {name: getattr(self, name) for name in lists}
        return json.dumps(design, indent=1)


def rules(sketch: Sketch, size: int) -> None:
    for i in range(size):
        source = "10.0.0.0/8" if i % 2 else "0.0.0.0/0"
        sketch.allow(f"r{i}", sketch.group, 10000 + 2 * i, remote_cidr=source)


def rules_and_servers(sketch: Sketch, size: int) -> None:
    rules(sketch, size // 3)
    for i in range(size // 3):
        sketch.server(f"x{i}")


def half_fixed(sketch: Sketch, size: int) -> None:
    for i in range(size):
        sketch.server(f"x{i}", {"address": f"10.0.{1 + i // 200}.{1 + i % 200}"} if i % 2 else None)


def each(sketch: Sketch, size: int) -> None:
    members = {f"k{i}": f"v{i}" for i in range(size)}
    sketch.server("x", each=members, metadata={"a": "${repeat.value}"})


def ring(sketch: Sketch, size: int) -> None:
    for i in range(size):
        group = sketch.add("security_group", f"g{i}")
        sketch.server(f"x{i}", security_groups=[group])
        for side in (-1, 1):
            neighbour = f"${{security_group.g{(i + side) % size}}}"
            sketch.allow(f"r{i}_{side + 1}", group, 443, remote_group=neighbour)


def modules(sketch: Sketch, size: int) -> None:
    server: Item = {"flavor": "m1.tiny", "image": sketch.image, "ports": ["${port.p}"]}
    resources = [
        {"kind": "subnet", "name": "s", "properties": {"input": True}},
        {"kind": "port", "name": "p", "properties": {"subnet": "${subnet.s}"}},
        {"kind": "server", "name": "p", "properties": server},
    ]
    for i in range(size):
        sketch.modules.append({"name": f"m{i}", "resources": resources})
        sketch.add("module", f"u{i}", **{"subnet.s": sketch.subnet})
        sketch.resources[-1]["module"] = f"m{i}"


def subnets(sketch: Sketch, size: int) -> None:
    """All on one router."""
    for i in range(size // 2):
        cidr = f"10.{1 + i // 250}.{i % 250}.0/24"
        subnet = sketch.add("subnet", f"s{i}", network=sketch.add("network", f"n{i}"), cidr=cidr)
        sketch.add("router_interface", f"s{i}", router=sketch.router, subnet=subnet)
        sketch.server(f"x{i}", {"subnet": subnet})


def members(sketch: Sketch, size: int) -> None:
    """All in one pool."""
    balancer = sketch.add("load_balancer", "b", subnet=sketch.subnet)
    listener = sketch.add("listener", "b", load_balancer=balancer, protocol="TCP", protocol_port=80)
    pool = sketch.add("pool", "b", listener=listener, protocol="TCP", method="ROUND_ROBIN")
    sketch.allow("web", sketch.group, 80, remote_cidr="10.0.0.0/16")
    for i in range(size):
        sketch.add("pool_member", f"x{i}", pool=pool, port=sketch.server(f"x{i}"), protocol_port=80)


def parameters(sketch: Sketch, size: int) -> None:
    """Each volume has one, and an output."""
    for i in range(size):
        sketch.parameters.append({"name": f"p{i}", "type": "number", "default": 1 + i % 9})
        volume = sketch.add("volume", f"v{i}", size=f"${{var.p{i}}}", description=sketch.image)
        sketch.outputs.append({"name": f"o{i}", "value": volume})


def waiting(sketch: Sketch, size: int) -> None:
    """Each member of one repeat waits for all of another."""
    volume = sketch.add("volume", "v", size=1, count=size // 2, description=sketch.image)
    sketch.server("x", count=size // 2, depends_on=[volume])


def chain(sketch: Sketch, size: int) -> None:
    """Each server waits for the one before."""
    for i in range(size // 2):
        sketch.server(f"x{i}", depends_on=[f"${{server.x{i - 1}}}" if i else sketch.router])


def routes(sketch: Sketch, size: int) -> None:
    """All of one router."""
    table = [
        {"destination": f"172.16.{i // 250}.{i % 250}/32", "nexthop": "10.0.0.9"}
        for i in range(size)
    ]
    sketch.add("router", "t", routes=table)
    port = sketch.add("port", "t", subnet=sketch.subnet, address="10.0.0.254")
    sketch.add("router_interface", "t", router="${router.t}", port=port)


def routers(sketch: Sketch, size: int) -> None:
    """Each has a gateway, and a subnet with one public server."""
    for i in range(size // 4):
        router = sketch.add("router", f"r{i}", external_network=sketch.public)
        subnet = sketch.add(
            "subnet", f"s{i}", network=sketch.add("network", f"n{i}"), cidr="10.1.0.0/24"
        )
        sketch.add("router_interface", f"s{i}", router=router, subnet=subnet)
        sketch.publish(f"x{i}", sketch.server(f"x{i}", {"subnet": subnet}))


def floating(sketch: Sketch, size: int) -> None:
    """All on one subnet."""
    sketch.allow("web", sketch.group, 443, remote_cidr="0.0.0.0/0")
    for i in range(size // 2):
        sketch.publish(f"x{i}", sketch.server(f"x{i}"))


def attachments(sketch: Sketch, size: int) -> None:
    """All to one server."""
    for i in range(size // 2):
        volume = sketch.add("volume", f"v{i}", size=1)
        sketch.add("volume_attachment", f"v{i}", server="${server.a}", volume=volume)


def listeners(sketch: Sketch, size: int) -> None:
    """All on one balancer, each with a pool of the same server."""
    balancer = sketch.add("load_balancer", "b", subnet=sketch.subnet)
    sketch.publish("b", balancer)
    sketch.allow("web", sketch.group, 80, remote_cidr="10.0.0.0/16")
    for i in range(size // 2):
        tcp: Item = {"protocol": "TCP"}
        listener = sketch.add(
            "listener", f"l{i}", load_balancer=balancer, protocol_port=1 + i, **tcp
        )
        pool = sketch.add("pool", f"l{i}", listener=listener, method="ROUND_ROBIN", **tcp)
        sketch.add("pool_member", f"l{i}", pool=pool, port="${port.a}", protocol_port=80)


def groups(sketch: Sketch, size: int) -> None:
    """All on one server."""
    all_groups = [sketch.add("security_group", f"g{i}") for i in range(size // 2)]
    for i, group in enumerate(all_groups):
        sketch.allow(f"r{i}", group, 10000 + 2 * i, remote_cidr="0.0.0.0/0")
    sketch.publish("x", sketch.server("x", security_groups=all_groups))


def uses(sketch: Sketch, size: int) -> None:
    """All of one module."""
    modules(sketch, 1)
    for i in range(1, size):
        sketch.add("module", f"u{i}", **{"subnet.s": sketch.subnet})
        sketch.resources[-1]["module"] = "m0"


def for_each(size: int, edited: bool) -> str:
    entries = "".join(f'    k{i} = {{ size = {1 + edited}, note = "x{i}" }}\n' for i in range(size))
    return (
        f'variable "m" {{\n  default = {{\n{entries}  }}\n}}\n'
        'resource "openstack_blockstorage_volume_v3" "v" {\n'
        "  for_each    = var.m\n"
        "  size        = each.value.size\n"
        "  description = var.m[each.key].note\n}\n"
    )


def scripts(size: int, edited: bool) -> str:
    """HOT as people write it: each server has its own configuration, and its port inside."""
    resources: Item = {
        "n": {"type": "OS::Neutron::Net"},
        "s": {
            "type": "OS::Neutron::Subnet",
            "properties": {"network": {"get_resource": "n"}, "cidr": "10.0.0.0/16"},
        },
    }
    for i in range(size // 3):
        config = {"cloud_config": {"hostname": f"x{i}"}}
        parts = {"parts": [{"config": {"get_resource": f"c{i}"}}]}
        server = {
            "flavor": f"f{i}",
            "image": f"i{i + edited}",
            "security_groups": [f"g{i}"],
            "networks": [{"subnet": {"get_resource": "s"}}],
            "user_data_format": "RAW",
            "user_data": {"get_resource": f"m{i}"},
        }
        resources[f"c{i}"] = {"type": "OS::Heat::CloudConfig", "properties": config}
        resources[f"m{i}"] = {"type": "OS::Heat::MultipartMime", "properties": parts}
        resources[f"x{i}"] = {"type": "OS::Nova::Server", "properties": server}
    outputs = {f"o{i}": {"value": {"get_attr": [f"x{i}", "name"]}} for i in range(size // 3)}
    template = {"heat_template_version": "2018-08-31", "resources": resources, "outputs": outputs}
    return json.dumps(template, indent=1)


def lookups(size: int, edited: bool) -> str:
    """HCL as people write it: each server has named values, a look-up and a second interface."""
    return "".join(
        f'locals {{\n  name{i} = "x{i}-{int(edited)}"\n}}\n'
        f'data "openstack_networking_network_v2" "n{i}" {{\n  name = "n{i}"\n}}\n'
        f'resource "openstack_compute_instance_v2" "x{i}" {{\n'
        f'  name = local.name{i}\n  flavor_name = "f{i}"\n  image_name = "i{i}"\n'
        f'  security_groups = ["g{i}"]\n  network {{\n    name = "m{i}"\n  }}\n}}\n'
        f'resource "openstack_compute_interface_attach_v2" "x{i}" {{\n'
        f"  instance_id = openstack_compute_instance_v2.x{i}.id\n"
        f"  network_id = data.openstack_networking_network_v2.n{i}.id\n}}\n"
        for i in range(size // 3)
    )


def repeats(size: int, edited: bool) -> str:
    """Many small ones, which a conversion to HOT writes out."""
    return "".join(
        f'resource "openstack_blockstorage_volume_v3" "v{i}" {{\n'
        f"  for_each = {{ a = 1, b = 2, c = {3 + edited} }}\n  size = each.value\n}}\n"
        for i in range(size // 3)
    )


DRAWN: dict[str, Callable[[Sketch, int], None]] = {
    draw.__name__.replace("_", "-"): draw
    for draw in (
        *(rules, rules_and_servers, half_fixed, each, ring),
        *(modules, subnets, members, parameters, waiting),
        *(chain, routes, routers, floating, attachments, listeners, groups, uses),
    )
}
SOURCES: dict[str, tuple[str, Callable[[int, bool], str]]] = {
    "for-each": ("main.tf", for_each),
    "lookups": ("main.tf", lookups),
    "repeats": ("main.tf", repeats),
    "scripts": ("main.yaml", scripts),
}
SHAPES = [*DRAWN, *SOURCES]


def write(shape: str, size: int, folder: Path, edited: bool = False) -> Path:
    """Gives what Hearth takes as its input."""
    folder.mkdir(parents=True, exist_ok=True)
    if shape in SOURCES:
        name, text = SOURCES[shape]
        (folder / name).write_text(text(size, edited))
        return folder if name == "main.tf" else folder / name
    sketch = Sketch(edited)
    DRAWN[shape](sketch, size)
    (folder / "main.hearth").write_text(sketch.text())
    return folder / "main.hearth"


if __name__ == "__main__":
    if len(sys.argv) < 4 or sys.argv[1] not in SHAPES:
        sys.exit(f"{__doc__}\nThe shapes are {', '.join(SHAPES)}.")
    print(write(sys.argv[1], int(sys.argv[2]), Path(sys.argv[3]), len(sys.argv) > 4))
