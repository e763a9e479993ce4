"""Random valid designs whose texts are awkward, and what a tool must make of each text."""

import json
import random
import unicodedata
from collections.abc import Callable
from typing import Any

Node = dict[str, Any]
# By what holds it, as in "output echo" or "server plain metadata".
Texts = dict[str, object]

ENVIRONMENT = "awkward"
PIECES = (
    *("${x}", "${", "$${", "$", "$$", "%{", "%%{", "%{ if x }", "%", "{", "}", "~}"),
    *("%index%", "%hearth_member%", "%hearth_member_2%", "{{name_prefix}}", "{{value}}", "{{"),
    *("yes", "No", "on", "true", "null", "~", "0755", "0x1F", "1e3", "1.10", "1_000", "22:22"),
    *("2021-04-16", ".inf", "=", "<<", "---", "...", "- ", "? ", ": ", "[", "]", "[]", "{}"),
    *(",", ", ", '"', "'", "`", "\\", "\\n", "\\u0041", "&a", "*a", "!", "|", ">", "@"),
    *("\n", "\n", "\n\n", "\n  ", " \n", "\r", "\r\n", "\t", " ", "  "),
    *("#", " #", "//", "/*", "*/", "EOT", "\nEOT\n", "<<EOT", "word", "QUJD", "two\nlines\n"),
    *("é", "Привет", "日本語", "שלום", "हिन्दी", "😀", "\u00a0", "\u0085", "\u2028", "a\ufeff"),
)
# Members of a repeat have letters, digits, "-" and "_" in their keys, and metadata a little more.
MEMBER_KEYS = ("yes", "0755", "null", "1e3", "1_000", "for", "a-b", "EOT", "get_param")
METADATA_KEYS = (*MEMBER_KEYS, "22:22", "1.10", "a b", "a: b", "-", "if", "Fn::Join")


def written(value: Any) -> Any:
    """A value as a design file holds it. A map's keys are never expressions."""
    if isinstance(value, dict):
        return {key: written(item) for key, item in value.items()}
    if isinstance(value, list):
        return [written(item) for item in value]
    return value.replace("${", "$${")


def around(before: str, hole: str, after: str) -> str:
    """Text with a hole. A dollar just before the hole would escape it."""
    bare = before.rstrip("$")
    dollars = f'${{"{before[len(bare) :]}"}}' if bare != before else ""
    return f"{written(bare)}{dollars}${{{hole}}}{written(after)}"


def body(name: str) -> Node:
    return {"name": name, "parameters": [], "resources": [], "outputs": []}


