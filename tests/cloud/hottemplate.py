"""A template of a generated source, and the ways in which people get a value to its place."""

from typing import Any

import yaml

from generatedsource import Chance, GeneratedSource

VERSIONS = ("2016-10-14", "2018-08-31", "rocky", "2021-04-16")


class _Dumper(yaml.SafeDumper):
    """Writes scripts as blocks, and makes no anchors."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


_Dumper.add_representer(str, _Dumper.represent_text)


def dumped(document: Any) -> str:
    return yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True)


def _type_of(value: Any) -> str:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return "comma_delimited_list"
    return {bool: "boolean", int: "number", str: "string"}.get(type(value), "json")


class HotTemplate:
    def __init__(
        self,
        chance: Chance,
        source: GeneratedSource,
        name: str = "main",
        parent: "HotTemplate | None" = None,
    ) -> None:
        self.chance, self._source, self._name, self._parent = chance, source, name, parent
        self.arguments: dict[str, Any] = {}
        self._sections: dict[str, dict[str, Any]] = {
            each: {} for each in ("parameters", "conditions", "outputs", "resources")
        }
        self._environment: dict[str, dict[str, Any]] = parent._environment if parent else {}

    def child(self, name: str) -> "HotTemplate":
        return HotTemplate(self.chance, self._source, name, self)

    def resource(self, kind: str, name: str, properties: dict[str, Any], **beside: Any) -> Any:
        self._sections["resources"][name] = {"type": kind, **beside, "properties": properties}
        return {"get_resource": name}

    def file(self, text: str) -> Any:
        name = f"scripts/{len(self._source.files)}.txt"
        self._source.files[name] = text
        return {"get_file": name}

    def output(self, value: Any, **beside: Any) -> str:
        return self._add("outputs", "out", {"value": value, **beside})

    def given(self, value: Any, kind: str = "string") -> Any:
        """A value of the root, as this template sees it."""
        if not self._parent:
            return value
        name = self._add("parameters", "in", {"type": kind})
        self.arguments[name] = value
        return {"get_param": name}

    def exported(self, value: Any) -> Any:
        """A value of this template, as the root sees it."""
        return {"get_attr": [self._name, self.output(value)]} if self._parent else value

    def condition(self, usual: bool) -> str:
        """One that has that value with the defaults."""
        flag = self._parameter(usual, not usual)
        stage = self._parameter(*(("prod", "dev") if usual else ("dev", "prod")))
        test = self.chance.one_of(flag, {"equals": [flag, True]}, {"equals": [stage, "prod"]})
        return self._add("conditions", "when", test)

    def value(self, usual: Any, other: Any) -> Any:
        """Gives the first with the defaults, and may give the second with others."""
        if self.chance.happens(0.25):
            return usual
        way = self.chance.randrange(10)
        if way == 0:
            return {"if": [self.condition(True), usual, other]}
        if way == 1:
            settings = self._parameter({"key": usual}, {"key": other})
            return {"get_param": [settings["get_param"], "key"]}
        if way == 2:
            table = self._parameter(*[{"dev": usual, "prod": other}] * 2)
            return {"get_param": [table["get_param"], self._parameter("dev", "prod")]}
        if way == 3 and self.chance.happens(0.4):
            properties = {"value": self._parameter(usual, other)}
            name = self._add(
                "resources", "value", {"type": "OS::Heat::Value", "properties": properties}
            )
            return {"get_attr": [name, "value"]}
        return self._parameter(usual, other)

    def text(self, template: str, **values: Any) -> Any:
        """Each `$name` is replaced."""
        params = {f"${name}": value for name, value in values.items()}
        return {"str_replace": {"template": template, "params": params}}

    def name(self, word: str, suffix: Any = "") -> Any:
        prefix = self.chance.one_of({"get_param": "OS::stack_name"}, None, None)
        if prefix is None or self._parent:  # A nested stack's name is partly random.
            prefix = self.value("shop", "lab 2")
        return self.chance.one_of(
            {"list_join": ["", [prefix, f"-{word}", suffix]]},
            self.text(f"$prefix-{word}$suffix", prefix=prefix, suffix=suffix),
        )

    def finish(self) -> str:
        """Gives the type by which it is used."""
        path = f"{self._name}.yaml"
        sections = {name: part for name, part in self._sections.items() if part}
        if self.chance.happens(0.7) and "outputs" in sections:
            sections["outputs"] = sections.pop("outputs")
        version = {"heat_template_version": self.chance.choice(VERSIONS)}
        self._source.files[path] = dumped(version | sections)
        if not self._parent and self._environment:
            self._source.files["env.yaml"] = dumped(self._environment)
        if not self._parent or self.chance.happens(0.7):
            return path
        self._environment.setdefault("resource_registry", {})[f"Shop::{self._name}"] = path
        return f"Shop::{self._name}"

    def _add(self, section: str, word: str, entry: Any) -> str:
        name = f"{self._name}_{word}{len(self._sections[section])}"
        self._sections[section][name] = entry
        return name

    def _parameter(self, usual: Any, other: Any) -> Any:
        kind = _type_of(usual or other)
        if self._parent and self.chance.happens(0.8):
            return self.given(self._parent.value(usual, other), kind)
        entry = {"type": kind}
        name = self._add("parameters", "p", entry)
        written = usual
        if kind == "comma_delimited_list" and self.chance.happens(0.5):
            written = ",".join(usual)
        if self.chance.happens(0.15):
            section = self.chance.choice(
                ["parameter_defaults", "parameters"][: 2 - bool(self._parent)]
            )
            self._environment.setdefault(section, {})[name] = written
        else:
            entry["default"] = written
        if not self._parent:
            self._source.changed[name] = other
        return {"get_param": name}
