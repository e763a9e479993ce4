"""A deployment's objects in a form that does not depend on the project or on chance.

Every field that the APIs return is kept unless it is listed here, so a property that only
one exporter writes shows up without a change to the tests.
"""

import email
import json
import re
from collections.abc import Iterator
from typing import Any, cast

from cloud import Inventory, Object

# Identity, ownership and time.
BOOKKEEPING = {
    *("id", "project_id", "tenant_id", "user_id", "links", "revision_number"),
    *("created", "created_at", "updated", "updated_at"),
}
IGNORED = {
    # Compared as objects of their own.
    "security_groups": {"security_group_rules"},
    "policies": {"rules"},
    # Heat 19 cannot describe an inline rule.
    "security_group_rules": {"description"},
    # The provider copies a server's name into its description; Heat leaves that null.
    "servers": {"description", "hostId", "OS-SRV-USG:launched_at"},
    # It depends on whether the member came before the monitor.
    "members": {"operating_status"},
    # They count changes, or tell whether the last has reached the name servers.
    "zones": {"serial", "version", "status", "action"},
    "recordsets": {"version", "status", "action"},
    "secrets": {"creator_id"},
    # The back end makes them from ids.
    "shares": {"export_location", "export_locations"},
    "floatingips": {"port_forwardings"},
    "volumes": {"os-vol-tenant-attr:tenant_id"},
}
# Lists that the APIs return in no particular order.
UNORDERED = {
    *("subnets", "security_groups", "fixed_ips", "dns_assignment", "allowed_address_pairs"),
    *("allocation_pools", "host_routes", "routes", "tags", "attachments"),
    *("os-extended-volumes:volumes_attached", "members", "listeners", "pools", "records"),
    *("allowed_cidrs", "rules"),
}
# Kind, then label. Objects that nothing tells apart share a label.
Snapshot = dict[str, dict[str, list[Object]]]


def _canonical(value: object) -> str:
    return json.dumps(value, sort_keys=True)


def _parts(user_data: str) -> str | list[list[object]]:
    """Of a multipart message, the type and the bytes of each part. The envelopes differ."""
    if not user_data.startswith("Content-Type: multipart/mixed"):
        return user_data
    message = email.message_from_bytes(user_data.encode(errors="surrogateescape"))
    return [
        [part.get_content_type(), cast(bytes, part.get_payload(decode=True)).decode()]
        for part in message.walk()
        if not part.is_multipart()
    ]


def _shape(random: str) -> str:
    plain = random.isascii() and random.isalnum()
    return f"<{len(random)} random letters and digits>" if plain else random


