"""A converted value is what its source's own tool makes of it, or the conversion is refused."""

import os
from pathlib import Path

import pytest

from grammar import Sample
from hclgrammar import HCL
from hotgrammar import HOT
from valuetrials import Tally, try_hcl, try_hot

SEED = int(os.environ.get("HEARTH_SEED", "1"))
BATCH = 250
LANGUAGES = {"hcl": (HCL, try_hcl), "hot": (HOT, try_hot)}


@pytest.mark.parametrize(
    ("language", "count"),
    [
        pytest.param("hcl", 500, id="hcl-slice"),
        pytest.param("hot", 500, id="hot-slice"),
        pytest.param("hcl", 10_000, id="hcl-all"),
        pytest.param("hot", 5_000, id="hot-all"),
    ],
)
def test_generated_values(hearth, opentofu, tmp_path, language, count):
    """Only those count that the source's tool takes."""
    grammar, trial = LANGUAGES[language]
    tally, first = Tally(), 0
    while tally.counts["values"] < count:
        folder = tmp_path / str(first)
        folder.mkdir()
        trial(hearth, grammar.samples(SEED, first, BATCH), folder, tally)
        first += BATCH
    print(*(f"REFUSED {each}" for each in tally.refusals), dict(tally.counts), sep="\n")
    if tally.differences:
        pytest.fail("\n".join([f"{len(tally.differences)} differ", *tally.differences]))
    assert tally.counts["refused"] < 0.05 * tally.counts["values"]


def test_listed_hcl_values(hearth, opentofu, tmp_path):
    lines = (Path(__file__).parent / "conversions/values/expressions.txt").read_text().splitlines()
    tally = Tally()
    try_hcl(hearth, [Sample(f"o{n}", line) for n, line in enumerate(lines)], tmp_path, tally)
    print(*(f"REFUSED {each}" for each in tally.refusals), dict(tally.counts), sep="\n")
    assert not tally.differences, "\n".join(tally.differences)
    assert tally.counts["values"] - tally.counts["refused"] >= 90
