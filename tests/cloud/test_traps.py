"""What goes wrong on a real cloud unless an export is written with care.

The tests share one pair of deployments and run in this order; the later ones update it.
"""

import pytest

from bench import SCENARIOS, Bench
from commands import CloudTestError, run
from design import Design

SSH_RULE = ("port_min: 2201", "port_min: 2202")


@pytest.fixture(scope="module")
def shared(hearth, lab, opentofu, tmp_path_factory):
    with Bench(hearth, lab, tmp_path_factory.mktemp("traps")) as bench:
        yield bench


@pytest.fixture(scope="module")
def pair(shared):
    return shared.start(shared.scenario("traps"))


def rules(side, group, direction="ingress"):
    """Each as its protocol, its ports, and the name or the range of its other end."""
    groups = side.by_name("security_groups")
    names = {item["id"]: name for name, item in groups.items()}
    return {
        (
            *(rule["protocol"], rule["port_range_min"], rule["port_range_max"]),
            names.get(rule["remote_group_id"], rule["remote_ip_prefix"]),
        )
        for rule in groups[group]["security_group_rules"]
        if rule["direction"] == direction
    }


def planned(pair, *words):
    pair.tofu.require()
    changes = pair.tofu.tool.changes()
    return {key: value for key, value in changes.items() if any(word in key for word in words)}


def test_both_tools_make_the_same_objects(pair):
    assert pair.differences() == []
    assert "No changes." in pair.tofu.tool.plan()


def test_security_rules_in_hot_join_two_groups_both_ways(pair):
    for side in pair:
        assert rules(side, "left") == {(None, None, None, "right")}
        assert rules(side, "right") == {("tcp", 5432, 5432, "left")}
        assert rules(side, "right", "egress") == {("udp", 123, 123, None)}


def test_tcp_1_to_65535_is_not_replaced_by_every_plan(pair):
    for side in pair:
        assert {("tcp", None, None, None), ("udp", None, None, None)} <= rules(side, "wide")
    assert planned(pair, "rule_v2.tcp", "rule_v2.udp") == {}


def test_icmp_type_0_in_hcl_is_refused(bench):
    edit = ('protocol: esp, remote_cidr: "${var.range}"', "protocol: icmp, port_min: 0")
    with pytest.raises(CloudTestError, match=r"(?s)--to hcl.*exited with 1.*ICMP"):
        bench.scenario("traps", edit)


def test_index_in_users_text_inside_a_group_is_kept(pair):
    for side in pair:
        text = side.by_name("volumes")["text-0"]["description"]
        assert text == "%index% %hearth_member% %index% %hearth_member%"


def test_enable_snat_is_left_to_the_cloud(pair):
    """A member who sends it gets 403."""
    for side in pair:
        assert side.by_name("routers")["edge"]["external_gateway_info"]["enable_snat"]


def test_ipv6_in_upper_case_from_a_parameter(pair):
    for side in pair:
        subnet = side.by_name("subnets")["six"]
        assert (subnet["cidr"], subnet["gateway_ip"]) == ("fd00:ab::/64", "fd00:ab::a")
        assert side.by_name("ports")["six"]["fixed_ips"][0]["ip_address"] == "fd00:ab::b"
        assert ("esp", None, None, "fd00:ab::/64") in rules(side, "wide")
    assert planned(pair, ".six") == {}


def test_zone_name_gets_its_final_dot(pair):
    for side in pair:
        assert list(side.by_name("zones")) == ["example.org."]


def test_secret_is_hidden_in_a_module_that_takes_it_as_plain_text(pair):
    pair.heat.require()
    assert pair.heat.tool.nested_parameters("host_module")["text"] == "******"


def test_changed_rule_replaces_nothing_in_a_module(shared, pair):
    shared.scenario("traps", SSH_RULE)
    try:
        assert planned(pair, "rule_v2.ssh", "module.") == {
            "openstack_networking_secgroup_rule_v2.ssh": ["delete", "create"]
        }
    finally:
        shared.scenario("traps")


def test_create_first_gives_way_where_the_old_object_holds_a_port(shared, pair):
    assert "no-equivalent" in shared.warnings(shared.scenario("traps"), "hcl")
    before = [side.by_name("servers")["eager"]["id"] for side in pair]
    pair.tofu.tool.inputs.values["word"] = "new"
    assert planned(pair, ".eager") == {
        "openstack_compute_instance_v2.eager": ["delete", "create"],
        "openstack_compute_servergroup_v2.eager": ["create", "delete"],
    }
    pair.apply(word="new")
    for side, old in zip(pair, before, strict=True):
        assert side.by_name("servers")["eager"]["id"] != old


def test_optional_list_item_needs_no_two_argument_if(pair):
    gre = ("gre", None, None, None)
    assert [gre in rules(side, "wide") for side in pair] == [False, False]
    pair.apply(open=True)
    assert [gre in rules(side, "wide") for side in pair] == [True, True]


def test_switching_off_the_only_group_of_a_port_leaves_none(pair):
    before = [side.by_name("ports")["guarded"] for side in pair]
    pair.apply(guarded=False)
    for side, old in zip(pair, before, strict=True):
        port = side.by_name("ports")["guarded"]
        assert len(old["security_groups"]) == 1
        assert (port["id"], port["security_groups"]) == (old["id"], [])
        assert "optional" not in side.by_name("security_groups")
    assert "No changes." in pair.tofu.tool.plan()


def test_editing_an_inline_rule_leaves_a_rule_of_its_own(shared, pair):
    shared.scenario("traps", ("port_min: 123", "port_min: 124"))
    pair.heat.tool.apply()
    assert rules(pair.heat, "right", "egress") == {("udp", 124, 124, None)}
    assert rules(pair.heat, "right") == {("tcp", 5432, 5432, "left")}


def test_only_opentofu_forwards_ports(bench, hearth):
    design = Design(SCENARIOS / "forwarding.hearth")
    bench.export(design, "hcl")
    tofu = bench.side(design, "hcl")
    tofu.apply()
    tofu.require()
    (made,) = tofu.objects()["port_forwardings"].values()
    wanted = {"external_port": 2222, "internal_port": 22, "internal_ip_address": "10.0.0.9"}
    assert wanted.items() <= made.items()
    assert "No changes." in tofu.tool.plan()

    with pytest.raises(CloudTestError, match="exists in Zed, but does not work"):
        bench.export(design, "hot")
    run(hearth, "export", design.path, "--to", "hot", "--force", "-o", bench.folder / "hot")
    heat = bench.side(design, "hot")
    heat.apply()
    with pytest.raises(CloudTestError, match=r"FloatingIPPortForward|ssh_forward"):
        heat.require()
