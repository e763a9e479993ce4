"""What Hearth passes, deploys: valid designs are changed at random, and given to the tools in turn.

HEARTH_SEED and HEARTH_MUTANTS choose another run.
"""

import os
from concurrent.futures import ThreadPoolExecutor

from cases import AT_ONCE, refusal, write_design
from importing import call
from mutation import Mutator

SEED = int(os.environ.get("HEARTH_SEED", "1"))
WANTED = int(os.environ.get("HEARTH_MUTANTS", "100"))
# These say that a cloud like the lab will refuse.
FORESEEN = {"over-limit", "server-without-subnet", "invalid-route", "stack-too-large"}


def test_mutants_that_hearth_passes_deploy(hearth, lab, opentofu, tmp_path):
    mutator = Mutator(SEED)
    made, jobs = 0, []
    with ThreadPoolExecutor(AT_ONCE) as pool:
        while len(jobs) < WANTED:
            design, changes = mutator.mutant()
            made += 1
            source = write_design(design, tmp_path / str(made))
            target = ("hot", "hcl")[made % 2]
            report = call(hearth, "validate", source, "--for", target)
            assert report.status in (0, 1, 2), f"{source}: {report}"
            if not report.status and not FORESEEN & {item["code"] for item in report.diagnostics}:
                jobs.append(
                    (source, target, changes, pool.submit(refusal, hearth, lab, source, target))
                )
    refused = [
        f"{source} as {target}, after {changes}:\n{str(job.exception() or job.result())[:900]}"
        for source, target, changes, job in jobs
        if job.exception() or job.result()
    ]
    print(f"seed {SEED}: {made} mutants, {len(jobs)} passed by Hearth, {len(refused)} refused")
    assert not refused, "\n\n".join(refused)
