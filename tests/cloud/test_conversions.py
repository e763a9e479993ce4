"""A source in conversions/ gives what its conversion and its saved design give, or is refused."""

import json
import re
import shutil
from pathlib import Path

import pytest

from deployment import Deployment, side_by_side
from importing import OTHER, call, comparable, fixed_values, port_names, text_of
from oracles import are_same
from snapshot import differences
from tools import Inputs

CASES = Path(__file__).with_name("conversions")
# With the words of the refusal.
REFUSED = {
    "hcl-floating-address-from-module": "given by its address",
    "hcl-list-in-brackets": "terraform_data",
}


def cases_in(group):
    folders = sorted(path for path in (CASES / group).iterdir() if path.is_dir())
    return pytest.mark.parametrize("case", folders, ids=[path.name for path in folders])


def without_random_names(snapshot):
    """Heat adds twelve random characters to each part of a name that it makes up."""
    return json.loads(re.sub(r"-[a-z2-7]{12}\b", "", json.dumps(snapshot)))


def outputs_of(side):
    """OpenTofu does not keep an output that is null."""
    return {name: value for name, value in side.tool.outputs().items() if value is not None}


class Case:
    def __init__(self, hearth, bench, folder):
        self.hearth, self.bench, self.name = hearth, bench, folder.name
        self.format, self.fixed = folder.name[:3], fixed_values(text_of(folder))
        self.folder = shutil.copytree(folder, bench.folder / "source")
        self.root = self.folder / "main.yaml" if self.format == "hot" else self.folder
        self.files = sorted(path.name for path in self.folder.glob("e*.yaml"))
        self.options = [word for name in self.files for word in ("-e", self.folder / name)]

    def deployed(self, folder, target, files=()):
        side = self.bench.foreign(folder, target, Inputs(files=list(files)), self.fixed)
        side.tool.apply()
        return side

    def source(self):
        return self.deployed(self.folder, self.format, self.files)

    def conversion(self):
        folder, target = self.bench.folder / "converted", OTHER[self.format]
        report = call(self.hearth, "export", self.root, *self.options, "--to", target, "-o", folder)
        if self.name in REFUSED:
            assert report.status == 1, str(report)
            assert REFUSED[self.name] in str(report)
            return None
        report.require()
        return self.deployed(folder, target)

    def saved_design(self):
        design, folder = self.bench.folder / "saved.hearth", self.bench.folder / "saved"
        call(self.hearth, "import", self.root, *self.options, "-o", design).require()
        call(self.hearth, "export", design, "--to", self.format, "-o", folder).require()
        return self.deployed(folder, self.format)


@cases_in("values")
def test_outputs_are_the_sources(hearth, bench, case):
    trial = Case(hearth, bench, case)
    wanted = outputs_of(trial.source())
    for side in filter(None, (trial.conversion(), trial.saved_design())):
        given = outputs_of(side)
        assert are_same(given, wanted), f"{given} for {wanted}"


@cases_in("objects")
def test_objects_are_the_sources(hearth, bench, case):
    trial = Case(hearth, bench, case)
    conversion = trial.conversion()
    if not conversion:
        return
    source = trial.source()
    sides = {trial.format: source, OTHER[trial.format]: conversion}
    heat, tofu = (comparable(sides[kind], port_names(source), False) for kind in ("hot", "hcl"))
    found = differences(without_random_names(heat.snapshot), tofu.snapshot)
    side_by_side(Deployment.delete, sides.values())
    assert not found, "\n".join(found)
