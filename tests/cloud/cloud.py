"""One project of the lab, as its APIs show it."""

import os
from collections.abc import Iterable
from pathlib import Path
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
    "policies": ("network", "/qos/policies"),
    "subnetpools": ("network", "/subnetpools"),
    "trunks": ("network", "/trunks"),
    "rbac_policies": ("network", "/rbac-policies"),
    "servers": ("compute", "/servers"),
    "keypairs": ("compute", "/os-keypairs"),
    "volumes": ("block_storage", "/volumes"),
    "images": ("image", "/images"),
    "server_groups": ("compute", "/os-server-groups"),
    "loadbalancers": ("load_balancer", "/lbaas/loadbalancers"),
    "listeners": ("load_balancer", "/lbaas/listeners"),
    "pools": ("load_balancer", "/lbaas/pools"),
    "healthmonitors": ("load_balancer", "/lbaas/healthmonitors"),
    "l7policies": ("load_balancer", "/lbaas/l7policies"),
    "zones": ("dns", "/zones"),
    "recordsets": ("dns", "/recordsets"),
    "flavors": ("compute", "/flavors"),
    "projects": ("identity", "/projects"),
    "users": ("identity", "/users"),
    "volume_types": ("block_storage", "/types"),
}
# A lab has these only with LABCLOUD_EXTRAS=1.
EXTRA_KINDS = {
    "secrets": ("key_manager", "/secrets"),
    "ikepolicies": ("network", "/vpn/ikepolicies"),
    "ipsecpolicies": ("network", "/vpn/ipsecpolicies"),
    "vpnservices": ("network", "/vpn/vpnservices"),
    "ipsec_site_connections": ("network", "/vpn/ipsec-site-connections"),
    "shares": ("shared_file_system", "/shares"),
    "share_networks": ("shared_file_system", "/share-networks"),
}
HAS_EXTRAS = Path(os.environ.get("OS_CLIENT_CONFIG_FILE", "none")).with_name("extras").exists()
KINDS |= EXTRA_KINDS if HAS_EXTRAS else {}
# Kind: the kind in whose objects the API lists it, and the key under which its owner is noted.
PARTS = {
    "members": ("pools", "pool_id"),
    "rules": ("l7policies", "policy_id"),
    "port_forwardings": ("floatingips", "floatingip_id"),
}
# These belong to no project.
GLOBAL_KINDS = ("flavors", "projects", "users", "volume_types")
LISTINGS = {
    "servers": "/detail",
    "volumes": "/detail",
    "flavors": "/detail?is_public=None",
    "shares": "/detail",
    "share_networks": "/detail",
    "secrets": "?limit=100",
    "zones": "?limit=1000",
    "recordsets": "?limit=1000",
}
# Kind: the service, the path before a project's id, and the key of the reply.
QUOTAS = {
    "compute_quotas": ("compute", "/os-quota-sets", "quota_set"),
    "network_quotas": ("network", "/quotas", "quota"),
    "volume_quotas": ("block_storage", "/os-quota-sets", "quota_set"),
}
# From 2.47 a server names its flavor, and from 2.90 its host name.
AODH = {"service_type": "alarming", "interface": "public"}
HEADERS = {"compute": {"OpenStack-API-Version": "compute 2.90"}}


