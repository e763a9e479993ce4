"""The life of one deployment: create it, read it back, and remove it whatever happened."""

import re
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from cloud import Cloud, Inventory, added, listing
from commands import CloudTestError
from snapshot import Normaliser
from sweep import sweep
from tools import Tool

UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")


class Deployment:
    """Whatever appears in the tool's project from now on counts as this deployment's."""

    def __init__(self, tool: Tool, name: str, admin: Cloud, fixed: set[str]) -> None:
        self.tool, self.cloud = tool, tool.cloud
        self.name, self._admin, self._fixed = name, admin, fixed
        self._before = self.cloud.inventory()
        self._failure: CloudTestError | None = None
        self._known_ids: set[str] = set()

    def create(self, values: dict[str, str]) -> None:
        """A failure is kept for `require`, so that the other tool's tests still run."""
        try:
            self.tool.create(values)
        except CloudTestError as error:
            self._failure = error

    def require(self) -> None:
        if self._failure:
            raise CloudTestError(f"{type(self.tool).__name__} did not deploy: {self._failure}")

    def objects(self) -> Inventory:
        return added(self._before, self.cloud.inventory())

    def managed_keys(self) -> set[str]:
        """The id of an attachment or an interface is made of the ids of what it joins."""
        # A key pair's is its name.
        return {key for text in self.tool.managed_ids() for key in UUID.findall(text) or [text]}

    def read(self) -> Normaliser:
        self.require()
        project = self.cloud.inventory()
        created = added(self._before, project)
        for key, server in created["servers"].items():
            # Nova shows user data to an admin only.
            reply = self._admin.request("GET", "compute", f"/servers/{key}")
            server["user_data"] = reply["server"]["OS-EXT-SRV-ATTR:user_data"]
        return Normaliser(project, created, self._fixed)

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
