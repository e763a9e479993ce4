"""Random slips of the hand in sources of HOT and HCL."""

import json
import re
import string
from collections.abc import Callable, Iterator
from typing import Any

import yaml

from design import REPOSITORY
from generatedsource import Chance

SCHEMAS = json.loads((REPOSITORY / "resources" / "schemas.json").read_bytes())
ODD_VALUES: tuple[Any, ...] = (
    "word",
    "",
    7,
    -1,
    1.5,
    70000,
    True,
    ["a"],
    [],
    {"a": "b"},
    [{"a": 1}],
)
ARGUMENT = re.compile(r"^( *)(\w+)( *= )(.*[^{(\[,\n])$", re.MULTILINE)
Place = tuple[Any, Any]


def _misspelt(chance: Chance, word: str) -> str:
    at, letter = chance.randrange(len(word)), chance.choice(string.ascii_lowercase)
    return chance.one_of(
        word[:at] + word[at + 1 :] or letter,
        word[:at] + letter + word[at + 1 :],
        word[:at] + word[at] + word[at:],
        word + "s",
    )


def _foreign_name(chance: Chance, prefix: str) -> str:
    """An argument that some type of that tool has."""
    types = [
        each for name, each in SCHEMAS.items() if name.startswith(prefix) and each.get("fields")
    ]
    return str(chance.choice(sorted(chance.choice(types)["fields"])))


def _places(node: Any) -> Iterator[Place]:
    keys = node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    for key in keys:
        yield node, key
        yield from _places(node[key])


def mutated_hot(chance: Chance, text: str) -> str:
    root = yaml.safe_load(text)
    holder, key = chance.choice(list(_places(root)))
    value = holder[key]
    slip = chance.one_of("key", "key", "word", "word", "odd", "odd", "drop", "wrap", "foreign")
    if slip == "key" and isinstance(key, str):
        holder[_misspelt(chance, key)] = holder.pop(key)
    elif slip == "word" and isinstance(value, str) and value:
        holder[key] = _misspelt(chance, value)
    elif slip == "drop":
        del holder[key]
    elif slip == "wrap":
        holder[key] = value[0] if isinstance(value, list) and value else [value]
    elif slip == "foreign":
        resource = chance.choice(list(root.get("resources", {"": {}}).values()))
        resource.setdefault("properties", {})[_foreign_name(chance, "OS::N")] = chance.choice(
            ODD_VALUES
        )
    else:
        holder[key] = chance.choice(ODD_VALUES)
    return yaml.safe_dump(root, sort_keys=False)


def mutated_hcl(chance: Chance, text: str) -> str:
    def typo(match: re.Match[str]) -> str:
        return _misspelt(chance, match[0])

    def odd() -> str:
        return json.dumps(chance.choice(ODD_VALUES))

    slips: list[tuple[str | re.Pattern[str], Callable[[re.Match[str]], str]]] = [
        (r"\b\w+(?= *= )", typo),
        (r"(?<=[\w\]]\.)[a-z]\w+", typo),
        (r"\b[a-z]\w+(?=\()", typo),
        (r'(?m)(?:^|(?<=  ))\w+(?= \{| ")', typo),
        (r'(?<=")[\w-]+(?=")', typo),
        (ARGUMENT, lambda m: m[1] + m[2] + m[3] + odd()),
        (ARGUMENT, lambda m: m[1] + m[2] + m[3] + odd()),
        (ARGUMENT, lambda _: ""),
        (ARGUMENT, lambda m: f"{m[1]}{m[2]}{m[3]}[{m[4]}]"),
        (ARGUMENT, lambda m: f"{m[0]}\n{m[1]}{_foreign_name(chance, 'openstack_net')} = {odd()}"),
        (r"\[[\w.*]+\]", lambda _: ""),
        (r"\.(?:id|name)\b", lambda m: chance.one_of("", "[0]" + m[0], m[0] + "[0]", m[0] + m[0])),
        (r"(?m)^( *\w+) (= )?\{$", lambda m: m[1] + (" {" if m[2] else " = {")),
        (r'(?<=\()[\w."]+, ', lambda m: chance.one_of("", m[0] * 2)),
    ]
    pattern, replace = chance.choice(slips)
    if not (matches := list(re.finditer(pattern, text))):
        return text
    match = chance.choice(matches)
    return text[: match.start()] + replace(match) + text[match.end() :]
