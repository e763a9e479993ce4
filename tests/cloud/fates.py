"""What an update does to each object: as Hearth predicts it, as the tool does, and in fact."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass, field

from cloud import Cloud, Object
from commands import CloudTestError
from tools import Heat, Tofu, is_trigger

# Nova's name for each action, the gravest last.
ACTIONS = {
    "attach_interface": "detach",
    "detach_interface": "detach",
    "resize": "resize",
    "rebuild": "rebuild",
}
# These give an address another object, or none.
OF_IDENTITY = ("create", "replace", "delete")
# The lab moves no packets, so it cannot tell these from an update.
UNSEEN = ("disrupt", "ignore")


@dataclass
class Outcome:
    """An update fails, or else gives each address that it touches a fate."""

    fates: dict[str, str] = field(default_factory=dict)
    failure: str = ""

    def only(self, *kinds: str) -> list[tuple[str, str]] | None:
        """By the last name of each address, since Heat's dry run gives no more."""
        fates = ((address.split("/")[-1], fate) for address, fate in self.fates.items())
        return None if self.failure else sorted(item for item in fates if item[1] in kinds)


def predicted(changes: list[Object]) -> Outcome:
    """From the JSON of `hearth changes`."""
    outcome = Outcome()
    for change in changes:
        old, new, effect = change["old_address"], change["address"], change["effect"]
        if effect == "refuse":
            outcome.failure += change["reason"]
        elif effect == "replace" and old != new and change["causes"][0]["property"] is None:
            outcome.fates |= {old: "delete", new: "create"}
        elif effect == "detach" and change["kind"] != "server":
            # Nova logs an action for the server alone.
            outcome.fates[new] = "disrupt"
        else:
            outcome.fates[new or old] = effect
    return outcome


def reviewed(answer: Object) -> Outcome:
    """From the JSON of `hearth deploy --plan`."""
    errors = [each["message"] for each in answer["diagnostics"] if each["severity"] == "error"]
    fates = {
        step["address"]: step["action"]
        for step in answer.get("plan", {}).get("steps", [])
        if step["action"] != "detach" or step["resource"].startswith("server ")
    }
    return Outcome(fates, " ".join(errors))


def _actions(cloud: Cloud, server: str) -> dict[str, str]:
    reply = cloud.request("GET", "compute", f"/servers/{server}/os-instance-actions")
    return {item["request_id"]: item["action"] for item in reply.get("instanceActions", [])}


class Witness(ABC):
    """Watches one update of a deployment that stands."""

    def __init__(self, tool: Heat | Tofu) -> None:
        self._tool = tool
        self.before = self.ids()
        servers = set(tool.cloud.objects("servers")) & set(self.before.values())
        self._done = {server: _actions(tool.cloud, server) for server in servers}

    def preview(self) -> Outcome:
        try:
            return Outcome(self._previewed())
        except CloudTestError as error:
            return Outcome(failure=str(error))

    def update(self) -> Outcome:
        try:
            self._tool.apply()
        except CloudTestError as error:
            return Outcome(failure=str(error))
        fates = self._seen()
        for address, key in self.ids().items():
            if key in self._done:
                actions = _actions(self._tool.cloud, key)
                new = {actions[request] for request in actions.keys() - self._done[key].keys()}
                fates.update((address, fate) for action, fate in ACTIONS.items() if action in new)
        return Outcome(fates)

    @abstractmethod
    def ids(self) -> dict[str, str]: ...

    @abstractmethod
    def _previewed(self) -> dict[str, str]: ...

    @abstractmethod
    def _seen(self) -> dict[str, str]: ...


class HeatWitness(Witness):
    def __init__(self, heat: Heat) -> None:
        self._heat, self._earlier = heat, heat.leaves()
        super().__init__(heat)

    def ids(self) -> dict[str, str]:
        return {path: item["physical_resource_id"] for path, item in self._heat.leaves().items()}

    def _previewed(self) -> dict[str, str]:
        words = {"added": "create", "deleted": "delete", "replaced": "replace"}
        return {
            f"{item['stack_name']}/{item['resource_name']}": words[state]
            for state, items in self._heat.dry_run().items()
            for item in items
            if state in words and re.match("OS::(?!Heat::ResourceGroup)", item["resource_type"])
        }

    def _seen(self) -> dict[str, str]:
        now = self._heat.leaves()
        rules = self._heat.cloud.objects("security_group_rules")
        fates = dict.fromkeys(self._earlier.keys() - now.keys(), "delete")
        for path, item in now.items():
            old, key = self._earlier.get(path), item["physical_resource_id"]
            if not old:
                fates[path] = "create"
            elif old["physical_resource_id"] != key:
                fates[path] = "replace"
            elif item["resource_type"].endswith("SecurityGroupRule") and key not in rules:
                fates[path] = "delete"
            elif old["updated_time"] != item["updated_time"]:
                fates[path] = "update"
        return fates


class TofuWitness(Witness):
    def __init__(self, tofu: Tofu) -> None:
        self._tofu = tofu
        super().__init__(tofu)

    def ids(self) -> dict[str, str]:
        return self._tofu.ids()

    def _previewed(self) -> dict[str, str]:
        self._tofu.initialise()
        return {
            address: "replace" if len(actions) > 1 else actions[0]
            for address, actions in self._tofu.changes().items()
        }

    def _seen(self) -> dict[str, str]:
        words = {"Creation": "create", "Destruction": "delete", "Modifications": "update"}
        fates: dict[str, str] = {}
        done = re.findall(r"^(\S+)(?: \(deposed.*\))?: (\w+) complete", self._tofu.log, re.M)
        for address, word in done:
            if word in words and not is_trigger(address):
                fates[address] = "replace" if address in fates else words[word]
        return fates
