"""What the tests read from a design file for themselves, without asking Hearth."""

import ipaddress
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

REPOSITORY = Path(__file__).resolve().parents[2]
FOLDERS = (REPOSITORY / "resources" / "examples", REPOSITORY / "tests" / "cloud" / "designs")
# Any port may happen to be given the first or the last address of a pool.
POOL_BOUNDS = ("start", "end")
ADMIN_KINDS = ("project", "user", "flavor", "provider_network", "qos_policy", "volume_type")
EXTRA_KINDS = ("secret", "vpn_service", "share", "alarm")


def find_designs() -> list["Design"]:
    chosen = os.environ.get("HEARTH_DESIGNS")
    folders = [Path(chosen).resolve()] if chosen else FOLDERS
    paths = [path for folder in folders for path in sorted(folder.glob("*.hearth"))]
    designs = [design for path in paths for design in Design(path).in_each_environment()]
    # Only Heat scales, so test_repeats.py has these.
    return [design for design in designs if not design.has_any("autoscaling_group")]


def scalars(node: object, key: str = "") -> Iterator[tuple[str, str]]:
    """Every string in a tree of maps and lists, with the nearest key above it."""
    if isinstance(node, dict):
        for name, value in node.items():
            yield from scalars(value, name)
    elif isinstance(node, list):
        for value in node:
            yield from scalars(value, key)
    elif isinstance(node, str):
        yield key, node


def address(text: str) -> str | None:
    """An address or a range as the cloud spells it, or None for any other text."""
    try:
        parsed = ipaddress.ip_interface(text)
    except ValueError:
        return None
    # Neutron stores a rule's single address as a range of one.
    return str(parsed.ip if parsed.network.num_addresses == 1 else parsed)


class Design:
    """A design file, in one of its environments if it has any."""

    def __init__(self, path: Path, environment: str | None = None) -> None:
        self.path, self.environment = path, environment
        # The base loader leaves every scalar as text.
        self._document = yaml.load(path.read_bytes(), yaml.BaseLoader)

    def __str__(self) -> str:
        return self.path.stem + (f"-{self.environment}" if self.environment else "")

    def in_each_environment(self) -> list["Design"]:
        return [Design(self.path, item["name"]) for item in self._list("environments")] or [self]

    def needs_admin(self) -> bool:
        return any(
            item["kind"] in ADMIN_KINDS
            and not {"existing_name", "existing_id"} & item.get("properties", {}).keys()
            for item in self._list("resources")
        )

    def values(self) -> dict[str, Any]:
        """Each parameter's value in this environment, or None."""
        values = {item["name"]: item.get("default") for item in self._list("parameters")}
        for item in self._list("environments"):
            if item["name"] == self.environment:
                values |= item["values"]
        return values

    def has_any(self, *kinds: str) -> bool:
        return any(item["kind"] in kinds for item in self._list("resources"))

    def needs_extras(self) -> bool:
        return self.has_any(*EXTRA_KINDS)

    def secrets(self) -> list[str]:
        return [item["name"] for item in self._list("parameters") if item.get("secret") == "true"]

    def outputs(self) -> dict[str, bool]:
        """Whether each output has a value in this environment."""
        return {item["name"]: self._holds(item.get("condition")) for item in self._list("outputs")}

    def addresses(self) -> set[str]:
        """The addresses and ranges that it spells out, except "anywhere", which has no one form."""
        resources = [
            item
            for body in (self._document, *self._list("modules"))
            for item in body.get("resources", [])
            if self._holds(item.get("properties", {}).get("condition"))
        ]
        texts = scalars([resources, self.values(), self._list("outputs")])
        found = (address(text) for _, text in texts)
        return {text for text in found if text and not text.endswith("/0")}

    def fixed_values(self) -> set[str]:
        """An address or a device that is among these was chosen by the design, not the cloud."""
        return {
            address(text) or text.lower()
            for key, text in scalars(self._document)
            if key not in POOL_BOUNDS
        }

    def _list(self, key: str) -> list[dict[str, Any]]:
        return list(self._document.get(key, []))

    def _holds(self, condition: str | None) -> bool:
        """Only a boolean parameter, or its negation, is worked out. Any other counts as false."""
        match = re.fullmatch(r"\$\{(!?)var\.(\w+)\}", condition or "")
        if not match:
            return condition is None
        return bool(self.values().get(match[2]) == ("false" if match[1] else "true"))
