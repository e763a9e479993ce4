"""What `hearth walk` simulates holds against Heat's events and OpenTofu's log."""

import json
import re
import secrets
import subprocess

import pytest

from cases import FOLDER, Case, find_cases
from commands import CloudTestError, run
from design import REPOSITORY
from tools import Heat, Inputs, Tofu, is_trigger

TOOLS = {"heat": ("hot", Heat), "tofu": ("hcl", Tofu)}
EDITS = {case.name: case for case in find_cases(FOLDER.with_name("changes"))}
LOGGED = re.compile(
    r"^(\S+?)(?: \(deposed object \w+\))?: (Creat|Modif|Destr)\w+(\.| complete)", re.M
)
ACTIONS = {"Creat": "create", "Modif": "update", "Destr": "delete"}
# Neutron refuses the port p, and only after the tool has started.
DOOMED = Case(
    "doomed",
    {
        "with": ["lan", "routed", "host", "floating"],
        "design": """
port p: {subnet: $subnet.s, address: 10.9.9.9}
subnet t: {network: $network.n, cidr: 10.2.0.0/24}
port spare: {subnet: $subnet.t}
server spare: {flavor: m1.tiny, image: cirros, ports: [$port.spare]}
volume v: {size: 1}
volume_attachment v: {server: $server.spare, volume: $volume.v}
""",
    },
)


def simulate(hearth, design, name, *options):
    command = [hearth, "walk", design, "--tool", name, "--json", *options]
    return json.loads(subprocess.run(command, capture_output=True, check=False).stdout)["steps"]


def prepare(hearth, lab, design, name, folder, **inputs):
    target, kind = TOOLS[name]
    run(hearth, "export", design, "--to", target, "-o", folder / target, "--force")
    return kind(
        getattr(lab, name), folder / target, f"walk-{secrets.token_hex(3)}", Inputs(**inputs)
    )


def timeline(tool, work):
    """(address, action, whether it has ended) for all that the work does, in order."""
    if isinstance(tool, Tofu):
        work()
        logged = LOGGED.findall(tool.log)
        return [(a, ACTIONS[verb], end != ".") for a, verb, end in logged if not is_trigger(a)]
    stack = tool.stack()
    old = {event["id"] for event in tool.events(stack)} if stack else set()
    work()
    return [
        (
            event["path"],
            event["resource_status"].split("_")[0].lower(),
            "_COMPLETE" in event["resource_status"],
        )
        for event in tool.events(stack or tool.stack())
        if event["id"] not in old
    ]


def moment(events, step, ended):
    """Where a step is in the events. A deleted nested stack stands for all that it held."""
    action = step["action"] if step["action"] in ("create", "delete") else "update"
    address = step["address"]
    while (address, action, ended) not in events and action == "delete" and "/" in address:
        address = address.rpartition("/")[0]
    return address, events.index((address, action, ended))


def check(steps, events):
    """Every step began after the end of each that it waits for, and nothing else came or went."""
    held = 0
    for step in steps:
        address, start = moment(events, step, ended=False)
        for wait in step["after"]:
            other, end = moment(events, wait, ended=True)
            if address == step["address"] or other != address:
                assert end < start, f"{step['action']} {address} did not wait for {wait}"
                held += 1
    made = {(step["address"], step["action"]) for step in steps}
    for address, action, _ in events:
        is_stack = "walk-" in address or any(each.startswith(address + "/") for each, _ in made)
        assert action == "update" or is_stack or (address, action) in made
    print(f"{len(steps)} steps, {held} waits held")
    return held


@pytest.mark.parametrize("name", TOOLS)
@pytest.mark.parametrize("example", ["three-tier", "replicas"])
def test_creation_and_teardown(hearth, lab, opentofu, tmp_path, example, name):
    design = REPOSITORY / "resources" / "examples" / f"{example}.hearth"
    tool = prepare(hearth, lab, design, name, tmp_path, values={"key_name": "mykey"})
    try:
        creation = timeline(tool, tool.apply)
        teardown = timeline(tool, tool.delete)
    finally:
        tool.delete()
    assert check(simulate(hearth, design, name), creation) > 10
    assert check(simulate(hearth, design, name, "--teardown"), teardown) > 10


@pytest.mark.parametrize("name", TOOLS)
def test_a_replacement(hearth, lab, opentofu, tmp_path, name):
    case = EDITS["user-data"]
    old, new = case.write(tmp_path / "old", True), case.write(tmp_path / "new", False)
    tool = prepare(hearth, lab, old, name, tmp_path)
    try:
        tool.apply()
        run(hearth, "export", new, "--to", TOOLS[name][0], "-o", tool.folder)
        events = timeline(tool, tool.apply)
    finally:
        tool.delete()
    assert check(simulate(hearth, new, name, "--since", old), events) >= 2


@pytest.mark.parametrize("name", TOOLS)
def test_a_failure(hearth, lab, opentofu, tmp_path, name):
    design = DOOMED.write(tmp_path, True)
    fates = {s["address"]: s["fate"] for s in simulate(hearth, design, name, "--fail", "port p")}
    tool = prepare(hearth, lab, design, name, tmp_path, rollback=True)
    try:
        with pytest.raises(CloudTestError, match=r"10\.9\.9\.9|ROLLBACK_COMPLETE"):
            tool.apply()
        if name == "tofu":
            assert set(tool.ids()) == {address for address in fates if fates[address] == "done"}
        else:
            events = tool.events(tool.stack())
            assert any("10.9.9.9" in event["resource_status_reason"] for event in events)
            started = {e["path"] for e in events if e["resource_status"].startswith("CREATE")}
            assert "blocked" not in {fates.get(address) for address in started}
            assert fates["v_attachment"] == "not started"
            assert "v_attachment" not in started
            assert tool.stack()["stack_status"] == "ROLLBACK_COMPLETE"
            assert not tool.leaves()
    finally:
        tool.delete()
    assert "blocked" in fates.values()
