"""A generated source makes what its conversion makes, with its defaults and with other values."""

import os
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice
from queue import SimpleQueue

import pytest

from generatedsource import Chance
from hclsources import hcl_source
from hotsources import hot_source
from sourcetrials import Trial
from spareprojects import spare_projects

SEED = int(os.environ.get("HEARTH_SEED", "1"))
CHOSEN = [int(each) for each in os.environ.get("HEARTH_SOURCES", "").split()]
GENERATORS = {"hcl": hcl_source, "hot": hot_source}
# Both tools mostly wait, so this many keep two cores busy.
PROJECTS = 8


@pytest.mark.parametrize(
    ("language", "wanted"),
    [
        pytest.param("hcl", 4, id="hcl-slice"),
        pytest.param("hot", 4, id="hot-slice"),
        pytest.param("hcl", 200, id="hcl-all"),
        pytest.param("hot", 200, id="hot-all"),
    ],
)
def test_generated_sources(hearth, lab, opentofu, tmp_path, language, wanted):
    """Only those count that are converted, and whose source deploys."""
    wanted = len(CHOSEN) or wanted
    numbers = iter(CHOSEN) if CHOSEN else count()
    idle, counts = SimpleQueue(), Counter()

    def attempt(number):
        project = idle.get()
        try:
            source = GENERATORS[language](Chance(f"{SEED}/{number}"), project.existing)
            outcome = Trial(source, project, lab.admin, tmp_path / str(number)).run(hearth)
        finally:
            idle.put(project)
        lines = [outcome.refusal, outcome.failure, *outcome.differences]
        print(f"{language} {number}: {ending_of(outcome)}", *filter(None, lines), sep="\n    ")
        return outcome

    def ending_of(outcome):
        if outcome.refusal or outcome.failure:
            return "refused" if outcome.refusal else "source fails"
        return "differ" if outcome.differences else "same"

    with spare_projects(lab, min(PROJECTS, wanted), tmp_path) as projects:
        for project in projects:
            idle.put(project)
        with ThreadPoolExecutor(len(projects)) as pool:
            while batch := list(islice(numbers, wanted - counts["same"] - counts["differ"])):
                for outcome in pool.map(attempt, batch):
                    counts[ending_of(outcome)] += 1
                    counts.update(parameters=outcome.parameters, changed=outcome.changed)
                assert counts["refused"] + counts["source fails"] <= 2 + wanted / 10, counts
    print(dict(counts))
    assert not counts["differ"], counts
