"""Moving a Heat stack, or a project that was read, to OpenTofu with nothing recreated."""

import json
import re
import secrets
import signal
import subprocess
from contextlib import contextmanager

import pytest

from cloud import HAS_EXTRAS, listing
from commands import run, wait_until
from design import REPOSITORY, Design, find_designs
from tools import OPENSTACK, Heat, Inputs, Tofu

CASES = REPOSITORY / "tests" / "cloud" / "takeover"
AUTOSCALING = Design(REPOSITORY / "resources" / "examples" / "autoscaling.hearth")
SECRET = "hidden-" + secrets.token_hex(8)


def ids_in(cloud):
    return {kind: set(items) for kind, items in cloud.inventory().items() if kind != "stacks"}


def stacks_in(cloud):
    return cloud.request("GET", "orchestration", "/stacks?show_nested=true")["stacks"]


def tofu_in(folder, cloud, *command, statuses=(0,)):
    words = ("tofu", command[0], "-no-color", "-input=false", *command[1:])
    return run(*words, cwd=folder, cloud=cloud.name, statuses=statuses)


def planned_in(folder, cloud, *options):
    """The actions for each address that would change, and the number of imports."""
    tofu_in(folder, cloud, "plan", "-out=saved.tfplan", *options)
    plan = json.loads(run("tofu", "show", "-json", "saved.tfplan", cwd=folder))
    (folder / "saved.tfplan").unlink()
    changes = {each["address"]: each["change"] for each in plan["resource_changes"]}
    acting = {key: each["actions"] for key, each in changes.items() if each["actions"] != ["no-op"]}
    return acting, sum("importing" in each for each in changes.values())


def destroy(folder, cloud):
    for path in folder.glob("**/*.tf"):
        path.write_text(re.sub(r"prevent_destroy +=.*", "", path.read_text()))
    tofu_in(folder, cloud, "destroy", "-auto-approve")


def takeover(hearth, name, cloud, folder, *more, statuses=(0,)):
    where = (name, "--cloud", cloud.name, "-o", folder, "--json")
    return json.loads(run(hearth, "takeover", *where, *more, statuses=statuses))


def errors_in(said):
    return " ".join(each["message"] for each in said["diagnostics"] if each["severity"] == "error")


@contextmanager
def stack_of(cloud, template, folder, **inputs):
    """Afterwards the project must be as it was, whichever tool has the objects by then."""
    before = listing(cloud.inventory())
    name = f"old-{secrets.token_hex(3)}"
    source = folder / "source"
    source.mkdir()
    heat = Heat(cloud, source, name, Inputs(template=str(template), **inputs))
    try:
        heat.apply()
        yield name, heat
    finally:
        heat.delete()
        if (folder / "hcl" / "terraform.tfstate").exists():
            destroy(folder / "hcl", cloud)
    assert listing(cloud.inventory()) == before


@pytest.mark.parametrize("original", [*find_designs(), AUTOSCALING], ids=str)
def test_a_design_moves_takes_an_edit_and_is_destroyed(hearth, bench, monkeypatch, original):
    if original.needs_extras() and not HAS_EXTRAS:
        pytest.skip("the lab was not made with LABCLOUD_EXTRAS=1")
    bench.export(original, "hot")
    first = bench.side(original, "hot")
    cloud, folder = first.cloud, bench.folder / "hcl"
    empty = ids_in(cloud)
    others = cloud.alarms() if original is AUTOSCALING else []
    first.apply()
    first.require()
    if original is AUTOSCALING:
        first.tool.signal("grow_policy")
        wait_until(lambda: first.tool.is_settled_with("OS::Nova::Server", 3), "a third server")
    before, outputs = ids_in(cloud), first.tool.outputs()
    hidden = [*first.tool.inputs.secrets.values(), *first.tool.random_values()]

    for name, value in first.tool.inputs.secrets.items():
        monkeypatch.setenv(f"HEARTH_SECRET_{name.upper()}", value)
    said = takeover(hearth, first.name, cloud, folder, "--yes")
    assert said["released"]
    assert not [each for each in hidden if each in json.dumps(said)]
    assert not [each for each in stacks_in(cloud) if each["stack_name"].startswith(first.name)]
    assert ids_in(cloud) == before
    tofu_in(folder, cloud, "plan", "-detailed-exitcode")
    for name, value in Tofu(cloud, folder, first.name, Inputs()).outputs().items():
        # Heat may not have worked its outputs out again after scaling.
        assert (
            set(outputs[name]) <= set(value) if original is AUTOSCALING else value == outputs[name]
        )

    subnet = re.compile(r'(resource "openstack_networking_subnet_v2" .*\n)((?:  .*\n|\n)*)')
    for path in folder.glob("**/network.tf"):
        path.write_text(
            subnet.sub(
                lambda block: (
                    block[1]
                    + re.sub(r"(?m)^  description .*\n", "", block[2])
                    + '  description = "edited"\n'
                ),
                path.read_text(),
            )
        )
    acting, _ = planned_in(folder, cloud)
    assert {tuple(actions) for actions in acting.values()} == {("update",)}
    tofu_in(folder, cloud, "apply", "-auto-approve")
    assert ids_in(cloud) == before
    tofu_in(folder, cloud, "plan", "-detailed-exitcode")

    destroy(folder, cloud)
    for alarm in cloud.alarms() if original is AUTOSCALING else []:
        if alarm in others:
            continue
        assert alarm["alarm_id"] in json.dumps(said["diagnostics"])
        cloud.delete_alarm(alarm["alarm_id"])
    wait_until(lambda: ids_in(cloud) == empty, "the project to be empty")