class Sample:
    """A design that fills each of the places `rounds` times."""

    def __init__(self, seed: int = 0, rounds: int = 0) -> None:
        self.random = random.Random(seed)
        self.root: Node = {"hearth": 2, **body("awkward"), "modules": []}
        self.environment: Node = {}
        self.expected: Texts = {}
        # Exports show these as comments; HCL has no other place for a label.
        self.notes: list[str] = []
        self.labels: list[str] = []
        for number in range(rounds):
            for place in PLACES:
                place(self, f"{place.__name__}{number}")

    def file(self) -> str:
        design = self.root | {"environments": [{"name": ENVIRONMENT, "values": self.environment}]}
        # JSON is YAML, once the characters that YAML would take for layout are escaped.
        escapes = {ord(each): f"\\u{ord(each):04x}" for each in "\u0085\u2028\ufeff"}
        return json.dumps(design, ensure_ascii=False, indent=2).translate(escapes)

    def text(self) -> str:
        pieces = self.random.choices(PIECES, k=self.random.choice((1, 1, 2, 3, 4, 6)))
        return unicodedata.normalize("NFC", "".join(pieces))

    def texts(self) -> list[str]:
        return list(dict.fromkeys(self.text() for _ in range(self.random.randint(1, 4))))

    def map(self, keys: tuple[str, ...] = ()) -> dict[str, str]:
        chosen = self.random.sample(keys, self.random.randint(1, 3)) if keys else self.texts()
        return {key: self.text() for key in sorted(chosen)}

    def values(self) -> Node:
        """One of each type that holds text."""
        return {"text": self.text(), "list": self.texts(), "map": self.map()}

    def parameter(self, name: str, type: str, default: object, **more: object) -> str:
        declared = {"name": name, "type": type, "default": written(default), **more}
        self.root["parameters"].append(declared)
        return f"var.{name}"

    def output(self, name: str, value: object, expected: object, **more: object) -> None:
        self.root["outputs"].append({"name": name, "value": value, **more})
        self.expected[f"output {name}"] = expected

    def server(self, name: str, scope: Node | None = None, **properties: object) -> None:
        resources = (scope or self.root)["resources"]
        if not any(each["kind"] == "subnet" for each in resources):
            subnet = {"network": "${network.lan}", "cidr": "10.0.0.0/16"}
            resources.append({"kind": "network", "name": "lan"})
            resources.append({"kind": "subnet", "name": "lan", "properties": subnet})
        resources.append({"kind": "port", "name": name, "properties": {"subnet": "${subnet.lan}"}})
        usual = {"flavor": "m1.tiny", "image": "cirros", "ports": [f"${{port.{name}}}"]}
        properties["name"] = properties.pop("cloud_name", name)
        resources.append({"kind": "server", "name": name, "properties": usual | properties})

    def expect_server(self, name: str, metadata: dict[str, str], user_data: str) -> None:
        self.expected[f"server {name} metadata"] = metadata
        self.expected[f"server {name} user_data"] = user_data

    def module(self, name: str, inputs: dict[str, str], **properties: object) -> Node:
        """Defines a module with parameters of these types, and uses it under the same name."""
        module = body(name)
        module["parameters"] = [{"name": key, "type": type} for key, type in inputs.items()]
        self.root["modules"].append(module)
        use = {"kind": "module", "name": name, "module": name, "properties": properties}
        self.root["resources"].append(use)
        return module


Place = Callable[[Sample, str], None]


def defaults(it: Sample, name: str) -> None:
    for type, value in it.values().items():
        it.output(f"{name}_{type}", f"${{{it.parameter(f'{name}_{type}', type, value)}}}", value)


def environment(it: Sample, name: str) -> None:
    for (type, value), default in zip(it.values().items(), it.values().values(), strict=True):
        it.environment[f"{name}_{type}"] = written(value)
        it.output(f"{name}_{type}", f"${{{it.parameter(f'{name}_{type}', type, default)}}}", value)


def wording(it: Sample, name: str) -> None:
    label, description, explanation = it.text(), it.text(), it.text()
    it.parameter(name, "text", "plain", label=label, description=description)
    it.output(name, f"${{var.{name}}}", "plain", description=explanation)
    it.labels.append(label)
    it.expected[f"parameter {name} label"] = label
    it.expected[f"parameter {name} description"] = description
    it.expected[f"output {name} description"] = explanation


def constraints(it: Sample, name: str) -> None:
    """The tools accept a list of all the choices only if each has come through."""
    choices, message = it.texts(), it.text()
    while not message.strip():  # OpenTofu shows words of its own for a blank one.
        message = it.text()
    rule = {"choices": choices, "message": message}
    for type, value in (("text", choices[-1]), ("list", choices)):
        variable = it.parameter(f"{name}_{type}", type, value, constraints=rule)
        it.output(f"{name}_{type}", f"${{{variable}}}", value)
        it.expected[f"parameter {name}_{type} message"] = message


def constants(it: Sample, name: str) -> None:
    for type, value in it.values().items():
        it.output(f"{name}_{type}", written(value), value)


