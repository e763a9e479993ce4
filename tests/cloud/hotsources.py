"""Small random sources of HOT, in the idioms of real projects."""

from collections.abc import Callable
from typing import Any, NamedTuple

from generatedsource import PORT_WORD, SCRIPTS, Chance, Existing, GeneratedSource
from hottemplate import HotTemplate

Properties = dict[str, Any]


class Network(NamedTuple):
    """Values of the root. `prefix` has three parts of an address, if ports may choose one."""

    network: Any
    subnet: Any
    is_new: bool = False
    prefix: Any = None


class Generator:
    def __init__(self, chance: Chance, existing: Existing) -> None:
        self.chance, self.existing = chance, existing
        self.source = GeneratedSource("hot")
        self.root = HotTemplate(chance, self.source)

    def run(self) -> GeneratedSource:
        chance, root = self.chance, self.root
        base = root.child("base") if chance.happens(0.25) else root
        network = self.network(base) if chance.happens(0.4) else self.existing_network()
        groups = [self.group(base)] if chance.happens(0.45) else []
        if chance.happens(0.3):
            known = chance.one_of("existing-group", "default", self.existing.group)
            groups.append(root.value(known, known))
        if base is not root and (network.is_new or base.arguments or groups):
            root.resource(base.finish(), "base", base.arguments)
        way = chance.random()
        if way < 0.4:
            self.nested_members(network, groups)
        elif way < 0.55:
            self.plain_group(network, groups)
        else:
            self.members(root, network, groups, "")
        root.finish()
        return self.source

    def optional(self, probability: float, **properties: Callable[[], Any]) -> Properties:
        return {name: properties[name]() for name in self.chance.some_of(probability, *properties)}

    def existing_network(self) -> Network:
        handles = self.chance.one_of(self.existing[:2], ("existing-network", "existing-subnet"))
        return Network(*(self.root.value(each, each) for each in handles))

    def network(self, t: HotTemplate) -> Network:
        chance = self.chance
        network = t.resource(
            "OS::Neutron::Net",
            "net",
            {"name": t.name("net")}
            | self.optional(
                0.2,
                admin_state_up=lambda: chance.one_of(True, "True"),
                tags=lambda: t.value(["a", "b"], ["c"]),
                value_specs=lambda: {"mtu": t.value(1400, 1300)},
            ),
        )
        prefix = t.value("10.1.0", "10.2.7")

        def host(end: object) -> Any:
            return t.text(f"$prefix.{end}", prefix=prefix)

        has_pool, has_gateway = chance.happens(0.5), chance.happens(0.8)
        subnet = t.resource(
            "OS::Neutron::Subnet",
            "subnet",
            {
                "name": t.name("subnet"),
                chance.one_of("network", "network_id"): network,
                "cidr": host("0/24"),
            }
            | ({"allocation_pools": [{"start": host(10), "end": host(99)}]} if has_pool else {})
            | ({} if has_gateway else {"gateway_ip": chance.one_of("", None)})
            | self.optional(0.4 * (has_gateway and has_pool), gateway_ip=lambda: host(254))
            | self.optional(
                0.3,
                enable_dhcp=lambda: t.value(*chance.one_of((True, False), ("False", "true"))),
                dns_nameservers=lambda: t.value(["192.0.2.53", "192.0.2.5"], []),
                host_routes=lambda: [{"destination": "198.51.100.0/24", "nexthop": host(3)}],
            ),
        )
        if has_pool:
            self.source.reserve("10.1.0", "10.2.7")
        if has_gateway and chance.happens(0.25):
            gateway = self.optional(
                0.6, external_gateway_info=lambda: {"network": t.value("public", "public")}
            )
            router = t.resource("OS::Neutron::Router", "router", {"name": t.name("edge")} | gateway)
            t.resource("OS::Neutron::RouterInterface", "link", {"router": router, "subnet": subnet})
        exported = t.exported(prefix) if has_pool else None
        return Network(t.exported(network), t.exported(subnet), True, exported)

    def group(self, t: HotTemplate) -> Any:
        chance = self.chance

        def ports(port: Any) -> Properties:
            return {"port_range_min": port, "port_range_max": port} | self.optional(
                0.6,
                protocol=lambda: t.value("tcp", "udp"),
                remote_ip_prefix=lambda: t.value("0.0.0.0/0", "10.0.0.0/8"),
            )

        def tcp(port: Any) -> Properties:
            return {"protocol": "tcp"} | ports(port)

        def listed() -> list[Properties]:
            makers: list[Callable[[], Properties]] = [
                lambda: tcp(t.value(22, 2222)),
                lambda: {"protocol": "icmp"},
                lambda: {"remote_mode": "remote_group_id"},
                lambda: {"direction": "egress"} | tcp(t.value(443, 8443)),
                lambda: {"ethertype": "IPv6", "protocol": "udp", "remote_ip_prefix": "::/0"},
            ]
            return [make() for make in chance.sample(makers, chance.randint(0, 3))]

        def repeated() -> Any:
            numbers = t.value(["80", "8080"], ["81"])
            return {"repeat": {"for_each": {"<%port%>": numbers}, "template": tcp("<%port%>")}}

        rules = chance.made_by(
            listed,
            listed,
            repeated,
            lambda: t.value([{"protocol": "icmp"}], [{"protocol": "udp", "direction": "egress"}]),
            lambda: {"if": [t.condition(chance.happens(0.5)), listed(), []]},
        )
        group = t.resource(
            "OS::Neutron::SecurityGroup",
            "group",
            {"name": t.name("group"), "rules": rules}
            | self.optional(0.4, description=lambda: t.value("Web: 80", "")),
        )
        if chance.happens(0.3):
            rule = {"security_group": group} | ports(t.value(3306, 5432))
            rule |= self.optional(0.3, direction=lambda: "egress")
            beside = self.optional(0.4, condition=lambda: t.condition(chance.happens(0.5)))
            t.resource("OS::Neutron::SecurityGroupRule", "rule", rule, **beside)
        return t.exported(group)

    def add_group(self, definition: Properties, attributes: list[str], index: str) -> None:
        count = self.root.value(*self.chance.one_of((2, 1), (1, 2), (1, 0)))
        properties = {"count": count, "resource_def": definition}
        if index != "%index%":
            properties["index_var"] = index
        self.root.resource("OS::Heat::ResourceGroup", "members", properties)
        for name in attributes:
            self.root.output({"get_attr": ["members", name]})

    def nested_members(self, network: Network, groups: list[Any]) -> None:
        t = self.root.child("app")
        if self.chance.happens(0.5):
            names = self.members(t, network, groups, "")
            self.root.resource(t.finish(), "app", t.arguments)
            for name in names:
                self.root.output({"get_attr": ["app", name]})
            return
        index = self.chance.one_of("%index%", "%index%", "@n@")
        names = self.members(t, network._replace(prefix=None), groups, t.given(f"-{index}"))
        self.add_group({"type": t.finish(), "properties": t.arguments}, names, index)

    def plain_group(self, network: Network, groups: list[Any]) -> None:
        t, network = self.root, network._replace(prefix=None)
        if self.chance.happens(0.5):
            properties = self.port(t, network, groups, "-%index%")
            definition = {"type": "OS::Neutron::Port", "properties": properties}
        else:
            properties = self.server(t, network, groups, "-%index%", None, is_alone=True)
            definition = {"type": "OS::Nova::Server", "properties": properties}
        self.add_group(definition, [self.chance.one_of("name", "refs")], "%index%")

    def members(
        self, t: HotTemplate, network: Network, groups: list[Any], suffix: Any
    ) -> list[str]:
        """A server, a port or a volume. Gives the names of the outputs."""
        chance = self.chance
        beside = self.optional(0.15, condition=lambda: t.condition(chance.happens(0.7)))
        after = {"depends_on": "subnet"} if network.subnet == {"get_resource": "subnet"} else {}
        after = after if t is self.root else {}
        has_server = chance.happens(0.6)
        shown: list[Any] = []
        port = None
        if not has_server or chance.happens(0.4):
            properties = self.port(t, network, groups, suffix)
            port = t.resource("OS::Neutron::Port", "port", properties, **beside)
            paths = (["name"], ["fixed_ips", 0, "ip_address"], ["mac_address"])
            shown += [port, *({"get_attr": ["port", *path]} for path in paths)]
        if has_server:
            properties = self.server(t, network, groups, suffix, port)
            server = t.resource("OS::Nova::Server", "server", properties, **beside, **after)
            address = {"get_attr": ["server", "first_address"]}
            shown += [server, {"get_attr": ["server", "name"]}]
            shown += [t.text("http://$host/", host=address)] * (len(properties["networks"]) == 1)
        if chance.happens(0.15):
            volume = self.volume(t, "data", suffix, {})
            if has_server and chance.happens(0.5):
                ends = {"instance_uuid": server, "volume_id": volume}
                t.resource("OS::Cinder::VolumeAttachment", "attachment", ends, **beside)
        if port and not network.is_new and chance.happens(0.25):
            pool = {"floating_network": t.value("public", "public")}
            if chance.happens(0.5):
                t.resource("OS::Neutron::FloatingIP", "ip", pool | {"port_id": port}, **beside)
            else:
                made = t.resource("OS::Neutron::FloatingIP", "ip", pool)
                ends = {"floatingip_id": made, "port_id": port}
                t.resource("OS::Neutron::FloatingIPAssociation", "association", ends, **beside)
            shown += [{"get_attr": ["ip", "floating_ip_address"]}]
        return [t.output(each, **beside) for each in chance.sample(shown, 2)]

    def address(self, t: HotTemplate, network: Network, host: int) -> Any:
        if network.prefix is None or self.chance.happens(0.4):
            return None
        return t.text(f"$prefix.{host}", prefix=t.given(network.prefix))

    def groups(self, t: HotTemplate, groups: list[Any]) -> Any:
        if self.chance.happens(0.25):
            other = self.chance.one_of([], ["default", "existing-group"])
            return t.value(["existing-group"], other)
        if self.chance.happens(0.3):
            return t.given(groups, "comma_delimited_list")
        return [t.given(each) for each in groups]

    def port(self, t: HotTemplate, network: Network, groups: list[Any], suffix: Any) -> Properties:
        chance = self.chance
        port = {"name": t.name(PORT_WORD, suffix), "network": t.given(network.network)}
        address = self.address(t, network, 201)
        if address or chance.happens(0.6):
            entry = {chance.one_of("subnet", "subnet_id"): t.given(network.subnet)}
            port["fixed_ips"] = [entry | ({"ip_address": address} if address else {})]
        if chance.happens(0.1):
            return port | {"port_security_enabled": t.value(False, True)}
        return (
            port
            | self.optional(0.7, security_groups=lambda: self.groups(t, groups))
            | self.optional(
                0.2,
                allowed_address_pairs=lambda: chance.one_of(
                    [{"ip_address": t.value("192.0.2.0/24", "192.0.2.9")}],
                    t.value([{"ip_address": "192.0.2.1"}], []),
                ),
            )
        )

    def volume(self, t: HotTemplate, name: str, suffix: Any, more: Properties) -> Any:
        properties = {"name": t.name(name, suffix), "size": t.value(1, 2)} | more
        properties |= self.optional(0.3, metadata=lambda: t.value({"tier": "a"}, {"n": "1"}))
        return t.resource("OS::Cinder::Volume", name, properties)

    def server(
        self,
        t: HotTemplate,
        network: Network,
        groups: list[Any],
        suffix: Any,
        port: Any,
        is_alone: bool = False,
    ) -> Properties:
        chance = self.chance
        interface = {"port": port}
        if not port:
            address = self.address(t, network, 221)
            interface = {"network": t.given(network.network)}
            interface |= {"fixed_ip": address} if address else {}
            interface |= self.optional(
                1 if network.is_new and t is self.root else 0.3,
                subnet=lambda: t.given(network.subnet),
            )
        interfaces = [interface]
        if network.is_new and chance.happens(0.2):
            interfaces.insert(chance.randint(0, 1), {"network": "existing-network"})
        return (
            {
                "name": t.name("app", suffix),
                "flavor": t.value("m1.tiny", "m1.small"),
                "networks": interfaces,
            }
            | self.disks(t, suffix, is_alone)
            | self.optional(0.7 * (not port), security_groups=lambda: self.groups(t, groups))
            | self.optional(
                0.25,
                key_name=lambda: t.value("mykey", ""),
                config_drive=lambda: t.value(True, False),
                availability_zone=lambda: "nova",
                tags=lambda: t.value(["web"], ["a", "b"]),
                metadata=lambda: chance.one_of(
                    t.value({"role": "web"}, {"role": "db", "n": "2"}),
                    {"size": t.value(1, 20), "on": t.value(True, False)},
                    {"list": t.value(["a", "b"], []), "map": {"k": "é"}},
                    {"map_merge": [t.value({"a": "1"}, {"b": 2}), {"a": "own"}]},
                ),
            )
            | self.optional(0.65, user_data=lambda: self.user_data(t, suffix))
            | {"user_data_format": "RAW"}
        )

    def disks(self, t: HotTemplate, suffix: Any, is_alone: bool) -> Properties:
        ids = self.existing.images
        image = t.value(
            *self.chance.one_of(("cirros", "debian-12"), (ids["cirros"], ids["debian-12"]))
        )
        way = self.chance.randrange(8 if is_alone else 11)
        if way < 7:
            return {"image": image}
        if way == 7:
            disk = {"image": image, "volume_size": t.value(1, 2), "delete_on_termination": True}
            return {"block_device_mapping_v2": [disk]}
        if way == 8:
            disk = {"volume_id": self.volume(t, "second", suffix, {}), "boot_index": -1}
            return {"image": image, "block_device_mapping_v2": [disk]}
        disk = {"volume_id": self.volume(t, "boot", suffix, {"image": image})}
        if way == 9:
            return {"block_device_mapping": [disk | {"device_name": "vda"}]}
        return {"block_device_mapping_v2": [disk]}

    def user_data(self, t: HotTemplate, suffix: Any) -> Any:
        script = self.chance.choice(SCRIPTS)
        word = self.chance.made_by(
            lambda: t.value("one", "it's two"),
            lambda: t.value(8080, 1),
            lambda: t.value(True, False),
            lambda: t.value(["a", "b"], []),
            lambda: {"list_join": [" ", t.value(["a", "b"], ["c"])]},
            lambda: suffix,
        )

        def filled(template: Any) -> Any:
            return {"str_replace": {"template": template, "params": {"WORD": word}}}

        def parts() -> Any:
            config = {"cloud_config": {"hostname": t.value("web", "db"), "packages": ["git"]}}
            both = [
                t.resource("OS::Heat::CloudConfig", "settings", config),
                t.resource("OS::Heat::SoftwareConfig", "script", {"config": t.file(SCRIPTS[0])}),
            ]
            listed = {"parts": [{"config": each} for each in both]}
            return t.resource("OS::Heat::MultipartMime", "parts", listed)

        return self.chance.made_by(
            lambda: t.value(script, SCRIPTS[0] + "exit\n"),
            lambda: t.file(script),
            lambda: filled(script),
            lambda: filled(t.file(script)),
            parts,
        )


def hot_source(chance: Chance, existing: Existing) -> GeneratedSource:
    return Generator(chance, existing).run()
