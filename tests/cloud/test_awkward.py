"""Awkward text must come back from Heat and from OpenTofu as the design has it.

HEARTH_SEEDS is the number of random designs. Nothing is created in any cloud.
"""

import base64
import hashlib
import importlib.util
import itertools
import json
import os
import re
import unicodedata

import pytest

from awkward import Sample, around, nested, written
from commands import CloudTestError, run
from conftest import unavailable
from design import REPOSITORY
from readback import from_heat, from_opentofu, refusals

SEEDS = int(os.environ.get("HEARTH_SEEDS", "0"))
ROUNDS = 3
FORMATS = ("hcl", "tf-json")


@pytest.fixture(scope="module")
def heat():
    if not importlib.util.find_spec("heat"):
        unavailable("Heat is missing; run 'tests/lab/labcloud install' as root")


@pytest.fixture(scope="module")
def planner(opentofu):
    """A plan only reads the lab, so it need not wait for the tests that deploy."""
    if "OS_CLIENT_CONFIG_FILE" not in os.environ:
        unavailable("there is no lab; run 'tests/lab/labcloud up'")
    try:
        run(REPOSITORY / "tests" / "lab" / "labcloud", "status")
    except CloudTestError:
        unavailable("the lab is not healthy; see 'tests/lab/labcloud status', and run 'up'")


def export(hearth, sample, target, folder):
    """Hearth exports no design that has errors."""
    design = folder / "awkward.hearth"
    design.write_bytes(sample.file().encode())
    run(hearth, "export", design, "--to", target, "-o", folder / target)
    return folder / target


def assert_same(expected, found):
    assert expected
    wrong = "\n".join(
        f"{key}: {value!r} came back as {found.get(key)!r}"
        for key, value in expected.items()
        if found.get(key) != value
    )
    if wrong:
        pytest.fail(wrong)


def words(text):
    """A comment keeps only the visible characters, and its own line breaks."""
    return "".join(" " if unicodedata.category(c)[0] == "C" else c for c in text).split()


def assert_in_comments(texts, folder, pattern):
    lines = (line for path in folder.rglob(pattern) for line in path.read_bytes().split(b"\n"))
    comments = (line.lstrip()[1:].decode() for line in lines if line.lstrip().startswith(b"#"))
    everything = f" {' '.join(words(' '.join(comments)))} "
    visible = filter(None, (" ".join(words(text)) for text in texts))
    assert not [text for text in visible if f" {text} " not in everything]


def digests(user_data):
    """The provider keeps a SHA-1 of its argument, and sends what looks encoded as it is."""
    forms = [base64.b64encode(user_data.encode())]
    if not re.fullmatch(
        r"([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?",
        re.sub("[\r\n]", "", user_data),
    ):
        forms.append(user_data.encode())
    return [hashlib.sha1(form).hexdigest() for form in forms]


def check_heat(hearth, sample, folder):
    exported = export(hearth, sample, "hot", folder)
    assert_same(sample.expected, from_heat(exported))
    assert_in_comments(sample.notes, exported, "*.yaml")


def check_opentofu(hearth, sample, target, folder):
    exported = export(hearth, sample, target, folder)
    run("tofu", "fmt", "-check", "-diff", "-recursive", "-no-color", cwd=exported)
    found = from_opentofu(exported)
    expected, messages = {}, {}
    for key, value in sample.expected.items():
        if key.endswith(" user_data") and found.get(key) in digests(value):
            found[key] = value
        if key.endswith(" message"):
            messages[key.split()[1]] = value
        elif not key.endswith(" label"):
            expected[key] = value
    assert_same(expected, found)

    if messages:
        refused = {name: ["other"] if name.endswith("list") else "other" for name in messages}
        assert sorted(refusals(exported, refused)) == sorted(m.strip() for m in messages.values())
    if target == "hcl":
        assert_in_comments(sample.notes + sample.labels, exported, "*.tf")
    else:
        comments = []
        for path in exported.rglob("*.tf.json"):
            json.loads(path.read_bytes(), object_hook=lambda it: comments.append(it.get("//")))
        assert not [text for text in sample.notes + sample.labels if text not in comments]


@pytest.mark.parametrize("seed", range(SEEDS or 10))
def test_heat_gives_the_text_back(hearth, heat, tmp_path, seed):
    check_heat(hearth, Sample(seed, ROUNDS), tmp_path)


@pytest.mark.parametrize("target", FORMATS)
@pytest.mark.parametrize("seed", range(SEEDS or 1))
def test_opentofu_gives_the_text_back(hearth, planner, tmp_path, seed, target):
    check_opentofu(hearth, Sample(seed, ROUNDS), target, tmp_path)


def every_pair_of_marks(it):
    """Chance seldom puts two given characters side by side, or one just before a hole."""
    marks = ("$", "${", "%", "%{", "{", "}", "~", "\\", '"', "\n", "\t", " ", "a", "\u00a0")
    pairs = ["".join(pair) for pair in itertools.product(marks, repeat=2)]
    hole = it.parameter("hole", "text", "value")
    for number, pair in enumerate(pairs):
        it.output(f"line{number}", around(pair, hole, pair), f"{pair}value{pair}")
        it.output(f"block{number}", written(f"a\n{pair}\nb{pair}"), f"a\n{pair}\nb{pair}")


def carriage_return_before_a_hole(it):
    it.output("text", around("a\rb", it.parameter("hole", "text", "c"), ""), "a\rbc")


def index_variable_given_to_a_module(it):
    nested(it, "inner", "%hearth_member%")


def user_data_that_looks_encoded_in_a_repeat(it):
    it.server("one", each={"a": "halt"}, metadata={"key": "x"}, user_data="${repeat.value}")
    it.expect_server("one", {"key": "x"}, "halt")


def keys_with_conjunct_letters(it):
    value = {"a": "x", "हिन्दी": "y"}
    it.output("map", value, value)


def leading_byte_order_mark(it):
    it.output("text", "\ufeffa", "\ufeffa")


CASES = (
    every_pair_of_marks,
    carriage_return_before_a_hole,
    index_variable_given_to_a_module,
    user_data_that_looks_encoded_in_a_repeat,
    keys_with_conjunct_letters,
    leading_byte_order_mark,
)


@pytest.mark.parametrize("target", ["hot", *FORMATS])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case.__name__)
def test_a_rare_text_comes_back(request, hearth, tmp_path, case, target):
    sample = Sample()
    case(sample)
    request.getfixturevalue("heat" if target == "hot" else "planner")
    if target == "hot":
        check_heat(hearth, sample, tmp_path)
    else:
        check_opentofu(hearth, sample, target, tmp_path)
