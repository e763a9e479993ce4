"""“No equivalent” is said only of what the other tool's schema lacks. Needs no cloud."""

import json
import re
import subprocess

import pytest

from catalog import read_catalog
from shippedschemas import TARGET

SCHEMAS = json.loads(TARGET.read_bytes())
CATALOG = read_catalog()
OTHER = {"hot": "hcl", "hcl": "hot"}
PAIRS = {
    name: {target: kind[target]["type"] for target in OTHER}
    for name, kind in CATALOG.items()
    if all(kind.get(target, {}).get("type") in SCHEMAS for target in OTHER)
    and not kind.get("existing")
    and name != "provider_network"
}
AN_ID = "0b1e5c52-7a61-4f0e-9d3c-2f6a8e41b7d9"
UNLIKE = {
    ("security_group_rule", "hcl"): {"description": "A rule inside Heat's group has none."},
}


def stem(name):
    return re.sub(r"_ids?$|s$", "", name).replace("_", "")


def arguments(type_name):
    return {
        name: field
        for name, field in SCHEMAS[type_name]["fields"].items()
        if not {"output", "retired", "version"} & field.keys() and name != "timeouts"
    }


def sample(field):
    if field.get("choices"):
        return field["choices"][-1:] if field["type"] == "list" else field["choices"][-1]
    match field.get("type"):
        case "integer" | "number":
            return max(field.get("least", 1), 1)
        case "boolean":
            return not field.get("default", False)
        case "list" | "set":
            return [sample(field.get("item", {}))]
        case "map" if fields := field.get("fields"):
            wanted = [name for name in fields if fields[name].get("required")] or list(fields)[:1]
            return {name: sample(fields[name]) for name in wanted}
        case "map":
            return {"key": "value"}
    return {"address": "10.0.0.9", "range": "10.0.0.0/24"}.get(field.get("format"), AN_ID)


def in_hcl(values, fields):
    def entry(name, value):
        if not fields[name].get("block"):
            return f"{name} = {json.dumps(value)}\n"
        inner = fields[name].get("item", fields[name])["fields"]
        return f"{name} {{\n{in_hcl(value[0] if isinstance(value, list) else value, inner)}}}\n"

    return "".join(entry(*each) for each in values.items())


def write_source(folder, target, type_name, names):
    """One resource for each of the arguments, which it is named after."""
    fields = arguments(type_name)
    needed = {name: sample(field) for name, field in fields.items() if field.get("required")}
    bodies = {name.replace(":", "_"): needed | {name: sample(fields[name])} for name in names}
    if target == "hcl":
        path = folder / "main.tf"
        blocks = (
            f'resource "{type_name}" "{name}" {{\n{in_hcl(body, fields)}}}\n'
            for name, body in bodies.items()
        )
        path.write_text("".join(blocks))
        return folder
    resources = {name: {"type": type_name, "properties": body} for name, body in bodies.items()}
    path = folder / "main.yaml"
    path.write_text(json.dumps({"heat_template_version": "2021-04-16", "resources": resources}))
    return path


def refused_arguments(hearth, folder, kind, target, names):
    (folder / "source").mkdir()
    source = write_source(folder / "source", target, PAIRS[kind][target], names)
    command = [hearth, "export", source, "--to", OTHER[target], "-o", folder / "out", "--json"]
    report = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
    said = " ".join(
        each["message"] for each in report["diagnostics"] if "no equivalent" in each["message"]
    )
    return {name for name in names if f"“{name}”" in said}


@pytest.mark.parametrize("target", OTHER)
@pytest.mark.parametrize("kind", PAIRS)
def test_an_argument_that_both_tools_have_converts(hearth, tmp_path, kind, target):
    theirs = {stem(name) for name in arguments(PAIRS[kind][OTHER[target]])}
    shared = [name for name in arguments(PAIRS[kind][target]) if stem(name) in theirs]
    refused = refused_arguments(hearth, tmp_path, kind, target, shared)
    assert refused == UNLIKE.get((kind, target), {}).keys(), sorted(refused)


def test_an_argument_that_one_tool_has_is_refused(hearth, tmp_path):
    assert refused_arguments(hearth, tmp_path, "network", "hot", ["dhcp_agent_ids"])


def test_what_the_catalog_says_heat_lacks_is_not_in_its_schema():
    for name, kind in CATALOG.items():
        if kind.get("hot", {}).get("lacks"):
            # Heat's firewall types are for version 1 of the API, which Neutron has removed.
            alike = [each for each in SCHEMAS if each.lower().endswith(name.replace("_", ""))]
            assert all(each.startswith("OS::Neutron::Firewall") for each in alike)
            continue
        for key, each in kind["properties"].items():
            if each.get("hot", {}).get("lacks") and not each["hcl"]["path"].startswith("dpd"):
                theirs = {stem(name) for name in arguments(kind["hot"]["type"])}
                assert stem(each["hcl"]["path"]) not in theirs, f"{name}.{key}"
