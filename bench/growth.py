#!/usr/bin/env python3
"""Prints how each command's processor time, memory and output grow with ten times the design."""

import argparse
import os
import resource
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

import shapes

MOST_SECONDS = 20
MOST_GROWTH = 12
COMMANDS = {
    "validate": "validate OLD",
    "hot": "export OLD --to hot --force -o out",
    "hcl": "export OLD --to hcl --force -o out",
    "markdown": "export OLD --to markdown -o out",
    "tosca": "export OLD --to tosca --force -o out",
    "render": "render OLD -o out/picture.svg",
    "order": "order OLD",
    "reach": "reach OLD internet",
    "changes": "changes OLD NEW",
    "walk": "walk OLD --tool heat",
}


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    output: int


def cost_of(hearth: Path, command: str, inputs: dict[str, Path], folder: Path) -> Cost:
    out = folder / "out"
    shutil.rmtree(out, ignore_errors=True)
    out.mkdir()
    with (folder / "said").open("w") as said:
        words = [hearth, *(inputs.get(word, Path(word)) for word in command.split())]
        child = subprocess.Popen(words, cwd=folder, stdout=said, stderr=said)
        resource.prlimit(child.pid, resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
    output = sum(path.stat().st_size for path in (folder / "said", *out.rglob("*")))
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output)


def input_of(hearth: Path, drawn: Path, syntax: str | None) -> Path:
    """The design itself, or its export."""
    if not syntax or drawn.suffix != ".hearth":
        return drawn
    folder = drawn.parent / syntax
    subprocess.run(
        [hearth, "export", drawn, "--to", syntax, "--force", "-o", folder],
        capture_output=True,
        check=True,
    )
    return folder / "main.yaml" if syntax == "hot" else folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shapes", nargs="+", choices=shapes.SHAPES, default=shapes.SHAPES)
    parser.add_argument("--commands", nargs="+", choices=COMMANDS, default=COMMANDS)
    parser.add_argument("--source", choices=("hot", "hcl"), help="read each shape's export")
    parser.add_argument("--size", type=int, default=300, help="the smaller one")
    parser.add_argument("--runs", type=int, default=3, help="the least time of so many counts")
    parser.add_argument(
        "--hearth", type=Path, default=Path(__file__).parent.parent / "build/hearth"
    )
    options = parser.parse_args()

    print(f"{'':30}{'ms':>14}{'time':>7}{'memory':>7}{'output':>7}")
    for shape in options.shapes:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            inputs = [
                {
                    end: input_of(
                        options.hearth,
                        shapes.write(shape, size, folder / f"{end}{size}", end == "NEW"),
                        options.source,
                    )
                    for end in ("OLD", "NEW")
                }
                for size in (options.size, 10 * options.size)
            ]
            for command in options.commands:
                small, large = (
                    min(
                        cost_of(options.hearth.resolve(), COMMANDS[command], each, folder)
                        for _ in range(options.runs)
                    )
                    for each in inputs
                )
                time, memory, output = (b / max(a, 1e-9) for a, b in zip(small, large, strict=True))
                verdict = "  over the target" * (max(time, memory) > max(MOST_GROWTH, 1.2 * output))
                print(
                    f"{shape:20}{command:10}{small.seconds * 1000:7.0f}{large.seconds * 1000:7.0f}"
                    f"{time:7.1f}{memory:7.1f}{output:7.1f}{verdict}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
