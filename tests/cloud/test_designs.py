"""Every design deploys through both tools, and gives the same cloud.

A design's tests share one pair of deployments and run in this order; the last deletes them.
"""

import json
import secrets
from contextlib import ExitStack

import pytest

from cloud import listing
from commands import run
from deployment import NAME, Deployment, side_by_side
from design import address, scalars


def test_hcl_is_formatted(hcl):
    assert list(hcl.glob("*.tf"))
    assert run("tofu", "fmt", "-no-color", "-check", "-diff", "-recursive", cwd=hcl) == ""


def test_hcl_is_valid(hcl):
    run("tofu", "init", "-no-color", "-input=false", cwd=hcl)
    assert json.loads(run("tofu", "validate", "-json", cwd=hcl))["diagnostics"] == []


def test_secrets_are_in_no_exported_file(hearth, design, tmp_path):
    if not design.secrets():
        pytest.skip("the design has no secret")
    value = secrets.token_hex(8)
    given = {f"HEARTH_SECRET_{name.upper()}": value for name in design.secrets()}
    given |= {f"TF_VAR_{name}": value for name in design.secrets()}
    for target in ("hot", "hcl", "tf-json", "hcl-stack"):
        run(hearth, "export", design.path, "--to", target, "-o", tmp_path / target, variables=given)
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert files
    assert [path for path in files if value in path.read_text()] == []


def test_stack_reaches_create_complete(deployed):
    deployed.heat.require()
    assert deployed.heat.tool.stack()["stack_status"] == "CREATE_COMPLETE"


def test_hcl_applies_at_the_first_try(deployed):
    deployed.tofu.require()
    assert deployed.tofu.tool.managed_ids()


def test_second_plan_is_empty(deployed):
    deployed.tofu.require()
    assert "No changes." in deployed.tofu.tool.plan()


def test_outputs_agree(design, deployed):
    heat, tofu = (side.outputs() for side in deployed)
    assert heat == tofu
    assert set(heat) == {name for name, present in design.outputs().items() if present}


def test_all_that_the_tools_made_is_read_back(deployed):
    """Keeps the comparison from passing because it is empty, or blind to a kind."""
    for side in deployed:
        side.require()
        made, objects = side.managed_keys(), side.objects()
        assert made
        assert made - {key for items in objects.values() for key in items} == set()
        compared = {
            kind: sum(len(alike) for alike in labels.values())
            for kind, labels in side.read().snapshot().items()
        }
        assert compared == {kind: len(items) for kind, items in objects.items() if items}


def test_objects_bear_the_deployment_name(deployed):
    for side in deployed:
        found = side.read().snapshot()
        names = [
            label
            for kind in ("networks", "subnets", "routers", "security_groups", "servers", "keypairs")
            for label in found.get(kind, {})
        ]
        assert [name for name in names if not name.startswith(f"{NAME}-")] == []


def test_addresses_in_the_design_reach_the_cloud(design, deployed):
    """Notices an address that both exporters lose, which the comparison cannot."""
    if not design.addresses():
        pytest.skip("the design has no addresses")
    for side in deployed:
        found = {
            address(text) for _, text in scalars([side.read().snapshot(), side.tool.outputs()])
        }
        assert design.addresses() - found == set(), f"missing from {side.cloud.name}"


def test_both_tools_make_the_same_objects(deployed):
    found = deployed.differences()
    assert not found, "\n".join(found)


def test_a_secret_password_lets_its_user_in(design, deployed):
    """No API gives a password back, so the comparison cannot see it."""
    if "password" not in design.secrets() or not design.needs_admin():
        pytest.skip("the design has no user with a secret password")
    for side in deployed:
        (user,) = side.by_name("users").values()
        login = {"id": user["id"], "password": side.tool.inputs.secrets["password"]}
        body = {"auth": {"identity": {"methods": ["password"], "password": {"user": login}}}}
        token = side.cloud.request("POST", "identity", "/auth/tokens", body)["token"]
        assert token["project"]["id"] == user["default_project_id"]


def add_rule(cloud, group, undo):
    # A protocol that the catalog lacks, so that no design has this rule already.
    rule = {"security_group_id": group["id"], "direction": "ingress", "protocol": "udplite"}
    made = cloud.request("POST", "network", "/security-group-rules", {"security_group_rule": rule})
    path = f"/security-group-rules/{made['security_group_rule']['id']}"
    undo.callback(cloud.request, "DELETE", "network", path)
    return f"security_group_rules {group['name']} ingress IPv4 udplite: Heat made 0, OpenTofu 1"


def add_metadata(cloud, server, undo):
    path = f"/servers/{server['id']}/metadata"
    cloud.request("POST", "compute", path, {"metadata": {"tampered": "yes"}})
    undo.callback(cloud.request, "DELETE", "compute", f"{path}/tampered")
    return f"servers {server['name']}: metadata is"


def lower_mtu(cloud, network, undo):
    path = f"/networks/{network['id']}"
    cloud.request("PUT", "network", path, {"network": {"mtu": network["mtu"] - 1}})
    undo.callback(cloud.request, "PUT", "network", path, {"network": {"mtu": network["mtu"]}})
    return f"networks {network['name']}: mtu is"


def test_a_change_in_one_cloud_is_noticed(deployed):
    changes = {"security_groups": add_rule, "servers": add_metadata, "networks": lower_mtu}
    before = set(deployed.differences())
    objects = deployed.tofu.objects()
    with ExitStack() as undo:
        expected = [
            change(deployed.tofu.cloud, next(iter(objects[kind].values())), undo)
            for kind, change in changes.items()
            if objects[kind]
        ]
        if not expected:
            pytest.skip("the design has no security group, server or network to change")
        noticed = set(deployed.differences()) - before
    for start in deployed.tofu.anonymous(expected):
        assert any(line.startswith(start) for line in noticed), f"{start!r} is not in {noticed}"


def test_deleting_leaves_nothing(deployed):
    for side in deployed:
        assert listing(side.objects()), f"nothing to delete in {side.cloud.name}"
    side_by_side(Deployment.delete, deployed)
    assert deployed.heat.tool.stack() == {}
    for side in deployed:
        assert listing(side.objects()) == [], f"left in {side.cloud.name}"
