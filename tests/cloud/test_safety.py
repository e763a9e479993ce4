"""`hearth deploy` and `hearth destroy` lose nothing unasked, and their review is true."""

import json
import os
import secrets
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from cloud import Cloud
from commands import run
from design import REPOSITORY

CASES = REPOSITORY / "tests" / "cli" / "cases"
TOOLS = ["heat", "tofu"]
TOKEN = ("openstack", "token", "issue", "-f", "json", "-c", "user_id", "-c", "project_id")


def openstack(*words):
    return json.loads(run("openstack", *words, "-f", "json", cloud="lab"))


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def actions(answer):
    return {(step["action"], step["resource"]) for step in answer["plan"]["steps"]}


def losses(answer):
    return [step["resource"] for step in answer["plan"]["steps"] if step["destructive"]]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class User:
    """Runs Hearth with a home of its own, on one deployment unless told otherwise."""

    def __init__(self, hearth, folder):
        self.hearth, self.folder = hearth, folder
        self.name = f"safe-{secrets.token_hex(3)}"
        self.home = folder / "home"
        self.home.mkdir()
        self.variables = {"HOME": str(self.home), "OS_CLOUD": "lab"}

    def case(self, name):
        return Path(shutil.copytree(CASES / name, self.folder / name))

    def run(self, command, source, tool, *options, refused=None, name=None):
        named = () if name == "" else ("--name", name or self.name)
        done = subprocess.run(
            [self.hearth, command, source, "--tool", tool, "--yes", "--json", *named, *options],
            env=os.environ | self.variables,
            capture_output=True,
            text=True,
            timeout=600,
            check=False,
        )
        answer = json.loads(done.stdout)
        errors = [each["code"] for each in answer["diagnostics"] if each["severity"] == "error"]
        assert errors == ([refused] if refused else []), done.stdout + done.stderr
        assert done.returncode == (1 if refused else 0)
        return answer

    def deploy(self, *arguments, **options):
        return self.run("deploy", *arguments, **options)

    def destroy(self, *arguments, **options):
        return self.run("destroy", *arguments, **options)

    def ids(self, kind):
        return {each["ID"] for each in openstack(kind, "list") if self.name in each["Name"]}


@pytest.fixture
def user(hearth, lab, opentofu, tmp_path):
    return User(hearth, tmp_path)


@pytest.mark.parametrize("tool", TOOLS)
def test_a_plan_changes_nothing(user, tool):
    design = user.case("safety/keep-protect") / "keep.hearth"
    edit(design, ", keep: true", "")
    plan = user.deploy(design, tool, "--plan")["plan"]
    assert [plan[key] for key in ("cloud", "region", "project")] == ["lab", "RegionOne", "demo"]
    assert not (user.home / "Hearth").exists()
    assert user.ids("volume") == set()

    assert user.deploy(design, tool)["plan"] == plan
    before = contents(user.home / "Hearth")
    edit(design, "name: data", "name: other, id: new")
    assert len(losses(user.deploy(design, tool, "--plan"))) == 1
    assert len(losses(user.destroy(design, tool, "--plan"))) == 1
    assert contents(user.home / "Hearth") == before
    user.destroy(design, tool)


@pytest.mark.parametrize("tool", TOOLS)
def test_a_protected_volume_is_never_deleted(user, tool):
    design = user.case("safety/keep-protect") / "protect.hearth"
    without = design.with_name("without.hearth")
    without.write_text("hearth: 3\nresources: [{kind: network, name: n}]\n")
    user.deploy(design, tool)
    volumes = user.ids("volume")
    user.destroy(design, tool, refused="protected")
    user.deploy(without, tool, refused="protected")
    edit(design, "protect: true", "protect: true, image: cirros")
    user.deploy(design, tool, refused="protected")
    assert user.ids("volume") == volumes != set()

    edit(design, ", protect: true, image: cirros", "")
    user.deploy(design, tool)
    user.destroy(design, tool)
    assert user.ids("volume") == set()


