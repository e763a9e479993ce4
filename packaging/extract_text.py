#!/usr/bin/python3
"""Creates or updates a Qt Linguist file with all of Hearth's text: extract_text.py hearth_de.ts

Needs the packages qt6-l10n-tools and python3-yaml.
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ("core", "deploy", "exporters", "gui", "importers")
SHOWN = ("title", "category", "label", "help", "placeholder", "other")


def texts_in(node: object) -> Iterator[str]:
    for key, value in node.items() if isinstance(node, dict) else ():
        if key in SHOWN and isinstance(value, str):
            yield value
        yield from texts_in(value)


def catalog_texts() -> Iterator[str]:
    resources = ROOT / "resources"
    tables = resources / "properties.yaml", resources / "glossary.yaml"
    for path in *tables, *resources.glob("catalog/*.yaml"):
        yield from texts_in(yaml.load(path.read_bytes(), yaml.BaseLoader))
    for path in resources.glob("patterns/*.hearth"):
        pattern = yaml.safe_load(path.read_bytes())
        yield from (pattern["name"], pattern["description"])


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        stub = Path(folder, "catalog.cpp")
        quoted = (json.dumps(text, ensure_ascii=False) for text in sorted(set(catalog_texts())))
        stub.write_text("".join(f'QT_TRANSLATE_NOOP("Catalog", {text});\n' for text in quoted))
        options = ("-locations", "none", "-I", str(ROOT), "-ts", sys.argv[1])
        sources = (ROOT / name for name in SOURCES)
        subprocess.run(["/usr/lib/qt6/bin/lupdate", *sources, stub, *options], check=True)


if __name__ == "__main__":
    main()
