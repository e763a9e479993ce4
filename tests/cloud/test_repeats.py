"""Repeats that change size: the members that stay are not touched."""

import json

import pytest

from bench import Bench
from cloud import HAS_EXTRAS
from commands import wait_until
from design import REPOSITORY, Design

KINDS = ("servers", "ports", "volumes")


def ids(side):
    return {(kind, name): item["id"] for kind in KINDS for name, item in side.by_name(kind).items()}


@pytest.fixture(scope="class")
def shrunk(hearth, lab, opentofu, tmp_path_factory):
    """Both deployments after each repeat has lost its middle member, and their ids before."""
    with Bench(hearth, lab, tmp_path_factory.mktemp("members")) as bench:
        pair = bench.pair(bench.scenario("members"))
        pair.apply()
        before = [ids(side) for side in pair]
        bench.scenario("members", ("count: 3", 'count: 2, removed: ["1"]'), ("b: y, ", ""))
        pair.apply(size=2, gone=["1"])
        yield pair, before


class TestRemovingAMember:
    @pytest.mark.parametrize(
        ("repeat", "keys"),
        [("literal", "012"), ("given", "012"), ("keyed", "abc")],
        ids=["in-the-design", "by-parameters", "repeat-over-a-map"],
    )
    def test_the_others_keep_their_ids(self, shrunk, repeat, keys):
        first, gone, last = (f"{repeat}-{key}" for key in keys)
        for side, before in zip(*shrunk, strict=True):
            after = ids(side)
            for kind in KINDS:
                assert (kind, gone) in before.keys() - after.keys()
                assert after[kind, first] == before[kind, first]
                assert after[kind, last] == before[kind, last]
            assert side.outputs()[repeat] == [f"NAME-{first}", f"NAME-{last}"]

    def test_both_tools_are_left_with_the_same(self, shrunk):
        pair, _ = shrunk
        assert pair.differences() == []
        assert "No changes." in pair.tofu.tool.plan()


def test_autoscaling_grows_in_heat_and_is_fixed_in_hcl(bench):
    design = bench.scenario("scaling")
    assert "no-equivalent" in bench.warnings(design, "hcl")
    assert bench.warnings(design, "hot") == []
    pair = bench.pair(design)
    pair.apply()
    for side in pair:
        assert len(side.by_name("servers")) == len(set(side.outputs()["addresses"])) == 2
    assert "No changes." in pair.tofu.tool.plan()

    pair.heat.tool.signal("grow_policy")
    wait_until(lambda: pair.heat.tool.is_settled_with("OS::Nova::Server", 3), "a third server")
    assert len(pair.heat.by_name("servers")) == 3


@pytest.mark.skipif(not HAS_EXTRAS, reason="the lab was not made with LABCLOUD_EXTRAS=1")
def test_alarms_watch_the_servers_of_their_group_and_call_its_policies(bench):
    design = Design(REPOSITORY / "resources" / "examples" / "autoscaling.hearth")
    bench.export(design, "hot")
    heat = bench.side(design, "hot")
    heat.apply()
    heat.require()
    (label,) = {
        each["metadata"]["metering.server_group"] for each in heat.by_name("servers").values()
    }
    listed = heat.cloud.alarms()
    alarms = [alarm for alarm in listed if label in str(alarm)]
    policies = {}
    for alarm in alarms:
        rule = alarm["gnocchi_aggregation_by_resources_threshold_rule"]
        assert {"=": {"server_group": label}} in json.loads(rule["query"])["and"]
        (action,) = alarm["alarm_actions"]
        policies[rule["comparison_operator"]] = action.split("/")[-2]
    assert policies == {"gt": "grow_policy", "lt": "shrink_policy"}
