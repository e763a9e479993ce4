"""Running the programs under test, and waiting for the cloud."""

import os
import shlex
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

TIMEOUT = 600
# Of a failed command's standard output. OpenTofu prints its whole plan before an error.
LINES_SHOWN = 60


class CloudTestError(Exception):
    """A tool or the cloud did not do what was asked; the message holds its own words."""


def run(
    *command: str | Path,
    cwd: Path | None = None,
    cloud: str | None = None,
    variables: dict[str, str] | None = None,
    timeout: int = TIMEOUT,
    statuses: tuple[int, ...] = (0,),
) -> str:
    """Return a command's standard output. `cloud` names an entry of the lab's clouds.yaml."""
    words = [str(word) for word in command]
    with subprocess.Popen(
        words,
        cwd=cwd,
        env=os.environ | ({"OS_CLOUD": cloud} if cloud else {}) | (variables or {}),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
    ) as child:
        try:
            output, errors = child.communicate(timeout=timeout)
        except subprocess.TimeoutExpired:
            output, errors = _stop(child)
            outcome = f"did not end in {timeout} s"
        else:
            if child.returncode in statuses:
                return output
            outcome = f"exited with {child.returncode}"
    ending = "".join(output.splitlines(keepends=True)[-LINES_SHOWN:])
    raise CloudTestError(f"{shlex.join(words)} {outcome}:\n{errors}\nIts output ends:\n{ending}")


def _stop(child: subprocess.Popen[str]) -> tuple[str, str]:
    """Politely at first, so that OpenTofu saves the state that its clean-up needs."""
    child.terminate()
    try:
        return child.communicate(timeout=60)
    except subprocess.TimeoutExpired:
        child.kill()
        return child.communicate()


def wait_until(done: Callable[[], bool], what: str, pause: float = 1) -> None:
    deadline = time.monotonic() + TIMEOUT
    while not done():
        if time.monotonic() > deadline:
            raise CloudTestError(f"waited {TIMEOUT} s for {what}")
        time.sleep(pause)
