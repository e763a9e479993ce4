"""Debian's cloud-init, unpacked but not installed, since its package starts services at boot.

As a program, this writes resources/cloud-config-schema.json.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from commands import run

TARGET = Path(__file__).parents[2] / "resources" / "cloud-config-schema.json"
FOLDER = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "hearth" / "cloud-init"
MODULES = FOLDER / "usr" / "lib" / "python3" / "dist-packages"
CREDIT = "The schema of cloud-init {}, without its prose. Canonical Ltd.; Apache License 2.0."
PROSE = ("$schema", "default", "deprecated", "description", "format", "hidden", "label")
# What `cloud-init schema` does with one file, for many.
JUDGE = """
import json, sys
from cloudinit.config import schema
known, verdicts = schema.get_schema(), []
for config in json.load(sys.stdin):
    try:
        schema.validate_cloudconfig_schema(config, known, strict=True, log_deprecations=False)
        verdicts.append(True)
    except schema.SchemaValidationError as error:
        verdicts.append(not error.schema_errors)
json.dump(verdicts, sys.stdout)
"""


def _unpack() -> str:
    """Gives the version."""
    if not MODULES.exists():
        FOLDER.mkdir(parents=True, exist_ok=True)
        run("apt-get", "download", "cloud-init", cwd=FOLDER)
        run("dpkg", "--extract", next(FOLDER.glob("*.deb")), FOLDER)
    return next(FOLDER.glob("*.deb")).name.split("_")[1].split("-")[0]


def _without_prose(node: Any, holds_names: bool = False) -> Any:
    if isinstance(node, list):
        return [_without_prose(each) for each in node]
    if not isinstance(node, dict):
        return node
    tables = () if holds_names else ("$defs", "patternProperties", "properties")
    return {
        key: _without_prose(each, key in tables)
        for key, each in node.items()
        if holds_names or key not in PROSE
    }


def shipped_schema() -> str:
    credit = CREDIT.format(_unpack())
    path = MODULES / "cloudinit" / "config" / "schemas" / "schema-cloud-config-v1.json"
    schema = {"$comment": credit} | _without_prose(json.loads(path.read_bytes()))
    return json.dumps(schema, separators=(",", ":")).replace(',"cc_', ',\n"cc_') + "\n"


def accepts(configs: list[Any]) -> list[bool]:
    _unpack()
    done = subprocess.run(
        [sys.executable, "-B", "-c", JUDGE],
        input=json.dumps(configs),
        env=os.environ | {"PYTHONPATH": str(MODULES)},
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    return list(json.loads(done.stdout))


if __name__ == "__main__":
    TARGET.write_text(shipped_schema())
