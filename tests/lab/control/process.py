"""Starting, probing and stopping the lab's own processes."""

import os
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

from . import state
from .state import LabError

TIMEOUT = int(os.environ.get("LABCLOUD_TIMEOUT", "300"))

# One word of a command line.
Word = str | int | Path


def environment() -> dict[str, str]:
    """A fixed environment, so that the caller's proxies and OS_* settings reach no service."""
    return {
        "PATH": "/usr/sbin:/usr/bin:/sbin:/bin",
        "HOME": str(state.DATA),
        "LANG": "C.UTF-8",
        "PYTHONPATH": str(state.ETC / "python"),
        "PYTHONDONTWRITEBYTECODE": "1",
        "PYTHONUNBUFFERED": "1",
        "PYTHONWARNINGS": "ignore",
        "EVENTLET_NO_GREENDNS": "yes",
        "OS_PLACEMENT_CONFIG_DIR": str(state.ETC),
    }


def run(log_name: str, *command: Word, stdin: IO[str] | int = subprocess.DEVNULL) -> None:
    """Run a one-off command to its end, with its output in a log."""
    log = state.LOG / f"{log_name}.log"
    with log.open("a") as output:
        try:
            subprocess.run(
                [str(word) for word in command],
                stdin=stdin,
                stdout=output,
                stderr=output,
                env=environment(),
                cwd=state.ROOT,
                check=True,
                timeout=2 * TIMEOUT,
            )
        except subprocess.SubprocessError as error:
            outcome = "timed out" if isinstance(error, subprocess.TimeoutExpired) else "failed"
            raise LabError(f"{log_name} {outcome}; see {log}") from None


def _stat(pid: int) -> list[str] | None:
    """The fields of /proc/PID/stat from the state on, or None if the process has ended."""
    try:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return None
    return None if fields[0] == "Z" else fields


def _identity(pid: int) -> str | None:
    """What tells this process from a later one that is given the same pid."""
    fields = _stat(pid)
    boot = Path("/proc/sys/kernel/random/boot_id").read_text().strip()
    return f"{boot}/{fields[19]}" if fields else None


def _group_members(group: int) -> list[int]:
    pids = (int(entry) for entry in os.listdir("/proc") if entry.isdecimal())
    return [pid for pid in pids if (fields := _stat(pid)) and int(fields[2]) == group]


@dataclass
class Service:
    """A daemon that runs in a process group of its own."""

    name: str
    command: list[Word]
    probe: Callable[[], bool]
    port: int | None = None
    env: dict[str, str] = field(default_factory=dict)
    # The OpenStack daemons keep nothing outside the database, and some take a
    # minute over a polite shutdown.
    stop_signal: int = signal.SIGKILL

    @property
    def log(self) -> Path:
        return state.LOG / f"{self.name}.log"

    @property
    def pid_file(self) -> Path:
        return state.RUN / f"{self.name}.pid"

    def pid(self) -> int | None:
        """The recorded pid, if it still names the process that was started."""
        try:
            pid, identity = self.pid_file.read_text().split()
        except (FileNotFoundError, ValueError):
            return None
        return int(pid) if _identity(int(pid)) == identity else None

    def healthy(self) -> bool:
        return self.pid() is not None and self.probe()

    def memory_mib(self) -> int:
        """Proportional set size of the whole group: shared pages are counted once."""
        if not (group := self.pid()):
            return 0
        total = 0
        for pid in _group_members(group):
            try:
                lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
            except OSError:
                continue
            total += sum(int(line.split()[1]) for line in lines if line.startswith("Pss:"))
        return total // 1024

    def start(self) -> None:
        if self.pid():
            return
        if self.port:
            self._check_port_is_free()
        with self.log.open("a") as output:
            child = subprocess.Popen(
                [str(word) for word in self.command],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                env=environment() | self.env,
                cwd=state.ROOT,
                start_new_session=True,
            )
        self.pid_file.write_text(f"{child.pid} {_identity(child.pid)}\n")

    def _check_port_is_free(self) -> None:
        with socket.socket() as trial:
            trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                trial.bind(("127.0.0.1", self.port))
            except OSError:
                raise LabError(
                    f"{self.name} cannot start: port {self.port} is in use "
                    "(a new lab can be moved with LABCLOUD_PORT_BASE)"
                ) from None

    def stop(self) -> None:
        group = self.pid()
        for number in (self.stop_signal, signal.SIGKILL):
            if not group or not _group_members(group):
                break
            try:
                os.killpg(group, number)
            except ProcessLookupError:
                break
            deadline = time.monotonic() + 30
            while _group_members(group) and time.monotonic() < deadline:
                time.sleep(0.05)
        self.pid_file.unlink(missing_ok=True)


def start_all(services: Sequence[Service]) -> None:
    """Start the services side by side and wait until all of them answer."""
    for service in services:
        service.start()
    waiting = list(services)
    deadline = time.monotonic() + TIMEOUT
    while waiting := [service for service in waiting if not service.healthy()]:
        for service in waiting:
            if not service.pid():
                raise LabError(f"{service.name} exited; see {service.log}")
        if time.monotonic() > deadline:
            raise LabError(
                "\n".join(
                    f"{service.name} is not healthy after {TIMEOUT} s; see {service.log}"
                    for service in waiting
                )
            )
        time.sleep(0.5)
    state.say("running: " + ", ".join(service.name for service in services))
