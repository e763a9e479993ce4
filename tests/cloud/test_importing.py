"""Each source in sources/ survives an export to its own format, and converts to the other.

A source's tests share one pair of deployments and run in this order.
"""

import re
import shutil

import pytest

from bench import KEY_PAIR, Bench
from cloud import listing
from deployment import Deployment, side_by_side
from design import REPOSITORY
from importing import (
    OTHER,
    SOURCES,
    call,
    comparable,
    deploy,
    fixed_values,
    misnamed,
    port_names,
    source_in,
    source_names,
    text_of,
)
from snapshot import differences
from tools import Inputs, Tofu

TUTORIAL = REPOSITORY.parent / "shared" / "corpus" / "tutorial"
# What only the source's own tool has.
NATIVE = {
    "hot-native": ["OS::Heat::WaitConditionHandle", "OS::Heat::TestResource", "yaql"],
    "hcl-native": ["random_pet", "terraform_data", "provisioner"],
}
# What the lab no longer has. An upgraded export stands in for these sources.
RETIRED = {
    "hot-retired": [
        "OS::Neutron::RouterGateway",
        "OS::Nova::FloatingIP",
        "OS::Nova::FloatingIPAssociation",
        "OS::Neutron::LBaaS::LoadBalancer",
    ],
    "hcl-retired": [
        "openstack_compute_secgroup_v2",
        "openstack_compute_floatingip_v2",
        "openstack_compute_floatingip_associate_v2",
        "openstack_blockstorage_volume_v2",
    ],
}


def pristine(name):
    kind, short = name.split("-", 1)
    return source_in(SOURCES / kind / short, kind)


class Trial:
    """A copy of one source, and what is made from it. Each step is taken once, when needed."""

    def __init__(self, hearth, bench, name):
        self.hearth, self.bench, self.name = hearth, bench, name
        self.pristine = pristine(name)
        kind = self.pristine.format
        self.text = text_of(self.pristine.folder)
        # OpenTofu writes into the folder that it runs in.
        self.copy = source_in(shutil.copytree(self.pristine.folder, bench.folder / "source"), kind)
        self.format, self.other = kind, OTHER[kind]
        self.design = bench.folder / "imported.hearth"
        self.sides = []
        self._steps = {}

    def _once(self, key, step):
        if key not in self._steps:
            try:
                self._steps[key] = step()
            except Exception as error:
                self._steps[key] = error
        if isinstance(self._steps[key], Exception):
            raise self._steps[key]
        return self._steps[key]

    def report(self):
        arguments = ("import", *self.pristine.arguments(), "-o", self.design)
        return self._once("import", lambda: call(self.hearth, *arguments).require())

    def export(self, target):
        self.report()
        folder = self.bench.folder / target
        arguments = ("export", self.design, "--to", target, "-o", folder)
        self._once(folder, lambda: call(self.hearth, *arguments).require())
        return folder

    def own_text(self, *options):
        folder = self.bench.folder / "own"
        arguments = ("export", *self.pristine.arguments(), "--to", self.format, "-o", folder)
        self._once(folder, lambda: call(self.hearth, *arguments, *options).require())
        return folder

    def original(self):
        folder = self.own_text("--upgrade") if self.name in RETIRED else self.copy.folder
        return self._once("original", lambda: self._deploy(folder, self.format))

    def conversion(self):
        folder = self.export(self.other)
        return self._once("conversion", lambda: self._deploy(folder, self.other))

    def _deploy(self, folder, target):
        side = deploy(self.bench, self.copy, fixed_values(self.text), folder, target)
        self.sides.append(side)
        return side


@pytest.fixture(scope="module")
def trial(request, hearth, lab, opentofu, tmp_path_factory):
    with Bench(hearth, lab, tmp_path_factory.mktemp(request.param)) as bench:
        yield Trial(hearth, bench, request.param)


# One list for all, so that pytest runs a source's tests together.
each_source = pytest.mark.parametrize("trial", source_names(), indirect=True)


