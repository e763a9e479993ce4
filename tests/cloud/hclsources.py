"""Small random sources of HCL, in the idioms of real projects."""

from collections.abc import Callable
from typing import NamedTuple

from generatedsource import PORT_WORD, SCRIPTS, Chance, Existing, GeneratedSource
from hclmodule import HclModule, block, literal

TINY = 'name = "m1.tiny"'


class Network(NamedTuple):
    """Each is code of the root. `prefix` has three parts of an address, if ports may choose one."""

    id: str
    name: str
    subnet: str
    prefix: str = ""


class Group(NamedTuple):
    id: str
    name: str


class Repeat(NamedTuple):
    line: str = ""
    suffix: str = ""
    member: str = ""
    number: str = "0"


class Generator:
    def __init__(self, chance: Chance, existing: Existing) -> None:
        self.chance, self.existing = chance, existing
        self.source = GeneratedSource("hcl")
        self.root = HclModule(chance, self.source)

    def run(self) -> GeneratedSource:
        chance, root = self.chance, self.root
        base = root.child("base") if chance.happens(0.25) else root
        network = self.network(base) if chance.happens(0.4) else self.existing_network(base)
        groups = [self.group(base)] if chance.happens(0.45) else []
        if chance.happens(0.3):
            groups.append(self.existing_group())
        if base is not root:
            base.finish()
        if chance.happens(0.35):
            self.module_of_members(network, groups)
        else:
            self.members(root, network, groups, "")
        root.finish()
        return self.source

    def optional(self, probability: float, **arguments: Callable[[], str]) -> list[str]:
        chosen = self.chance.some_of(probability, *arguments)
        return [f"{name} = {arguments[name]()}" for name in chosen]

    def existing_network(self, m: HclModule) -> Network:
        if self.chance.happens(0.5):
            ids = (self.root.value(each, each) for each in self.existing[:2])
            return Network(next(ids), '"existing-network"', next(ids))
        name = m.value("existing-network", "existing-network")
        network = m.data("networking_network_v2", f"name = {name}")
        subnet = m.data("networking_subnet_v2", 'name = "existing-subnet"')
        return Network(*map(m.exported, (f"{network}.id", f"{network}.name", f"{subnet}.id")))

    def network(self, m: HclModule) -> Network:
        chance = self.chance
        network = m.resource(
            "networking_network_v2",
            "main",
            f"name = {m.name('net')}",
            *self.optional(
                0.2,
                admin_state_up=lambda: chance.one_of("true", '"true"'),
                tags=lambda: m.value(["a", "b"], ["c"]),
                mtu=lambda: m.value(1400, 1300),
            ),
        )
        prefix = m.value("10.1.0", "10.2.7")
        cidr = f'"${{{prefix}}}.0/24"'

        def host(number: int) -> str:
            return chance.one_of(f'"${{{prefix}}}.{number}"', f"cidrhost({cidr}, {number})")

        has_pool, has_gateway = chance.happens(0.5), chance.happens(0.8)
        subnet = m.resource(
            "networking_subnet_v2",
            "main",
            f"name = {m.name('subnet')}",
            f"network_id = {network}.id",
            "cidr = " + chance.one_of(cidr, cidr, f'cidrsubnet("${{{prefix}}}.0/16", 8, 0)')
            if not has_pool
            else f"cidr = {cidr}",
            block("allocation_pool", f"start = {host(10)}", f"end = {host(99)}") * has_pool,
            "" if has_gateway else "no_gateway = true",
            *self.optional(0.4 * (has_gateway and has_pool), gateway_ip=lambda: host(254)),
            *self.optional(
                0.35,
                ip_version=lambda: "4",
                enable_dhcp=lambda: m.value(True, False),
                dns_nameservers=lambda: m.value(["192.0.2.53", "192.0.2.5"], []),
            ),
        )
        if has_pool:
            self.source.reserve("10.1.0", "10.2.7")
        if has_gateway and chance.happens(0.25):
            self.router(m, subnet)
        # Through the subnet, as nothing else makes a server wait for that.
        codes = (f"{subnet}.network_id", "", f"{subnet}.id", prefix * has_pool)
        return Network(*(code and m.exported(code) for code in codes))

    def router(self, m: HclModule, subnet: str) -> None:
        public = m.data("networking_network_v2", f"name = {m.value('public', 'public')}")
        router = m.resource(
            "networking_router_v2",
            "edge",
            f"name = {m.name('router')}",
            *self.optional(0.6, external_network_id=lambda: f"{public}.id"),
        )
        lines = (f"router_id = {router}.id", f"subnet_id = {subnet}.id")
        m.resource("networking_router_interface_v2", "edge", *lines)

    def existing_group(self) -> Group:
        if self.chance.happens(0.5):
            return Group(literal(self.existing.group), '"existing-group"')
        name = self.chance.one_of("existing-group", "default")
        found = self.root.data("networking_secgroup_v2", f"name = {self.root.value(name, name)}")
        return Group(f"{found}.id", f"{found}.name")

    def group(self, m: HclModule) -> Group:
        chance = self.chance
        is_closed = chance.happens(0.2)
        group = m.resource(
            "networking_secgroup_v2",
            "web",
            f"name = {m.name('group')}",
            "delete_default_rules = true" * is_closed,
            *self.optional(0.4, description=lambda: m.value("Web: 80", "")),
        )

        def rule(name: str, *lines: str, direction: str = "ingress") -> None:
            own = (f"security_group_id = {group}.id", f'direction = "{direction}"')
            m.resource("networking_secgroup_rule_v2", name, *lines, *own, 'ethertype = "IPv4"')

        def ports(code: str, protocol: str = '"tcp"') -> list[str]:
            return [f"port_range_{end} = {code}" for end in ("min", "max")] + [
                f"protocol = {protocol}",
                *self.optional(0.6, remote_ip_prefix=lambda: m.value("0.0.0.0/0", "10.0.0.0/8")),
            ]

        if is_closed or chance.happens(0.15):
            rule("out", *ports(m.value(443, 8443)), direction="egress")
        for kind in chance.sample(range(6), chance.randint(1, 2)):
            if kind == 0:
                rule("ssh", *ports(m.value(22, 2222), m.value("tcp", "udp")))
            elif kind == 1:
                listed = m.value([80, 8080], [81])
                rule("listed", f"count = length({listed})", *ports(f"{listed}[count.index]"))
            elif kind == 2:
                keys = f"toset({m.value(['25', '110'], [])})"
                rule("keyed", f"for_each = {keys}", *ports(chance.one_of("each.key", "each.value")))
            elif kind == 3:
                dns = {"port": 53, "protocol": "udp"}
                rules = m.value({"dns": dns}, {"dns": dns | {"port": 5353}})
                rule("map", f"for_each = {rules}", *ports("each.value.port", "each.value.protocol"))
            elif kind == 4:
                rule("ping", f"count = {m.value(True, False)} ? 1 : 0", 'protocol = "icmp"')
            else:
                rule("peers", f"remote_group_id = {group}.id")
        return Group(m.exported(f"{group}.id"), m.exported(f"{group}.name"))

    def repeat(self, m: HclModule) -> Repeat:
        kind = self.chance.randrange(5)
        if kind < 2:
            number = self.chance.one_of("count.index", "count.index + 1")
            count = m.value(*self.chance.one_of((2, 1), (1, 2), (1, 0)))
            return Repeat(f"count = {count}", f"-${{{number}}}", "[count.index]", "count.index")
        if kind == 2:
            flag = m.value(*self.chance.one_of((True, False), (False, True)))
            return Repeat(f"count = {flag} ? 1 : 0", "", "[0]")
        if kind == 3:
            keys = m.value(["b"], ["a", "c"])
            return Repeat(f"for_each = toset({keys})", "-${each.key}", "[each.key]", "")
        sizes = m.value({"x": 1, "y": 2}, {"z": 3})
        return Repeat(f"for_each = {sizes}", "-${each.key}", "[each.key]", "each.value")

    def module_of_members(self, network: Network, groups: list[Group]) -> None:
        m = self.root.child("app")
        repeat = self.repeat(self.root) if self.chance.happens(0.4) else Repeat()
        suffix = "${" + m.given(f'"{repeat.suffix}"') + "}" if repeat.line else ""
        names = self.members(m, network._replace(prefix="") if suffix else network, groups, suffix)
        m.finish(repeat.line)
        for name in names:
            each = f"[for each in module.app : each.{name}]"
            self.root.output(each if repeat.line else f"module.app.{name}")

    def members(self, m: HclModule, network: Network, groups: list[Group], tail: str) -> list[str]:
        """Servers, ports or volumes. Gives the names of the outputs."""
        chance = self.chance
        repeat = self.repeat(m) if not tail and chance.happens(0.45) else Repeat()
        repeat = repeat._replace(suffix=repeat.suffix + tail)
        shown: list[tuple[str, str]] = []
        has_server = chance.happens(0.6)
        port = ""
        if not has_server or chance.happens(0.4):
            port = self.port(m, repeat, network, groups)
            shown += [(port, "id"), (port, "all_fixed_ips[0]"), (port, "name")]
        if has_server:
            server = self.server(m, repeat, network, groups, port)
            shown += [(server, each) for each in ("name", "id", "network[0].fixed_ip_v4")]
        if chance.happens(0.15):
            volume = self.volume(m, repeat, "data")
            shown += [(volume, "size")]
            if has_server and chance.happens(0.5):
                lines = (f"instance_id = {server}", f"volume_id = {volume}")
                ends = (f"{line}{repeat.member}.id" for line in lines)
                m.resource("compute_volume_attach_v2", "data", repeat.line, *ends)
        if network.name and port and chance.happens(0.25):
            shown += [(self.floating_ip(m, repeat, f"{port}{repeat.member}.id"), "address")]
        return [m.output(self.attribute(repeat, *each)) for each in chance.sample(shown, 2)]

    def floating_ip(self, m: HclModule, repeat: Repeat, port: str) -> str:
        lines = [repeat.line, f"pool = {m.value('public', 'public')}"]
        if self.chance.happens(0.4):
            return m.resource("networking_floatingip_v2", "main", *lines, f"port_id = {port}")
        made = m.resource("networking_floatingip_v2", "main", *lines)
        ends = (f"floating_ip = {made}{repeat.member}.address", f"port_id = {port}")
        m.resource("networking_floatingip_associate_v2", "main", repeat.line, *ends)
        return made

    def attribute(self, repeat: Repeat, resource: str, path: str) -> str:
        if not repeat.line:
            return f"{resource}.{path}"
        if repeat.line.startswith("for_each"):
            return self.chance.one_of(
                f"{{ for key, each in {resource} : key => each.{path} }}",
                f"values({resource})[*].{path}",
            )
        return self.chance.one_of(
            f"{resource}[*].{path}",
            f"[for each in {resource} : each.{path}]",
            f'join(",", {resource}[*].{path})',
        )

    def address(self, m: HclModule, repeat: Repeat, network: Network, first: int) -> str:
        if not (network.prefix and repeat.number and self.chance.happens(0.6)):
            return ""
        prefix, host = m.given(network.prefix), f"{first} + {repeat.number}"
        return self.chance.one_of(
            f'"${{{prefix}}}.${{{host}}}"', f'cidrhost("${{{prefix}}}.0/24", {host})'
        )

    def port(self, m: HclModule, repeat: Repeat, network: Network, groups: list[Group]) -> str:
        chance = self.chance
        ids = "security_group_ids = [" + ", ".join(m.given(each.id) for each in groups) + "]"
        way = chance.choice(["", "none", "open", *["listed", "listed", "added"] * bool(groups)])
        address = self.address(m, repeat, network, 200)
        port = m.resource(
            "networking_port_v2",
            "main",
            repeat.line,
            f"name = {m.name(PORT_WORD + repeat.suffix)}",
            f"network_id = {m.given(network.id)}",
            block(
                "fixed_ip",
                f"subnet_id = {m.given(network.subnet)}",
                address and f"ip_address = {address}",
            )
            if address or chance.happens(0.6)
            else "",
            {
                "listed": ids,
                "none": f"no_security_groups = {m.value(True, False)}",
                "open": "port_security_enabled = false",
            }.get(way, ""),
            self.address_pairs(m) if way != "open" and chance.happens(0.25) else "",
        )
        if way == "added":
            m.resource(
                "networking_port_secgroup_associate_v2",
                "main",
                repeat.line,
                f"port_id = {port}{repeat.member}.id",
                ids,
                *self.optional(0.5, enforce=lambda: m.value(True, False)),
            )
        return port

    def address_pairs(self, m: HclModule) -> str:
        if self.chance.happens(0.5):
            address = m.value("192.0.2.0/24", "192.0.2.9")
            return block("allowed_address_pairs", f"ip_address = {address}")
        return block(
            'dynamic "allowed_address_pairs"',
            f"for_each = {m.value(['192.0.2.1', '192.0.2.2'], [])}",
            block("content", "ip_address = allowed_address_pairs.value"),
        )

    def volume(self, m: HclModule, repeat: Repeat, name: str, *lines: str) -> str:
        return m.resource(
            "blockstorage_volume_v3",
            name,
            repeat.line,
            f"name = {m.name(name + repeat.suffix)}",
            f"size = {m.value(1, 2)}",
            *lines,
            *self.optional(0.3, metadata=lambda: m.value({"tier": "a"}, {"n": "1"})),
        )

    def server(
        self, m: HclModule, repeat: Repeat, network: Network, groups: list[Group], port: str
    ) -> str:
        chance = self.chance
        if port:
            interface = [f"port = {port}{repeat.member}.id"]
        elif network.name and chance.happens(0.5):
            interface = [f"name = {m.given(network.name)}"]
        else:
            address = self.address(m, repeat, network, 220)
            interface = [f"uuid = {m.given(network.id)}", address and f"fixed_ip_v4 = {address}"]
        interfaces = [block("network", *interface)]
        if not network.name and chance.happens(0.2):
            interfaces.insert(chance.randint(0, 1), block("network", 'name = "existing-network"'))
        names = ", ".join(m.given(each.name) for each in groups)
        return m.resource(
            "compute_instance_v2",
            "app",
            repeat.line,
            f"name = {m.name('app' + repeat.suffix)}",
            chance.made_by(
                lambda: f"flavor_name = {m.value('m1.tiny', 'm1.small')}",
                lambda: f"flavor_id = {m.value('1', '2')}",
                lambda: f"flavor_id = {m.data('compute_flavor_v2', TINY)}.id",
            ),
            *self.disks(m, repeat),
            *interfaces,
            f"security_groups = [{names}]"
            if groups and chance.happens(0.4 if port else 0.9)
            else "",
            *self.optional(0.6, user_data=lambda: self.user_data(m, repeat)),
            *self.optional(
                0.25,
                key_pair=lambda: m.value("mykey", ""),
                config_drive=lambda: m.value(True, False),
                availability_zone=lambda: '"nova"',
                tags=lambda: m.value(["web"], ["a", "b"]),
                metadata=lambda: chance.one_of(
                    m.value({"role": "web"}, {"role": "db", "n": "2"}),
                    f"{{ size = {m.value(1, 20)}, on = {m.value(True, False)} }}",
                    f'merge({m.value({"a": "1"}, {"b": "2"})}, {{ a = "own" }})',
                ),
            ),
        )

    def disks(self, m: HclModule, repeat: Repeat) -> list[str]:
        images = self.existing.images
        name = m.value("cirros", "debian-12")
        way = self.chance.randrange(10)
        if way < 4:
            return [f"image_name = {name}"]
        image = (
            m.value(images["cirros"], images["debian-12"])
            if self.chance.happens(0.5)
            else m.data("images_image_v2", f"name = {name}", "most_recent = true") + ".id"
        )

        def device(source: str, destination: str, index: int, *lines: str) -> str:
            types = (f'source_type = "{source}"', f'destination_type = "{destination}"')
            return block("block_device", *types, f"boot_index = {index}", *lines)

        gone = "delete_on_termination = true"
        if way < 7:
            return [f"image_id = {image}"]
        if way == 7:
            size = f"volume_size = {m.value(1, 2)}"
            return [device("image", "volume", 0, f"uuid = {image}", size, gone)]
        if way == 8:
            volume = self.volume(m, repeat, "boot", f"image_id = {image}")
            return [device("volume", "volume", 0, f"uuid = {volume}{repeat.member}.id")]
        volume = self.volume(m, repeat, "second")
        return [
            f"image_id = {image}",
            device("image", "local", 0, f"uuid = {image}", gone),
            device("volume", "volume", -1, f"uuid = {volume}{repeat.member}.id"),
        ]

    def user_data(self, m: HclModule, repeat: Repeat) -> str:
        script = self.chance.choice(SCRIPTS)
        word = self.chance.made_by(
            lambda: m.value("one", "it's two"),
            lambda: m.value(8080, 1),
            lambda: m.value(True, False),
            lambda: f'join(" ", {m.value(["a", "b"], [])})',
            lambda: f'"node{repeat.suffix}"',
        )
        filled = script.replace("WORD", f"${{{word}}}").rstrip("\n")
        template = script.replace("WORD", "${word}%{ if word != 1 } more%{ endif }")
        indented = "".join(f"    {line}\n" for line in filled.splitlines())
        code: str = self.chance.made_by(
            lambda: m.value(script, SCRIPTS[0] + "exit\n"),
            lambda: f"<<EOT\n{filled}\nEOT",
            lambda: f"<<-EOT\n{indented}  EOT",
            lambda: f"file({m.file(script)})",
            lambda: f"filebase64({m.file(script)})",
            lambda: f"base64encode({m.value(script, SCRIPTS[1])})",
            lambda: f"templatefile({m.file(template)}, {{ word = {word} }})",
            lambda: f"templatefile({m.file(script.replace('WORD', '${w}'))}, {{ w = {word} }})",
        )
        return code


def hcl_source(chance: Chance, existing: Existing) -> GeneratedSource:
    return Generator(chance, existing).run()