def holes(it: Sample, name: str) -> None:
    before, value, after = it.text(), it.text(), it.text()
    before = it.random.choice((before, f"{before}{{{{{name}}}}}", f"{before}{{{{{name}"))
    hole = it.parameter(name, "text", value)
    it.output(name, around(before, hole, after), before + value + after)


def server(it: Sample, name: str) -> None:
    metadata, user_data, notes = it.map(METADATA_KEYS), it.text(), it.text()
    it.server(name, metadata=written(metadata), user_data=written(user_data), notes=notes)
    it.expect_server(name, metadata, user_data)
    it.notes.append(notes)


def script(it: Sample, name: str) -> None:
    """Several lines, which the exports write as blocks where they can."""
    before, after = ("\n".join(it.texts()) + it.random.choice(("", "\n")) for _ in range(2))
    value = it.text()
    text = around(before, it.parameter(name, "text", value), after)
    it.server(name, metadata={"key": "x"}, user_data=text)
    it.expect_server(name, {"key": "x"}, before + value + after)


def counted(it: Sample, name: str) -> None:
    before, value, after = it.text(), it.text(), it.text()
    it.server(
        name,
        cloud_name=f"{name}-${{repeat.index}}",
        count=2,
        metadata={"fixed": written(after), "given": f"${{{it.parameter(name, 'text', value)}}}"},
        user_data=around(before, "repeat.index", after),
    )
    if it.random.random() < 0.5:
        value = it.text()
        it.environment[name] = written(value)
    for index in range(2):
        metadata = {"fixed": after, "given": value}
        it.expect_server(f"{name}-{index}", metadata, f"{before}{index}{after}")


def keyed(it: Sample, name: str) -> None:
    rows, before, after = it.map(MEMBER_KEYS), it.text(), it.text()
    it.server(
        name,
        cloud_name=f"{name}-${{repeat.key}}",
        each=written(rows),
        metadata={"key": "${repeat.key}", "value": "${repeat.value}"},
        user_data=around(before, "repeat.value", after),
    )
    for key, value in rows.items():
        it.expect_server(f"{name}-{key}", {"key": key, "value": value}, before + value + after)


def _echo(it: Sample, name: str, count: int | None) -> None:
    """A module that gives back its inputs: constants, parameters, and its own defaults."""
    inputs, arguments, expected = {}, {}, {}
    own = []
    for type, value in it.values().items():
        expected[type] = value
        source = it.random.choice(("constant", "parameter", "default"))
        if source == "default":
            own.append({"name": type, "type": type, "default": written(value)})
            continue
        inputs[type] = type
        arguments[f"var.{type}"] = (
            written(value)
            if source == "constant"
            else f"${{{it.parameter(f'{name}_{type}', type, value)}}}"
        )
    module = it.module(name, inputs, **arguments, **({"count": count} if count else {}))
    module["parameters"] += own
    module["description"] = it.text()
    module["resources"].append({"kind": "network", "name": "lan"})
    for type, value in expected.items():
        module["outputs"].append({"name": type, "value": f"${{var.{type}}}"})
        result = [value] * count if count else value
        it.output(f"{name}_{type}", f"${{module.{name}.{type}}}", result)


def module(it: Sample, name: str) -> None:
    _echo(it, name, None)


def modules(it: Sample, name: str) -> None:
    _echo(it, name, 2)


def nested(it: Sample, name: str, value: str = "") -> None:
    """A repeat inside a module, which gets its text from outside."""
    value = value or it.text()
    inner = it.module(name, {"text": "text"}, **{"var.text": written(value)})
    cloud_name, given = f"{name}-${{repeat.index}}", "${var.text}"
    it.server(name, inner, cloud_name=cloud_name, count=1, metadata={"key": given}, user_data=given)
    it.expect_server(f"{name}-0", {"key": value}, value)


PLACES: tuple[Place, ...] = (
    defaults,
    environment,
    wording,
    constraints,
    constants,
    holes,
    server,
    script,
    counted,
    keyed,
    module,
    modules,
    nested,
)