def files_in(folder):
    return {
        path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


@each_source
def test_source_deploys(trial):
    side = trial.original()
    snapshot = side.read().snapshot()
    assert snapshot["servers"]
    assert misnamed(snapshot) == []
    assert side.outputs()
    if trial.format == "hcl":
        assert "No changes." in side.tool.plan()


@each_source
def test_conversion_makes_the_same_objects_and_outputs(trial):
    if trial.name in NATIVE:
        pytest.skip("a source with native things does not convert")
    sides = {trial.other: trial.conversion(), trial.format: trial.original()}
    ports = port_names(trial.original())
    heat, tofu = (
        comparable(sides[kind], ports, "OS::Heat::CloudConfig" in trial.text)
        for kind in ("hot", "hcl")
    )
    found = differences(heat.snapshot, tofu.snapshot)
    assert not found, "\n".join(found)
    assert heat.outputs == tofu.outputs
    assert "No changes." in sides["hcl"].tool.plan()


@pytest.mark.parametrize("way", ["own-text", "design"])
@each_source
def test_same_format_export_replaces_nothing(trial, way):
    side = trial.original()
    folder = trial.export(trial.format) if way == "design" else trial.own_text()
    # The export gets no environment file: it has the values as its defaults.
    inputs = Inputs(values=side.tool.inputs.values)
    if trial.format == "hcl":
        # The source keeps its own state, so that it can destroy whatever the export is like.
        if folder != side.tool.folder:
            shutil.copy(side.tool.folder / "terraform.tfstate", folder)
        tofu = Tofu(side.cloud, folder, side.name, inputs)
        tofu.preview()
        assert "No changes." in tofu.plan()
        return

    def state():
        ids = {kind: set(items) for kind, items in side.objects().items()}
        return side.tool.physical_ids(), ids, side.read().snapshot(), side.outputs()

    before = state()
    side.tool.folder, side.tool.inputs = folder, inputs
    side.tool.apply()
    assert side.tool.stack()["stack_status"] == "UPDATE_COMPLETE"
    for now, earlier in zip(state(), before, strict=True):
        assert now == earlier


@each_source
def test_deleting_leaves_nothing(trial):
    trial.original()
    side_by_side(Deployment.delete, trial.sides)
    for side in trial.sides:
        assert listing(side.objects()) == [], f"left in {side.cloud.name}"


@pytest.mark.parametrize("name", [name for name in source_names() if name not in NATIVE])
def test_design_file_converts_the_same_as_its_source(hearth, tmp_path, name):
    source = pristine(name)
    before = files_in(source.folder)
    design = tmp_path / "imported.hearth"
    call(hearth, "import", *source.arguments(), "-o", design).require()
    direct, saved = tmp_path / "direct", tmp_path / "saved"
    call(hearth, "export", *source.arguments(), "--to", source.other, "-o", direct).require()
    call(hearth, "export", design, "--to", source.other, "-o", saved).require()
    assert files_in(direct) == files_in(saved)
    assert files_in(source.folder) == before


def lines_of(path, word):
    """From the start of the resource that first holds the word, to the line that does."""
    lines = path.read_text().splitlines()
    last = next(number for number, line in enumerate(lines, 1) if word in line)
    first = next(n for n in range(last, 0, -1) if re.match(r"resource |  \w+:$", lines[n - 1]))
    return range(first, last + 1)


@pytest.mark.parametrize("name", NATIVE)
def test_converting_native_things_is_refused_by_name_and_line(hearth, tmp_path, name):
    source = pristine(name)
    (path,) = source.folder.glob("main.*")
    report = call(hearth, "export", *source.arguments(), "--to", source.other, "-o", tmp_path)
    assert report.status == 1, str(report)
    for word in NATIVE[name]:
        assert any(
            word in item["message"]
            and item["file"].endswith(path.name)
            and item["line"] in lines_of(path, word)
            for item in report.errors()
        ), f"no error names {word} in {lines_of(path, word)}: {report}"
    assert files_in(tmp_path) == {}


@pytest.mark.parametrize("name", RETIRED)
def test_report_names_what_was_rewritten(hearth, tmp_path, name):
    report = call(hearth, "import", *pristine(name).arguments(), "-o", tmp_path / "x.hearth")
    said = " ".join(item["message"] for item in report.require().diagnostics)
    assert [word for word in RETIRED[name] if not re.search(rf"{word}\b", said)] == [], str(report)


@pytest.mark.parametrize("kind", OTHER)
def test_tutorial_converts_and_deploys(hearth, bench, kind):
    path = TUTORIAL / ("web.yaml" if kind == "hot" else "web")
    if not path.exists():
        pytest.skip(f"there is no {path}")
    folder = bench.folder / OTHER[kind]
    call(hearth, "export", path, "--to", OTHER[kind], "-o", folder).require()
    inputs = Inputs(values={"key_name": KEY_PAIR} if kind == "hot" else {})
    side = bench.foreign(folder, OTHER[kind], inputs, set())
    side.tool.apply()

    objects = side.objects()
    (server,) = objects["servers"].values()
    assert (server["status"], server["key_name"]) == ("ACTIVE", KEY_PAIR)
    assert [subnet["cidr"] for subnet in objects["subnets"].values()] == ["10.10.0.0/24"]
    if kind == "hot":
        (floating,) = objects["floatingips"].values()
        assert objects["ports"][floating["port_id"]]["device_id"] == server["id"]
        assert floating["port_id"] in side.tool.managed_ids()
        assert list(side.tool.outputs().values()) == [floating["floating_ip_address"]]
        assert "No changes." in side.tool.plan()
    side.delete()
    assert listing(side.objects()) == []