def test_the_shop_hides_no_later_change_and_no_password_shows(hearth, lab, opentofu, tmp_path):
    shop, cloud, folder = CASES / "shop", lab.heat, tmp_path / "hcl"
    with stack_of(cloud, shop / "shop.yaml", tmp_path, files=[shop / "prod.yaml"]) as (name, heat):
        before, (password,) = ids_in(cloud), heat.random_values()
        command = [hearth, "takeover", name, "--cloud", "lab", "-o", folder, "--yes"]
        done = subprocess.run(command, capture_output=True, text=True, check=True)
        assert ids_in(cloud) == before
        assert not heat.stack()

        plan = tofu_in(folder, cloud, "plan", "-detailed-exitcode")
        assert password not in done.stdout + done.stderr + plan
        holders = [
            p.name for p in folder.rglob("*") if p.is_file() and password.encode() in p.read_bytes()
        ]
        assert holders == ["terraform.tfstate"]
        assert Tofu(cloud, folder, name, Inputs()).outputs()["db_password"] == password
        run("tofu", "fmt", "-check", "-recursive", cwd=folder)
        run(hearth, "validate", folder)

        compute = folder / "compute.tf"
        text = compute.read_text()
        for old, new, address, action in [
            ("db-password", "other", "openstack_compute_instance_v2.db", "delete"),
            ("10.20.0.5", "10.20.0.6", "openstack_networking_port_v2.db_port", "update"),
            (
                "boot_index",
                'guest_format = "ext4"\nboot_index',
                "openstack_compute_instance_v2.db",
                "delete",
            ),
        ]:
            compute.write_text(text.replace(old, new))
            assert action in planned_in(folder, cloud)[0][address], new
        compute.write_text(text)

        tofu_in(folder, cloud, "apply", "-auto-approve", "-var=web_count=3", "-var=flavor=m1.small")
        servers = cloud.objects("servers")
        assert len(servers) == 5
        assert before["servers"] < set(servers)
        assert {each["flavor"]["original_name"] for each in servers.values()} == {"m1.small"}


