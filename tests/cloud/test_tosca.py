"""OpenStack's own tools judge the TOSCA export."""

import json
import sys
from pathlib import Path

import pytest
import yaml

from commands import run
from design import REPOSITORY
from tools import Inputs

EXAMPLES = REPOSITORY / "resources" / "examples"
DESIGNS = [
    *sorted(EXAMPLES.glob("*.hearth")),
    *sorted(Path(__file__).parent.glob("designs/*.hearth")),
]


@pytest.fixture(scope="module")
def judges():
    """The folder of their programs. Debian has no heat-translator."""
    folder = Path.home() / ".cache" / "hearth" / "tosca"
    if not (folder / "bin" / "heat-translator").exists():
        run(sys.executable, "-m", "venv", folder)
        run(folder / "bin" / "pip", "install", "tosca-parser==2.15.0", "heat-translator==3.5.0")
    return folder / "bin"


def exported(hearth, design, folder):
    said = json.loads(run(hearth, "export", design, "--to", "tosca", "-o", folder, "--json"))
    return folder / "service.yaml", [each["message"] for each in said["diagnostics"]]


@pytest.mark.parametrize("design", DESIGNS, ids=lambda path: f"{path.stem}-slice")
def test_the_parser_accepts_it(hearth, judges, tmp_path, design):
    path, warnings = exported(hearth, design, tmp_path)
    assert "version: tosca_simple_yaml_1_0" in run(judges / "tosca-parser", "--template-file", path)
    listed = [line for line in path.read_text().splitlines() if line.startswith("# - ")]
    assert len(listed) == len(warnings) > 0


@pytest.mark.parametrize(
    ("example", "servers", "ranges", "sizes"),
    [
        ("web", {("m1.small", "10.0.1")}, {"10.0.1.0/24"}, []),
        (
            "three-tier",
            {("m1.small", "10.0.1"), ("m1.medium", "10.0.2"), ("m1.medium", "10.0.3")},
            {"10.0.1.0/24", "10.0.2.0/24", "10.0.3.0/24"},
            [20],
        ),
    ],
)
def test_the_translation_deploys(hearth, bench, judges, example, servers, ranges, sizes):
    path, _ = exported(hearth, EXAMPLES / f"{example}.hearth", bench.folder)
    translated = bench.folder / "main.yaml"
    run(judges / "heat-translator", "--template-file", path, "--output-file", translated)
    template = yaml.safe_load(translated.read_text())

    # The translator chooses among images of 2014, so the test names one that the lab has.
    for resource in template["resources"].values():
        if resource["type"] == "OS::Nova::Server":
            resource["properties"]["image"] = "ubuntu-24.04"
    translated.write_text(yaml.safe_dump(template))

    stack = bench.foreign(bench.folder, "hot", Inputs(), set())
    stack.apply()
    stack.require()
    made = stack.objects()
    flavors = stack.cloud.request("GET", "compute", "/flavors")["flavors"]
    names = {each["id"]: each["name"] for each in flavors}
    addresses = {
        port["device_id"]: port["fixed_ips"][0]["ip_address"] for port in made["ports"].values()
    }
    assert len(made["servers"]) == len(servers)
    assert servers == {
        (
            server["flavor"].get("original_name") or names[server["flavor"]["id"]],
            addresses[key].rpartition(".")[0],
        )
        for key, server in made["servers"].items()
    }
    assert {each["cidr"] for each in made["subnets"].values()} == ranges
    assert [each["size"] for each in made["volumes"].values()] == sizes
    for volume in made["volumes"].values():
        assert addresses[volume["attachments"][0]["server_id"]] == "10.0.3.10"
