"""Converts a batch of generated outputs, and has each tool work out its own side."""

import json
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from grammar import Sample
from importing import call
from oracles import FIXED, Values, are_same, blocks_in, heat_outputs, parse_hot, tofu_outputs


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)
    differences: list[str] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)

    def add(self, samples: list[Sample], source: list[Values], conversion: "Converted") -> None:
        """Each list has the outputs with the defaults, and then with other values."""
        for sample in samples:
            name = sample.name
            if name not in source[0]:
                continue
            self.counts["values"] += 1
            if name in conversion.refused:
                self.counts["refused"] += 1
                self.refusals.append(f"{sample.code}\n    {conversion.refused[name]}")
                continue
            self._compare(sample, source[0], conversion.outputs[0], "the defaults")
            if not sample.variables or name not in source[1]:
                continue
            self.counts["changed"] += 1
            if not sample.variables.keys() <= conversion.changeable:
                self.counts["changed, with a parameter fixed"] += 1
            elif name not in conversion.outputs[1]:
                self.counts["changed, and the other tool fails"] += 1
            else:
                self._compare(sample, source[1], conversion.outputs[1], "other values")

    def _compare(self, sample: Sample, wanted: Values, given: Values, when: str) -> None:
        name = sample.name
        if name not in given or not are_same(wanted[name], given[name]):
            self.differences.append(
                f"{name}, with {when}: {sample.code}\n    {sample.variables}\n"
                f"    wanted {wanted[name]!r}\n    got    {given.get(name, 'a failure')!r}"
            )


@dataclass
class Converted:
    refused: dict[str, str]
    changeable: set[str]
    outputs: list[Values]


def _changed_values(samples: list[Sample], names: set[str] | None = None) -> Values:
    return {
        name: variable.changed
        for sample in samples
        for name, variable in sample.variables.items()
        if names is None or name in names
    }


def _export(hearth: Path, source: Path, target: str, folder: Path) -> dict[str, str]:
    """Gives the errors, by the output that they belong to."""
    report = call(hearth, "export", source, "--to", target, "-o", folder, "--force")
    assert report.status == 0, str(report)
    return {str(each["resource"]).split("_")[0]: each["message"] for each in report.errors()}


def _as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def try_hcl(hearth: Path, samples: list[Sample], folder: Path, tally: Tally) -> None:
    for variable in (each for sample in samples for each in sample.variables.values()):
        if variable.changed is None:  # Heat cannot be given null.
            variable.changed = variable.default
    variables = "".join(
        f'variable "{name}" {{\n  type = {each.declared}\n'
        f"  default = {_as_json(each.default)}\n}}\n"
        for sample in samples
        for name, each in sample.variables.items()
    )
    outputs = {
        each.name: f'output "{each.name}" {{\n  value = {each.code}\n}}\n' for each in samples
    }
    # The plan must be able to say the value, which it cannot for an infinity.
    probes = {
        each.name: outputs[each.name].replace(each.code, f"jsonencode({each.code})")
        for each in samples
    }
    source = [
        {
            name: json.loads(text)
            for name, text in tofu_outputs(folder / "oracle", variables, probes, values).items()
        }
        for values in ({}, _changed_values(samples))
    ]
    (folder / "source").mkdir()
    (folder / "source" / "main.tf").write_text(
        variables + "".join(outputs[name] for name in source[0])
    )

    refused = _export(hearth, folder / "source", "hot", folder / "hot")
    template = parse_hot((folder / "hot" / "main.yaml").read_text())
    changeable = {
        name for name, each in template.get("parameters", {}).items() if "constraints" not in each
    }
    results = [
        heat_outputs(template, values) for values in ({}, _changed_values(samples, changeable))
    ]
    tally.add(samples, source, Converted(refused, changeable, results))


def _as_variable(declared: str, value: object) -> object:
    """What a user gives OpenTofu to mean the same as that value does to Heat."""
    parameters = {"o_p": {"type": declared}}
    template = {
        "heat_template_version": "2021-04-16",
        "parameters": parameters,
        "outputs": {"o": {"value": {"get_param": "o_p"}}},
    }
    return heat_outputs(template, {"o_p": value})["o"]


def _with_whole_numbers(value: object, declared: str = "json") -> object:
    """HCL has one type of numbers, so whoever gives it 8.0 has given it 8."""
    if declared == "number" and isinstance(value, str):
        value = float(value)
    if declared not in ("number", "json"):
        return value
    if isinstance(value, dict):
        return {key: _with_whole_numbers(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_whole_numbers(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def try_hot(hearth: Path, samples: list[Sample], folder: Path, tally: Tally) -> None:
    for variable in (each for sample in samples for each in sample.variables.values()):
        variable.changed = _with_whole_numbers(variable.changed, variable.declared)

    def text_of(chosen: list[Sample]) -> str:
        lines = ["heat_template_version: 2021-04-16", "parameters:"]
        for sample in chosen:
            lines += [
                f"  {name}: {{type: {each.declared}, default: {_as_json(each.default)}}}"
                for name, each in sample.variables.items()
            ]
        return "\n".join(
            [*lines, "outputs:", *(f"  {each.name}: {{value: {each.code}}}" for each in chosen)]
        )

    template = parse_hot(text_of(samples))
    source = [heat_outputs(template, values) for values in ({}, _changed_values(samples))]
    (folder / "main.yaml").write_text(text_of([each for each in samples if each.name in source[0]]))

    refused = _export(hearth, folder / "main.yaml", "hcl", folder / "hcl")
    variables = blocks_in((folder / "hcl" / "variables.tf").read_text(), "variable")
    outputs = blocks_in((folder / "hcl" / "outputs.tf").read_text(), "output")
    changeable = {name for name, code in variables.items() if FIXED not in code}
    changed = {
        name: _as_variable(each.declared, each.changed)
        for sample in samples
        for name, each in sample.variables.items()
        if name in changeable
    }
    results = [
        tofu_outputs(folder / "oracle", "".join(variables.values()), outputs, values)
        for values in ({}, changed)
    ]
    tally.add(samples, source, Converted(refused, changeable, results))