def test_a_takeover_that_is_killed_at_each_step_goes_on(
    hearth, lab, opentofu, monkeypatch, tmp_path
):
    monkeypatch.setenv("HEARTH_SECRET_TOKEN", SECRET)
    cloud, folder = lab.heat, tmp_path / "hcl"
    template = CASES / "nested" / "main.yaml"
    with stack_of(cloud, template, tmp_path, secrets={"token": SECRET}) as (name, _heat):
        before = ids_in(cloud)
        command = [hearth, "takeover", name, "--cloud", "lab", "-o", folder, "--yes"]
        for words, way, stands in [
            ("Importing", signal.SIGINT, "are unchanged"),
            ("tofu plan", signal.SIGKILL, ""),
            ("tofu apply", signal.SIGKILL, ""),
            ("Yes.", signal.SIGKILL, ""),
            ("setting the objects of 1 stack", signal.SIGINT, "Both the Heat stack and the state"),
            ("setting the objects", signal.SIGKILL, ""),
            ("setting the objects", signal.SIGKILL, ""),
            ("Checking that every stack", signal.SIGKILL, ""),
            ("deleting the stack", signal.SIGINT, "Heat is set to keep the objects"),
            ("deleting the stack", signal.SIGKILL, ""),
            ("still there", signal.SIGKILL, ""),
        ]:
            with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as child:
                seen = []
                for line in child.stderr:
                    seen.append(line)
                    if words in line:
                        child.send_signal(way)
                        break
                rest = child.stderr.read()
            assert words in seen[-1], seen
            assert child.returncode != 0
            assert stands in rest
            assert SECRET not in "".join(seen) + rest
            assert ids_in(cloud) == before, words

        assert takeover(hearth, name, cloud, folder, "--yes")["released"]
        assert ids_in(cloud) == before
        assert not stacks_in(cloud)
        assert SECRET not in tofu_in(folder, cloud, "plan", "-detailed-exitcode")
        assert not [path for path in folder.rglob("*.tf") if "written-out" in path.read_text()]
        assert SECRET in (folder / "terraform.tfvars").read_text()
        assert (folder / "terraform.tfvars").stat().st_mode & 0o077 == 0
        assert takeover(hearth, name, cloud, folder)["released"]


def test_what_stands_in_the_way_stops_it(hearth, lab, opentofu, monkeypatch, tmp_path):
    cloud, folder = lab.heat, tmp_path / "hcl"
    template = CASES / "nested" / "main.yaml"
    with stack_of(cloud, template, tmp_path, secrets={"token": SECRET}) as (name, heat):

        def refusal(*more):
            said = takeover(hearth, name, cloud, folder, *more, statuses=(1,))
            assert not said["released"]
            assert heat.stack()["stack_status"].endswith("_COMPLETE")
            return errors_in(said)

        assert "hidden parameter token" in refusal("--yes")
        monkeypatch.setenv("HEARTH_SECRET_TOKEN", SECRET)
        subnet = f"/subnets/{heat.leaves()['subnet']['physical_resource_id']}"
        cloud.request("PUT", "network", subnet, {"subnet": {"enable_dhcp": False}})
        assert "subnet subnet: dhcp is false in the cloud" in refusal("--yes")
        assert not folder.exists()
        cloud.request("PUT", "network", subnet, {"subnet": {"enable_dhcp": True, "name": "mine"}})

        assert "Not confirmed" in refusal()
        assert not takeover(hearth, name, cloud, folder, "--keep-stack", "--yes")["released"]
        assert heat.stack()["stack_status"] == "CREATE_COMPLETE"
        assert '"mine"' in (folder / "network.tf").read_text()

        storage = folder / "storage.tf"
        text = storage.read_text()
        storage.write_text("")
        assert "do not match the code" in refusal("--yes")
        storage.write_text(text)

        heat.inputs.values["members"] = 3
        heat.apply()
        assert "was updated after" in refusal("--yes")
        (folder / "terraform.tfstate").unlink()
        heat.delete()
        for each in stacks_in(cloud):  # What the template retains.
            if not each["parent"] or each["stack_name"].count("-") == 3:
                cloud.request(
                    "DELETE", "orchestration", f"/stacks/{each['stack_name']}/{each['id']}"
                )
        wait_until(lambda: not stacks_in(cloud), "the retained group to go")


