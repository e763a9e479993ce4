"""Orders that OpenTofu must keep. A deployment that lacks one fails only now and then."""

import re

import pytest
import yaml

from commands import run
from design import REPOSITORY

NESTING = (REPOSITORY / "tests" / "cloud" / "designs" / "nesting.hearth").read_text()
INTERFACE = "module.base.openstack_networking_router_interface_v2.lan"
OUTER = "address: 10.20.0.2"


def created_before(hearth, folder, design, address):
    (folder / "design.hearth").write_text(design)
    run(hearth, "export", folder / "design.hearth", "--to", "hcl", "-o", folder / "hcl")
    run("tofu", "init", "-no-color", "-input=false", cwd=folder / "hcl")
    graph = run("tofu", "graph", cwd=folder / "hcl")
    edges = re.findall(r'"\[root\] (.*)" -> "\[root\] (.*)"', graph)
    found, newest = set(), {f"{address} (expand)"}
    while newest:
        newest = {to for start, to in edges if start in newest} - found
        found |= newest
    assert found
    return {node.removesuffix(" (expand)") for node in found}


@pytest.mark.parametrize("output", ["subnet.lan", "subnet.lan.id"])
def test_a_floating_ip_waits_for_the_router_in_another_module(hearth, opentofu, tmp_path, output):
    design = NESTING.replace("subnet.lan.id", output)
    association = "module.site.module.cell.openstack_networking_floatingip_associate_v2.node"
    assert INTERFACE in created_before(hearth, tmp_path, design, association)


@pytest.mark.parametrize("stated", [False, True])
def test_depends_on_waits_for_all_of_a_module_whose_output_is_used(
    hearth, opentofu, tmp_path, stated
):
    extra = ', description: "${module.base.range}"' + ', depends_on: ["${module.base}"]' * stated
    design = NESTING.replace(OUTER, OUTER + extra)
    before = created_before(hearth, tmp_path, design, "openstack_networking_port_v2.outer")
    assert (INTERFACE in before) == stated


def test_a_server_waits_for_each_of_many_rules(hearth, opentofu, tmp_path):
    """It lists only a few of them."""
    design = yaml.safe_load((REPOSITORY / "resources" / "examples" / "web.hearth").read_text())
    rule = {"group": "${security_group.web}", "direction": "ingress", "protocol": "tcp"}
    design["resources"] += [
        {"kind": "security_group_rule", "name": f"r{port}", "properties": rule | {"port_min": port}}
        for port in range(1000, 1040)
    ]
    server = "openstack_compute_instance_v2.web"
    before = created_before(hearth, tmp_path, yaml.safe_dump(design), server)
    assert {
        f"openstack_networking_secgroup_rule_v2.r{port}" for port in range(1000, 1040)
    } <= before
    assert (tmp_path / "hcl" / "compute.tf").read_text().count("secgroup_rule") <= 16
