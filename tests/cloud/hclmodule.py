"""A module of a generated source, and the ways in which people get a value to its place."""

import json
from typing import Any

from generatedsource import Chance, GeneratedSource

PROVIDERS = """terraform {
  required_providers {
    openstack = { source = "terraform-provider-openstack/openstack" }
  }
}
"""


def block(head: str, *lines: str) -> str:
    body = "".join(f"{line}\n" for line in lines if line)
    return f"{head} {{\n{body}}}"


def literal(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False).replace("${", "$${")


def _type_of(value: Any) -> str:
    if isinstance(value, list):
        return f"list({_type_of(value[0] if value else '')})"
    if isinstance(value, dict):
        types = {key: _type_of(item) for key, item in value.items()}
        if len(set(types.values())) == 1:
            return f"map({next(iter(types.values()))})"
        return "object({" + ", ".join(f"{key} = {each}" for key, each in types.items()) + "})"
    return {bool: "bool", int: "number", str: "string"}[type(value)]


class HclModule:
    def __init__(
        self,
        chance: Chance,
        source: GeneratedSource,
        name: str = "",
        parent: "HclModule | None" = None,
    ) -> None:
        self.chance, self._source, self._name, self._parent = chance, source, name, parent
        self._blocks = [PROVIDERS]
        self._arguments: dict[str, str] = {}

    def child(self, name: str) -> "HclModule":
        return HclModule(self.chance, self._source, name, self)

    def add(self, head: str, *lines: str) -> None:
        self._blocks.append(block(head, *lines))

    def resource(self, kind: str, name: str, *lines: str) -> str:
        self.add(f'resource "openstack_{kind}" "{name}"', *lines)
        return f"openstack_{kind}.{name}"

    def data(self, kind: str, *lines: str) -> str:
        name = self._new_name("found")
        self.add(f'data "openstack_{kind}" "{name}"', *lines)
        return f"data.openstack_{kind}.{name}"

    def file(self, text: str) -> str:
        """Gives the code of its path."""
        name = self._new_name("file") + str(len(self._source.files))
        self._source.files[f"{self._name or '.'}/{name}"] = text
        return f'"${{path.module}}/{name}"'

    def output(self, code: str) -> str:
        """Gives the output's name."""
        name = self._new_name("out")
        self.add(f'output "{name}"', f"value = {code}")
        return name

    def given(self, code: str) -> str:
        """A value of the root, as this module sees it."""
        if not self._parent:
            return code
        name = self._new_name("in")
        self.add(f'variable "{name}"')
        self._arguments[name] = code
        return f"var.{name}"

    def exported(self, code: str) -> str:
        """A value of this module, as the root sees it."""
        return f"module.{self._name}.{self.output(code)}" if self._parent else code

    def value(self, usual: Any, other: Any) -> str:
        """Code that gives the first with the defaults, and may give the second with others."""
        if self.chance.happens(0.25):
            return literal(usual)
        if self._parent:
            if self.chance.happens(0.2):
                return self._variable(usual, other)
            return self.given(self._parent.value(usual, other))
        way = self.chance.randrange(12)
        if way == 0:
            return self._local(self.value(usual, other))
        if way == 1:
            return f"({self._variable(True, False)} ? {literal(usual)} : {literal(other)})"
        if way == 2:
            table = self._local(f"{{ dev = {literal(usual)}, prod = {literal(other)} }}")
            return f"{table}[{self._variable('dev', 'prod')}]"
        if way == 3:
            settings = self._variable({"key": usual}, {"key": other})
            return self.chance.one_of(f"{settings}.key", f'lookup({settings}, "key")')
        if way == 4:
            return f"{self._variable([usual], [other, usual])}[0]"
        if way == 5:
            stage = self._variable("dev", "prod")
            return f'({stage} == "prod" ? {literal(other)} : {literal(usual)})'
        return self._variable(usual, other)

    def name(self, word: str) -> str:
        """`word` is the inside of a template."""
        prefix = self.value("shop", "lab 2")
        return self.chance.one_of(
            f'"${{{prefix}}}-{word}"',
            f'"${{{prefix}}}-{word}"',
            f'format("%s-%s", {prefix}, "{word}")',
            f'join("_", [{prefix}, "{word}"])',
        )

    def finish(self, *lines: str) -> None:
        """`lines` go into the block that uses the module."""
        self._source.files[f"{self._name or '.'}/main.tf"] = "\n\n".join(self._blocks) + "\n"
        if self._parent:
            arguments = (f"{name} = {code}" for name, code in self._arguments.items())
            source = f'source = "./{self._name}"'
            self._parent.add(f'module "{self._name}"', source, *lines, *arguments)

    def _new_name(self, word: str) -> str:
        return f"{word}{len(self._blocks)}"

    def _local(self, code: str) -> str:
        name = self._new_name("named")
        self.add("locals", f"{name} = {code}")
        return f"local.{name}"

    def _variable(self, usual: Any, other: Any) -> str:
        name = self._new_name("v")
        lines = self.chance.some_of(0.7, f"type = {_type_of(usual or other)}")
        if not self._parent and self.chance.happens(0.15):
            before = self._source.files.get("terraform.tfvars", "")
            self._source.files["terraform.tfvars"] = f"{before}{name} = {literal(usual)}\n"
        else:
            lines.append(f"default = {literal(usual)}")
        self.add(f'variable "{name}"', *lines)
        if not self._parent:
            self._source.changed[name] = other
        return f"var.{name}"
