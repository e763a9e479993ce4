"""Seeded designs of routers, groups and servers, whose reachability is worth asking about."""

from typing import Any

from cloud import Object
from generatedsource import Chance

TRAFFIC = ("22", "80", "53/udp", "icmp")
# “The internet” means some public address, so there is one in each range that a rule may name.
OUTSIDERS = ("192.0.2.7", "198.51.100.7", "203.0.113.1")
SERVICES: list[Object] = [
    {"protocol": "tcp", "port_min": 22},
    {"protocol": "tcp", "port_min": 80},
    {"protocol": "tcp", "port_min": 20, "port_max": 79},
    {"protocol": "tcp"},
    {"protocol": "udp", "port_min": 53},
    {"protocol": "icmp"},
    {"protocol": "icmp", "port_min": 3},
    {},
    {},
]


class ReachDesign:
    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self._resources: list[Object] = []
        self.servers: dict[str, list[str]] = {}  # With the names of their ports.
        self.floating: dict[str, str] = {}  # The port of each floating IP.
        self._public = self._add("external_network", "public", name="public")
        self._networks: dict[int, str] = {}
        self._routers: dict[int, Object] = {}  # By the number of a subnet that they serve.
        self._add_subnets()
        self._add_routers()
        self._groups = [self._add("security_group", f"g{number}") for number in range(3)]
        for group in self._groups:
            self._add_rules(group)
        for number in range(4):
            self._add_server(f"vm{number}")

    def document(self) -> Object:
        return {"hearth": 4, "name": "reach", "resources": self._resources}

    def _add(self, kind: str, label: str, /, **properties: Any) -> str:
        self._resources.append({"kind": kind, "name": label, "properties": properties})
        return f"${{{kind}.{label}}}"

    def _last(self) -> Object:
        properties: Object = self._resources[-1]["properties"]
        return properties

    def _add_subnets(self) -> None:
        self._subnets: dict[int, Object] = {}
        for number in range(self._chance.randint(2, 3)):
            shares = number > 0 and self._chance.happens(0.2)
            network = self._networks[0] if shares else self._add("network", f"n{number}")
            self._networks[number] = network
            self._add("subnet", f"s{number}", network=network, cidr=f"10.9.{number}.0/24")
            self._subnets[number] = self._last()

    def _add_routers(self) -> None:
        chance = self._chance
        routers = []
        for number in range(chance.randint(1, 2)):
            link = self._add("router", f"r{number}")
            if chance.happens(0.8):
                self._last()["external_network"] = self._public
                self._last().update({"snat": False} if chance.happens(0.15) else {})
            routers.append((link, self._last()))
        for number, subnet in self._subnets.items():
            if chance.happens(0.85):
                link, self._routers[number] = routers[min(number, len(routers) - 1)]
                self._add(
                    "router_interface", f"i{number}", router=link, subnet=f"${{subnet.s{number}}}"
                )
            elif chance.happens(0.5):
                subnet["no_gateway"] = True
        if len(routers) < 2 or not {0, 1} <= self._routers.keys() or chance.happens(0.3):
            return
        # The second router is on the first one's subnet too.
        port = self._add(
            "port", "transit", subnet="${subnet.s0}", address="10.9.0.250", port_security=False
        )
        self._add("router_interface", "transit", router=routers[1][0], port=port)
        route = [{"destination": "10.9.1.0/24", "nexthop": "10.9.0.250"}]
        if chance.happens(0.6):
            routers[0][1]["routes"] = route
        elif chance.happens(0.6):
            self._subnets[0]["host_routes"] = route

    def _add_rules(self, group: str) -> None:
        chance = self._chance
        directions = ["ingress"] * chance.randint(1, 3) + ["egress"] * chance.one_of(0, 0, 0, 1, 2)
        for direction in directions:
            number = chance.choice(list(self._subnets))
            remote = chance.one_of(
                *({}, {}, {}),
                *({"remote_group": each} for each in self._groups),
                {"remote_cidr": f"10.9.{number}.0/24"},
                {"remote_cidr": f"10.9.{number}.128/25"},
                {"remote_cidr": chance.one_of("10.0.0.0/8", "198.51.100.0/24", "203.0.113.0/24")},
            )
            rule = {"group": group, "direction": direction, **chance.choice(SERVICES), **remote}
            self._add("security_group_rule", f"rule{len(self._resources)}", **rule)

    def _add_server(self, name: str) -> None:
        chance = self._chance
        numbers = chance.sample(list(self._subnets), chance.one_of(1, 1, 2))
        self.servers[name], ports = [], []
        for number in {self._networks[each]: each for each in numbers}.values():
            label = f"{name}_s{number}"
            ports.append(self._add("port", label, subnet=f"${{subnet.s{number}}}"))
            self.servers[name].append(label)
            if chance.happens(0.1):
                self._last()["port_security"] = False
            elif chance.happens(0.9):
                self._last()["security_groups"] = chance.sample(self._groups, chance.randint(1, 2))
            if chance.happens(0.4):
                host = chance.one_of(20, 200) + len(self.servers)
                self._last()["address"] = f"10.9.{number}.{host}"
            if "external_network" in self._routers.get(number, {}) and chance.happens(0.5):
                address = self._add("floating_ip", f"{label}_ip", external_network=self._public)
                self._add("floating_ip_association", label, floating_ip=address, port=ports[-1])
                self.floating[f"{label}_ip"] = label
        self._add("server", name, flavor="m1.tiny", image="cirros", ports=ports)
