"""Reading a cloud into a design, and finding drift."""

import json
import re
import secrets
from contextlib import contextmanager

import pytest
import yaml

from certificates import certificate
from cloud import HAS_EXTRAS
from commands import run, wait_until
from deployment import Deployment
from design import REPOSITORY, Design, find_designs
from snapshot import differences
from tools import Inputs, Tofu

CASES = REPOSITORY / "tests" / "cloud" / "takeover"
AUTOSCALING = Design(REPOSITORY / "resources" / "examples" / "autoscaling.hearth")


def drift_of(hearth, *where):
    said = json.loads(run(hearth, "drift", *where, "--json", statuses=(0, 1)))
    assert said.get("compared"), said
    return said["drift"]


@contextmanager
def deployed_by_hearth(hearth, path, tool, folder, *more, cloud="lab"):
    name = f"live-{secrets.token_hex(3)}"
    where = (path, "--tool", tool, "--cloud", cloud, "--name", name, "--state", folder, *more)
    try:
        run(hearth, "deploy", *where, "--yes")
        yield name, where
    finally:
        run(hearth, "destroy", *where, "--yes")


@pytest.mark.parametrize("original", find_designs(), ids=str)
def test_a_stack_that_is_read_back_deploys_the_same(hearth, bench, original):
    if original.needs_extras() and not HAS_EXTRAS:
        pytest.skip("the lab was not made with LABCLOUD_EXTRAS=1")
    bench.export(original, "hot")
    first = bench.side(original, "hot")
    first.apply()
    before = first.read().snapshot()

    given = [
        word
        for name, value in first.tool.inputs.values.items()
        for word in ("-p", f"{name}={value}")
    ]
    given += ["--env", original.environment] if original.environment else []
    where = ("--tool", "heat", "--cloud", first.cloud.name, "--name", first.name)
    assert drift_of(hearth, original.path, *where, *given, "--state", bench.folder / "none") == []

    path = bench.folder / "read.hearth"
    source = ("--cloud", first.cloud.name)
    said = run(hearth, "import", *source, "--stack", first.name, "-o", path, "--json")
    # The secrets that it asks for are the ones that the original was given.
    word = next((each for each in first.tool.inputs.secrets.values() if each != certificate()), "")
    keys = {
        name: certificate() if name.endswith("_payload") else word
        for name in Design(path).secrets()
    }
    if not original.has_any("trunk"):
        run(hearth, "export", path, "--to=hcl", "--adopt", *source, "-o", bench.folder / "adopted")
        adopting = Tofu(first.cloud, bench.folder / "adopted", first.name, Inputs(secrets=keys))
        adopting.initialise()
        assert adopting.changes() == {}
    # A copy would lack what the reading has warned of.
    if "has no security group" in said:
        return
    first.delete()
    bench.export(Design(path), "hcl")
    tool = Tofu(first.cloud, bench.folder / "hcl", first.name, Inputs(secrets=keys))
    second = Deployment(tool, first.name, bench.lab.admin, original.fixed_values())
    bench.callback(second.clean_up)
    second.apply()
    found = differences(before, second.read().snapshot())
    # A member cannot read user data, and OVN takes its time to bring a port up.
    # The copy's VLAN is a number, which must be the one that the original's parameter had.
    same = ": user_data|^ports .*: status is|'<vlan>' from Heat, 3001 from OpenTofu"
    assert [line for line in found if not re.search(same, line)] == []


@pytest.mark.skipif(not HAS_EXTRAS, reason="the lab was not made with LABCLOUD_EXTRAS=1")
def test_an_autoscaling_group_is_read_as_it_was_drawn(hearth, bench):
    def settings(path):
        """Without links, and without what the cloud chooses."""
        found = []
        for each in yaml.safe_load(path.read_text())["resources"]:
            given = each.get("properties", {})
            keys = sorted(given.keys() - {"name", "mtu", "zone"})
            if "existing_name" not in given:
                found += [
                    (each["kind"], [(k, given[k]) for k in keys if "${" not in str(given[k])])
                ]
        return sorted(found)

    bench.export(AUTOSCALING, "hot")
    stack = bench.side(AUTOSCALING, "hot")
    stack.apply()
    stack.require()
    path = bench.folder / "read.hearth"
    reading = ("import", "--cloud", stack.cloud.name, "--stack", stack.name, "-o", path)
    run(hearth, *reading)
    assert settings(path) == settings(AUTOSCALING.path)
    assert "no problems" in run(hearth, "validate", path, "--for", "hot")

    where = ("--tool", "heat", "--cloud", stack.cloud.name, "--name", stack.name)
    where += ("--state", bench.folder / "none")
    assert drift_of(hearth, AUTOSCALING.path, *where) == []
    assert drift_of(hearth, bench.folder / "hot" / "main.yaml", *where) == []
    alarm = next(each for each in stack.cloud.alarms() if each["name"].startswith(stack.name))
    stack.cloud.delete_alarm(alarm["alarm_id"])
    (missing,) = drift_of(hearth, AUTOSCALING.path, *where)
    assert (missing["type"], missing["kind"]) == ("missing", "alarm")

    server = next(iter(stack.objects()["servers"]))
    stack.cloud.request("POST", "compute", f"/servers/{server}/metadata", {"metadata": {"a": "b"}})
    assert "its members differ from each other" in run(hearth, *reading, "--json")
    assert path.read_text().count("kind: server") == 2


