"""Deploys a generated source and its conversion, one after the other, and compares the two."""

import secrets
import shutil
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from cloud import Cloud, Object
from commands import CloudTestError
from deployment import Deployment
from generatedsource import PORT_WORD, GeneratedSource
from importing import OTHER, Reading, call, comparable
from oracles import FIXED, are_same, blocks_in
from snapshot import differences
from spareprojects import SpareProject
from tools import Heat, Inputs, Tofu


class HeatInProcess(Heat):
    """Gathers the files with the client's own code, without the seconds that its command takes."""

    pause = 4

    def _client(self, *command: str) -> str:
        from heatclient.common import template_utils

        assert command[:2] == ("stack", "create")
        files, template = template_utils.get_template_contents(
            template_file=str(self.folder / self.inputs.template)
        )
        more, environment = template_utils.process_multiple_environments_and_files(
            [str(self.folder / name) for name in self.inputs.files]
        )
        environment.setdefault("parameters", {}).update(self.inputs.values)
        texts = {
            name: text.decode() if isinstance(text, bytes) else text
            for name, text in (files | more).items()
        }
        body = {"template": template, "files": texts, "environment": environment}
        self.cloud.request("POST", "orchestration", "/stacks", body | {"stack_name": self._name})
        return ""


@dataclass
class Outcome:
    refusal: str = ""
    # Why the source itself did not deploy, which is the generator's fault.
    failure: str = ""
    parameters: int = 0
    changed: int = 0
    differences: list[str] = field(default_factory=list)


def _changeable(folder: Path, target: str) -> set[str]:
    if target == "hot":
        declared = yaml.safe_load((folder / "main.yaml").read_text()).get("parameters", {})
    else:
        declared = blocks_in((folder / "variables.tf").read_text(), "variable")
    return {name for name, each in declared.items() if FIXED not in str(each)}


class Trial:
    def __init__(self, source: GeneratedSource, project: SpareProject, admin: Cloud, folder: Path):
        self._source, self._project, self._admin, self._folder = source, project, admin, folder
        self._name = f"test-{secrets.token_hex(3)}"
        for name, text in source.files.items():
            path = folder / "source" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)

    def run(self, hearth: Path) -> Outcome:
        own, other = self._source.format, OTHER[self._source.format]
        folders = {own: self._folder / "source", other: self._folder / "converted"}
        root = folders[own] / "main.yaml" if own == "hot" else folders[own]
        options = [word for path in folders[own].glob("env.yaml") for word in ("-e", str(path))]
        report = call(hearth, "export", root, *options, "--to", other, "-o", folders[other])
        if report.status:
            assert report.status == 1, str(report)
            return Outcome(refusal="\n".join(each["message"] for each in report.errors()))

        open_names = _changeable(folders[other], other)
        changed = {name: each for name, each in self._source.changed.items() if name in open_names}
        outcome = Outcome(parameters=len(self._source.changed), changed=len(changed))
        for values in [{}, changed] if changed else [{}]:
            when = f"with {values or 'the defaults'}"
            readings = {}
            for kind, folder in folders.items():
                try:
                    readings[kind] = self._deployed(folder, kind, values)
                except CloudTestError as error:
                    if kind == own:
                        return Outcome(failure=f"{when}: {error}")
                    outcome.differences += [f"{when}: the conversion fails: {error}"]
                    return outcome
            heat, tofu = readings["hot"], readings["hcl"]
            found = differences(heat.snapshot, tofu.snapshot)
            if not are_same(heat.outputs, tofu.outputs):
                found += [f"outputs: {heat.outputs} from Heat, {tofu.outputs} from OpenTofu"]
            outcome.differences += [when, *found] * bool(found)
        return outcome

    def _deployed(self, folder: Path, kind: str, values: Object) -> Reading:
        copy = Path(shutil.copytree(folder, self._folder / "deployed"))
        files = [name for name in ("env.yaml", "values.yaml") if (copy / name).exists()]
        cloud, inputs = self._project.cloud, Inputs(values=dict(values), files=files)
        tool = (HeatInProcess if kind == "hot" else Tofu)(cloud, copy, self._name, inputs)
        side = Deployment(tool, self._name, self._admin, self._source.fixed_addresses)
        try:
            tool.apply()
            reading = comparable(side, lambda name: PORT_WORD in name, parse_cloud_config=True)
            tool.delete()
        except CloudTestError:
            with suppress(CloudTestError):  # What follows is the remedy.
                tool.delete()
            self._project.remove(side.objects())
            raise
        finally:
            shutil.rmtree(copy)
        return reading
