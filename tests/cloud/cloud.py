"""One project of the lab, as its APIs show it."""

import os
from typing import Any
from urllib.parse import urlsplit

from commands import CloudTestError

Object = dict[str, Any]
# Kind, then id.
Inventory = dict[str, dict[str, Object]]

# Kind: the service and the path of its collection.
KINDS = {
    "networks": ("network", "/networks"),
    "subnets": ("network", "/subnets"),
    "routers": ("network", "/routers"),
    "ports": ("network", "/ports"),
    "floatingips": ("network", "/floatingips"),
    "security_groups": ("network", "/security-groups"),
    "security_group_rules": ("network", "/security-group-rules"),
    "servers": ("compute", "/servers"),
    "keypairs": ("compute", "/os-keypairs"),
    "volumes": ("block_storage", "/volumes"),
    "images": ("image", "/images"),
}
# From 2.47 a server names its flavor, and from 2.90 its host name.
HEADERS = {"compute": {"OpenStack-API-Version": "compute 2.90"}}


class Cloud:
    """An entry of the lab's clouds.yaml. Replies are plain JSON, so that no field is lost."""

    def __init__(self, name: str) -> None:
        # Imported late, so that the tests can say that it is missing.
        import openstack

        self.name = name
        region = openstack.config.OpenStackConfig(
            config_files=[os.environ["OS_CLIENT_CONFIG_FILE"]], load_envvars=False
        ).get_one(name, api_timeout=120)
        if urlsplit(region.auth["auth_url"]).hostname != "127.0.0.1":
            raise CloudTestError(f"the cloud {name} is not on 127.0.0.1, so it is not the lab")
        self._connection = openstack.connection.Connection(config=region)
        self._connection.session.session.trust_env = False  # No proxy.
        self._connection.authorize()

    def request(self, method: str, service: str, path: str, body: Object | None = None) -> Object:
        """The reply's JSON. An object that is gone gives {} to GET and DELETE."""
        reply = getattr(self._connection, service).request(
            path, method, json=body, headers=dict(HEADERS.get(service, {}))
        )
        if reply.status_code == 404 and method in ("GET", "DELETE"):
            return {}
        if not reply.ok:
            raise CloudTestError(
                f"{self.name}: {method} {service} {path} gave {reply.status_code}: {reply.text}"
            )
        return dict(reply.json()) if reply.content else {}

    def objects(self, kind: str) -> dict[str, Object]:
        service, path = KINDS[kind]
        detail = "/detail" if kind in ("servers", "volumes") else ""
        reply = self.request("GET", service, path + detail)
        if "next" in reply or f"{kind}_links" in reply:
            raise CloudTestError(f"{self.name} has more than a page of {kind}; reset the lab")
        if kind == "keypairs":
            return {item["keypair"]["name"]: item["keypair"] for item in reply[kind]}
        return {item["id"]: item for item in reply[kind]}

    def inventory(self) -> Inventory:
        return {kind: self.objects(kind) for kind in KINDS}


def added(before: Inventory, after: Inventory) -> Inventory:
    return {
        kind: {key: item for key, item in items.items() if key not in before[kind]}
        for kind, items in after.items()
    }


def listing(inventory: Inventory) -> list[str]:
    """One line for each object, for a message."""
    return [
        f"{kind}: {item.get('name') or key}"
        for kind, items in inventory.items()
        for key, item in items.items()
    ]
