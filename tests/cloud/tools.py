"""Deploying an export the way its user would, through Heat or through OpenTofu."""

import json
from pathlib import Path
from typing import Protocol

import yaml

from cloud import Cloud, Object
from commands import CloudTestError, run, wait_until

KEY_PAIR = "mykey"
OPENSTACK = "/usr/bin/openstack"


class Tool(Protocol):
    cloud: Cloud

    def create(self, values: dict[str, str]) -> None: ...

    def delete(self) -> None: ...

    def outputs(self) -> Object: ...

    def managed_ids(self) -> list[str]:
        """The tool's own record of what it made."""


def required_values(template: Path, cloud: Cloud) -> dict[str, str]:
    """Values for the HOT's parameters that have no default. The HCL must ask for the same."""
    declared = yaml.load(template.read_bytes(), yaml.BaseLoader).get("parameters") or {}
    values = {}
    for name, fields in declared.items():
        if "default" in fields:
            continue
        if name == "key_name":
            values[name] = KEY_PAIR
        elif name.endswith("public_key"):
            values[name] = cloud.objects("keypairs")[KEY_PAIR]["public_key"]
        else:
            raise CloudTestError(f"the tests have no value for {name}; give it a default")
    return values


class Heat:
    def __init__(self, cloud: Cloud, folder: Path, name: str) -> None:
        self.cloud, self._folder, self._name = cloud, folder, name

    def create(self, values: dict[str, str]) -> None:
        template = self._folder / "main.yaml"
        environment = self._folder.with_name("environment.json")
        environment.write_text(json.dumps({"parameters": values}))
        command = ("stack", "create", "-t", template, "-e", environment, self._name)
        run(OPENSTACK, *command, cloud=self.cloud.name)
        wait_until(
            lambda: self.stack()["stack_status"] in ("CREATE_COMPLETE", "CREATE_FAILED"),
            f"the creation of the stack {self._name}",
        )
        if (stack := self.stack())["stack_status"] != "CREATE_COMPLETE":
            raise CloudTestError(f"{stack['stack_status']}: {stack['stack_status_reason']}")

    def delete(self) -> None:
        if not (before := self.stack()):
            return

        def ended() -> bool:
            # Heat answers before it changes the status, which may be an earlier failure.
            stack = self.stack()
            return not stack or (stack != before and stack["stack_status"] == "DELETE_FAILED")

        self.cloud.request("DELETE", "orchestration", f"/stacks/{self._name}/{before['id']}")
        wait_until(ended, f"the deletion of the stack {self._name}")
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
            for resource in self._get("/resources?nested_depth=5")["resources"]
            if resource["resource_type"].startswith("OS::")
            and not resource["resource_type"].startswith("OS::Heat::")
            # No object: its id is a row of Heat's own database.
            and resource["resource_type"] != "OS::Neutron::FloatingIPAssociation"
        ]

    def _get(self, path: str) -> Object:
        stack = f"/stacks/{self._name}/{self.stack()['id']}"
        return self.cloud.request("GET", "orchestration", stack + path)


class Tofu:
    def __init__(self, cloud: Cloud, folder: Path, name: str) -> None:
        self.cloud, self._folder, self._name = cloud, folder, name
        self._values = folder.with_name("values.tfvars.json")

    def create(self, values: dict[str, str]) -> None:
        self._values.write_text(json.dumps(values | {"deployment_name": self._name}))
        self._tofu("init", "-input=false")
        self._with_values("apply", "-auto-approve")

    def delete(self) -> None:
        if (self._folder / "terraform.tfstate").exists():
            self._with_values("destroy", "-auto-approve")

    def plan(self) -> str:
        """The text of a plan; one with changes is an error that shows them."""
        return self._with_values("plan", "-detailed-exitcode")

    def outputs(self) -> Object:
        outputs = json.loads(self._tofu("output", "-json"))
        return {name: output["value"] for name, output in outputs.items()}

    def managed_ids(self) -> list[str]:
        state = json.loads((self._folder / "terraform.tfstate").read_text())
        return [
            instance["attributes"]["id"]
            for resource in state["resources"]
            if resource["mode"] == "managed" and resource["type"].startswith("openstack_")
            for instance in resource["instances"]
        ]

    def _with_values(self, verb: str, *options: str) -> str:
        return self._tofu(verb, "-input=false", f"-var-file={self._values}", *options)

    def _tofu(self, verb: str, *options: str) -> str:
        return run("tofu", verb, "-no-color", *options, cwd=self._folder, cloud=self.cloud.name)
