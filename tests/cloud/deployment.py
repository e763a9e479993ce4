"""The life of one deployment: create it, read it back, and remove it whatever happened."""

import base64
import json
import re
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from cloud import Cloud, Inventory, Object, added, listing, named
from commands import CloudTestError
from snapshot import Normaliser
from sweep import sweep
from tools import Tool

# Keystone's ids have no hyphens.
UUID = re.compile(r"[0-9a-f]{8}(?:-?[0-9a-f]{4}){3}-?[0-9a-f]{12}")
# Stands for a deployment's name in what is compared.
NAME = "NAME"


class Deployment:
    """Whatever appears in the tool's project from now on counts as this deployment's.

    In the administrator's project, only what bears the deployment's name does.
    """

    def __init__(self, tool: Tool, name: str, admin: Cloud, fixed: set[str]) -> None:
        self.tool, self.cloud = tool, tool.cloud
        self.name, self._admin, self._fixed = name, admin, fixed
        self._before = self.cloud.inventory()
        self._failure: CloudTestError | None = None
        self._known_ids: set[str] = set()

    def apply(self) -> None:
        """A failure is kept for `require`, so that the other tool's tests still run."""
        try:
            self.tool.apply()
        except CloudTestError as error:
            self._failure = error

    def require(self) -> None:
        if self._failure:
            raise CloudTestError(f"{type(self.tool).__name__} did not deploy: {self._failure}")

    def objects(self) -> Inventory:
        return self._own(self.cloud.inventory())

    def by_name(self, kind: str) -> dict[str, Object]:
        """Its objects of one kind, by what follows the deployment's name in theirs."""
        self.require()
        items = named({kind: self.cloud.objects(kind)}, self.name)[kind].values()
        return {item["name"][len(self.name) + 1 :]: item for item in items}

    def anonymous(self, value: Any) -> Any:
        return json.loads(json.dumps(value).replace(self.name, NAME))

    def managed_keys(self) -> set[str]:
        """The id of an attachment or an interface is made of the ids of what it joins."""
        # A key pair's is its name.
        return {key for text in self.tool.managed_ids() for key in UUID.findall(text) or [text]}

    def read(self, adjust: Callable[[Inventory], None] | None = None) -> Normaliser:
        """`adjust` may edit the deployment's objects first."""
        self.require()
        project = self.cloud.inventory()
        created = self._own(project)
        for key, server in created["servers"].items():
            # Only an admin sees user data. None is null from Heat, and empty from the provider.
            reply = self._admin.request("GET", "compute", f"/servers/{key}")
            data = base64.b64decode(reply["server"]["OS-EXT-SRV-ATTR:user_data"] or "")
            server["user_data"] = data.decode(errors="surrogateescape")
        for network in created["networks"].values():
            if network.get("provider:segmentation_id", "") == self.tool.inputs.values.get("vlan"):
                network["provider:segmentation_id"] = "<vlan>"
        if adjust:
            adjust(created)
        everything = {kind: project.get(kind, {}) | items for kind, items in created.items()}
        return Normaliser(
            self.anonymous(everything),
            self.anonymous(created),
            self._fixed,
            self.tool.random_values(),
        )

    def outputs(self, normaliser: Normaliser | None = None) -> Object:
        """Those that are not null, in a form to compare."""
        outputs = (normaliser or self.read()).tokenise(self.anonymous(self.tool.outputs()))
        return {name: value for name, value in outputs.items() if value is not None}

    def _own(self, project: Inventory) -> Inventory:
        if self.cloud is self._admin:
            return named(project, self.name) | self.cloud.global_inventory(self.name)
        # An administrator may share a network meanwhile.
        return {
            kind: {
                key: item
                for key, item in items.items()
                if item.get("project_id", self.cloud.project_id) == self.cloud.project_id
            }
            for kind, items in added(self._before, project).items()
        }

    def delete(self) -> None:
        """Only through the tool, as its user would."""
        # An unnamed volume cannot be told from anyone else's once its server is gone.
        self._known_ids |= {
            volume["id"]
            for server in self.cloud.objects("servers").values()
            if server["name"].startswith(f"{self.name}-")
            for volume in server["os-extended-volumes:volumes_attached"]
        }
        self.tool.delete()

    def clean_up(self) -> None:
        with suppress(CloudTestError):  # What follows is the remedy.
            self.delete()
        sweep(self.cloud, self.objects(), self.name, self._known_ids)
        self.tool.delete()  # A stack that failed to delete goes once its objects have.
        if left := listing(self.objects()):
            raise CloudTestError(f"left in {self.cloud.name}: {left}; 'labcloud reset' clears it")


def side_by_side(action: Callable[[Deployment], None], deployments: Iterable[Deployment]) -> None:
    """Every action runs to its end before the first error is raised."""
    with ThreadPoolExecutor() as pool:
        futures = [pool.submit(action, deployment) for deployment in deployments]
    for future in futures:
        future.result()
