#!/usr/bin/env python3
"""Prints Hearth's time and peak memory on generated designs, beside Heat's and OpenTofu's.

The peers are measured if the lab's settings are in the environment; see docs/performance.md.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import shapes

HERE = Path(__file__).resolve().parent
# Heat refuses a stack of more resources, unless its operator allows that.
HEAT_LIMIT = 1000
# OpenTofu needs minutes beyond this.
TOFU_LIMIT = 5000

Command = list[str | Path]


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost_of(command: Command, folder: Path) -> Cost:
    with tempfile.TemporaryFile("w+") as output:
        start = time.perf_counter()
        child = subprocess.Popen(command, cwd=folder, stdout=output, stderr=output)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode != 0:
            output.seek(0)
            sys.exit(f"{command} failed:\n{output.read()[-2000:]}")
    return Cost(seconds, usage.ru_maxrss / 1024)


def reporter(runs: int, folder: Path) -> Callable[[str, Command], None]:
    def report(work: str, command: Command) -> None:
        costs = [cost_of(command, folder) for _ in range(runs)]
        seconds = statistics.median(cost.seconds for cost in costs)
        megabytes = max(cost.megabytes for cost in costs)
        print(f"  {work:<44}{seconds * 1000:9.0f} ms{megabytes:7.0f} MB", flush=True)

    return report


def generate(size: int, folder: Path) -> None:
    (folder / "hcl").mkdir()
    for syntax, name in ("hot", "main.yaml"), ("hcl", "hcl/main.tf"):
        command: Command = [sys.executable, HERE / "large_template.py", str(size), syntax]
        (folder / name).write_bytes(subprocess.check_output(command))


def measure_peers(size: int, folder: Path, report: Callable[[str, Command], None]) -> None:
    if size <= HEAT_LIMIT and "OS_CLIENT_CONFIG_FILE" in os.environ:
        client: Command = ["openstack", "--os-cloud", "lab"]
        report("the openstack client, listing stacks", [*client, "stack", "list"])
        validate = ["orchestration", "template", "validate", "-t", "main.yaml"]
        report("the same, for Heat's validation", [*client, *validate])
    if size <= TOFU_LIMIT and shutil.which("tofu"):
        cost_of(["tofu", "-chdir=hcl", "init", "-input=false"], folder)
        report("tofu validate", ["tofu", "-chdir=hcl", "validate"])


def time_window(build: Path, prefix: str, arguments: Command, folder: Path) -> None:
    command: Command = [build / "bench" / "windowbench", *arguments]
    for work, milliseconds in json.loads(subprocess.check_output(command, cwd=folder)):
        print(f"  {prefix + work:<54}{milliseconds:9.1f} ms", flush=True)


def measure(size: int, build: Path, runs: int, folder: Path) -> None:
    print(f"{size:,} resources")
    generate(size, folder)
    hearth, report = build / "hearth", reporter(runs, folder)
    for syntax, source in ("hot", "main.yaml"), ("hcl", "hcl"):
        report(f"validate {syntax.upper()}", [hearth, "validate", source])
        export: Command = [hearth, "export", source, "--to", syntax, "-o", f"out-{syntax}"]
        report(f"import, check and export {syntax.upper()}", export)
    measure_peers(size, folder, report)
    cost_of([hearth, "import", "main.yaml", "-o", "main.hearth"], folder)
    for prefix, arguments in (
        ("", ["main.hearth"]),
        ("HOT in place: ", ["main.yaml", "--in-place"]),
        ("HCL in place: ", ["hcl", "--in-place"]),
    ):
        time_window(build, prefix, [*arguments], folder)


def measure_shapes(build: Path, folder: Path) -> None:
    """The window on designs of about 5,000 resources that are wired more densely."""
    sizes = {"half-fixed": 2500, "subnets": 2000, "rules-and-servers": 5000, "ring": 1000}
    for shape, size in (sizes | {"members": 1700}).items():
        print(shape)
        time_window(build, "", [shapes.write(shape, size, folder / shape)], folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", type=int, nargs="*", default=[500, 1000, 5000])
    parser.add_argument("--build", type=Path, default=HERE.parent / "build")
    parser.add_argument("--runs", type=int, default=3, help="the median of so many is printed")
    parser.add_argument("--shapes", action="store_true", help="time the window on other shapes")
    options = parser.parse_args()
    build = options.build.resolve()

    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    if options.shapes:
        with tempfile.TemporaryDirectory() as folder:
            measure_shapes(build, Path(folder))
        return
    example = HERE.parent / "resources" / "examples" / "web.hearth"
    start: Command = [build / "bench" / "windowbench", example, "--only-start"]
    reporter(options.runs, HERE)("start, paint the web example and quit", start)
    for size in options.sizes:
        with tempfile.TemporaryDirectory() as folder:
            measure(size, build, options.runs, Path(folder))


if __name__ == "__main__":
    main()
