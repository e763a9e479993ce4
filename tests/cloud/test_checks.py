"""Hearth finds what the tools' own validation finds, and no more, in sources with one slip each."""

import json
import os
import re
import shutil
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from queue import SimpleQueue

import pytest
import yaml

import cloudinit
from commands import CloudTestError, run
from generatedsource import Chance
from hclsources import hcl_source
from hotsources import hot_source
from importing import call
from sourcemutation import ODD_VALUES, mutated_hcl, mutated_hot
from sourcetrials import HeatInProcess
from spareprojects import spare_projects
from tools import Inputs, Tofu

SEED = int(os.environ.get("HEARTH_SEED", "1"))
LANGUAGES = {"hcl": (hcl_source, mutated_hcl), "hot": (hot_source, mutated_hot)}
MUTANTS_OF_A_SOURCE = 10
# No source says what one cloud or a registry holds, or which values its user will give.
OF_THE_CLOUD = re.compile(
    r"not be found|Unable to find|No \w+ matching|Multiple (physical|\w+ match)|"
    r"Could not fetch|is not compatible|Service endpoint not in|Missing required provider|"
    r"Module (source has changed|not installed)|Parameter \(\w+\) was not provided"
)
# What another version of a tool or a provider takes is a warning.
OF_OTHER_VERSIONS = re.compile(r"Terraform 0\.11|other-version|retired-type")
SCHEMA_CODES = {
    *("unknown-argument", "unknown-attribute", "unknown-type", "unknown-at-plan"),
    *("invalid-type", "invalid-source", "invalid-expression", "missing-value"),
}


class Preview:
    """Sends a new stack to Heat's validation instead."""

    def __init__(self, cloud):
        self._cloud = cloud

    def request(self, method, service, path, body):
        return self._cloud.request(method, service, f"{path}/preview", body)


def failure_of(action):
    try:
        action()
    except Exception as error:  # Heat's client raises whatever it meets.
        return str(error) or repr(error)
    return ""


def tool_for(language, cloud, folder):
    inputs = Inputs(files=[path.name for path in folder.glob("env.yaml")])
    return (Tofu if language == "hcl" else HeatInProcess)(cloud, folder, "test-mutant", inputs)


def refusal_by_validation(language, project, folder):
    if language == "hcl":
        return failure_of(lambda: run("tofu", "validate", "-no-color", cwd=folder))
    tool = tool_for(language, Preview(project.cloud), folder)
    return failure_of(lambda: tool._client("stack", "create"))


def refusal_by_deploying(language, project, folder):
    tool = tool_for(language, project.cloud, folder)
    refusal = failure_of(tool.apply)
    with suppress(CloudTestError):
        tool.delete()
    return refusal


def validation_of(hearth, language, folder):
    root = folder / "main.yaml" if language == "hot" else folder
    options = [word for path in folder.glob("env.yaml") for word in ("-e", path)]
    return call(hearth, "validate", root, *options)


def mutants(hearth, language, existing, tmp_path):
    generate, mutate = LANGUAGES[language]
    for number in count():
        chance = Chance(f"checks {SEED}/{number}")
        files = generate(chance, existing).files
        sound = tmp_path / str(number)
        for name, text in files.items():
            (sound / name).parent.mkdir(parents=True, exist_ok=True)
            (sound / name).write_text(text)
        if language == "hcl":
            run("tofu", "init", "-input=false", cwd=sound)
        assert not validation_of(hearth, language, sound).errors(), sound
        code = [name for name in files if name.endswith((".tf", ".yaml")) and name != "env.yaml"]
        for each in range(MUTANTS_OF_A_SOURCE):
            name = chance.choices(code, [len(files[name]) for name in code])[0]
            if (text := mutate(chance, files[name])) != files[name]:
                folder = shutil.copytree(sound, tmp_path / f"{number}-{each}", symlinks=True)
                (folder / name).write_text(text)
                yield folder


