"""What Heat's engine and OpenTofu's plan make of an export. Neither creates anything."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

from awkward import ENVIRONMENT, Texts
from commands import TIMEOUT, run
from schemas import heat_registry

CLOUD = "lab-admin"


def from_heat(folder: Path) -> Texts:
    from heat.common import context, environment_format, template_format
    from heat.engine import environment, stack, template

    heat_registry()
    # Not read_text(), which would translate line ends.
    files = {path.name: path.read_bytes().decode() for path in folder.glob("*.yaml")}
    parsed = {name: template_format.parse(text) for name, text in files.items()}
    values = (folder / "environments" / f"{ENVIRONMENT}.yaml").read_bytes().decode()
    main = template.Template(
        parsed["main.yaml"],
        files=files,
        env=environment.Environment(environment_format.parse(values)),
    )
    root = stack.Stack(context.RequestContext(is_admin=True), "awkward", main)

    found: Texts = {}
    for name, value in _resolve(root, found).items():
        found[f"output {name}"] = value
        found[f"output {name} description"] = root.outputs[name].description()
    for name, schema in main.param_schemata().items():
        found[f"parameter {name} label"] = schema.label
        found[f"parameter {name} description"] = schema.description
        for constraint in schema.constraints:
            found[f"parameter {name} message"] = constraint.description
    return found


def _resolve(stack: Any, found: Texts) -> dict[str, object]:
    """Notes the servers of a stack and of those below it, and returns its outputs."""
    from heat.engine import node_data, stk_defn

    stack.parameters.validate(context=stack.context, validate_value=True)
    for resource in stack.dependencies:
        attributes = {}
        if hasattr(resource, "child_template"):
            attributes = _resolve_nested(resource, found)
        elif resource.type() == "OS::Nova::Server":
            for key in ("metadata", "user_data"):
                found[f"server {resource.properties['name']} {key}"] = resource.properties[key]
        data = node_data.NodeData(
            None, resource.name, None, resource.name, attributes, "CREATE", "COMPLETE"
        )
        stk_defn.update_resource_data(stack.defn, resource.name, data)
    return {name: output.get_value() for name, output in stack.outputs.items()}


def _resolve_nested(resource: Any, found: Texts) -> dict[object, object]:
    """Stands in for the database and the message queue, through which stacks would talk."""
    resource._rpc_client = object()
    resource._validate_nested_resources = lambda template: None
    child = resource._parse_nested_stack(
        f"{resource.stack.name}-{resource.name}", resource.child_template(), resource.child_params()
    )
    resource.get_output = _resolve(child, found).__getitem__
    resource.resource_id = resource.name
    return {
        path: resource.get_attribute(*([path] if isinstance(path, str) else path))
        for path in resource.referenced_attrs()
    }


def from_opentofu(folder: Path) -> Texts:
    """User data comes as its SHA-1, and a message without the space around it."""
    run("tofu", "init", "-no-color", "-input=false", cwd=folder)
    options = ("-no-color", "-input=false", f"-var-file=environments/{ENVIRONMENT}.tfvars")
    run("tofu", "plan", *options, "-out=plan", cwd=folder, cloud=CLOUD)
    plan = json.loads(run("tofu", "show", "-json", "plan", cwd=folder))

    found: Texts = {}
    for change in plan.get("resource_changes", []):
        if change["type"] == "openstack_compute_instance_v2":
            server = change["change"]["after"]
            for key in ("metadata", "user_data"):
                found[f"server {server['name']} {key}"] = server[key]
    declared = plan["configuration"]["root_module"]
    for name, output in declared.get("outputs", {}).items():
        found[f"output {name}"] = plan["planned_values"]["outputs"][name].get("value")
        found[f"output {name} description"] = output.get("description")
    for name, variable in declared["variables"].items():
        found[f"parameter {name} description"] = variable.get("description")
    return found


def refusals(folder: Path, values: dict[str, object]) -> list[str]:
    """What OpenTofu says to values that the variables' validations refuse."""
    (folder / "refused.json").write_text(json.dumps(values))
    output = subprocess.run(
        ["tofu", "plan", "-json", "-var-file=refused.json"],
        cwd=folder,
        env=os.environ | {"OS_CLOUD": CLOUD},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=TIMEOUT,
        check=False,
    ).stdout
    events = (json.loads(line) for line in output.splitlines())
    return [
        event["diagnostic"]["detail"].rpartition("\n\nThis was checked by")[0]
        for event in events
        if event.get("diagnostic", {}).get("summary") == "Invalid value for variable"
    ]
