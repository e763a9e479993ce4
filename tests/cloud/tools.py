"""Deploying an export the way its user would, through Heat or through OpenTofu."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from cloud import Cloud, Object
from commands import TIMEOUT, CloudTestError, run, wait_until

OPENSTACK = "/usr/bin/openstack"
# No objects: their ids are rows of Heat's own database.
BOOKKEEPING_TYPES = (
    *("OS::Heat::", "OS::Neutron::FloatingIPAssociation", "OS::Keystone::UserRoleAssignment"),
    *("OS::Nova::Quota", "OS::Neutron::Quota", "OS::Cinder::Quota"),
)


@dataclass
class Inputs:
    """What a user gives a tool besides the export."""

    environment: str | None = None
    values: Object = field(default_factory=dict)
    secrets: dict[str, str] = field(default_factory=dict)
    # For a source that is no export: its environment or variable files, and Heat's root.
    files: list[str] = field(default_factory=list)
    template: str = "main.yaml"
    # The seconds after which the tool is to give up.
    patience: int = TIMEOUT
    rollback: bool = False


class Tool(Protocol):
    cloud: Cloud
    folder: Path
    inputs: Inputs

    def apply(self) -> None:
        """Create the deployment, or update it to the folder and the inputs."""

    def preview(self) -> None:
        """Have the tool check the export and the inputs, as it does before it creates anything."""

    def delete(self) -> None: ...

    def outputs(self) -> Object: ...

    def managed_ids(self) -> list[str]:
        """The tool's own record of what it made."""

    def random_values(self) -> list[str]: ...


def _link(resource: Object, relation: str) -> str:
    return next(str(link["href"]) for link in resource["links"] if link["rel"] == relation)


def _path(item: Object, owners: dict[str, Object]) -> str:
    """The names that lead to a resource, given those that are stacks by their stacks' ids."""
    owner = owners.get(_link(item, "stack").rsplit("/", 1)[1])
    return (f"{_path(owner, owners)}/" if owner else "") + str(item["resource_name"])