@pytest.mark.parametrize("tool", ["heat", "tofu"])
def test_an_administrators_changes_by_hand_show(hearth, lab, opentofu, monkeypatch, tmp_path, tool):
    monkeypatch.setenv("HEARTH_SECRET_PASSWORD", secrets.token_hex(8))
    example = REPOSITORY / "resources" / "examples" / "onboarding.hearth"
    with deployed_by_hearth(hearth, example, tool, tmp_path, cloud=lab.admin.name) as (name, where):
        assert drift_of(hearth, *where) == []
        request = lab.admin.request
        (project,) = request("GET", "identity", f"/projects?name={name}-team")["projects"]
        (user,) = request("GET", "identity", f"/users?name={name}-lead")["users"]
        (role,) = request("GET", "identity", "/roles?name=admin")["roles"]
        request("PUT", "network", f"/quotas/{project['id']}", {"quota": {"router": 9}})
        grant = f"/projects/{project['id']}/users/{user['id']}/roles/{role['id']}"
        request("PUT", "identity", grant)
        found = {(each["type"], each["kind"]) for each in drift_of(hearth, *where)}
        assert found == {("changed", "network_quota"), ("added", "role_assignment")}


@pytest.mark.parametrize("tool", ["heat", "tofu"])
def test_changes_by_hand_show(hearth, lab, opentofu, tmp_path, tool):
    with deployed_by_hearth(hearth, CASES / "drift.hearth", tool, tmp_path) as (name, where):
        assert run(hearth, "drift", *where).endswith("no drift.\n")

        def own(kind):
            (found,) = [e for e in lab.heat.objects(kind).values() if e["name"].startswith(name)]
            return found

        group = own("security_groups")
        (https,) = [each for each in group["security_group_rules"] if each["port_range_min"]]
        ssh = {"security_group_id": group["id"], "direction": "ingress", "protocol": "tcp"}
        ssh |= {"port_range_min": 22, "port_range_max": 22, "remote_ip_prefix": "0.0.0.0/0"}
        request = lab.heat.request
        request("DELETE", "block_storage", f"/volumes/{own('volumes')['id']}")
        request("DELETE", "network", f"/security-group-rules/{https['id']}")
        request("PUT", "network", f"/subnets/{own('subnets')['id']}", {"subnet": {"name": "mine"}})
        added = request("POST", "network", "/security-group-rules", {"security_group_rule": ssh})
        wait_until(lambda: name not in str(lab.heat.objects("volumes")), "the volume to go")

        found = {(each["type"], each["resource"]): each for each in drift_of(hearth, *where)}
        assert set(found) == {
            *(("missing", "vol"), ("missing", "https")),
            *(("changed", "sub"), ("added", "sg")),
        }
        assert found["changed", "sub"]["cloud"] == '"mine"'
        assert found["added", "sg"]["id"] == added["security_group_rule"]["id"]
        assert "port_min 22" in run(hearth, "drift", *where, statuses=(1,))


@pytest.mark.parametrize("tool", ["heat", "tofu"])
def test_a_source_with_implicit_parts_has_no_drift(hearth, lab, opentofu, tmp_path, tool):
    """And its project, read whole, is a design without errors."""
    values = ("-e", CASES / "shop" / "prod.yaml")
    shop = CASES / "shop" / "shop.yaml"
    with deployed_by_hearth(hearth, shop, tool, tmp_path / "state", *values) as (_, where):
        assert drift_of(hearth, *where) == []
        (bastion,) = [
            key for key, e in lab.heat.objects("servers").items() if e["name"] == "shop-bastion"
        ]
        word = secrets.token_hex(8)
        change = {"metadata": {"admin_pass": word}}
        lab.heat.request("POST", "compute", f"/servers/{bastion}/metadata", change)
        (changed,) = drift_of(hearth, *where)
        assert (changed["resource"], changed["property"]) == ("bastion", "metadata")

        path = tmp_path / "project.hearth"
        said = run(hearth, "import", "--cloud", "lab", "-o", path, "--json")
        assert word not in said + path.read_text() + json.dumps(changed)
        run(hearth, "validate", path)
        kinds = [each["kind"] for each in yaml.safe_load(path.read_text())["resources"]]
        for kind, number in {"server": 4, "port": 4, "volume": 3, "pool_member": 2}.items():
            assert kinds.count(kind) == number, kind
        text = path.read_text()
        run(hearth, "import", "--cloud", "lab", "-o", path)
        assert path.read_text() == text