def test_an_old_stack_with_its_habits_moves(hearth, lab, opentofu, monkeypatch, tmp_path):
    cloud, folder = lab.heat, tmp_path / "hcl"
    given = {"secrets": {"token": SECRET}, "values": {"removed": "0"}}
    with stack_of(cloud, CASES / "habits.yaml", tmp_path, **given) as (name, heat):
        del heat.inputs.values["removed"]
        heat.apply()
        server = f"/servers/{heat.leaves()['server']['physical_resource_id']}"
        cloud.request("POST", "compute", f"{server}/action", {"os-stop": None})
        wait_until(lambda: "SHUTOFF" in str(cloud.request("GET", "compute", server)), "a stop")
        before = ids_in(cloud)

        design, adopted = tmp_path / "read.hearth", tmp_path / "adopted"
        run(hearth, "import", "--cloud", "lab", "--stack", name, "-o", design)
        run(hearth, "export", design, "--to=hcl", "--adopt", "--cloud=lab", "-o", adopted)
        tofu_in(adopted, cloud, "init")
        assert planned_in(adopted, cloud)[0] == {}

        monkeypatch.setenv("HEARTH_SECRET_TOKEN", "wrong")
        assert "(metadata)" in errors_in(takeover(hearth, name, cloud, folder, statuses=(1,)))
        monkeypatch.setenv("HEARTH_SECRET_TOKEN", SECRET)
        twin = cloud.request("POST", "network", "/networks", {"network": {"name": "habits"}})
        said = takeover(hearth, name, cloud, folder, statuses=(1,))
        cloud.request("DELETE", "network", f"/networks/{twin['network']['id']}")
        assert "Several networks are named" in errors_in(said)

        (word,) = heat.random_values()
        assert takeover(hearth, name, cloud, folder, "--yes")["released"]
        assert ids_in(cloud) == before
        tofu_in(folder, cloud, "plan", "-detailed-exitcode")
        assert not [path for path in folder.rglob("*.tf") if word in path.read_text()]


def test_no_nested_group_is_scaled_back(hearth, lab, opentofu, tmp_path):
    cloud = lab.heat
    with stack_of(cloud, CASES / "nested" / "outer.yaml", tmp_path) as (name, heat):
        links = {each["rel"]: each["href"] for each in heat.leaves()["inner/grow"]["links"]}
        inner = links["stack"].rpartition("/")[2]
        run(OPENSTACK, "stack", "resource", "signal", inner, "grow", cloud=cloud.name)
        wait_until(lambda: heat.is_settled_with("OS::Cinder::Volume", 2), "a second volume")
        said = takeover(hearth, name, cloud, tmp_path / "hcl", "--yes", statuses=(1,))
        assert "could scale inner/disks" in errors_in(said)
        assert heat.is_settled_with("OS::Cinder::Volume", 2)


def test_deploying_beside_a_stack_offers_the_takeover(hearth, lab, opentofu, tmp_path):
    name, design = f"old-{secrets.token_hex(3)}", REPOSITORY / "resources/examples/replicas.hearth"
    values = ("-p", "key_name=mykey")
    where = (design, "--cloud", "lab", "--name", name, "--state", tmp_path, *values)
    empty = ids_in(lab.heat)
    try:
        run(hearth, "deploy", *where, "--tool", "heat", "--yes")
        before = ids_in(lab.heat)
        said = run(hearth, "deploy", *where, "--tool", "tofu", "--yes", "--json", statuses=(1,))
        assert "stack-exists" in said
        assert ids_in(lab.heat) == before

        said = takeover(hearth, name, lab.heat, tmp_path, "--design", design, *values, "--yes")
        assert said["released"]
        said = json.loads(run(hearth, "deploy", *where, "--tool", "tofu", "--json"))
        assert said["plan"]["steps"] == []
        assert ids_in(lab.heat) == before
    finally:
        for tool in ("heat", "tofu"):
            run(hearth, "destroy", *where, "--tool", tool, "--yes", statuses=(0, 1))
    wait_until(lambda: ids_in(lab.heat) == empty, "the project to be empty")


def test_a_project_that_was_read_is_adopted_by_imports_alone(hearth, lab, opentofu, tmp_path):
    shop, cloud, folder = CASES / "shop", lab.heat, tmp_path / "adopted"
    with stack_of(cloud, shop / "shop.yaml", tmp_path, files=[shop / "prod.yaml"]) as (name, _):
        design = tmp_path / "read.hearth"
        run(hearth, "import", "--cloud", "lab", "--stack", name, "-o", design)
        export = (hearth, "export", design, "--to=hcl", "--adopt", "--cloud=lab", "-o", folder)
        run(*export)
        tofu_in(folder, cloud, "init")
        assert planned_in(folder, cloud) == ({}, 38)
        tofu_in(folder, cloud, "apply", "-auto-approve")
        tofu_in(folder, cloud, "plan", "-detailed-exitcode")

        design.write_text(design.read_text().replace("10.20.0.5\n", "10.20.0.6\n"))
        run(*export)
        ((address, actions),) = planned_in(folder, cloud)[0].items()
        assert "db_port" in address
        assert actions == ["update"]