class Cloud:
    """An entry of the lab's clouds.yaml. Replies are plain JSON, so that no field is lost."""

    def __init__(self, name: str, kinds: Iterable[str] = KINDS) -> None:
        """An inventory leaves all other kinds empty."""
        # Imported late, so that the tests can say that it is missing.
        import openstack

        self.name, self._kinds = name, set(kinds)
        region = openstack.config.OpenStackConfig(
            config_files=[os.environ["OS_CLIENT_CONFIG_FILE"]], load_envvars=False
        ).get_one(name, api_timeout=120)
        if urlsplit(region.auth["auth_url"]).hostname != "127.0.0.1":
            raise CloudTestError(f"the cloud {name} is not on 127.0.0.1, so it is not the lab")
        self._connection = openstack.connection.Connection(config=region)
        self._connection.session.session.trust_env = False  # No proxy.
        self._connection.authorize()
        self.project_id: str = self._connection.current_project_id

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
        reply = self.request("GET", service, path + LISTINGS.get(kind, ""))
        if "next" in reply or reply.get(f"{kind}_links") or reply.get("links", {}).get("next"):
            raise CloudTestError(f"{self.name} has more than a page of {kind}; reset the lab")
        if kind == "keypairs":
            return {item["keypair"]["name"]: item["keypair"] for item in reply[kind]}
        if kind == "secrets":
            return {item["secret_ref"].rpartition("/")[2]: item for item in reply[kind]}
        return {item["id"]: item for item in reply[kind]}

    def alarms(self) -> list[Object]:
        """The SDK has no client for Aodh."""
        return list(self._connection.session.get("/v2/alarms", endpoint_filter=AODH).json())

    def delete_alarm(self, key: str) -> None:
        self._connection.session.delete(f"/v2/alarms/{key}", endpoint_filter=AODH)

    def _parts(self, kind: str, owners: Iterable[str]) -> dict[str, Object]:
        owner_kind, key = PARTS[kind]
        service, path = KINDS[owner_kind]
        return {
            part["id"]: part | {key: owner}
            for owner in owners
            for part in self.request("GET", service, f"{path}/{owner}/{kind}").get(kind, [])
        }

    def _access_rules(self, shares: Iterable[str]) -> dict[str, Object]:
        def of(share: str) -> Any:
            action = {"os-access_list": None}
            return self.request("POST", KINDS["shares"][0], f"/shares/{share}/action", action)

        return {
            rule["id"]: rule | {"name": f"{rule['access_type']} {rule['access_to']}"}
            for share in shares
            for rule in of(share)["access_list"]
        }

    def inventory(self) -> Inventory:
        """All that the project can see, shared objects included."""
        found = {
            kind: self.objects(kind) if kind in self._kinds else {}
            for kind in KINDS
            if kind not in GLOBAL_KINDS
        }
        found |= {kind: self._parts(kind, found[owner]) for kind, (owner, _) in PARTS.items()}
        found["access_rules"] = self._access_rules(found.get("shares", {}))
        shareable = found["networks"] | found["policies"] | found["security_groups"]
        for policy in found["rbac_policies"].values():
            shared = shareable.get(policy["object_id"], {}).get("name")
            policy["name"] = f"{shared} {policy['action']} for {policy['target_tenant']}"
        found["qos_rules"] = {
            rule["id"]: rule | {"name": f"{policy['name']} {rule['type']} {rule.get('direction')}"}
            for policy in found["policies"].values()
            for rule in policy["rules"]
        }
        return found

    def global_inventory(self, deployment: str) -> Inventory:
        """For an administrator: the global objects that bear the name, and what hangs on them."""
        found = named({kind: self.objects(kind) for kind in GLOBAL_KINDS}, deployment)
        for kind, (service, path, field) in QUOTAS.items():
            found[kind] = {
                f"{kind} of {key}": self.request("GET", service, f"{path}/{key}")[field]
                | {"name": project["name"]}
                for key, project in found["projects"].items()
            }
        found["role_assignments"] = {
            f"{user} {item['role']['id']} {item['scope']['project']['id']}": item
            | {"name": f"{item['user']['name']} in {item['scope']['project']['name']}"}
            for user in found["users"]
            for item in self.request(
                "GET", "identity", f"/role_assignments?include_names=true&user.id={user}"
            )["role_assignments"]
        }
        return found


def named(inventory: Inventory, deployment: str) -> Inventory:
    return {
        kind: {
            key: item
            for key, item in items.items()
            if (item.get("name") or "").startswith((f"{deployment}-", f"{deployment}."))
        }
        for kind, items in inventory.items()
    }


def added(before: Inventory, after: Inventory) -> Inventory:
    return {
        kind: {key: item for key, item in items.items() if key not in before.get(kind, {})}
        for kind, items in after.items()
    }


def listing(inventory: Inventory) -> list[str]:
    """One line for each object, for a message."""
    return [
        f"{kind}: {item.get('name') or key}"
        for kind, items in inventory.items()
        for key, item in items.items()
    ]