class Normaliser:
    """Turns ids into names, and what the cloud allocated into tokens that name the holder."""

    def __init__(
        self, project: Inventory, created: Inventory, fixed: set[str], random: list[str]
    ) -> None:
        """`created` is the deployment's part of `project`; `fixed` is what the design chose."""
        self._project, self._created, self._fixed = project, created, fixed
        self._ids = {
            key: f"<{kind}: {self._label(kind, item)}>"
            for kind, items in project.items()
            for key, item in items.items()
            if kind != "keypairs"  # The id of a key pair is its name.
        }
        self._tokens = self._ids | {
            value: token for value, token in self._allocations() if value not in fixed
        }
        self._tokens |= {value: _shape(value) for value in random}
        # 10.0.0.4 is no part of 10.0.0.45, nor fd00::4 of fd00::4:5, but a port may follow.
        self._pattern = re.compile(
            "|".join(
                rf"(?<![0-9a-f]){re.escape(value)}(?![0-9a-f]|:[0-9a-f])"
                if ":" in value
                else rf"(?<![0-9]){re.escape(value)}(?![0-9])"
                for value in self._tokens
            )
        )

    def snapshot(self) -> Snapshot:
        result: Snapshot = {}
        for kind, items in self._created.items():
            for item in items.values():
                alike = result.setdefault(kind, {}).setdefault(self._label(kind, item), [])
                alike.append(self._object(kind, item))
                alike.sort(key=_canonical)
        return result

    def tokenise(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {self.tokenise(key): self.tokenise(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self.tokenise(item) for item in value]
        if isinstance(value, str) and self._tokens:
            return self._pattern.sub(lambda match: self._tokens[match[0]], value)
        return value

    def _object(self, kind: str, item: Object) -> Object:
        ignored = BOOKKEEPING | IGNORED.get(kind, set())
        fields = {key: value for key, value in item.items() if key not in ignored}
        if kind == "servers":
            fields |= self._server_fields(item)
        elif kind == "ports":
            fields |= self._port_fields(item)
        elif kind == "volumes":
            fields["attachments"] = [self._attachment(entry) for entry in item["attachments"]]
        elif kind == "recordsets" and item["type"] == "SOA":
            fields["records"] = [
                re.sub(r" \d+ \d+", " <serial> <refresh>", item["records"][0], count=1)
            ]
        elif kind == "networks" and item.get("provider:network_type") == "vxlan":
            fields["provider:segmentation_id"] = "<allocated>"  # Only an administrator sees it.
        elif kind in ("users", "share_networks"):
            # Having none is empty from Heat and absent from the provider.
            fields["description"] = item.get("description") or ""
        if kind == "subnets":
            # An address plan is compared as it is, even where a port holds one of its addresses.
            fields["network_id"] = self._ids[item["network_id"]]
            fields["subnetpool_id"] = self.tokenise(item.get("subnetpool_id"))
        else:
            fields = self.tokenise(fields)
        return {
            key: sorted(value, key=_canonical) if key in UNORDERED and value else value
            for key, value in fields.items()
        }

    def _server_fields(self, server: Object) -> Object:
        # Only `addresses` keeps the order of the NICs. It learns of floating IPs late, so
        # those are compared on their own.
        ports = {port["mac_address"]: key for key, port in self._project["ports"].items()}
        entries = [entry for network in server["addresses"].values() for entry in network]
        nics = dict.fromkeys(ports[entry["OS-EXT-IPS-MAC:mac_addr"]] for entry in entries)
        return {
            "addresses": list(nics),
            "image": server["image"] and server["image"]["id"],
            "user_data": _parts(server["user_data"]),
        }

    def _port_fields(self, port: Object) -> Object:
        # By subnet, not through the tokens: two networks may use the same range.
        return {
            "fixed_ips": [
                entry | {"ip_address": self._address_token(port, entry)}
                for entry in port["fixed_ips"]
            ],
            # Neutron makes these names up from the addresses and the port's `dns_name`.
            "dns_assignment": [],
        }

    def _attachment(self, attachment: Object) -> Object:
        # Volumes that are attached side by side race for the device names.
        device = attachment["device"]
        return {
            "server_id": attachment["server_id"],
            "device": device if device in self._fixed else "<allocated>",
        }

    def _address_token(self, port: Object, entry: Object) -> str:
        address: str = entry["ip_address"]
        subnet = self._project["subnets"][entry["subnet_id"]]
        if address in self._fixed or address == subnet["gateway_ip"]:
            return address
        return f"<address of {self._label('ports', port)} on {subnet['name']}>"

    def _allocations(self) -> Iterator[tuple[str, str]]:
        for port in self._created["ports"].values():
            yield port["mac_address"], f"<MAC of {self._label('ports', port)}>"
            for entry in port["fixed_ips"]:
                yield entry["ip_address"], self._address_token(port, entry)
        for floating in self._created["floatingips"].values():
            label = self._label("floatingips", floating)
            yield floating["floating_ip_address"], f"<floating IP {label}>"
        for router in self._created["routers"].values():
            for entry in (router["external_gateway_info"] or {}).get("external_fixed_ips", []):
                yield entry["ip_address"], f"<gateway of {router['name']}>"

    def _label(self, kind: str, item: Object) -> str:
        """An object's name or, if it has none, what it joins."""
        if kind == "recordsets":
            return f"{item['name']} {item['type']}"
        if kind == "ports" and item["name"].startswith("octavia-lb-"):
            return f"of {self._name('loadbalancers', item['name'].removeprefix('octavia-lb-'))}"
        if item.get("name"):
            return str(item["name"])
        if kind == "ports":
            device = self._name("routers", item["device_id"]) or item["device_owner"]
            subnets = (self._name("subnets", entry["subnet_id"]) for entry in item["fixed_ips"])
            return f"{device} on {', '.join(sorted(subnets))}"
        if kind == "floatingips":
            port = self._project["ports"].get(item["port_id"])
            return f"of {self._label('ports', port)}" if port else "unattached"
        if kind == "security_group_rules":
            parts = ("direction", "ethertype", "protocol", "port_range_min", "port_range_max")
            words = (str(item[part]) for part in parts if item[part] is not None)
            return " ".join((self._name("security_groups", item["security_group_id"]), *words))
        if kind == "volumes":
            servers = (self._name("servers", entry["server_id"]) for entry in item["attachments"])
            return f"of {', '.join(sorted(servers))}"
        if kind == "rules":
            return (
                f"{item['type']} {item['value']} of {self._name('l7policies', item['policy_id'])}"
            )
        if kind == "port_forwardings":
            return f"{item['protocol']} {item['external_port']}"
        if kind == "healthmonitors":
            return f"of {self._name('pools', item['pools'][0]['id'])}"
        if kind == "members":
            place = {"subnet_id": item["subnet_id"], "ip_address": item["address"]}
            ports = (port for port in self._project["ports"].values() if place in port["fixed_ips"])
            holder = next((port["name"] for port in ports), item["address"])
            return f"{holder} in {self._name('pools', item['pool_id'])}"
        return "unnamed"

    def _name(self, kind: str, key: str) -> str:
        return str(self._project[kind].get(key, {}).get("name", ""))


def differences(heat: Snapshot, tofu: Snapshot) -> list[str]:
    """One line for each object that only one side has, and for each field that differs."""
    lines = []
    for kind in sorted(heat.keys() | tofu.keys()):
        left, right = heat.get(kind, {}), tofu.get(kind, {})
        for label in sorted(left.keys() | right.keys()):
            ours, theirs = left.get(label, []), right.get(label, [])
            if len(ours) != len(theirs):
                lines.append(f"{kind} {label}: Heat made {len(ours)}, OpenTofu {len(theirs)}")
                continue
            for one, other in zip(ours, theirs, strict=True):
                lines += [
                    f"{kind} {label}: {key} is {one.get(key)!r} from Heat, "
                    f"{other.get(key)!r} from OpenTofu"
                    for key in sorted(one.keys() | other.keys())
                    if one.get(key) != other.get(key)
                ]
    return lines
