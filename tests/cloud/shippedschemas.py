"""Writes resources/schemas.json from the tools' own schemas: shippedschemas.py PROVIDER_SCHEMA."""

import json
import sys
import tempfile
from pathlib import Path
from typing import Any
from unittest.mock import MagicMock

import yaml

from schemas import heat_registry, utility_documents

Entry = dict[str, Any]

TARGET = Path(__file__).parents[2] / "resources" / "schemas.json"
FACTS = Path(__file__).with_name("schemafacts.yaml")
WORDS = {"string": "text", "int": "integer", "float": "number", "bool": "boolean", "object": "map"}
# What is inside these decides how they are updated, not their own schema.
NESTING = ("Group", "ResourceChain", "::Stack", "::None", "TestResource")
NOT_NESTING = ("SecurityGroup", "ServerGroup", "Keystone::Group", "Placement", "Endpoint")


def _word(name: str) -> str:
    return WORDS.get(name.lower(), name.lower())


def _without_blanks(entry: Entry) -> Entry:
    return {key: value for key, value in entry.items() if value is not None and value is not False}


def _scalar(value: object) -> object:
    return value if isinstance(value, str | int | float) and value != "" else None


def _heat_field(schema: Any) -> Entry:
    from heat.engine import constraints

    entry: Entry = {
        "type": _word(schema.type),
        "required": schema.required and schema.default is None,
        "default": _scalar(schema.default),
        "converts": schema.allow_conversion,
        "retired": schema.support_status.status != "SUPPORTED",
    }
    for each in schema.constraints:
        if isinstance(each, constraints.AllowedValues):
            entry["choices"] = sorted(each.allowed, key=str)
        elif isinstance(each, constraints.Length | constraints.Range):
            entry |= {"least": each.min, "most": each.max}
        elif isinstance(each, constraints.AllowedPattern):
            entry["pattern"] = rf"\A(?:{each.pattern})\z"
        elif isinstance(each, constraints.CustomConstraint):
            formats = {"ip_addr": "ip", "net_cidr": "cidr", "ip_or_cidr": "ip_or_cidr"}
            entry["format"] = formats.get(each.name)
            entry["refers"] = each.name if "." in each.name else None
    if schema.schema and entry["type"] == "list":
        entry["item"] = _heat_field(schema.schema["*"])
    elif schema.schema:
        entry["fields"] = {key: _heat_field(schema.schema[key]) for key in sorted(schema.schema)}
    return _without_blanks(entry)


def _at(entry: Entry, path: list[str]) -> Entry:
    for step in path:
        entry = entry.get("item", entry).setdefault("fields", {}).setdefault(step, {})
    return entry


def _add_former_names(entry: Entry, plugin: Any) -> None:
    """Heat takes a property by its former name, but not by both."""
    resource = object.__new__(plugin)
    resource.client_plugin = resource.client = MagicMock()
    for rule in resource.translation_rules(MagicMock()) or []:
        former = rule.value_name or (rule.value_path or [None])[-1]
        are_siblings = rule.value_name or (rule.value_path or [])[:-1] == rule.translation_path[:-1]
        if rule.rule != rule.REPLACE or not former or not are_siblings:
            continue
        field = _at(entry, rule.translation_path)
        field["conflicts"] = [former]
        if field.pop("required", False):
            field["any_of"] = [former]


def _heat_type(name: str) -> Entry:
    from heat.engine import resource
    from heat.engine.resources.openstack.heat.none_resource import NoneResource

    plugin = heat_registry().get_class(name)
    nests = name.endswith(NESTING) and not any(word in name for word in NOT_NESTING)
    entry: Entry = {
        "predicts": name.startswith("OS::") and not nests,
        "retired": plugin.support_status.status != "SUPPORTED",
    }
    if issubclass(plugin, NoneResource):
        return _without_blanks(entry)
    entry["fields"] = {
        key: _heat_field(each) | ({"change": "update"} if each.update_allowed else {})
        for key, each in sorted(plugin.properties_schema.items())
    }
    _add_former_names(entry, plugin)
    if plugin.get_attribute is resource.Resource.get_attribute:
        attributes = plugin.attributes_schema | plugin.base_attributes_schema
        entry["attributes"] = {
            key: {"type": _word(each.type or "any")} for key, each in sorted(attributes.items())
        }
    return _without_blanks(entry)


def _replaces(schema: Entry) -> bool:
    return schema.get("force_new", False) or any(map(_replaces, schema.get("block", {}).values()))