@pytest.mark.parametrize("tool", TOOLS)
def test_a_kept_volume_stays(user, tool):
    design = user.case("safety/keep-protect") / "keep.hearth"
    user.deploy(design, tool)
    edit(design, "keep: true", "keep: true, image: cirros")
    replaced = user.deploy(design, tool)
    assert (actions(replaced), losses(replaced)) == ({("replace", "volume data")}, [])
    assert actions(user.destroy(design, tool)) == {("forget", "volume data")}
    volumes = user.ids("volume")
    assert len(volumes) == 2
    run("openstack", "volume", "delete", *volumes, cloud="lab")


def test_heat_refuses_to_delete_what_it_was_not_yet_told_to_keep(user):
    design = user.case("safety/keep-protect") / "keep.hearth"
    plain = design.with_name("plain.hearth")
    plain.write_text(design.read_text().replace(", keep: true", ""))
    user.deploy(plain, "heat")
    user.destroy(design, "heat", refused="protected")
    user.destroy(plain, "heat")


@pytest.mark.parametrize("deploys_the_removal", [True, False])
def test_importing_and_forgetting_are_carried_out(user, deploys_the_removal):
    network = openstack("network", "create", user.name)["id"]
    adopting, releasing = user.case("safety/only-import"), user.case("safety/only-removed")
    edit(adopting / "main.tf", "NETWORK_ID", network)
    edit(adopting / "main.tf", "case-adopt", user.name)
    assert actions(user.deploy(adopting, "tofu")) == {("import", "network n")}
    if deploys_the_removal:
        assert [action for action, _ in actions(user.deploy(releasing, "tofu"))] == ["forget"]
    assert losses(user.destroy(releasing, "tofu")) == []
    assert user.ids("network") == {network}
    run("openstack", "network", "delete", network, cloud="lab")


def test_a_remote_state_is_asked_about_and_serves_one_deployment(user, store):
    endpoint, credentials = store
    user.variables |= credentials
    design = user.case("safety/s3-shared-key") / "main.hearth"
    edit(design, 'http://127.0.0.1:18972", bucket: b', f'{endpoint}", bucket: states')
    edit(design, "case-envs", user.name)
    production, dev = [(design, "tofu", "--env", name) for name in ("production", "dev")]

    user.deploy(*production, name="", refused="needs-trust")
    assert not any((user.folder / "store" / "states").iterdir())
    assert endpoint in user.deploy(*production, "--trust", name="")["plan"]["state"]
    volumes = user.ids("volume")
    user.deploy(*dev, name="", refused="foreign-state")
    user.destroy(*dev, name="", refused="foreign-state")

    # Without the mark, as an export leaves a state, the names of its objects tell.
    folder = user.home / "Hearth" / "lab" / f"{user.name}-production"
    (folder / "hearth_owner.tf").unlink()
    run("tofu", "apply", "-auto-approve", cwd=folder, cloud="lab", variables=credentials)
    user.deploy(*dev, name="", refused="unclaimed-state")
    assert actions(user.deploy(*production, name="")) == set()
    assert user.ids("volume") == volumes
    user.destroy(*production, name="")

    edit(design, " key: k,", "")
    for environment in (production, dev):
        assert user.deploy(*environment, name="")["plan"]["purpose"] == "create"
    for environment in (production, dev):
        user.destroy(*environment, name="")


def test_a_provider_block_cannot_choose_another_project(user):
    source = user.case("safety/provider-project")
    answer = user.deploy(source, "tofu", refused="provider-mismatch")
    assert "case-other" in json.dumps(answer["diagnostics"])
    edit(source / "main.tf", "case-other", "demo")
    assert user.deploy(source, "tofu", "--plan")["plan"]["project"] == "demo"


