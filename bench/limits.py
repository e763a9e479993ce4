#!/usr/bin/env python3
"""Feeds the program input past each stated limit, with 1 GB for its data, and times the refusal.

Usage: bench/limits.py [PROGRAM]

It fails if an input is not refused with its limit named. The times are only printed.
"""

import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

MIB = 1 << 20
HOT = "heat_template_version: rocky\n"
NETWORK = 'resource "openstack_networking_network_v2" "n{}" {{ {} }}\n'
Files = dict[str, str]


def output(value: str) -> Files:
    return {"main.tf": f'output "o" {{ value = {value} }}\n'}


def drawn(value: str) -> Files:
    return {"a.hearth": f"hearth: 3\noutputs:\n- name: o\n  value: |-\n    ${{{value}}}\n"}


def aliases(first: str, levels: int) -> Files:
    rows = [f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 10)}]" for n in range(levels)]
    return {"a.yaml": HOT + f"a0: &a0 {first}\n" + "\n".join(rows)}


def nested_templates() -> Files:
    return {
        f"a{'a' * n}.yaml": HOT + f"resources: {{r: {{type: aa{'a' * n}.yaml}}}}" for n in range(14)
    }


def nested_modules() -> Files:
    use = "resources: [{{kind: module, name: u, module: m{}}}]"
    modules = "".join(f"- {{name: m{n}, {use.format(n + 1)}}}\n" for n in range(500))
    return {"a.hearth": f"hearth: 3\n{use.format(0)}\nmodules:\n{modules}- {{name: m500}}\n"}


def multiplying_modules() -> Files:
    use = "resources: [{{kind: module, name: u, module: m{}, properties: {{count: 100}}}}]"
    modules = "".join(f"- {{name: m{n}, {use.format(n + 1)}}}\n" for n in range(4))
    last = "- {name: m4, resources: [{kind: network, name: n}]}\n"
    return {"a.hearth": f"hearth: 3\n{use.format(0)}\nmodules:\n{modules}{last}"}


def doubling(first: str, step: str) -> Files:
    rows = "".join(f"a{n + 1} = {step.replace('X', f'local.a{n}')}\n" for n in range(40))
    return {
        "main.tf": f"locals {{\na0 = {first}\n{rows}}}\n" + NETWORK.format(0, "name = local.a40")
    }


def many_files() -> Files:
    text = "#" + "x" * (15 * MIB)
    reads = ", ".join(f"o{n}: {{value: {{get_file: f{n}}}}}" for n in range(10))
    return {"a.yaml": HOT + f"outputs: {{{reads}}}"} | {f"f{n}": text for n in range(10)}


def many_members() -> Files:
    keys = ", ".join(f'"{n}"' for n in range(10_001))
    return {"main.tf": NETWORK.format(0, f"for_each = toset([{keys}])")}


# The first file is the input. The text is what the refusal must say.
CASES: list[tuple[str, str, Callable[[], Files]]] = [
    ("a design of 256 MiB", "256 MiB", lambda: {"a.hearth": "#" * 256 * MIB}),
    ("a source of 17 MiB", "16 MiB", lambda: {"a.yaml": HOT + "#" * 17 * MIB}),
    ("sources of 150 MiB", "128 MiB", many_files),
    ("deep YAML", "64 levels", lambda: {"a.yaml": HOT + "a: " + "[" * MIB}),
    ("deep YAML in a design", "256 levels", lambda: {"a.hearth": "a: " + "[" * MIB}),
    ("deep blocks", "32 levels", lambda: {"main.tf": "a {\n" * 100_000}),
    ("a deep expression", "100 levels", lambda: output("(" * MIB)),
    ("aliases of aliases", "200000 values", lambda: aliases("x", 12)),
    ("aliases of a long text", "16 MiB", lambda: aliases("x" * MIB, 4)),
    ("nested templates", "12 levels", nested_templates),
    ("nested modules", "64 levels", nested_modules),
    ("repeats of repeats", "50000", multiplying_modules),
    ("members written out for HOT", "10000", many_members),
    ("loops in loops", "steps", lambda: drawn("[for a in range(999) : [for b in range(999) : b]]")),
    ("a text that doubles", "over", lambda: doubling('"x"', '"${X}${X}"')),
    ("a list that doubles", "over", lambda: doubling("[1]", "[X, X]")),
    (
        "a long text in each row",
        "characters",
        lambda: drawn(
            'formatlist("%s%d", replace(format("%999s", ""), " ", format("%999s", "")), range(999))'
        ),
    ),
]


def cap() -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (10**9, 10**9))


def refuses(program: Path, name: str, mention: str, files: Files) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        for file, text in files.items():
            Path(folder, file).write_text(text)
        start = time.monotonic()
        done = subprocess.run(
            [program, "validate", "--for", "hot", "--strict", next(iter(files))],
            cwd=folder,
            capture_output=True,
            text=True,
            preexec_fn=cap,
            timeout=120,
            check=False,
        )
        seconds = time.monotonic() - start
    good = done.returncode in (1, 2) and mention in done.stderr
    verdict = "" if good else f"  NOT REFUSED ({done.returncode}): {done.stderr[:300]}"
    print(f"{name:30} {seconds:5.2f} s{verdict}")
    return good


def main() -> int:
    program = Path(sys.argv[1] if sys.argv[1:] else Path(__file__).parent / "../build/hearth")
    results = [refuses(program.resolve(), name, mention, make()) for name, mention, make in CASES]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
