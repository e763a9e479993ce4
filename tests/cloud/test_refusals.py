"""What Hearth calls an error, the lab refuses; and its repaired twin deploys.

Where Hearth has an error for one tool only, the other must deploy the broken form too.
"""

from concurrent.futures import ThreadPoolExecutor

import pytest

from cases import AT_ONCE, error_codes, find_cases, refusal

CASES = [case for case in find_cases() if "error" in case.fields]


def attempt(hearth, lab, case, folder):
    """For each form and tool in turn: Hearth's errors, and the lab's refusal."""
    outcomes = {}
    for broken in (True, False):
        source = case.write(folder / str(broken), broken)
        for target in case.targets:
            errors = error_codes(hearth, source, target)
            admin, hangs = case.fields.get("admin", False), bool(errors) and "hangs" in case.fields
            outcomes[broken, target] = (
                errors,
                refusal(hearth, lab, source, target, admin=admin, hangs=hangs),
            )
    return outcomes


@pytest.fixture(scope="module")
def attempts(request, hearth, lab, opentofu, tmp_path_factory):
    """The chosen cases, all under way."""
    chosen = [
        item.callspec.params["case"]
        for item in request.session.items
        if item.module is request.module
    ]
    with ThreadPoolExecutor(AT_ONCE) as pool:
        yield {
            case.name: pool.submit(attempt, hearth, lab, case, tmp_path_factory.mktemp("case"))
            for case in chosen
            if "lab" not in case.fields
        }
        pool.shutdown(cancel_futures=True)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_the_lab_agrees(attempts, case):
    if "lab" in case.fields:
        pytest.skip(case.fields["lab"])
    outcomes = attempts[case.name].result()
    assert any(case.fields["error"] in errors for errors, _ in outcomes.values())
    for (broken, target), (errors, refused) in outcomes.items():
        print(f"{case.name}, {'broken' if broken else 'twin'}, {target}: {errors} {refused}")
        assert broken or not errors
        assert bool(refused) == bool(errors), f"{target}, broken={broken}: {errors}, {refused}"