def test_the_state_beside_a_source_is_used(user):
    source = user.case("safety/source-state")
    state = source / "terraform.tfstate"
    run("tofu", "init", cwd=source)
    run("tofu", "apply", "-auto-approve", cwd=source)

    answer = user.deploy(source, "tofu", name="")
    assert (answer["plan"]["state"], actions(answer)) == (str(state), set())
    user.deploy(source, "tofu", refused="source-state")
    assert user.deploy(source, "tofu", "--new-state")["plan"]["purpose"] == "create"
    saved = user.folder / "saved.hearth"
    run(user.hearth, "import", source, "-o", saved)
    user.deploy(saved, "tofu", name="saved", refused="state-elsewhere")

    edit(source / "main.tf", "= 8", "= 9")
    user.deploy(source, "tofu", name="")
    run("tofu", "plan", "-detailed-exitcode", cwd=source)


def test_an_update_keeps_the_tags_of_a_stack(user):
    template = user.case("safety/stack-tags") / "main.yaml"
    create = ("openstack", "stack", "create", "--wait", "--tags", "team,keep")
    run(*create, "-t", template, user.name, cloud="lab")
    edit(template, "value: 1", "value: 2")
    assert user.deploy(template, "heat")["outputs"] == {"o": "2"}
    assert sorted(openstack("stack", "show", user.name)["tags"]) == ["keep", "team"]
    user.destroy(template, "heat")


@pytest.mark.parametrize("tool", TOOLS)
def test_a_new_secret_is_seen_and_never_stored(user, tool):
    design = user.case("safety/secret-change") / "main.hearth"
    edit(design, "setup ${var.pw}", "setup ${var.pw} ${port.p.address}")
    user.variables["HEARTH_SECRET_PW"] = "first-made-up-word"
    user.deploy(design, tool)
    assert actions(user.deploy(design, tool, "--plan")) == set()
    user.variables["HEARTH_SECRET_PW"] = "second-made-up-word"
    [step] = user.deploy(design, tool, "--plan")["plan"]["steps"]
    assert (step["action"], step["resource"], step["sure"]) == ("replace", "server db", True)
    holders = [path for path, data in contents(user.home).items() if b"made-up-word" in data]
    assert [path for path in holders if "tfstate" not in path.name] == []
    user.destroy(design, tool)


def test_renaming_a_network_keeps_its_server_and_new_ports_still_count(user):
    folder = user.case("changes/network-rename")
    design = folder / "new.hearth"
    user.deploy(folder / "old.hearth", "tofu")
    servers = user.ids("server")
    assert actions(user.deploy(design, "tofu")) == {("update", "network net")}
    assert actions(user.deploy(design, "tofu")) == set()
    assert user.ids("server") == servers

    def attached():
        [server] = user.ids("server")
        return len(openstack("port", "list", "--server", server))

    port = '  - {kind: port, name: q, properties: {subnet: "${subnet.sub}"}}\n'
    design.write_text(design.read_text() + port)
    edit(design, '["${port.p}"]', '["${port.p}", "${port.q}"]')
    assert losses(user.deploy(design, "tofu")) == ["server s"]
    assert attached() == 2

    # A state from an export that had no trigger yet.
    state = user.home / "Hearth" / "lab" / user.name
    run("tofu", "state", "rm", "terraform_data.s_ports", cwd=state)
    assert losses(user.deploy(design, "tofu", "--plan")) == []
    edit(design, ', "${port.q}"]', "]")
    assert losses(user.deploy(design, "tofu")) == ["server s"]
    assert attached() == 1
    user.destroy(design, "tofu")


def test_editing_one_rule_keeps_the_others(user):
    folder = user.case("safety/mixed-rules")
    for design, web in [("v1", "80:80"), ("v2", "8080:8080"), ("v1", "80:80")]:
        user.deploy(folder / f"{design}.hearth", "heat")
        rules = openstack("security", "group", "rule", "list", "--ingress", f"{user.name}-b")
        assert {rule["Port Range"] for rule in rules} == {"2222:2222", web}
    user.destroy(folder / "v1.hearth", "heat")


