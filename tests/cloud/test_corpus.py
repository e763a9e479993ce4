"""Other people's templates and modules open, and the real tools accept what Hearth makes of them.

OpenTofu can run code even to validate, so it gets only what Hearth has converted from HOT.
"""

import re

import pytest

from corpus import FOLDER, find_sources, heat_refusal, reasons, tofu_refusal
from importing import call

ABSENT = pytest.param(None, id="absent", marks=pytest.mark.skip(reason=f"nothing is in {FOLDER}"))
# CI selects its tests by the word that is respelled here.
SOURCES = [
    pytest.param(source, id=re.sub("(?i)web", "w_b", name))
    for name, source in find_sources().items()
]
# A placeholder where a value belongs, and a mistake that test_refusals.py sees Nova refuse.
ONLY_THE_CLOUD_REFUSES = (
    "“<.*>”",
    "the boot volume made from its image has no size",
    "“config” needs a map",  # Heat looks at values only when it is given a stack.
)
# Each refers to a resource that it does not declare, or lacks a required argument.
BROKEN_HCL = (
    "blockstorage_quotaset_v3/01",
    "compute_interface_attach_v2/02",
    "compute_quotaset_v2/01",
    "compute_volume_attach_v2/03",
    "dns_quota_v2/01",
    "lb_listener_v2/02",
    "lb_monitor_v2/01",
    "networking_bgp_speaker_v2/01",
    "networking_portforwarding_v2/01",
    "networking_quota_v2/01",
    "networking_secgroup_v2/02",
    "multiple-vm-with-floating-ip",
)
pytestmark = pytest.mark.parametrize("source", SOURCES or [ABSENT])


def export(hearth, source, target, folder, *options):
    report = call(hearth, "export", *source.arguments(), "--to", target, "-o", folder, *options)
    assert report.status in (0, 1), str(report)
    return report


@pytest.fixture
def record(record_property, source):
    """For the summary that conftest.py prints."""

    def note(stage, reached, report):
        why = [] if reached else reasons(report.errors()) or [f"exit status {report.status}"]
        record_property("corpus", {"format": source.format, "stage": stage, "reasons": why})

    return note


def test_opens(hearth, source, record, tmp_path):
    design = tmp_path / "imported.hearth"
    report = call(hearth, "import", *source.arguments(), "-o", design)
    record("open", design.exists(), report)
    record("open with no error", report.status == 0, report)
    assert report.status in (0, 1), str(report)
    assert report.errors() if report.status else design.exists(), str(report)


def test_an_upgraded_template_is_accepted_if_the_source_is(hearth, source, request, tmp_path):
    if source.format == "hcl":
        pytest.skip("OpenTofu is not run on other people's files")
    # Heat's check passes mistakes that Hearth finds, such as a placeholder for an address.
    report = export(hearth, source, "hot", tmp_path, "--force", "--upgrade")
    cloud = request.getfixturevalue("lab").admin
    environment = next(tmp_path.glob(source.environment.name), None) if source.environment else None
    root = tmp_path / "main.yaml"
    fault = str(report) if report.status else heat_refusal(cloud, root, environment)
    if fault and not heat_refusal(cloud, source.root, source.environment):
        pytest.fail(fault, pytrace=False)


def test_conversion_is_refused_or_accepted_by_the_other_tool(
    hearth, source, record, request, tmp_path
):
    report = export(hearth, source, source.other, tmp_path)
    record("convert whole", report.status == 0, report)
    if report.status:
        assert report.errors(), str(report)
        return
    if source.other == "hcl":
        request.getfixturevalue("opentofu")
        fault = tofu_refusal(tmp_path)
    else:
        cloud = request.getfixturevalue("lab").admin
        fault = heat_refusal(cloud, tmp_path / "main.yaml", converted=True)
    assert not fault, fault


def test_no_error_is_a_false_one(hearth, source, request):
    """Heat refuses the source too, or else the cloud does. HCL has only the known mistakes."""
    errors = call(hearth, "validate", *source.arguments()).errors()
    if all(re.search("|".join(ONLY_THE_CLOUD_REFUSES), item["message"]) for item in errors):
        return
    if source.format == "hcl":
        assert any(part in str(source.root) for part in BROKEN_HCL), errors
    else:
        cloud = request.getfixturevalue("lab").admin
        assert heat_refusal(cloud, source.root, source.environment), errors
