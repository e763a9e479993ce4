"""The blocks that keep OpenTofu's state elsewhere."""

import json
import os
import subprocess

import pytest

from commands import CloudTestError, run, wait_until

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