def test_heats_review_follows_a_failed_update(user):
    design = user.case("changes/network-rename") / "old.hearth"
    edit(design, ", properties: {name: rn-old}", "")
    design.write_text(design.read_text() + "  - {kind: volume, name: v, properties: {size: 1}}\n")
    user.deploy(design, "heat")
    unchanged = user.deploy(design, "heat", "--plan")
    assert actions(unchanged) == set()
    assert "subnet sub" in unchanged["plan"]["false_replacements"]

    volumes = user.ids("volume")
    edit(design, "size: 1", "size: 1, zone: nowhere")
    user.deploy(design, "heat", refused="deployment-failed")
    edit(design, "zone: nowhere", "image: cirros")
    assert losses(user.deploy(design, "heat", "--plan")) == ["volume v"]
    edit(design, ", image: cirros", "")
    assert losses(user.deploy(design, "heat")) == []
    assert user.ids("volume") == volumes
    user.destroy(design, "heat")


@pytest.mark.parametrize("tool", TOOLS)
@pytest.mark.parametrize("name", ["cirros", "m1.tiny"])
def test_names_are_checked_before_anything_is_built(user, tool, name):
    design = user.case("changes/network-rename") / "old.hearth"
    edit(design, name, name + "x")
    code = "not-in-cloud" if (tool, name) == ("tofu", "m1.tiny") else "deployment-failed"
    [error] = user.deploy(design, tool, refused=code)["diagnostics"]
    assert f"“{name}x”. Did you mean “{name}”?" in error["message"]
    assert user.ids("port") == set()


def test_the_provider_gets_the_endpoints_of_the_cloud(user):
    clouds = yaml.safe_load(Path(os.environ["OS_CLIENT_CONFIG_FILE"]).read_text())
    [network] = [each for each in openstack("catalog", "list") if each["Type"] == "network"]
    design = user.folder / "main.hearth"
    design.write_text("hearth: 3\nresources: [{kind: network, name: n}]\n")
    user.variables["OS_CLIENT_CONFIG_FILE"] = str(user.folder / "clouds.yaml")
    for path, refused in [("/nowhere", "deployment-failed"), ("", None)]:
        clouds["clouds"]["lab"]["network_endpoint_override"] = network["Endpoints"][0]["url"] + path
        (user.folder / "clouds.yaml").write_text(yaml.safe_dump(clouds))
        user.deploy(design, "tofu", refused=refused)
    user.destroy(design, "tofu")


@pytest.mark.parametrize("tool", TOOLS)
def test_a_trust_logs_in_to_the_trustors_project(user, tool):
    clouds = yaml.safe_load(Path(os.environ["OS_CLIENT_CONFIG_FILE"]).read_text())
    trustor, trustee = Cloud("lab"), Cloud("lab-alt")
    ids = [json.loads(run(*TOKEN, cloud=each.name)) for each in (trustor, trustee)]
    trust = {
        "trustor_user_id": ids[0]["user_id"],
        "trustee_user_id": ids[1]["user_id"],
        "project_id": ids[0]["project_id"],
        "roles": [{"name": "member"}],
        "impersonation": False,
    }
    made = trustor.request("POST", "identity", "/OS-TRUST/trusts", {"trust": trust})
    login = clouds["clouds"]["lab-alt"]["auth"]
    for key in [key for key in login if key.startswith("project")]:
        del login[key]
    login["trust_id"] = made["trust"]["id"]
    (user.folder / "clouds.yaml").write_text(yaml.safe_dump(clouds))
    user.variables |= {
        "OS_CLIENT_CONFIG_FILE": str(user.folder / "clouds.yaml"),
        "OS_CLOUD": "lab-alt",
    }
    design = user.folder / "main.hearth"
    design.write_text("hearth: 3\nresources: [{kind: network, name: n}]\n")
    # Heat itself needs a trust that may be passed on, so it gets no further than the review.
    options = ("--plan",) if tool == "heat" else ()
    assert user.deploy(design, tool, *options)["plan"]["project"] == "demo"
    assert len(user.ids("network")) == (tool == "tofu")
    user.destroy(design, tool)
    trustor.request("DELETE", "identity", f"/OS-TRUST/trusts/{login['trust_id']}")
