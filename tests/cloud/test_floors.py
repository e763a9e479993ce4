"""No fewer of the corpus's sources open and convert than docs/importing.md says."""

import os

import pytest

from conftest import unavailable
from corpus import FOLDER, find_sources
from design import REPOSITORY
from importing import call

PROJECTS = REPOSITORY.parent / "shared" / "projects"


@pytest.mark.parametrize(("language", "opened", "converted"), [("hot", 90, 24), ("hcl", 98, 40)])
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


def test_floors_of_the_real_projects(hearth, tmp_path):
    if not (PROJECTS / "designs.tsv").is_file():
        unavailable(f"nothing is in {PROJECTS}")
    broken, converted = [], 0
    for number, row in enumerate((PROJECTS / "designs.tsv").read_text().splitlines()[1:]):
        language, root, values = row.split("\t")[:3]
        source = [PROJECTS / root]
        source += [word for each in values.split(",") if each for word in ("-e", PROJECTS / each)]
        if call(hearth, "validate", *source).status:
            broken.append(root.split("+")[0])
        other = "hcl" if language == "hot" else "hot"
        folder = tmp_path / str(number)
        if call(hearth, "export", *source, "--to", other, "-o", folder).status == 0:
            result = call(hearth, "validate", folder / "main.yaml" if other == "hot" else folder)
            assert result.status == 0, f"{root}: {result}"
            converted += 1
    assert broken == ["Ferlab-Ste-Justine"]
    assert converted >= 15
