"""Other people's templates and modules open, and the real tools accept what Hearth makes of them.

A tool is asked about a source only once its export has failed, which halves the time.
"""

import re

import pytest

from corpus import (
    FOLDER,
    NotInLabError,
    copy_of,
    find_sources,
    fmt_refusal,
    heat_refusal,
    reasons,
    tofu_refusal,
)
from importing import call

ABSENT = pytest.param(None, id="absent", marks=pytest.mark.skip(reason=f"nothing is in {FOLDER}"))
# CI selects its tests by the word that is respelled here.
SOURCES = [
    pytest.param(source, id=re.sub("(?i)web", "w_b", name))
    for name, source in find_sources().items()
]
# A placeholder where a value belongs, and a mistake that test_refusals.py sees Nova refuse.
ONLY_THE_CLOUD_REFUSES = ("“<.*>”", "the volume that its image is copied to has no size")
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


def tofu_fault(source, report, folder, scratch):
    """What is wrong with an export to HCL, unless OpenTofu refuses its source too."""
    try:
        fault = str(report) if report.status else tofu_refusal(folder, snippet_in=folder)
    except NotInLabError as error:
        fault = str(error)
    if not fault:
        return None
    root = copy_of(source, scratch)
    try:
        return None if tofu_refusal(root, snippet_in=scratch) else fault
    except NotInLabError:
        if fmt_refusal(root):
            return None
        return fault if report.status else fmt_refusal(folder, "-check", "-diff", "-recursive")


def test_same_format_export_is_accepted_if_the_source_is(hearth, source, request, tmp_path):
    folder = tmp_path / "export"
    # The tools' checks pass mistakes that Hearth finds, such as a placeholder for an address.
    report = export(hearth, source, source.format, folder, "--force")
    if source.format == "hcl":
        request.getfixturevalue("opentofu")
        fault = tofu_fault(source, report, folder, tmp_path / "source")
        assert not fault, fault
    else:
        cloud = request.getfixturevalue("lab").admin
        fault = str(report) if report.status else heat_refusal(cloud, folder / "main.yaml")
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


def test_no_error_is_a_false_one(hearth, source, request, tmp_path):
    """The tool refuses the source too, or else the cloud does."""
    errors = call(hearth, "validate", *source.arguments()).errors()
    if all(re.search("|".join(ONLY_THE_CLOUD_REFUSES), item["message"]) for item in errors):
        return
    if source.format == "hcl":
        request.getfixturevalue("opentofu")
        refused = tofu_refusal(copy_of(source, tmp_path / "source"), snippet_in=tmp_path)
    else:
        cloud = request.getfixturevalue("lab").admin
        refused = heat_refusal(cloud, source.root, source.environment)
    assert refused, errors