@pytest.mark.parametrize(
    ("language", "wanted"),
    [
        pytest.param("hcl", 20, id="hcl-slice"),
        pytest.param("hot", 20, id="hot-slice"),
        pytest.param("hcl", 500, id="hcl-all"),
        pytest.param("hot", 500, id="hot-all"),
    ],
)
def test_mutated_sources(hearth, lab, opentofu, tmp_path, language, wanted):
    """Where validation passes a mutant and Hearth does not, deploying it decides."""
    wanted = int(os.environ.get("HEARTH_MUTANTS", wanted))
    idle = SimpleQueue()

    def verdict(folder):
        report = validation_of(hearth, language, folder)
        assert report.status in (0, 1, 2), f"{folder}: {report}"
        project = idle.get()
        try:
            refusal = refusal_by_validation(language, project, folder)
            (folder / "refusal.txt").write_text(refusal)
            if refusal and not report.status and OF_OTHER_VERSIONS.search(str(report.diagnostics)):
                ending = "of another version"
            elif refusal:
                is_missed = not report.status and not OF_THE_CLOUD.search(refusal)
                ending = "missed" if is_missed else "refused" if report.status else "of the cloud"
            elif not SCHEMA_CODES & {each["code"] for each in report.errors()}:
                ending = "accepted"
            else:
                is_late = refusal_by_deploying(language, project, folder)
                ending = "refused when deployed" if is_late else "false error"
        finally:
            idle.put(project)
        if ending in ("missed", "false error"):
            print(f"{folder}: {ending}\n    {' '.join(refusal.split())[:700] or report}")
        return ending

    with spare_projects(lab, 3, tmp_path) as projects, ThreadPoolExecutor(len(projects)) as pool:
        for project in projects:
            idle.put(project)
        folders = mutants(hearth, language, projects[0].existing, tmp_path)
        counts = Counter(pool.map(verdict, [next(folders) for _ in range(wanted)]))
    print(dict(counts))
    assert counts["refused"] > wanted / 4, counts
    assert counts["accepted"] > 0, counts
    assert not counts["missed"] + counts["false error"], counts


CLOUD_CONFIG = {
    "package_update": True,
    "packages": ["nginx", ["git", "1:2.39"]],
    "users": ["default", {"name": "ops", "groups": "sudo", "ssh_authorized_keys": ["ssh-rsa A"]}],
    "write_files": [{"path": "/etc/motd", "content": "hi", "permissions": "0644", "append": True}],
    "runcmd": ["ls", ["echo", "a"]],
    "ntp": {"enabled": True, "servers": ["a.example.org"]},
    "growpart": {"mode": "auto", "devices": ["/"]},
    "mounts": [["/dev/vdb", "/data"]],
    "power_state": {"mode": "reboot", "delay": "now"},
    "timezone": "UTC",
    "fs_setup": [{"device": "/dev/vdb", "filesystem": "ext4"}],
}


def test_cloud_configs_are_judged_as_cloud_init_does_slice(hearth, tmp_path):
    chance = Chance(SEED)
    configs = [{key: value} for key, value in CLOUD_CONFIG.items()]
    while len(configs) < 300:
        key = chance.choice(sorted(CLOUD_CONFIG))
        config = {key: chance.choice(ODD_VALUES)}
        if isinstance(CLOUD_CONFIG[key], list | dict):
            config[key] = mutated_value(chance, CLOUD_CONFIG[key])
        configs += [config]
    servers = [
        {"kind": "server", "name": f"s{number}", "properties": properties_with(config)}
        for number, config in enumerate(configs)
    ]
    design = tmp_path / "configs.hearth"
    design.write_text(json.dumps({"hearth": 4, "name": "configs", "resources": servers}))
    found = call(hearth, "validate", design).diagnostics
    warned = {each["resource"] for each in found if each["code"] == "invalid-cloud-config"}
    verdicts = cloudinit.accepts(configs)
    assert 30 < sum(verdicts) < 270
    assert [
        config
        for number, (config, is_sound) in enumerate(zip(configs, verdicts, strict=True))
        if is_sound == (f"s{number}" in warned)
    ] == []


def mutated_value(chance, value):
    text = mutated_hot(chance, json.dumps(value if isinstance(value, dict) else {"list": value}))
    mutant = yaml.safe_load(text)
    return mutant if isinstance(value, dict) else mutant.get("list")


def properties_with(config):
    return {"flavor": "f", "image": "i", "user_data": "#cloud-config\n" + json.dumps(config)}


def test_the_shipped_schema_of_cloud_init_is_current():
    assert cloudinit.TARGET.read_text() == cloudinit.shipped_schema()
