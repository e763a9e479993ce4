"""The formats tf-json and hcl-stack, and exports for older releases."""

import json

import pytest
import yaml

from cloud import listing
from commands import CloudTestError, run
from design import REPOSITORY, Design

EXAMPLES = REPOSITORY / "resources" / "examples"
DESIGNS = REPOSITORY / "tests" / "cloud" / "designs"
VERSIONS = {"newton": "2016-10-14", "pike": "2017-09-01", "queens": "2018-03-02"}
# The first release that has all that each design uses.
OLDEST = {
    EXAMPLES / "three-tier.hearth": "newton",
    EXAMPLES / "replicas.hearth": "newton",
    DESIGNS / "nesting.hearth": "pike",
    DESIGNS / "conditions.hearth": "pike",
    EXAMPLES / "load-balanced.hearth": "queens",
    EXAMPLES / "stages.hearth": "queens",
}


def diagnostics(folder):
    run("tofu", "init", "-no-color", "-input=false", cwd=folder)
    return json.loads(run("tofu", "validate", "-json", cwd=folder))["diagnostics"]


@pytest.mark.parametrize("path", sorted(DESIGNS.glob("*.hearth")), ids=lambda path: path.stem)
def test_tf_json_is_valid(hearth, opentofu, tmp_path, path):
    run(hearth, "export", path, "--to", "tf-json", "-o", tmp_path)
    assert list(tmp_path.glob("*.tf.json"))
    assert diagnostics(tmp_path) == []


def test_tf_json_deploys_the_same_as_hot(bench):
    design = Design(DESIGNS / "nesting.hearth")
    for target in ("hot", "tf-json"):
        bench.export(design, target)
    pair = bench.pair(design, "tf-json")
    pair.apply()
    assert "No changes." in pair.tofu.tool.plan()
    assert pair.differences() == []
    assert pair.heat.outputs() == pair.tofu.outputs()


def test_orchestration_stack_v1_plans_a_change_only_when_there_is_one(bench):
    design = bench.scenario("wrapped")
    assert bench.warnings(design, "hcl-stack") == []
    side = bench.side(design, "hcl-stack")
    assert diagnostics(side.tool.folder) == []
    side.tool.apply()
    assert side.outputs() == {
        "word": 'größe, "q"',
        "size": 2,
        "large": False,
        "words": ["a", "b c"],
        "labels": {"z": 'a "b", c: d', "a": "01"},
        "names": ["NAME-lan-0", "NAME-lan-1"],
    }
    assert "No changes." in side.tool.plan()

    root = side.tool.folder / "main.yaml"
    before = root.read_text()
    bench.export(bench.scenario("wrapped", ("Before", "After")), "hcl-stack")
    assert root.read_text() == before
    assert side.tool.changes() == {"openstack_orchestration_stack_v1.main": ["update"]}
    side.tool.apply()
    assert [item["description"] for item in side.by_name("networks").values()] == ["After"] * 2
    assert "No changes." in side.tool.plan()
    side.delete()
    assert listing(side.objects()) == []


@pytest.mark.parametrize("text", ["größe", "<"], ids=["accent", "bracket"])
def test_hcl_stack_warns_of_a_map_that_heat_gives_back_differently(bench, text):
    design = bench.scenario("wrapped", ('a: "01"', f'a: "{text}"'))
    assert bench.warnings(design, "hcl-stack") == ["no-equivalent"]


def test_hcl_stack_refuses_a_list_item_that_heat_would_split(bench):
    design = bench.scenario("wrapped", ("b c]", '"b, c"]'))
    with pytest.raises(CloudTestError, match="holds a comma"):
        bench.export(design, "hcl-stack")


def for_release(bench, path, release):
    copy = bench.folder / path.name
    copy.write_text(f"{path.read_text()}\nsettings: {{release: {release}}}\n")
    return Design(copy).in_each_environment()[-1]


@pytest.mark.parametrize("path", OLDEST, ids=lambda path: path.stem)
def test_heat_takes_the_export_for_the_oldest_release_that_passes(bench, path):
    for release in VERSIONS:
        if VERSIONS[release] < VERSIONS[OLDEST[path]]:
            with pytest.raises(CloudTestError, match="too-new"):
                bench.export(for_release(bench, path, release), "hot")

    design = for_release(bench, path, OLDEST[path])
    bench.export(design, "hot")
    versions = {
        yaml.load(template.read_bytes(), yaml.BaseLoader)["heat_template_version"]
        for template in (bench.folder / "hot").glob("*.yaml")
    }
    assert versions == {VERSIONS[OLDEST[path]]}
    bench.side(design, "hot").tool.preview()
