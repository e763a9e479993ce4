"""Each edit of tests/changes does on the lab what `hearth changes` predicts, in both tools.

With -s, it ends with the scores of Hearth, of its review of a stack, and of the tools' previews.
"""

import json
import secrets
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import pytest

from cases import AT_ONCE, FOLDER, RETRYING, find_cases
from commands import TIMEOUT, run
from fates import (
    ACTIONS,
    OF_IDENTITY,
    UNSEEN,
    HeatWitness,
    Outcome,
    TofuWitness,
    predicted,
    reviewed,
)
from tools import Heat, Inputs, Tofu

CASES = find_cases(FOLDER.with_name("changes"))
TOOLS = {"heat": ("hot", Heat, HeatWitness), "tofu": ("hcl", Tofu, TofuWitness)}


class Trial(NamedTuple):
    hearth: Outcome
    preview: Outcome
    real: Outcome
    # Under Heat, of a stack that Hearth has no record of.
    review: Outcome | None
    # The ids at both ends of each move that Hearth predicts.
    moved: list


def review_of(hearth, design, stack, cloud):
    options = ("--tool", "heat", "--cloud", cloud.name, "--name", stack, "--plan", "--json")
    done = subprocess.run(
        [hearth, "deploy", design, *options], capture_output=True, timeout=TIMEOUT, check=False
    )
    return reviewed(json.loads(done.stdout))


def attempt(hearth, lab, case, name, folder):
    target, kind, watch = TOOLS[name]
    old, new = case.write(folder / "old", True), case.write(folder / "new", False)
    report = json.loads(run(hearth, "changes", old, new, "--tool", name, "--with-moves", "--json"))
    deployment = f"edit-{secrets.token_hex(3)}"
    tool = kind(getattr(lab, name), folder / target, deployment, Inputs())
    where = ("--to", target, "-o", tool.folder)
    run(hearth, "export", old, *where)
    try:
        tool.apply()
        witness = watch(tool)
        run(hearth, "export", new, *where, "--since", old)
        preview = witness.preview()
        review = review_of(hearth, new, deployment, tool.cloud) if name == "heat" else None
        tool.inputs.patience = RETRYING if case.fields.get("hangs") == name else TIMEOUT
        real = witness.update()
        ids = witness.ids()
    finally:
        # Without what protects it.
        run(hearth, "export", old, *where)
        if name == "tofu":
            tool.initialise()
        tool.delete()
    moved = [(witness.before[move["from"]], ids.get(move["to"])) for move in report["moves"]]
    return Trial(predicted(report["changes"]), preview, real, review, moved)


def print_scores(trials):
    scores = Counter()
    for (name, tool), trial in trials.items():
        scores[tool, "edits"] += 1
        for judge in ("hearth", "preview", "review")[: 3 if trial.review else 2]:
            said = getattr(trial, judge)
            for what, kinds in ("ids", OF_IDENTITY), ("actions", (*OF_IDENTITY, *ACTIONS.values())):
                right = said.only(*kinds) == trial.real.only(*kinds)
                scores[tool, f"{judge}, right in failures and {what}"] += right
                if not right and what == "ids":
                    print(f"{name}, {tool}: {judge} said {said}, but {trial.real}"[:400])
    for (tool, what), score in sorted(scores.items()):
        print(f"{tool}: {what}: {score}")


@pytest.fixture(scope="module")
def trials(request, hearth, lab, opentofu, tmp_path_factory):
    """The chosen edits, all under way."""
    chosen = [
        (item.callspec.params["case"], item.callspec.params["tool"])
        for item in request.session.items
        if item.module is request.module
    ]
    with ThreadPoolExecutor(AT_ONCE) as pool:
        jobs = {
            (case.name, tool): pool.submit(
                attempt, hearth, lab, case, tool, tmp_path_factory.mktemp("edit")
            )
            for case, tool in chosen
        }
        yield jobs
        pool.shutdown(cancel_futures=True)
    ended = {key: job for key, job in jobs.items() if not job.cancelled()}
    print_scores({key: job.result() for key, job in ended.items() if not job.exception()})


@pytest.mark.parametrize("tool", TOOLS)
@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_the_lab_does_what_is_predicted(trials, case, tool):
    said, _, real, review, moved = trials[case.name, tool].result()
    # Heat itself would replace what is protected. Hearth refuses to.
    if review and "is protected" not in review.failure:
        kinds = (*OF_IDENTITY, *ACTIONS.values())
        assert review.only(*kinds) == real.only(*kinds), (review, real)
    if real.failure or said.failure:
        print(f"{case.name}, {tool}: {real.failure[:600]}")
        assert bool(real.failure) == bool(said.failure), (said, real)
        return

    expected = {}
    for address, fate in said.fates.items():
        # A tool may call it an update although nothing reaches the cloud.
        if fate != "ignore" or address in real.fates:
            expected[address] = "update" if fate in UNSEEN else fate
    assert real.fates == expected
    assert [(old, new) for old, new in moved if old != new] == []
