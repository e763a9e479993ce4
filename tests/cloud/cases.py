"""The mistakes of tests/cases, and trying small designs on the lab, several at a time."""

import json
import re
import secrets
import textwrap
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from bench import Lab
from commands import TIMEOUT, CloudTestError
from design import REPOSITORY
from importing import OTHER, call
from tools import Heat, Inputs, Tofu

PROVIDERS = """terraform {
  required_providers {
    openstack = { source = "terraform-provider-openstack/openstack" }
  }
}
"""
FOLDER = REPOSITORY / "tests" / "cases"
PARTS = yaml.safe_load((FOLDER / "parts.yaml").read_text())
AT_ONCE = 4
# How long a tool may retry what the cloud refuses.
RETRYING = 60


class Case(NamedTuple):
    name: str
    fields: dict[str, Any]

    @property
    def form(self) -> str:
        return next(form for form in ("design", "file", "hot", "hcl") if form in self.fields)

    @property
    def targets(self) -> list[str]:
        return [self.form] if self.form in OTHER else list(OTHER)

    def text(self, broken: bool) -> str:
        parts = "".join(PARTS[self.form][part] for part in self.fields.get("with", []))
        own: str = re.sub("«(.*?)¦(.*?)»", r"\1" if broken else r"\2", self.fields[self.form])
        return parts + own

    def design(self, broken: bool) -> dict[str, Any]:
        """As a design file has it."""
        lines = re.sub(r"\$([a-z][\w.]+)", r'"${\1}"', self.text(broken)).splitlines()
        bodies = dict(line.split(":", 1) for line in lines if line)
        found: dict[str, Any] = {"hearth": 3, "parameters": [], "resources": []}
        for head, body in bodies.items():
            (kind, name, *key), values = head.split(), yaml.safe_load(body)
            if kind == "var":
                found["parameters"].append({"name": name} | values)
            else:
                resource = {"kind": kind, "name": name, "properties": values}
                found["resources"].append(resource | ({"id": key[0]} if key else {}))
        return found

    def write(self, folder: Path, broken: bool) -> Path:
        """Returns what Hearth takes as its input."""
        if self.form == "design":
            return write_design(self.design(broken), folder)
        if self.form == "file":
            return write_design(yaml.safe_load(self.text(broken)), folder)
        (folder / self.form).mkdir(parents=True)
        if self.form == "hcl":
            (folder / "hcl" / "main.tf").write_text(PROVIDERS + self.text(broken))
            return folder / "hcl"
        body = textwrap.indent(self.text(broken), "  ")
        root = folder / "hot" / "main.yaml"
        root.write_text(f"heat_template_version: 2021-04-16\nresources:\n{body}")
        return root


def find_cases(folder: Path = FOLDER) -> list[Case]:
    return [
        Case(name, fields)
        for path in sorted(folder.glob("*.yaml"))
        if path.name != "parts.yaml"
        for name, fields in yaml.safe_load(path.read_text()).items()
    ]


def write_design(design: dict[str, Any], folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "design.hearth").write_text(json.dumps(design, indent=1))
    return folder / "design.hearth"


def error_codes(hearth: Path, source: Path, target: str) -> list[str]:
    return [item["code"] for item in call(hearth, "validate", source, "--for", target).errors()]


def refusal(
    hearth: Path, lab: Lab, source: Path, target: str, *, admin: bool = False, hangs: bool = False
) -> str | None:
    """Deploy it, errors or not, and remove it again. Returns why that failed, if it did."""
    folder = source if source.is_dir() else source.parent
    if source.suffix == ".hearth":
        folder = source.with_name(target)
        call(hearth, "export", source, "--to", target, "-o", folder, "--force").require()
    kind, cloud = (Heat, lab.heat) if target == "hot" else (Tofu, lab.tofu)
    inputs = Inputs(patience=RETRYING if hangs else TIMEOUT)
    tool = kind(lab.admin if admin else cloud, folder, f"case-{secrets.token_hex(3)}", inputs)
    try:
        tool.apply()
    except CloudTestError as error:
        return str(error)
    finally:
        inputs.patience = TIMEOUT
        if source.is_dir():  # A mistake that shows only when applying stops a destroy too.
            (source / "main.tf").write_text(PROVIDERS)
        tool.delete()
    return None
