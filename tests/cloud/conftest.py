"""Fixtures: the lab, the tools, and each design's exports and deployments."""

import fcntl
import importlib.util
import os
import secrets
import shutil
import socket
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import NoReturn

import pytest

from bench import Bench, Lab, Pair
from cloud import HAS_EXTRAS, Cloud
from commands import CloudTestError, run, wait_until
from corpus import summary
from design import REPOSITORY, Design, find_designs
from tools import OPENSTACK


def unavailable(reason: str) -> NoReturn:
    if os.environ.get("CI") == "true":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


def pytest_terminal_summary(terminalreporter: "pytest.TerminalReporter") -> None:
    records = [
        value
        for outcome in ("passed", "failed", "skipped")
        for report in terminalreporter.stats.get(outcome, [])
        for name, value in getattr(report, "user_properties", [])
        if name == "corpus"
    ]
    if records:
        terminalreporter.section("corpus")
        terminalreporter.write_line("\n".join(summary(records)))


@pytest.fixture(scope="session")
def hearth() -> Path:
    program = os.environ.get("HEARTH") or str(REPOSITORY / "build" / "hearth")
    if not (found := shutil.which(program)):
        unavailable(f"there is no program {program}; build it, or set HEARTH")
    return Path(found).absolute()


@pytest.fixture(scope="session")
def opentofu() -> None:
    if not shutil.which("tofu") or "TF_CLI_CONFIG_FILE" not in os.environ:
        unavailable("OpenTofu is not set up; run 'tests/lab/labtofu install'")


@pytest.fixture(scope="session")
def lab() -> Iterator[Lab]:
    if not importlib.util.find_spec("openstack") or not shutil.which(OPENSTACK):
        unavailable("the OpenStack clients are missing; run 'tests/lab/labcloud install' as root")
    clouds = os.environ.get("OS_CLIENT_CONFIG_FILE")
    if not clouds:
        unavailable("there is no lab; run 'tests/lab/labcloud up'")
    try:
        run(REPOSITORY / "tests" / "lab" / "labcloud", "status")
    except CloudTestError:
        unavailable("the lab is not healthy; see 'tests/lab/labcloud status', and run 'up'")
    # Two runs at once would each take the other's objects for their own.
    with Path(clouds).open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield Lab(Cloud("lab"), Cloud("lab-alt"), Cloud("lab-admin"))


@pytest.fixture(scope="module", params=find_designs(), ids=str)
def design(request: pytest.FixtureRequest) -> Design:
    found: Design = request.param
    return found


@pytest.fixture(scope="module")
def exports(hearth: Path, design: Design, tmp_path_factory: pytest.TempPathFactory) -> Path:
    """A folder that holds the design's exports, as hot/ and hcl/."""
    folder = tmp_path_factory.mktemp(design.path.stem)
    for target in ("hot", "hcl"):
        run(hearth, "export", design.path, "--to", target, "-o", folder / target)
    return folder


@pytest.fixture
def hcl(opentofu: None, exports: Path) -> Path:
    return exports / "hcl"


@pytest.fixture(scope="module")
def deployed(
    hearth: Path, lab: Lab, opentofu: None, design: Design, exports: Path
) -> Iterator[Pair]:
    """The design, deployed by both tools."""
    if design.needs_extras() and not HAS_EXTRAS:
        pytest.skip("the lab was not made with LABCLOUD_EXTRAS=1")
    with Bench(hearth, lab, exports) as bench:
        yield bench.start(design)


@pytest.fixture
def bench(hearth: Path, lab: Lab, opentofu: None, tmp_path: Path) -> Iterator[Bench]:
    with Bench(hearth, lab, tmp_path) as made:
        yield made


@pytest.fixture
def store(tmp_path: Path) -> Iterator[tuple[str, dict[str, str]]]:
    """The address of a MinIO on the loopback with the bucket "states", and its credentials."""
    if not shutil.which("minio"):
        unavailable("there is no minio on PATH; conda-forge has it as minio-server")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    user, password = "hearth", secrets.token_hex(8)
    (tmp_path / "store" / "states").mkdir(parents=True)
    settings = {
        "MINIO_ROOT_USER": user,
        "MINIO_ROOT_PASSWORD": password,
        "MINIO_BROWSER": "off",
        "MINIO_UPDATE": "off",
        "HOME": str(tmp_path),
    }
    command = ["minio", "server", "--quiet", "--address", f"127.0.0.1:{port}", f"{tmp_path}/store"]

    def listens() -> bool:
        assert server.poll() is None
        with socket.socket() as client:
            return client.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(command, env=os.environ | settings) as server:
        try:
            wait_until(listens, "MinIO")
            yield (
                f"http://127.0.0.1:{port}",
                {
                    "AWS_ACCESS_KEY_ID": user,
                    "AWS_SECRET_ACCESS_KEY": password,
                    "AWS_EC2_METADATA_DISABLED": "true",
                },
            )
        finally:
            server.terminate()
