"""What the tests read from a design file for themselves, without asking Hearth."""

import ipaddress
import os
from collections.abc import Iterator
from pathlib import Path

import yaml

REPOSITORY = Path(__file__).resolve().parents[2]
FOLDERS = (REPOSITORY / "resources" / "examples", REPOSITORY / "tests" / "cloud" / "designs")
# Any port may happen to be given the first or the last address of a pool.
POOL_BOUNDS = ("start", "end")


def find_designs() -> list[Path]:
    chosen = os.environ.get("HEARTH_DESIGNS")
    folders = [Path(chosen).resolve()] if chosen else FOLDERS
    return [path for folder in folders for path in sorted(folder.glob("*.hearth"))]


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
    def __init__(self, path: Path) -> None:
        self.path = path
        # The base loader leaves every scalar as text.
        self._document = yaml.load(path.read_bytes(), yaml.BaseLoader)

    def addresses(self) -> set[str]:
        """The addresses and ranges that it spells out, except "anywhere", which has no one form."""
        found = (address(text) for _, text in scalars(self._document))
        return {text for text in found if text and not text.endswith("/0")}

    def fixed_values(self) -> set[str]:
        """An address or a device that is among these was chosen by the design, not the cloud."""
        return {
            address(text) or text.lower()
            for key, text in scalars(self._document)
            if key not in POOL_BOUNDS
        }
