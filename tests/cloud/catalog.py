"""The catalog of kinds, read without Hearth, and the checks that hold it against a tool's schemas.

Each check yields one sentence for each mismatch in a kind.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from design import REPOSITORY
from schemas import NEWTON, Field, Schemas

Node = dict[str, Any]
Catalog = dict[str, Node]

RELEASES = (
    *("newton", "ocata", "pike", "queens", "rocky", "stein", "train", "ussuri", "victoria"),
    *("wallaby", "xena", "yoga", "zed"),
)
# What a tool may declare for each of the catalog's types; all others are strings.
FITTING = {
    "integer": ("int", "float"),
    "number": ("float",),
    "boolean": ("bool",),
    "map": ("map",),
    "record": ("map",),
}
CONSTANT_TYPES = {bool: "boolean", int: "integer", str: "text"}


def read_catalog() -> Catalog:
    """Every kind, completed as core/catalog/kindreader.cpp does."""
    shared = yaml.safe_load((REPOSITORY / "resources" / "properties.yaml").read_bytes())
    catalog = {}
    for path in sorted((REPOSITORY / "resources" / "catalog").glob("*.yaml")):
        kind = yaml.safe_load(path.read_bytes())
        kind["properties"] = {
            key: (shared["shared"][each["like"]] if "like" in each else {}) | each
            for key, each in kind.get("properties", {}).items()
        }
        without = kind.get("without", [])
        without += [] if "lookup" in kind else ["lookup"]
        without += ["input"] if kind.get("role") in ("wire", "part") else []
        for group, properties in shared["common"].items():
            if group not in without:
                kind["properties"] = properties | kind["properties"]
        catalog[path.stem] = kind
    return catalog


@dataclass
class Write:
    """One value that an export may write."""

    key: str
    path: str
    ours: Node
    mapping: Node
    always: bool  # Whenever its owner is written: the resource, or the record that holds it.
    owner: str = ""  # The property that brings it along.

    @property
    def steps(self) -> list[str]:
        return [step.split("[")[0] for step in self.path.split(".")]


class Comparison:
    """One kind beside its type in one tool."""

    def __init__(self, catalog: Catalog, name: str, schemas: Schemas) -> None:
        self.catalog, self.kind, self.schemas = catalog, catalog[name], schemas
        self.target = schemas.target
        self.spelling: Node = self.kind[self.target]
        self.is_data = bool(self.spelling.get("data") or self.kind.get("existing"))
        types = schemas.data_sources if self.is_data else schemas.resources
        self.root = types.get(self.spelling["type"])

    def writes(self) -> Iterator[Write]:
        for key, value in self.spelling.get("fixed", {}).items():
            yield Write(key, key, _constant(value), {}, True)
        for key, ours in self.kind["properties"].items():
            mapping = ours.get(self.target, {})
            if not (path := mapping.get("path")):
                continue
            # Every object that has a name gets one.
            always = ours.get("required") or ours.get("derived") or "unset" in mapping
            yield Write(key, path, ours, mapping, bool(always) or key == "name")
            for name, value in mapping.get("with", {}).items():
                beside = f"{path.split('.')[0]}.{name}"
                yield Write(f"{key}.{name}", beside, _constant(value), mapping, True, key)
            for name, inner in ours.get("fields", {}).items():
                mapped = "hot" in inner or "hcl" in inner
                if spelled := inner.get(self.target, {}).get("path") if mapped else name:
                    inner = {"derived": self.kind.get("derived")} | inner
                    given = bool(inner.get("required") or inner["derived"])
                    yield Write(f"{key}.{name}", f"{path}.{spelled}", inner, mapping, given, key)

    def follow(self, write: Write) -> list[Field]:
        """The tool's field for each step of the path. A LookupError says where it goes astray."""
        trail: list[Field] = []
        holder = self.root or Field("map", fields={})
        for step in write.path.split("."):
            name, bracket, position = step.rstrip("]").partition("[")
            if holder.type != "map":
                raise LookupError(f"there is no map to hold {name}")
            if holder.fields is None:
                # Such a map goes to the API as it is, and the other tool has the API's name.
                other = write.ours.get("hcl" if self.target == "hot" else "hot", {})
                if name != other.get("path", "").split(".")[-1]:
                    raise LookupError(f"neither tool declares {name}")
                return [*trail, Field("any")]
            if not (found := holder.fields.get(name)):
                raise LookupError(f"the tool has no {name}")
            if bracket and found.type != "list":
                raise LookupError(f"{name} is not a list")
            if self.target == "hcl" and found.block != bool(bracket):
                raise LookupError(f"{name} is {'a' if found.block else 'no'} block")
            if found.most_items and (position == "*" or int(position or 0) >= found.most_items):
                raise LookupError(f"{name} has room for {found.most_items}")
            trail.append(found)
            holder = found.item if bracket and found.item else found
        return trail

    def placed(self) -> Iterator[tuple[Write, list[Field]]]:
        """The writes whose paths exist; `names` reports the others."""
        for write in self.writes():
            try:
                yield write, self.follow(write)
            except LookupError:
                continue

    def values(self) -> Iterator[tuple[Write, Field]]:
        """Each write with the field that takes one of its values."""
        for write, trail in self.placed():
            yield write, trail[-1].item or trail[-1]


