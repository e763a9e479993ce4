"""Projects of the lab that last for one test, so that deployments can run side by side."""

import os
import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import yaml

from bench import Lab
from cloud import Cloud, Inventory, Object
from commands import wait_until
from generatedsource import Existing
from sweep import sweep

KINDS = (
    *("networks", "subnets", "routers", "ports", "floatingips"),
    *("security_groups", "security_group_rules", "servers", "volumes", "images"),
)


class SpareProject(NamedTuple):
    cloud: Cloud
    existing: Existing

    def remove(self, objects: Inventory) -> None:
        def has_settled() -> bool:
            volumes = self.cloud.objects("volumes").values()
            return all(each["status"] != "deleting" for each in volumes)

        if keys := {key for items in objects.values() for key in items}:
            wait_until(has_settled, "volumes to go with their servers")
            sweep(self.cloud, objects, "", keys)


def _furnished(cloud: Cloud) -> SpareProject:
    def create(kind: str, word: str, **fields: object) -> str:
        body = {kind: {"name": f"existing-{word}", **fields}}
        return str(
            cloud.request("POST", "network", f"/{kind.replace('_', '-')}s", body)[kind]["id"]
        )

    network = create("network", "network")
    subnet = create("subnet", "subnet", network_id=network, ip_version=4, cidr="10.200.0.0/24")
    (public,) = cloud.request("GET", "network", "/networks?name=public")["networks"]
    router = create("router", "router", external_gateway_info={"network_id": public["id"]})
    cloud.request(
        "PUT", "network", f"/routers/{router}/add_router_interface", {"subnet_id": subnet}
    )
    images = {each["name"]: key for key, each in cloud.objects("images").items()}
    return SpareProject(cloud, Existing(network, subnet, create("security_group", "group"), images))


def _delete(admin: Cloud, project: str) -> None:
    for kind in ("floatingips", "ports", "routers", "networks", "security_groups"):
        path = "/" + kind.replace("_", "-")
        for each in admin.request("GET", "network", f"{path}?project_id={project}")[kind]:
            if each.get("device_owner") == "network:router_interface":
                removal = f"/routers/{each['device_id']}/remove_router_interface"
                admin.request("PUT", "network", removal, {"port_id": each["id"]})
            else:
                admin.request("DELETE", "network", f"{path}/{each['id']}")
    admin.request("DELETE", "identity", f"/projects/{project}")


@contextmanager
def spare_projects(lab: Lab, count: int, folder: Path) -> Iterator[list[SpareProject]]:
    """The user of the cloud `lab` is a member of each, and the tools know it by its name."""

    def first(kind: str, name: str) -> Object:
        return dict(lab.admin.request("GET", "identity", f"/{kind}?name={name}")[kind][0])

    clouds = yaml.safe_load(Path(os.environ["OS_CLIENT_CONFIG_FILE"]).read_text())["clouds"]
    entry = clouds[lab.heat.name]
    grant = f"users/{first('users', entry['auth']['username'])['id']}"
    grant += f"/roles/{first('roles', 'member')['id']}"
    names = [f"spare-{secrets.token_hex(3)}" for _ in range(count)]
    with ExitStack() as stack:
        for name in names:
            made = lab.admin.request("POST", "identity", "/projects", {"project": {"name": name}})
            stack.callback(_delete, lab.admin, made["project"]["id"])
            lab.admin.request("PUT", "identity", f"/projects/{made['project']['id']}/{grant}")
            clouds[name] = entry | {"auth": entry["auth"] | {"project_name": name}}
        file = folder / "clouds.yaml"
        file.touch(0o600)
        stack.callback(file.unlink)
        file.write_text(yaml.safe_dump({"clouds": clouds}))
        stack.enter_context(mock.patch.dict(os.environ, OS_CLIENT_CONFIG_FILE=str(file)))
        yield [_furnished(Cloud(name, KINDS)) for name in names]
