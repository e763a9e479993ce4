"""Removing, through the APIs, what a tool could not."""

from cloud import KINDS, Cloud, Inventory, named
from commands import wait_until

# Users before what they use. Subnets, rules, listeners and records go with their owners.
ORDER = (
    *("ipsec_site_connections", "vpnservices", "ikepolicies", "ipsecpolicies", "shares"),
    *("share_networks", "floatingips", "loadbalancers", "secrets", "servers", "trunks", "ports"),
    *("routers", "networks", "subnetpools"),
    *("policies", "security_groups", "volumes", "keypairs", "server_groups", "zones"),
    *("users", "projects", "flavors", "volume_types"),
)


def _belonging(objects: Inventory, deployment: str) -> Inventory:
    """Those that bear the deployment's name, or sit on one that does."""
    own = named(objects, deployment)
    own["ports"] |= {
        key: port for key, port in objects["ports"].items() if port["network_id"] in own["networks"]
    }
    own["floatingips"] = {
        key: item for key, item in objects["floatingips"].items() if item["port_id"] in own["ports"]
    }
    return own


def _remove(cloud: Cloud, kind: str, key: str) -> None:
    service, path = KINDS[kind]
    if kind == "volumes":
        wait_until(
            lambda: not cloud.objects(kind).get(key, {}).get("attachments"), f"{key} to detach"
        )
    cloud.request("DELETE", service, f"{path}/{key}" + "?cascade=true" * (kind == "loadbalancers"))
    wait_until(lambda: key not in cloud.objects(kind), f"the deletion of {kind} {key}")


def sweep(cloud: Cloud, objects: Inventory, deployment: str, known_ids: set[str]) -> None:
    """Delete those of `objects` that are the deployment's by name or by id, and no others."""
    own = _belonging(objects, deployment)
    for key in own["routers"]:  # A route holds the interface of its next hop.
        cloud.request("PUT", "network", f"/routers/{key}", {"router": {"routes": []}})
    for kind in ORDER:
        for key, item in objects.get(kind, {}).items():
            if key not in own[kind] and key not in known_ids:
                continue
            if item.get("device_owner") == "network:router_interface":
                path = f"/routers/{item['device_id']}/remove_router_interface"
                cloud.request("PUT", "network", path, {"port_id": key})
            else:
                _remove(cloud, kind, key)