def _constant(value: object) -> Node:
    ours: Node = {"type": CONSTANT_TYPES[type(value)], "choices": [value], "constant": True}
    return ours | ({"longest": len(value)} if isinstance(value, str) else {})


def names(it: Comparison) -> Iterator[str]:
    if not it.root or it.root.retired:
        yield f"type: the tool does not support {it.spelling['type']}"
        return
    for write in it.writes():
        try:
            trail = it.follow(write)
        except LookupError as error:
            yield f"{write.key}: {error}"
            continue
        if any(step.retired or not step.writable for step in trail):
            yield f"{write.key}: {write.path} is deprecated or read-only"
        if write.steps[0] == "value_specs" and write.steps[-1] in (it.root.fields or {}):
            yield f"{write.key}: Heat refuses a property in value_specs"


def types(it: Comparison) -> Iterator[str]:
    for write, trail in it.placed():
        theirs, ours = trail[-1], write.ours.get("type", "text")
        if theirs.type == "any":
            continue
        several = bool(write.ours.get("list") or (write.mapping.get("listed") and not write.owner))
        if "[*]." in write.path and not write.owner:
            if not several:
                yield f"{write.key}: [*] needs a list"
            several = False
        value = theirs.item or theirs
        if several != (theirs.type == "list"):
            yield f"{write.key}: only one side is a list"
        elif value.type not in FITTING.get(ours, ("string",)):
            yield f"{write.key}: {ours} is written where the tool takes {value.type}"


def limits(it: Comparison) -> Iterator[str]:
    for write, theirs in it.values():
        ours = write.ours
        # Users cannot set it, and the catalog does not say what lowering does.
        if ours.get("derived"):
            continue
        choices = ours.get("choices", [])
        if theirs.choices is not None:
            allowed = {str(choice) for choice in theirs.choices}
            if extra := [each for each in choices or ["anything"] if str(each) not in allowed]:
                yield f"{write.key}: the tool does not take {extra}"
        if theirs.least is not None or theirs.most is not None:
            ends = [float(end) for end in ours.get("range") or choices or ("-inf", "inf")]
            if theirs.least is not None and min(ends) < theirs.least:
                yield f"{write.key}: the tool's least is {theirs.least}"
            if theirs.most is not None and max(ends) > theirs.most:
                yield f"{write.key}: the tool's most is {theirs.most}"
        if theirs.longest and not 0 < ours.get("longest", 0) <= theirs.longest:
            yield f"{write.key}: the tool's longest is {theirs.longest}"


def defaults(it: Comparison) -> Iterator[str]:
    """A switch that is left alone must do what it shows."""
    for write, theirs in it.values():
        if write.ours.get("type") == "boolean" and not write.ours.get("constant"):
            result = write.mapping.get("unset", theirs.default)
            if result is not None and result != write.ours.get("default", False):
                yield f"{write.key}: left out, it is {result}"


def required(it: Comparison) -> Iterator[str]:
    if not it.root:
        return
    writes = list(it.writes())
    sure = {write.steps[0] for write in writes if write.always and not write.owner}
    for name, theirs in (it.root.fields or {}).items():
        if theirs.required and name not in sure:
            yield f"{name}: the tool requires it"
    for write, trail in it.placed():
        if write.owner:
            continue
        head = write.path.split(".")[0]
        beside = {
            other.steps[-1]
            for other in writes
            if other.path.startswith(f"{head}.")
            and (other.key == write.key or (other.always and other.owner in ("", write.key)))
        }
        for name, theirs in ((trail[0].item or trail[0]).fields or {}).items():
            if theirs.required and name not in beside:
                yield f"{write.key}: the tool requires {name} with it"


