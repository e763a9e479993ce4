"""Sources that Hearth did not write: opening them, deploying them, and comparing the results."""

import json
import re
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from bench import Bench
from cloud import Inventory, Object
from commands import TIMEOUT, CloudTestError
from deployment import NAME, Deployment
from design import address
from snapshot import Snapshot
from tools import Inputs

SOURCES = Path(__file__).with_name("sources")
OTHER = {"hot": "hcl", "hcl": "hot"}


class Report(NamedTuple):
    """How a call of Hearth ended. A signal gives a negative status."""

    status: int
    diagnostics: list[Object]
    stderr: str

    def __str__(self) -> str:
        lines = (
            "{file}:{line}: {severity}: {message} [{code}]".format_map(item)
            for item in self.diagnostics
        )
        return "\n".join((f"hearth exited with {self.status}", *lines, self.stderr))

    def errors(self) -> list[Object]:
        return [item for item in self.diagnostics if item["severity"] == "error"]

    def require(self) -> "Report":
        if self.status:
            raise CloudTestError(str(self))
        return self


def call(hearth: Path, *arguments: str | Path) -> Report:
    done = subprocess.run(
        [hearth, *arguments, "--json"],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=TIMEOUT,
        check=False,
    )
    try:
        diagnostics = json.loads(done.stdout)["diagnostics"]
    except ValueError:
        if done.returncode in (0, 1):  # As a sanitizer ends it.
            raise CloudTestError(f"hearth printed no JSON:\n{done.stdout}{done.stderr}") from None
        diagnostics = []
    return Report(done.returncode, diagnostics, done.stderr)


@dataclass(frozen=True)
class Source:
    """`root` is a template or a folder of HCL; `environment` is a file for -e."""

    format: str
    folder: Path
    root: Path
    environment: Path | None = None

    @property
    def other(self) -> str:
        return OTHER[self.format]

    def arguments(self) -> list[str | Path]:
        return [self.root, "-e", self.environment] if self.environment else [self.root]


def source_names() -> list[str]:
    return [f"{kind}-{path.name}" for kind in OTHER for path in sorted((SOURCES / kind).iterdir())]


def source_in(folder: Path, kind: str) -> Source:
    root = next(folder.glob("main.*")) if kind == "hot" else folder
    return Source(kind, folder, root, next(folder.glob("env.*"), None))


def text_of(folder: Path) -> str:
    return "\n".join(path.read_text() for path in sorted(folder.rglob("*")) if path.is_file())


def fixed_values(text: str) -> set[str]:
    """The IPv4 addresses that a source spells out, in comments too, except the bounds of pools."""
    text = re.sub(r'\b(start|end)"?\s*[:=]\s*"?[\d.]+', "", text)
    return {address(found) or found for found in re.findall(r"\d+(?:\.\d+){3}(?:/\d+)?", text)}


def deploy(bench: Bench, source: Source, fixed: set[str], folder: Path, target: str) -> Deployment:
    """The source itself if `folder` is its own, or else an export of it to `target`."""
    inputs = Inputs()
    if folder == source.folder:
        inputs.template = source.root.name
        inputs.files = [source.environment.name] if source.environment else []
    elif (folder / "values.yaml").exists():
        inputs.files = ["values.yaml"]
    side = bench.foreign(folder, target, inputs, fixed)
    if source.format == "hcl":
        inputs.values["prefix"] = side.name
    side.tool.apply()
    return side


def port_names(side: Deployment) -> Callable[[str], bool]:
    """Tells those that the deployment chose, without its name."""
    return set(side.by_name("ports")).__contains__


class Reading(NamedTuple):
    snapshot: Snapshot
    outputs: Object


def comparable(
    side: Deployment, is_named: Callable[[str], bool], parse_cloud_config: bool
) -> Reading:
    """Without what a conversion may change. `is_named` tells the ports that the source names."""

    def name_implicit_ports(objects: Inventory) -> None:
        for port in objects["ports"].values():
            server = objects["servers"].get(port["device_id"])
            if server and not is_named(port["name"].removeprefix(f"{side.name}-")):
                network = objects["networks"].get(port["network_id"], {"name": "an existing one"})
                port["name"] = f"port of {server['name']} on {network['name']}"
        for floating in objects["floatingips"].values():
            if floating.get("port_details"):
                floating["port_details"]["name"] = objects["ports"][floating["port_id"]]["name"]

    normaliser = side.read(name_implicit_ports)
    found = [normaliser.snapshot(), side.outputs(normaliser)]
    reading = Reading(*json.loads(json.dumps(found).replace(side.cloud.project_id, "<project>")))
    if parse_cloud_config:
        for alike in reading.snapshot.get("servers", {}).values():
            for server in alike:
                server["user_data"] = _parsed(server["user_data"])
    return reading


def _parsed(user_data: Any) -> Any:
    if isinstance(user_data, list):
        return [_parsed(item) for item in user_data]
    if user_data.startswith("#cloud-config\n"):
        return {"#cloud-config": yaml.safe_load(user_data)}
    return user_data


def misnamed(snapshot: Snapshot) -> list[str]:
    """Objects whose names would collide with those of a second deployment."""
    return [
        label
        for kind in ("networks", "subnets", "routers", "security_groups", "servers", "volumes")
        for label in snapshot.get(kind, {})
        if not label.startswith(f"{NAME}-")
    ]
