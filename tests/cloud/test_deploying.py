"""Hearth's own deploying: its commands, and the Qt test classes that need the lab."""

import json
import os
import secrets
import shutil
import subprocess

import pytest
import yaml

from commands import CloudTestError, run
from design import REPOSITORY

EXAMPLE = REPOSITORY / "resources" / "examples" / "web.hearth"


@pytest.mark.parametrize("tool", ["heat", "terraform"])
def test_commands_create_update_and_destroy(hearth, lab, opentofu, tmp_path, tool):
    assert tool == "heat" or shutil.which(tool)
    name = f"cli-{secrets.token_hex(3)}"
    where = (EXAMPLE, "--tool", tool, "--cloud", "lab", "--name", name, "--state", tmp_path)
    values = ("-p", "key_name=mykey")

    with pytest.raises(CloudTestError, match="not-confirmed"):
        run(hearth, "deploy", *where, *values)
    assert name not in run("openstack", "network", "list", cloud="lab")

    try:
        first = json.loads(run(hearth, "deploy", *where, *values, "--yes", "--json"))
        assert first["outputs"]["web_ip"].startswith("203.0.113.")
        assert name in run("openstack", "server", "list", cloud="lab")
        again = json.loads(run(hearth, "deploy", *where, *values, "--yes", "--json"))
        assert again["outputs"] == first["outputs"]
        run(hearth, "export", *where, *values, "--to", "ansible", "-o", tmp_path / "hosts")
        inventory = yaml.safe_load((tmp_path / "hosts" / "inventory.yaml").read_text())
        assert inventory["all"]["hosts"]["web"]["ansible_host"] == first["outputs"]["web_ip"]
    finally:
        run(hearth, "destroy", *where, "--yes")
    assert name not in run("openstack", "network", "list", cloud="lab")


@pytest.mark.parametrize("tool", ["heat", "tofu"])
def test_a_secret_reaches_the_tool_and_is_not_shown(
    hearth, lab, opentofu, tmp_path, monkeypatch, tool
):
    design = tmp_path / "secret.hearth"
    design.write_text(
        "hearth: 2\n"
        "parameters: [{name: word, secret: true, constraints: {least: 12}}]\n"
        "resources: [{kind: network, name: n, properties: {description: '${var.word}'}}]\n"
        "outputs: [{name: echo, value: '${var.word}'}]\n"
    )
    name, word = f"cli-{secrets.token_hex(3)}", secrets.token_hex(8)
    state = tmp_path / "state"
    where = (design, "--tool", tool, "--cloud", "lab", "--name", name, "--state", state, "--yes")
    with pytest.raises(CloudTestError, match="missing-secret"):
        run(hearth, "deploy", *where)

    try:
        monkeypatch.setenv("HEARTH_SECRET_WORD", word)
        done = subprocess.run(
            [hearth, "deploy", *where], capture_output=True, text=True, timeout=300, check=True
        )
        assert done.stderr.endswith("Deployed.\n")
        assert "echo = (sensitive)" in done.stdout
        assert word not in done.stdout + done.stderr
        assert word in run("openstack", "network", "show", f"{name}-n", cloud="lab")
        assert [path for path in state.rglob("*.tf") if word in path.read_text()] == []
    finally:
        monkeypatch.delenv("HEARTH_SECRET_WORD")
        done = subprocess.run(
            [hearth, "destroy", *where], capture_output=True, text=True, timeout=300, check=True
        )
    assert done.stderr.endswith("Destroyed.\n")


@pytest.mark.parametrize(
    ("program", "suite"),
    [
        ("deploy_tests", "enginelabtest"),
        ("gui_tests", "panellabtest"),
        ("gui_tests", "readinglabtest"),
        ("gui_tests", "gettingstartedtest"),
        ("gui_tests", "inplacelabtest"),
    ],
)
def test_qt_suite(hearth, lab, opentofu, program, suite):
    result = subprocess.run(
        [hearth.parent / "tests" / program, suite],
        # Qt Test allows five minutes for all the rows of one function.
        env=os.environ | {"HEARTH_LAB": "1", "QTEST_FUNCTION_TIMEOUT": "900000"},
        capture_output=True,
        text=True,
        timeout=2400,
        check=False,
    )
    assert result.returncode == 0, result.stdout + result.stderr
    assert " 0 failed, 0 skipped" in result.stdout