def replacement(it: Comparison) -> Iterator[str]:
    for write, trail in it.placed():
        if it.is_data or write.ours.get("constant") or trail[0].replaces is None:
            continue
        # Heat goes by the top-level property. A provider's block has a flag for being added or
        # removed, and each field has its own.
        replaces = any(step.replaces for step in (trail[:1] if it.target == "hot" else trail))
        if replaces != (write.mapping.get("change") == "replace"):
            yield f"{write.key}: the tool {'replaces' if replaces else 'updates'}"


def releases(it: Comparison) -> Iterator[str]:
    if not it.root:
        return

    def since(node: Node) -> int:
        return NEWTON + RELEASES.index(node.get("since", "newton"))

    def word(version: int) -> str:
        return RELEASES[version - NEWTON]

    if since(it.spelling) != it.root.since:
        yield f"type: it came with {word(it.root.since)}"
    for write, trail in it.placed():
        theirs = max(step.since for step in (it.root, *trail))
        if max(since(it.spelling), since(write.mapping)) != theirs:
            yield f"{write.key}: it came with {word(theirs)}"
    # The catalog cannot date an attribute, so each must be as old as its kind.
    for name, path in _attribute_paths(it):
        found = it.schemas.attributes.get(it.spelling["type"], {}).get(str(path[0]))
        if found and found.since > since(it.spelling):
            yield f"attribute {name}: it came with {word(found.since)}"


def _attribute_paths(it: Comparison) -> Iterator[tuple[str, list[str | int]]]:
    if reference := it.spelling.get("reference"):
        yield "reference", [reference]
    for name, ours in it.kind.get("attributes", {}).items():
        if "through" in ours:
            continue
        path = ours.get(it.target, "")
        if it.target == "hcl":
            path = [int(s) if s.isdigit() else s for s in re.findall(r"\w+", path)]
        yield name, path or ["(nothing)"]


def _unreadable(it: Comparison, offered: dict[str, Field]) -> Iterator[str]:
    for name, (first, *rest) in _attribute_paths(it):
        found = offered.get(str(first))
        whole = it.kind.get("attributes", {}).get(name, {}).get("type", "string")
        shape = whole if not rest else "list" if isinstance(rest[0], int) else "map"
        if not found or found.retired:
            yield f"attribute {name}: the tool has no {first}"
        elif found.type not in (("integer", "int", "float") if shape == "number" else (shape,)):
            yield f"attribute {name}: {first} is a {found.type}, not a {shape}"


def attributes(it: Comparison) -> Iterator[str]:
    if not it.root:
        return
    yield from _unreadable(it, it.schemas.attributes.get(it.spelling["type"], it.root.fields or {}))
    own = it.kind.get("attributes", {})
    for name, ours in own.items():
        if "through" in ours and "link" not in it.kind["properties"].get(ours["through"], {}):
            yield f"attribute {name}: {ours['through']} is no link"
    for name in it.kind.get("acts_as", {}).values():
        if name and name not in own:
            yield f"acts_as: there is no attribute {name}"
    for write in it.writes():
        if not write.owner and (name := write.mapping.get("attribute", "id")) != "id":
            linked = it.catalog[write.ours["link"]]
            if name not in linked.get("attributes", {}):
                yield f"{write.key}: what it links has no attribute {name}"


def lookups(it: Comparison) -> Iterator[str]:
    for write in it.writes():
        if name := write.mapping.get("lookup"):
            other = it.catalog.get(name, {})
            if "lookup" not in other and not other.get("existing"):
                yield f"{write.key}: {name} cannot be looked up"
    if (lookup := it.kind.get("lookup")) is None:
        return
    if it.target == "hot":
        # Heat checks an `external_id` by showing the object.
        shown = "show" in it.schemas.attributes.get(it.spelling["type"], {})
        if lookup.get("external") and not shown:
            yield "lookup: Heat cannot show it"
        return
    if not (source := it.schemas.data_sources.get(it.spelling["type"])):
        yield "lookup: there is no data source"
        return
    fields = source.fields or {}
    for argument in sorted({"name", lookup.get("hcl_id", "name")}):
        if argument not in fields or not fields[argument].writable:
            yield f"lookup: the data source takes no {argument}"
        for name, theirs in fields.items():
            if theirs.required and name != argument:
                yield f"lookup: the data source requires {name} besides {argument}"
    yield from (f"lookup: {fault}" for fault in _unreadable(it, fields))


Check = Callable[[Comparison], Iterator[str]]
CHECKS: tuple[Check, ...] = (
    names,
    types,
    limits,
    defaults,
    required,
    replacement,
    releases,
    attributes,
    lookups,
)
