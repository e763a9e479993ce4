"""Both tools take the values that a parameter's constraints allow, and refuse the others."""

import pytest

from bench import Bench
from commands import CloudTestError
from deployment import side_by_side

LEAST = {"colour": "red", "word": "ab", "code": "ab", "size": 1, "step": 2, "zones": ["a"]}
MOST = {"word": "größ", "code": "12", "size": 3, "step": 4, "labels": {"a": "", "b": ""}}
UNUSUAL = {"range": "2001:DB8::1/64", "key": ""}
BROKEN = {
    "text-choice": ("colour", "green"),
    "text-short": ("word", "a"),
    "text-long": ("word", "abcde"),
    "pattern-start": ("code", "x12"),
    "pattern-end": ("code", "abc"),
    "number-low": ("size", 0),
    "number-high": ("size", 4),
    "number-choice": ("step", 3),
    "list-choice": ("zones", ["a", "d"]),
    "list-short": ("zones", []),
    "list-long": ("zones", ["a", "b", "c"]),
    "map-short": ("labels", {}),
    "map-long": ("labels", {"a": "", "b": "", "c": ""}),
    "range-word": ("range", "office"),
    "range-prefix": ("range", "10.0.0.0/33"),
    "key-file": ("key", "~/.ssh/id_ed25519.pub"),
}


@pytest.fixture(scope="module")
def pair(hearth, lab, opentofu, tmp_path_factory):
    with Bench(hearth, lab, tmp_path_factory.mktemp("constraints")) as bench:
        yield bench.pair(bench.scenario("constraints"))


@pytest.mark.parametrize("values", [LEAST, MOST, UNUSUAL], ids=["least", "most", "unusual"])
def test_values_at_the_bounds_are_taken(pair, values):
    for side in pair:
        side.tool.inputs.values = values
    side_by_side(lambda side: side.tool.preview(), pair)


@pytest.mark.parametrize(("name", "value"), BROKEN.values(), ids=BROKEN)
def test_a_value_that_breaks_a_constraint_is_refused(pair, name, value):
    refusal = rf"(?s)Parameter '{name}' is invalid|Invalid value for variable.*var\.{name} is"

    def refuses(side):
        side.tool.inputs.values = {name: value}
        with pytest.raises(CloudTestError, match=refusal):
            side.tool.preview()

    side_by_side(refuses, pair)
