"""The blocks that keep OpenTofu's state elsewhere."""

import json
import os
import secrets
import shutil
import socket
import subprocess

import pytest

from commands import CloudTestError, run, wait_until
from conftest import unavailable

DESIGN = """
hearth: 2
name: state
settings: {%s}
resources:
  - {kind: random_string, name: word, properties: {length: 8}}
"""


def export(hearth, folder, settings, target="hcl"):
    design = folder / "state.hearth"
    design.write_text(DESIGN % settings)
    run(hearth, "export", design, "--to", target, "-o", folder / target)
    return folder / target


@pytest.mark.parametrize("target", ["hcl", "tf-json", "hcl-stack"])
@pytest.mark.parametrize(
    ("settings", "mark"),
    [
        ("backend: s3, endpoint: 'https://s3.example.org', bucket: states", "use_lockfile"),
        ("backend: hcp, organization: example", "workspaces"),
    ],
    ids=["s3", "hcp"],
)
def test_backend_block_is_valid(hearth, opentofu, tmp_path, settings, mark, target):
    folder = export(hearth, tmp_path, settings, target)
    assert mark in next(folder.glob("main.tf*")).read_text()
    run("tofu", "init", "-backend=false", "-no-color", "-input=false", cwd=folder)
    assert json.loads(run("tofu", "validate", "-json", cwd=folder))["diagnostics"] == []


@pytest.fixture
def store(tmp_path):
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
    command = ["minio", "server", "--quiet", "--address", f"127.0.0.1:{port}", tmp_path / "store"]

    def listens():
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


def test_s3_backend_stores_and_locks_the_state(hearth, opentofu, tmp_path, store):
    endpoint, credentials = store
    folder = export(hearth, tmp_path, f"backend: s3, endpoint: '{endpoint}', bucket: states")
    stored = tmp_path / "store" / "states" / "state"

    def tofu(*words):
        return run("tofu", *words, "-no-color", "-input=false", cwd=folder, variables=credentials)

    tofu("init")
    # An apply holds the lock while it waits for an answer.
    with subprocess.Popen(
        ["tofu", "apply", "-no-color"],
        cwd=folder,
        env=os.environ | credentials,
        stdin=subprocess.PIPE,
        text=True,
    ) as first:
        lock = stored / "terraform.tfstate.tflock"
        wait_until(lambda: lock.exists() or first.poll() is not None, "the lock")
        with pytest.raises(CloudTestError, match="Error acquiring the state lock"):
            tofu("plan")
        first.communicate("yes\n")
    assert first.returncode == 0
    assert (stored / "terraform.tfstate").exists()
    assert not (folder / "terraform.tfstate").exists()
    assert "No changes." in tofu("plan")