def _openstack_field(name: str, schema: Entry) -> Entry:
    def others(key: str) -> list[str]:
        names = [each.split(".")[-1] for each in schema.get(key, [])]
        return [each for each in names if each != name]

    is_output = not schema.get("required") and not schema.get("optional")
    entry: Entry = {
        "type": _word(schema["type"]),
        "required": schema.get("required") and "default_env" not in schema,
        "output": is_output,
        "computed": schema.get("computed") and not is_output,
        "block": "block" in schema and not is_output,
        "secret": schema.get("sensitive"),
        "retired": "deprecated" in schema,
        "default": _scalar(schema.get("default")),
        "choices": schema.get("enum"),
        "any_case": schema.get("enum_ignore_case"),
        "least": schema.get("min"),
        "most": schema.get("max", schema.get("max_items")),
        "pattern": schema.get("pattern"),
        "format": schema.get("format") if schema.get("format") in ("ip", "cidr") else None,
        "conflicts": others("conflicts_with") + others("exactly_one_of") or None,
        "any_of": others("at_least_one_of") + others("exactly_one_of") or None,
        "needs": others("required_with") or None,
    }
    if "enum_or_number" in schema:
        least, most = schema["enum_or_number"]
        entry |= {"or_number": [least, most]}
    if "block" in schema:
        fields = {key: _openstack_field(key, each) for key, each in schema["block"].items()}
        entry["item"] = {"type": "map", "fields": fields}
    elif schema["type"] in ("list", "set", "map"):
        entry["item"] = _openstack_field("", schema.get("elem", {"type": "string"}))
        del entry["item"]["output"]
    return _without_blanks(entry)


def _openstack_type(schema: Entry, is_resource: bool) -> Entry:
    fields: Entry = {"id": {"type": "text", "output": True}}
    for key, each in schema["attributes"].items():
        fields[key] = _openstack_field(key, each)
        if is_resource and "output" not in fields[key] and not _replaces(each):
            fields[key]["change"] = "update"
    if "timeout_minutes" in schema:
        times = {key: {"type": "text"} for key in schema["timeout_minutes"]}
        fields["timeouts"] = {"block": True, "most": 1, "item": {"type": "map", "fields": times}}
    return _without_blanks(
        {"predicts": is_resource, "retired": "deprecated" in schema, "fields": fields}
    )


def _utility_fields(block: Entry) -> Entry:
    fields: Entry = {}
    for name, each in block.get("attributes", {}).items():
        word, *item = [each["type"]] if isinstance(each["type"], str) else each["type"]
        is_output = not each.get("required") and not each.get("optional")
        fields[name] = _without_blanks(
            {
                "type": _word(word),
                "required": each.get("required"),
                "output": is_output,
                "secret": each.get("sensitive"),
                "retired": each.get("deprecated"),
                "item": {"type": _word(item[0])} if item else None,
            }
        )
    for name, each in block.get("block_types", {}).items():
        item_schema = {"type": "map", "fields": _utility_fields(each["block"])}
        fields[name] = {"type": "list", "block": True, "item": item_schema}
    return fields


def _shape(example: object) -> Entry:
    if isinstance(example, list):
        return {"type": "list", "item": _shape(example[0])}
    if isinstance(example, dict):
        return {"type": "map", "fields": {key: _shape(each) for key, each in example.items()}}
    return {"type": example}


def _add_facts(types: Entry) -> None:
    facts = yaml.safe_load(FACTS.read_text())
    types |= facts["types"] | {name: {"predicts": True} for name in facts["unchecked"]}
    for path, more in facts["fields"].items():
        name, *steps = path.split("/")
        field = _at(types[name], steps)
        assert field, path
        field |= more
    for version, paths in facts["other_versions"].items():
        for name, *steps in (path.split("/") for path in paths):
            field = _at(types.setdefault(name, {}), steps)
            assert not field, (name, steps)
            field["version"] = version
    for path, example in facts["attributes"].items():
        name, attribute = path.split("/")
        types[name]["attributes"][attribute] |= _shape(example)
    for alias, name in facts["aliases"].items():
        types[alias] = types[name] | {"retired": True}


def shipped_schemas(provider_schema: Path, folder: Path) -> str:
    """With a line for each type. It needs Heat and OpenTofu, and a folder for the latter."""
    registry = heat_registry().registry._registry
    types = {
        name: _heat_type(name)
        for name in registry
        if name.startswith(("OS::", "AWS::")) and "*" not in name
    }
    provider = json.loads(provider_schema.read_bytes())
    types |= {name: _openstack_type(each, True) for name, each in provider["resources"].items()}
    for name, each in provider["data_sources"].items():
        types[f"data.{name}"] = _openstack_type(each, False)
    types["provider.openstack"] = _openstack_type({"attributes": provider["provider"]}, False)
    types["provider.openstack"]["fields"] |= {"alias": {}, "for_each": {}, "version": {}}
    for document in utility_documents(folder):
        for name, each in document.get("resource_schemas", {}).items():
            types[name] = {"predicts": True, "fields": _utility_fields(each["block"])}
        for name, each in document.get("data_source_schemas", {}).items():
            types[f"data.{name}"] = {"fields": _utility_fields(each["block"])}
    _add_facts(types)
    lines = (
        f"{json.dumps(name)}:{json.dumps(types[name], separators=(',', ':'))}"
        for name in sorted(types)
    )
    return "{\n" + ",\n".join(lines) + "\n}\n"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        TARGET.write_text(shipped_schemas(Path(sys.argv[1]), Path(scratch)))
