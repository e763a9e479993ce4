"""Asks OVN's own tracer whether a connection works. No packet is sent."""

import re
from functools import cache
from ipaddress import ip_address, ip_network
from typing import NamedTuple

from cloud import Cloud, Object
from commands import CloudTestError, run

EXTERNAL = ip_network("203.0.113.0/24")
UPSTREAM, UPSTREAM_MAC = "203.0.113.1", "02:00:00:00:00:01"
GATEWAY = "network:router_gateway"

# A server's ports in their order, or an address outside the cloud.
Host = list[Object] | str


class Packet(NamedTuple):
    source: str
    destination: str
    traffic: str
    is_answer: bool = False

    def match(self) -> str:
        if self.traffic == "icmp":
            inner = f"icmp4.type=={0 if self.is_answer else 8}"
        else:
            port, _, protocol = self.traffic.partition("/")
            own, other = (port, "40000") if self.is_answer else ("40000", port)
            inner = f"{protocol or 'tcp'}.src=={own} && {protocol or 'tcp'}.dst=={other}"
        return f"ip4.src=={self.source} && ip4.dst=={self.destination} && ip.ttl==64 && {inner}"


class Arrival(NamedTuple):
    ports: frozenset[str]
    packet: Packet
    text: str = ""


@cache
def _traced(port: str, own_mac: str, next_mac: str, packet: Packet) -> Arrival:
    flow = f'inport=="{port}" && eth.src=={own_mac} && eth.dst=={next_mac} && {packet.match()}'
    # Each look-up in the connection tracker uses one of these up.
    states = ["--ct=est,rpl" if packet.is_answer else "--ct=new"] * 8
    text = run("ovn-trace", "--no-friendly-names", *states, flow)
    if "ingress(" not in text:
        raise CloudTestError(f"ovn-trace cannot read {flow}: {text}")
    # An ARP request or an ICMP error is traced too, and is another packet.
    text = re.split(r"^(?:arp|icmp4(?:_error)?|tcp_reset)$", text, flags=re.MULTILINE)[0]
    for end, address in re.findall(r"^ct_[sd]nat\w*\(ip4\.(src|dst)=([^)]+)", text, re.MULTILINE):
        packet = (
            packet._replace(source=address)
            if end == "src"
            else packet._replace(destination=address)
        )
    ports = re.findall(r'output to "([^"]+)", type "(?:localnet)?"', text)
    return Arrival(frozenset(ports), packet, text)


def addresses_of(port: Object) -> list[str]:
    return [each["ip_address"] for each in port["fixed_ips"]]


class Tracer:
    def __init__(self, admin: Cloud, objects: list[str]) -> None:
        def listed(name: str) -> list[Object]:
            found: list[Object] = admin.request("GET", "network", f"/{name}")[name]
            return found

        self.ports = listed("ports")
        self.floating_ips = listed("floatingips")
        self._subnets = {each["id"]: each for each in listed("subnets")}
        self._routers_ports = [
            each
            for each in self.ports
            if each["device_id"] in objects and each["device_owner"].startswith("network:router")
        ]
        gateways = {
            each["device_id"]: each
            for each in self._routers_ports
            if each["device_owner"] == GATEWAY
        }
        self._gateways = {addresses_of(each)[0]: each for each in gateways.values()}
        self._public = self._gateways | {
            each["floating_ip_address"]: gateways[each["router_id"]]
            for each in self.floating_ips
            if each["router_id"] in gateways
        }
        self._uplink = run(
            "ovn-nbctl", "--bare", "--columns=name", "find", "Logical_Switch_Port", "type=localnet"
        ).strip()
        self.record_neighbours()

    def record_neighbours(self) -> bool:
        """Routers learn these by ARP, which needs packets. Returns whether any was lacking.

        Neutron deletes those of a new floating IP, and may do so seconds after it has made it.
        """
        lacking = False
        run("ovn-nbctl", "--wait=sb", "sync")
        for port in self._routers_ports:
            others = [
                (address, each)
                for each in self._routers_ports
                if each["network_id"] == port["network_id"]
                for address in addresses_of(each)
            ]
            macs = {}
            if port["device_owner"] == GATEWAY:
                others += self._public.items()
                macs[UPSTREAM] = UPSTREAM_MAC
            macs |= {address: each["mac_address"] for address, each in others if each is not port}
            name = f"logical_port=lrp-{port['id']}"
            find = ("ovn-sbctl", "--bare", "--columns=datapath", "find", "Port_Binding", name)
            datapath = f"datapath={run(*find).strip()}"
            known = run("ovn-sbctl", "--bare", "--columns=ip", "find", "MAC_Binding", name).split()
            for address in macs.keys() - known:
                entry = (name, datapath, f'ip="{address}"', f'mac="{macs[address]}"')
                run("ovn-sbctl", "create", "MAC_Binding", *entry)
                lacking = True
        if lacking:
            _traced.cache_clear()
        return lacking

    def _route(self, ports: list[Object], destination: str) -> tuple[Object, str, str] | None:
        """A guest takes the longest prefix, and among equals its first port."""
        routes = []
        for port in ports:
            for fixed in port["fixed_ips"]:
                subnet = self._subnets[fixed["subnet_id"]]
                table = {"0.0.0.0/0": subnet["gateway_ip"], subnet["cidr"]: destination}
                table |= {each["destination"]: each["nexthop"] for each in subnet["host_routes"]}
                routes += [
                    (ip_network(prefix).prefixlen, (port, fixed["ip_address"], hop))
                    for prefix, hop in table.items()
                    if hop and ip_address(destination) in ip_network(prefix)
                ]
        return max(routes, key=lambda route: route[0])[1] if routes else None

    def _send(self, host: Host, packet: Packet) -> Arrival:
        """An empty source stands for the address of the port that the guest chooses."""
        if isinstance(host, str):
            if packet.destination not in self._public:
                return Arrival(frozenset(), packet)
            mac = self._public[packet.destination]["mac_address"]
            return _traced(self._uplink, UPSTREAM_MAC, mac, packet._replace(source=host))
        if route := self._route(host, packet.destination):
            port, address, hop = route
            for neighbour in self.ports:
                if neighbour["network_id"] == port["network_id"] and hop in addresses_of(neighbour):
                    sent = packet._replace(source=packet.source or address)
                    return _traced(port["id"], port["mac_address"], neighbour["mac_address"], sent)
        return Arrival(frozenset(), packet)

    def _reaches(self, arrival: Arrival, host: Host) -> bool:
        destination = arrival.packet.destination
        if isinstance(host, str):
            return self._uplink in arrival.ports and destination == host
        return any(
            port["id"] in arrival.ports and destination in addresses_of(port) for port in host
        )

    def connects(self, client: Host, server: Host, address: str, traffic: str) -> bool:
        """Whether a first packet to the address gets to the server, and the answer back."""
        there = self._send(client, Packet("", address, traffic))
        seen = there.packet.source
        if not self._reaches(there, server):
            return False
        if isinstance(server, str) and ip_address(seen) not in EXTERNAL:
            return False
        back = self._send(server, Packet(there.packet.destination, seen, traffic, is_answer=True))
        gateway = self._gateways.get(seen)
        route = None if isinstance(client, str) else self._route(client, address)
        if gateway and route and f'inport="lrp-{gateway["id"]}")' in back.text:
            # The tracer does not remember source NAT, so the answer is translated back here.
            answer = back.packet._replace(destination=route[1])
            back = _traced(self._uplink, UPSTREAM_MAC, gateway["mac_address"], answer)
        return self._reaches(back, client) and back.packet.source == address
