"""No fewer of the corpus's sources open and convert than docs/importing.md says."""

import os

import pytest

from conftest import unavailable
from corpus import FOLDER, find_sources
from importing import call


@pytest.mark.parametrize(("language", "opened", "converted"), [("hot", 90, 19), ("hcl", 98, 33)])
def test_floors(hearth, tmp_path, language, opened, converted):
    if "HEARTH_CORPUS" in os.environ:
        pytest.skip("the floors are those of the usual corpus")
    sources = [each for each in find_sources().values() if each.format == language]
    if not sources:
        unavailable(f"nothing is in {FOLDER}")
    for number, source in enumerate(sources):
        call(hearth, "import", *source.arguments(), "-o", tmp_path / f"{number}.hearth")
        folder = tmp_path / f"{number}-converted"
        call(hearth, "export", *source.arguments(), "--to", source.other, "-o", folder)
    assert len(list(tmp_path.glob("*.hearth"))) >= opened
    assert len(list(tmp_path.glob("*-converted/README.md"))) >= converted
