"""Deploy, update and delete a stack with the stock client, and check each result."""

import json
import secrets
import subprocess
from pathlib import Path
from typing import Any

from . import process, seed, state
from .client import Client
from .state import LabError, say

CLOUD = "lab-alt"
TEMPLATE = state.SOURCE / "smoke" / "web.yaml"
COLLECTIONS = {
    "heat": ["/v1/{project}/stacks"],
    "nova": ["/v2.1/servers", "/v2.1/os-server-groups"],
    "cinder": ["/v3/{project}/volumes"],
    "neutron": [
        f"/v2.0/{kind}" for kind in ("networks", "subnets", "ports", "routers", "floatingips")
    ],
    "octavia": ["/v2/lbaas/loadbalancers"],
    "designate": ["/v2/zones"],
}


def openstack(words: str, *arguments: str | Path) -> str:
    environment = process.environment() | {
        "OS_CLOUD": CLOUD,
        "OS_CLIENT_CONFIG_FILE": str(state.ROOT / "clouds.yaml"),
    }
    try:
        result = subprocess.run(
            ["openstack", *words.split(), *arguments],
            env=environment,
            capture_output=True,
            text=True,
            timeout=2 * process.TIMEOUT,
        )
    except subprocess.TimeoutExpired:
        raise LabError(f"openstack {words} timed out; see {state.LOG}") from None
    if result.returncode:
        raise LabError(f"openstack {words} failed:\n{result.stdout}{result.stderr}")
    return result.stdout


def query(words: str, *arguments: str) -> Any:
    return json.loads(openstack(words, *arguments, "-f", "json"))


def check(what: str, found: object, expected: object) -> None:
    if found != expected:
        raise LabError(f"{what}: expected {expected}, found {found}")
    say(f"ok: {what}")


def inventory() -> set[tuple[str, str]]:
    client = Client(seed.CLOUDS[CLOUD])
    found: set[tuple[str, str]] = set()
    for listener, paths in COLLECTIONS.items():
        for path in paths:
            kind = path.rpartition("/")[2].removeprefix("os-").replace("-", "_")
            reply = client.call("GET", listener, path.format(project=client.project_id))
            found |= {(kind, item["id"]) for item in reply.json()[kind]}
    return found


def main() -> None:
    state.settings()
    name = f"smoke-{secrets.token_hex(3)}"
    before = inventory()

    def backends() -> list[tuple[str, str, str]]:
        return [
            (server["Status"], server["Flavor"], server["Image"])
            for server in query("server list --name smoke-backend")
            if ("servers", server["ID"]) not in before
        ]

    def volumes() -> list[tuple[int, str]]:
        return sorted(
            (volume["Size"], volume["Status"])
            for volume in query("volume list")
            if volume["Name"].startswith(name)
        )

    say(f"creating the stack {name} in {CLOUD}; a failed run leaves it there to inspect")
    openstack(f"stack create --wait {name} --parameter domain={name}.test. -t", TEMPLATE)
    check("nested servers", backends(), [("ACTIVE", "m1.small", "ubuntu-24.04")] * 2)
    check("boot and data volumes", volumes(), [(1, "in-use"), (10, "in-use")])

    balancer = query(f"stack resource show {name} balancer")["physical_resource_id"]
    tree = json.loads(openstack(f"loadbalancer status show {balancer}"))["loadbalancer"]
    listener = tree["listeners"][0]
    pool = listener["pools"][0]
    parts = [tree, listener, pool, pool["health_monitor"], *pool["members"]]
    check("load balancer", [part["provisioning_status"] for part in parts], ["ACTIVE"] * 6)
    check(
        "DNS record",
        [record["status"] for record in query(f"recordset list {name}.test. --type A")],
        ["ACTIVE"],
    )

    update = (
        f"stack update --existing {name} --parameter flavor=m1.medium "
        "--parameter image=debian-12 --parameter volume_size=2"
    )
    preview = query(f"{update} --dry-run")
    check("dry run", '"data_disk"' in preview["updated"], True)
    openstack(f"{update} --wait")
    check("resize and rebuild", backends(), [("ACTIVE", "m1.medium", "debian-12")] * 2)
    check("volume extension", volumes(), [(2, "in-use"), (10, "in-use")])

    openstack(f"stack delete --yes --wait {name}")
    check("nothing is left", inventory() - before, set())
