"""Exporting a design and deploying it with each tool, and clearing up afterwards."""

import json
import secrets
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

from certificates import certificate
from cloud import Cloud, Object
from commands import CloudTestError, run
from deployment import Deployment, side_by_side
from design import Design
from snapshot import differences
from tools import Heat, Inputs, Tofu

KEY_PAIR = "mykey"
SCENARIOS = Path(__file__).with_name("scenarios")


def _new_name() -> str:
    # Zones, projects and users need names that are unique in the whole cloud.
    return f"test-{secrets.token_hex(3)}"


class Lab(NamedTuple):
    heat: Cloud
    tofu: Cloud
    admin: Cloud


class Pair(NamedTuple):
    heat: Deployment
    tofu: Deployment

    def differences(self) -> list[str]:
        return differences(self.heat.read().snapshot(), self.tofu.read().snapshot())

    def apply(self, **values: Any) -> None:
        """Bring both to what is exported now, with these values besides the earlier ones."""
        for side in self:
            side.tool.inputs.values |= values
        side_by_side(Deployment.apply, self)
        for side in self:
            side.require()


class Bench(ExitStack):
    """Leaving it removes its deployments, and then runs the callbacks that came before them."""

    def __init__(self, hearth: Path, lab: Lab, folder: Path) -> None:
        super().__init__()
        self._hearth, self.lab, self.folder = hearth, lab, folder
        self._secret = secrets.token_hex(8)

    def scenario(self, name: str, *edits: tuple[str, str]) -> Design:
        """A design of scenarios/ with some text replaced, exported as hot/ and hcl/."""
        text = (SCENARIOS / f"{name}.hearth").read_text()
        for old, new in edits:
            if old not in text:
                raise CloudTestError(f"the scenario {name} does not hold {old!r}")
            text = text.replace(old, new)
        path = self.folder / f"{name}.hearth"
        path.write_text(text)
        design = Design(path)
        for target in ("hot", "hcl"):
            self.export(design, target)
        return design

    def export(self, design: Design, target: str) -> Object:
        """Into a folder that is named after the target. Returns Hearth's report."""
        where = ("--to", target, "-o", self.folder / target)
        return dict(json.loads(run(self._hearth, "export", design.path, *where, "--json")))

    def warnings(self, design: Design, target: str) -> list[str]:
        """The codes of what Hearth says as it exports."""
        return [item["code"] for item in self.export(design, target)["diagnostics"]]

    def side(self, design: Design, target: str) -> Deployment:
        """One tool's deployment of an export, not yet applied."""
        side = self._deployment(design, target)
        self.callback(side.clean_up)
        return side

    def pair(self, design: Design, hcl: str = "hcl") -> Pair:
        """Both tools' deployments, not yet applied."""
        pair = Pair(self._deployment(design, "hot"), self._deployment(design, hcl))
        self.callback(side_by_side, Deployment.clean_up, pair)
        return pair

    def start(self, design: Design) -> Pair:
        """Both tools' deployments, applied. Each keeps a failure for its `require`."""
        pair = self.pair(design)
        side_by_side(Deployment.apply, pair)
        return pair

    def foreign(self, folder: Path, target: str, inputs: Inputs, fixed: set[str]) -> Deployment:
        """One tool's deployment of a folder that comes from no design here, not yet applied."""
        name = _new_name()
        tool, cloud = (Heat, self.lab.heat) if target == "hot" else (Tofu, self.lab.tofu)
        side = Deployment(tool(cloud, folder, name, inputs), name, self.lab.admin, fixed)
        self.callback(side.clean_up)
        return side

    def _deployment(self, design: Design, target: str) -> Deployment:
        name = _new_name()
        tool, cloud = (Heat, self.lab.heat) if target == "hot" else (Tofu, self.lab.tofu)
        if design.needs_admin():
            cloud = self.lab.admin
        inputs = self._inputs(design)
        if "vlan" in design.values():  # No two networks can have the same.
            inputs.values["vlan"] = 3001 if tool is Heat else 3002
        return Deployment(
            tool(cloud, self.folder / target, name, inputs),
            name,
            self.lab.admin,
            design.fixed_values(),
        )

    def _inputs(self, design: Design) -> Inputs:
        inputs = Inputs(design.environment, {}, dict.fromkeys(design.secrets(), self._secret))
        for name in inputs.secrets:
            if name.endswith(("certificate", "_payload")):
                inputs.secrets[name] = certificate()
        for name, value in design.values().items():
            if value is None and name == "key_name":
                inputs.values[name] = KEY_PAIR
            elif value is None and name.endswith("public_key"):
                inputs.values[name] = self.lab.heat.objects("keypairs")[KEY_PAIR]["public_key"]
        return inputs
