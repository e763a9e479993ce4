"""Heat's and the providers' own schemas, in one form."""

import json
import logging
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from commands import run

NEWTON = 7
# Heat's words, and those of `tofu providers schema`, for the provider's.
TYPES = {"integer": "int", "number": "float", "boolean": "bool", "set": "list"}


@dataclass
class Field:
    """An argument, an attribute or, with `fields`, a whole resource type."""

    type: str
    required: bool = False
    writable: bool = True
    replaces: bool | None = None  # None where the schema does not tell.
    default: object = None
    computed: bool = False
    unordered: bool = False
    choices: list[object] | None = None
    least: float | None = None
    most: float | None = None
    longest: int | None = None
    most_items: int | None = None
    since: int = NEWTON
    retired: bool = False
    block: bool = False
    item: "Field | None" = None
    fields: "dict[str, Field] | None" = None


@dataclass
class Schemas:
    target: str
    resources: dict[str, Field] = field(default_factory=dict)
    data_sources: dict[str, Field] = field(default_factory=dict)
    # Heat's only: a provider's attributes are among its fields.
    attributes: dict[str, dict[str, Field]] = field(default_factory=dict)


@cache
def heat_registry() -> Any:
    from heat.engine import resources
    from oslo_config import cfg

    # Heat's defaults, whatever this machine has in /etc/heat.
    cfg.CONF([], project="heat", default_config_files=[], default_config_dirs=[])
    logging.getLogger("heat").setLevel(logging.ERROR)
    resources.initialise()
    return resources.global_env()


def heat_schemas(names: Iterable[str]) -> Schemas:
    """Those of the named types that Heat has."""
    from heat.engine import resource

    schemas = Schemas("hot")
    for name in names:
        if name not in heat_registry().registry._registry:
            continue
        plugin = heat_registry().get_class(name)
        fields = {key: _heat_property(each) for key, each in plugin.properties_schema.items()}
        schemas.resources[name] = _supported(Field("map", fields=fields), plugin)
        attributes = dict(plugin.attributes_schema)
        if plugin.entity or plugin._show_resource is not resource.Resource._show_resource:
            attributes |= plugin.base_attributes_schema
        schemas.attributes[name] = {
            key: _supported(Field((each.type or "string").lower()), each)
            for key, each in attributes.items()
        }
    return schemas


def _heat_property(schema: Any) -> Field:
    from heat.engine import constraints

    result = Field(
        TYPES.get(schema.type.lower(), schema.type.lower()),
        required=schema.required and schema.default is None,
        replaces=not schema.update_allowed,
        default=schema.default,
    )
    for constraint in schema.constraints:
        if isinstance(constraint, constraints.AllowedValues):
            result.choices = list(constraint.allowed)
        elif isinstance(constraint, constraints.Length):
            if result.type == "string":
                result.longest = constraint.max
            else:
                result.most_items = constraint.max
        elif isinstance(constraint, constraints.Range):
            result.least, result.most = constraint.min, constraint.max
    if result.type == "list":
        item = _heat_property(schema.schema["*"]) if schema.schema else Field("string")
        result.item = replace(item, choices=item.choices or result.choices)
    elif schema.schema:
        result.fields = {key: _heat_property(schema.schema[key]) for key in schema.schema}
    return _supported(result, schema)


def _supported(result: Field, owner: Any) -> Field:
    status = owner.support_status
    result.retired = status.status != "SUPPORTED"
    while status.previous_status:
        status = status.previous_status
    # Until Kilo, a version was a year.
    major = int((status.version or "0").split(".")[0])
    if status.status == "SUPPORTED" and NEWTON < major < 2000:
        result.since = major
    return result


def openstack_schemas(path: Path) -> Schemas:
    document = json.loads(path.read_bytes())
    resources, data_sources = (
        {name: _openstack_body(each["attributes"]) for name, each in document[section].items()}
        for section in ("resources", "data_sources")
    )
    return Schemas("hcl", resources, data_sources)


def _openstack_body(attributes: dict[str, Any]) -> Field:
    return Field("map", fields={name: _openstack_field(each) for name, each in attributes.items()})


def _openstack_field(schema: dict[str, Any]) -> Field:
    result = Field(
        TYPES.get(schema["type"], schema["type"]),
        required=schema.get("required", False),
        writable=schema.get("required") or schema.get("optional", False),
        replaces=schema.get("force_new", False),
        default=schema.get("default"),
        computed=schema.get("computed", False),
        unordered=schema["type"] == "set",
        choices=schema.get("enum"),
        least=schema.get("min"),
        most=schema.get("max"),
        most_items=schema.get("max_items"),
        retired="deprecated" in schema,
        block="block" in schema,
    )
    if result.type == "bool" and result.default is None and not schema.get("computed"):
        result.default = False
    if result.block:
        result.item = _openstack_body(schema["block"])
    elif result.type == "list":
        result.item = _openstack_field(schema["elem"])
    return result


def utility_documents(folder: Path) -> list[dict[str, Any]]:
    """The schemas of hashicorp/random and hashicorp/cloudinit. It initialises `folder`."""
    providers = {name: {"source": f"hashicorp/{name}"} for name in ("random", "cloudinit")}
    settings = {"terraform": {"required_providers": providers}}
    (folder / "providers.tf.json").write_text(json.dumps(settings))
    run("tofu", "init", "-input=false", cwd=folder)
    document = json.loads(run("tofu", "providers", "schema", "-json", cwd=folder))
    return list(document["provider_schemas"].values())


def utility_schemas(folder: Path) -> Schemas:
    schemas = Schemas("hcl")
    for provider in utility_documents(folder):
        for name, each in provider.get("resource_schemas", {}).items():
            schemas.resources[name] = _utility_body(each["block"])
        for name, each in provider.get("data_source_schemas", {}).items():
            schemas.data_sources[name] = _utility_body(each["block"])
    return schemas


def _utility_body(block: dict[str, Any]) -> Field:
    fields = {}
    for name, each in block.get("attributes", {}).items():
        word = each["type"] if isinstance(each["type"], str) else each["type"][0]
        fields[name] = Field(
            TYPES.get(word, word),
            required=each.get("required", False),
            writable=each.get("required") or each.get("optional", False),
            retired=each.get("deprecated", False),
        )
    for name, each in block.get("block_types", {}).items():
        fields[name] = Field(
            "list",
            required=each.get("min_items", 0) > 0,
            most_items=each.get("max_items"),
            block=True,
            item=_utility_body(each["block"]),
        )
    return Field("map", fields=fields)
