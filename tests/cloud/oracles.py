"""The values that OpenTofu and Heat's own engine give to outputs. Neither needs a cloud."""

import json
import re
from importlib import import_module
from pathlib import Path
from subprocess import run
from typing import Any

Values = dict[str, Any]
# In the message of the constraint that holds a parameter to one value.
FIXED = "has fixed this value"


def tofu_outputs(folder: Path, variables: str, outputs: dict[str, str], values: Values) -> Values:
    """`outputs` has the code of each block. Those that fail are left out, as are those that a
    refused value is named after."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "variables.tf").write_text(variables)
    left = dict(outputs)
    while True:
        given = {name: each for name, each in values.items() if name.split("_")[0] in left}
        (folder / "terraform.tfvars.json").write_text(json.dumps(given))
        (folder / "outputs.tf").write_text("".join(left.values()))
        owners = [name for name, code in left.items() for _ in range(code.count("\n"))]
        command = ["tofu", "plan", "-json", "-input=false", "-out=plan"]
        done = run(command, cwd=folder, capture_output=True, text=True, check=False)
        if done.returncode == 0:
            break
        errors = [json.loads(line).get("diagnostic", {}) for line in done.stdout.splitlines()]
        places = [each.get("range", {}) for each in errors if each.get("severity") == "error"]
        failed = {
            owners[place["start"]["line"] - 1]
            for place in places
            if place.get("filename") == "outputs.tf"
        }
        failed |= {
            value["traversal"].removeprefix("var.").split("_")[0]
            for each in errors
            if each.get("summary") == "Invalid value for variable"
            for value in each["snippet"]["values"]
        }
        assert failed, done.stdout[-3000:] + done.stderr[-3000:]
        left = {name: code for name, code in left.items() if name not in failed}
    command = ["tofu", "show", "-json", "plan"]
    plan = json.loads(run(command, cwd=folder, capture_output=True, check=True).stdout)
    return {name: plan.get("output_changes", {}).get(name, {}).get("after") for name in left}


def blocks_in(text: str, kind: str) -> dict[str, str]:
    """Of code that is laid out as `tofu fmt` does it."""
    pattern = rf'^{kind} "([^"]+)" \{{\n.*?^\}}\n'
    return {m[1]: m[0] for m in re.finditer(pattern, text, re.MULTILINE | re.DOTALL)}


def parse_hot(text: str) -> Values:
    from heat.common import template_format

    import_module("heat.common.config")  # It declares the options that the parser reads.
    return dict(template_format.parse(text))


def heat_output(template: Values, name: str, values: Values) -> Any:
    """Raises if Heat fails. Only the parameters that are named after the output count."""
    from heat.common.identifier import HeatIdentifier
    from heat.engine import environment, stk_defn
    from heat.engine.hot.template import HOTemplate20210416

    def own(section: Values) -> Values:
        return {key: value for key, value in section.items() if key.startswith(f"{name}_")}

    part = template | {
        "parameters": own(template.get("parameters", {})),
        "outputs": {name: template["outputs"][name]},
    }
    given = environment.Environment({"parameters": own(values)}, user_env=False)
    parsed = HOTemplate20210416(json.loads(json.dumps(part)), env=given)
    stack = stk_defn.StackDefinition(None, parsed, HeatIdentifier("t", "s", "1"), {})
    stack.parameters.validate()
    if name not in stack.enabled_output_names():
        return None
    return json.loads(json.dumps(stack.output_definition(name).get_value()))


def heat_outputs(template: Values, values: Values) -> Values:
    """Those that fail are left out."""
    results = {}
    for name in template.get("outputs", {}):
        try:
            results[name] = heat_output(template, name, values)
        except Exception:
            continue
    return results


def are_same(a: Any, b: Any) -> bool:
    """As JSON, which has one type of numbers, and in which true is not 1."""
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(are_same(a[key], b[key]) for key in a)
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(map(are_same, a, b))
    if isinstance(a, float) != isinstance(b, float) and {type(a), type(b)} == {int, float}:
        return float(a) == float(b)
    return type(a) is type(b) and bool(a == b)
