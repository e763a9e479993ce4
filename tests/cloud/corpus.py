"""A collection of other people's templates and modules, and what the real tools say to them.

Nothing here deploys, and no tool is given anything that would make it fetch a URL.
"""

import json
import os
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cloud import Cloud, Object
from commands import CloudTestError, run
from design import REPOSITORY
from importing import OTHER, Source

FOLDER = Path(os.environ.get("HEARTH_CORPUS") or REPOSITORY.parent / "shared" / "corpus").resolve()
# Heat's code for a type whose service the cloud lacks.
MISSING_SERVICE = 99001
NATIVE_NAME = re.compile(
    r"\b\w+(?:::\w+)+|\b(?:openstack|aws|null|local|tls|template|random|terraform|time)_\w+"
    r"|\b(?:yaql|provisioner)\b"
)
REASONS_SHOWN = 15


def find_sources() -> dict[str, Source]:
    """By their roots' paths in the collection."""
    found: list[Source] = []
    for kind in OTHER:
        base = FOLDER / kind
        if (base / "INDEX.tsv").exists():
            found += _indexed(base, kind)
        else:
            found += _templates(base) if kind == "hot" else _modules(base)
    return {str(source.root.relative_to(FOLDER)): source for source in found}


def _indexed(base: Path, kind: str) -> Iterator[Source]:
    def locate(folder: str, name: str) -> Path:
        path = base / folder / name
        return path if path.exists() else base / name

    for line in (base / "INDEX.tsv").read_text().splitlines():
        if line.strip() and not line.startswith("#"):
            folder, root, environment = line.split("\t")[:3]
            values = None if environment == "-" else locate(folder, environment)
            yield Source(kind, base / folder, locate(folder, root), values)


def _templates(base: Path) -> Iterator[Source]:
    for path in sorted(base.rglob("*.yaml")):
        if b"heat_template_version" in path.read_bytes():
            beside = path.with_name(f"{path.stem}_env.yaml")
            above = path.parent.with_name("nova_networking_server_with_ip_env.yaml")
            yield Source("hot", base, path, next(filter(Path.exists, (beside, above)), None))


def _modules(base: Path) -> Iterator[Source]:
    for folder in sorted({path.parent for path in base.rglob("*.tf")}):
        yield Source("hcl", folder, folder)


class _Bundle:
    """Collects a request's files as Heat's client does, but from the disk alone."""

    def __init__(self) -> None:
        self.files: dict[str, str] = {}
        self.templates: dict[Path, Object] = {}

    def template(self, path: Path) -> str:
        from heat.common import template_format

        path = path.resolve()
        if path not in self.templates:
            self.templates[path] = template_format.simple_parse(path.read_text())
            self._resolve(self.templates[path], path.parent)
            self.files[path.as_uri()] = json.dumps(self.templates[path])
        return path.as_uri()

    def environment(self, path: Path) -> Object:
        from heat.common import environment_format

        parsed = dict(environment_format.parse(path.read_text()))
        self._resolve(parsed.get("resource_registry"), path.parent, registry=True)
        return parsed

    def _resolve(self, node: Any, folder: Path, registry: bool = False) -> None:
        if isinstance(node, list):
            for item in node:
                self._resolve(item, folder, registry)
        elif isinstance(node, dict):
            for key, value in node.items():
                names_type = registry or key == "type"
                if not isinstance(value, str):
                    self._resolve(value, folder, registry)
                elif key == "TemplateURL" or ("://" in value and (names_type or key == "get_file")):
                    raise CloudTestError(f"it needs {value}, which is not fetched")
                elif names_type and value.endswith((".yaml", ".template")):
                    node[key] = self.template(folder / value)
                elif key == "get_file":
                    path = (folder / value).resolve()
                    node[key] = path.as_uri()
                    self.files.setdefault(node[key], path.read_text(errors="replace"))


def heat_refusal(
    cloud: Cloud, root: Path, environment: Path | None = None, *, converted: bool = False
) -> str | None:
    """Why Heat's validation refuses a template or one nested in it, if it does."""
    bundle = _Bundle()
    try:
        bundle.template(root)
        values = bundle.environment(environment) if environment else {}
    except (OSError, ValueError, CloudTestError) as error:
        return str(error)

    # The API checks only the interface of a nested template, so each goes in as a root too.
    for path, template in bundle.templates.items():
        nested = path != root.resolve()
        body = {
            "template": template,
            "files": bundle.files,
            "environment": values | {"parameters": {}} if nested else values,
        }
        try:
            cloud.request(
                "POST", "orchestration", f"/validate?ignore_errors={MISSING_SERVICE}", body
            )
        except CloudTestError as error:
            # Heat wants values for conditions. A parent gives them, and HCL needed none.
            if not ((nested or converted) and "was not provided" in str(error)):
                return f"{path.name}: {error}"
    return None


def tofu_refusal(root: Path) -> str | None:
    """Why `tofu validate` refuses a module that Hearth wrote, if it does."""
    try:
        # This only links to the lab's one copy of each provider.
        run("tofu", "init", "-no-color", "-input=false", "-backend=false", cwd=root)
        run("tofu", "validate", "-no-color", cwd=root)
    except CloudTestError as error:
        return str(error)
    return None


def reasons(errors: list[Object]) -> list[str]:
    """Each error's code, with the native type that it names, once."""
    return sorted(
        {" ".join((item["code"], *NATIVE_NAME.findall(item["message"])[:1])) for item in errors}
    )


def summary(records: list[Object]) -> Iterator[str]:
    """A record has a source's format, a stage, and the reasons for which it did not get there."""
    for kind in OTHER:
        for stage in ("open", "open with no error", "convert whole"):
            found = [item for item in records if (item["format"], item["stage"]) == (kind, stage)]
            if not found:
                continue
            good = sum(not item["reasons"] for item in found)
            yield f"{kind.upper()}: {good} of {len(found)} {stage} ({good / len(found):.0%})"
            counts = Counter(reason for item in found for reason in item["reasons"])
            for reason, count in counts.most_common(REASONS_SHOWN):
                yield f"  {count:4} {reason}"