class Heat:
    # The seconds between two looks at a stack.
    pause = 1

    def __init__(self, cloud: Cloud, folder: Path, name: str, inputs: Inputs) -> None:
        self.cloud, self.folder, self._name, self.inputs = cloud, folder, name, inputs

    def apply(self) -> None:
        before = self.stack()
        verb = "UPDATE" if before else "CREATE"
        rollback = ["--rollback=enabled" if before else "--enable-rollback"] * self.inputs.rollback
        self._client("stack", verb.lower(), self._name, *rollback)

        def ended() -> bool:
            stack = self.stack()
            failed = "ROLLBACK_COMPLETE" if rollback else f"{verb}_FAILED"
            endings = (f"{verb}_COMPLETE", failed, "ROLLBACK_FAILED")
            return stack != before and stack["stack_status"] in endings

        wait_until(ended, f"the stack {self._name}", self.pause)
        if (stack := self.stack())["stack_status"] != f"{verb}_COMPLETE":
            raise CloudTestError(f"{stack['stack_status']}: {stack['stack_status_reason']}")

    def preview(self) -> None:
        self._client("stack", "create", "--dry-run", self._name)

    def dry_run(self) -> dict[str, list[Object]]:
        """The resources that Heat expects an update to add, delete, replace and so on."""
        options = ("--dry-run", "--show-nested", "-f", "json")
        listed = json.loads(self._client("stack", "update", *options, self._name))
        return {state: json.loads(items) for state, items in listed.items()}

    def leaves(self) -> dict[str, Object]:
        """The resources that are no stacks, by the names that lead to them."""
        resources = self._resources()
        owners = {
            item["physical_resource_id"]: item
            for item in resources
            if any(link["rel"] == "nested" for link in item["links"])
        }
        return {_path(item, owners): item for item in resources if item not in owners.values()}

    def events(self, stack: Object) -> list[Object]:
        """Oldest first, each with its resource's `path`. A deleted nested stack has none."""
        query = f"/stacks/{stack['stack_name']}/{stack['id']}/events?sort_dir=asc"
        resources = self._resources() if self.stack() else []
        owners = {item["physical_resource_id"]: item for item in resources}
        # Asked for nested events, a stack with no resources gives none at all.
        found = self.cloud.request("GET", "orchestration", query + "&nested_depth=5" * bool(owners))
        return [event | {"path": _path(event, owners)} for event in found["events"]]

    def signal(self, resource: str) -> None:
        run(OPENSTACK, "stack", "resource", "signal", self._name, resource, cloud=self.cloud.name)

    def nested_parameters(self, resource: str) -> Object:
        nested = _link(self._get(f"/resources/{resource}")["resource"], "nested")
        return dict(self.cloud.request("GET", "orchestration", nested)["stack"]["parameters"])

    def is_settled_with(self, resource_type: str, count: int) -> bool:
        """Whether it has so many resources of the type, and is working on none."""
        resources = self._resources()
        done = ("CREATE_COMPLETE", "UPDATE_COMPLETE", "SIGNAL_COMPLETE")
        return all(item["resource_status"] in done for item in resources) and (
            [item["resource_type"] for item in resources].count(resource_type) == count
        )

    def delete(self) -> None:
        if not (before := self.stack()):
            return

        def ended() -> bool:
            # Heat answers before it changes the status, which may be an earlier failure.
            stack = self.stack()
            return not stack or (stack != before and stack["stack_status"] == "DELETE_FAILED")

        self.cloud.request("DELETE", "orchestration", f"/stacks/{self._name}/{before['id']}")
        wait_until(ended, f"the deletion of the stack {self._name}", self.pause)
        if stack := self.stack():
            raise CloudTestError(f"{stack['stack_status']}: {stack['stack_status_reason']}")

    def stack(self) -> Object:
        """The stack without its outputs, or {} if there is none."""
        stacks = self.cloud.request("GET", "orchestration", f"/stacks?name={self._name}")["stacks"]
        return dict(stacks[0]) if stacks else {}

    def outputs(self) -> Object:
        outputs = self._get("")["stack"]["outputs"]
        if errors := [item for item in outputs if item.get("output_error")]:
            raise CloudTestError(f"Heat cannot work out these outputs: {errors}")
        return {item["output_key"]: item["output_value"] for item in outputs}

    def managed_ids(self) -> list[str]:
        return [
            resource["physical_resource_id"]
            for resource in self._resources()
            if resource["resource_type"].startswith("OS::")
            and not resource["resource_type"].startswith(BOOKKEEPING_TYPES)
        ]

    def physical_ids(self) -> dict[str, str]:
        """Of every resource at every depth, by its address in the API."""
        return {_link(item, "self"): item["physical_resource_id"] for item in self._resources()}

    def random_values(self) -> list[str]:
        links = [
            _link(resource, "self")
            for resource in self._resources()
            if resource["resource_type"] == "OS::Heat::RandomString"
        ]
        replies = (self.cloud.request("GET", "orchestration", link) for link in links)
        return [reply["resource"]["attributes"]["value"] for reply in replies]

    def _resources(self) -> list[Object]:
        return list(self._get("/resources?nested_depth=5")["resources"])

    def _client(self, *command: str) -> str:
        own = self.folder.with_name("environment.json")
        own.write_text(json.dumps({"parameters": self.inputs.values | self.inputs.secrets}))
        options = ["-t", self.inputs.template, "--timeout", str(self.inputs.patience // 60)]
        for file in self.inputs.files:
            options += ["-e", file]
        if self.inputs.environment:
            options += ["-e", f"environments/{self.inputs.environment}.yaml"]
        return run(OPENSTACK, *command, *options, "-e", own, cwd=self.folder, cloud=self.cloud.name)

    def _get(self, path: str) -> Object:
        stack = f"/stacks/{self._name}/{self.stack()['id']}"
        return self.cloud.request("GET", "orchestration", stack + path)


def is_trigger(address: str) -> bool:
    """Whether it is the entry that watches a server's ports, and no object."""
    return bool(re.search(r"terraform_data\.[\w-]+_ports(\[.*\])?$", address))


def _address(resource: Object, instance: Object) -> str:
    words = (resource[key] for key in ("module", "type", "name") if key in resource)
    index = f"[{json.dumps(instance['index_key'])}]" if "index_key" in instance else ""
    return ".".join(words) + index


class Tofu:
    def __init__(self, cloud: Cloud, folder: Path, name: str, inputs: Inputs) -> None:
        self.cloud, self.folder, self._name, self.inputs = cloud, folder, name, inputs
        self.log = ""

    def apply(self) -> None:
        self.initialise()
        self.log = self._with_inputs("apply", "-auto-approve")

    def initialise(self) -> None:
        self._tofu("init", "-input=false")

    def preview(self) -> None:
        self.initialise()
        self._with_inputs("plan")

    def delete(self) -> None:
        if self._instances(""):
            self.log = self._with_inputs("destroy", "-auto-approve")

    def plan(self) -> str:
        """The text of a plan; one with changes is an error that shows them."""
        return self._with_inputs("plan", "-detailed-exitcode")

    def changes(self) -> dict[str, list[str]]:
        """The actions that a plan has for each address that it would change."""
        saved = self.folder.with_name("saved.tfplan")
        self._with_inputs("plan", f"-out={saved}")
        plan = json.loads(self._tofu("show", "-json", str(saved)))
        return {
            item["address"]: item["change"]["actions"]
            for item in plan["resource_changes"]
            if item["change"]["actions"] != ["no-op"] and not is_trigger(item["address"])
        }

    def outputs(self) -> Object:
        """OpenTofu does not list an output that is null."""
        outputs = json.loads(self._tofu("output", "-json"))
        return {name: output["value"] for name, output in outputs.items()}

    def managed_ids(self) -> list[str]:
        return [
            # An assignment's id also holds that of its role, which no design makes.
            item["user_id"] if "role_id" in item else item["id"]
            for item in self._instances("openstack_")
        ]

    def ids(self) -> dict[str, str]:
        """By address."""
        return {key: item["id"] for key, item in self._state().items() if not is_trigger(key)}

    def random_values(self) -> list[str]:
        return [item["result"] for item in self._instances("random_") if "result" in item]

    def _instances(self, prefix: str) -> list[Object]:
        return list(self._state(prefix).values())

    def _state(self, prefix: str = "") -> dict[str, Object]:
        state = self.folder / "terraform.tfstate"
        text = state.read_text() if state.exists() else ""
        return {
            _address(resource, instance): instance["attributes"]
            for resource in json.loads(text or "{}").get("resources", [])
            if resource["mode"] == "managed" and resource["type"].startswith(prefix)
            for instance in resource["instances"]
        }

    def _with_inputs(self, verb: str, *options: str) -> str:
        own = self.folder.with_name("values.tfvars.json")
        own.write_text(json.dumps(self.inputs.values | {"deployment_name": self._name}))
        files = [f"environments/{self.inputs.environment}.tfvars"] * bool(self.inputs.environment)
        files += self.inputs.files
        return self._tofu(
            verb, "-input=false", *(f"-var-file={file}" for file in (*files, own)), *options
        )

    def _tofu(self, verb: str, *options: str) -> str:
        variables = {f"TF_VAR_{name}": value for name, value in self.inputs.secrets.items()}
        command = ("tofu", verb, "-no-color", *options)
        patience = self.inputs.patience if verb == "apply" else TIMEOUT
        return run(
            *command, cwd=self.folder, cloud=self.cloud.name, variables=variables, timeout=patience
        )
