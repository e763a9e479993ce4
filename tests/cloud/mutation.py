"""Random changes to valid designs, of the sorts that people make by mistake."""

import copy
import ipaddress
import random
from typing import Any

import yaml

from cases import find_cases
from design import REPOSITORY

Item = dict[str, Any]

RESOURCES = REPOSITORY / "resources"
SHARED = yaml.safe_load((RESOURCES / "properties.yaml").read_text())["shared"]
CATALOG = {
    path.stem: {
        key: SHARED.get(field.get("like"), {}) | field
        for key, field in yaml.safe_load(path.read_text()).get("properties", {}).items()
    }
    for path in (RESOURCES / "catalog").glob("*.yaml")
}
# Whether these work depends on what one cloud offers or allows, which no design says.
OF_THE_CLOUD = {
    *("server.flavor", "server.image", "server.key_pair", "server.zone", "volume.image"),
    *("volume.zone", "volume.type", "network.mtu", "router.snat", "load_balancer.provider"),
    *("external_network.name", "external_network.existing_id", "dns_zone.domain"),
}
TEXTS = [
    "",
    " ",
    "a b",
    "a/b",
    "a,b",
    "é",
    "/x",
    "x.",
    "200",
    "*",
    "a" * 70,
    "10.1.0.9",
    '"q"',
    "10 x.example.org.",
]
RANGES = [
    "10.1.0.0/24",
    "10.1.0.0/29",
    "10.1.0.0/30",
    "10.2.0.0/24",
    "10.0.0.0/8",
    "10.1.0.9/24",
    "10.1.0.9/32",
    "0.0.0.0/0",
    "fd00:1::/64",
    "fd00:1::/126",
    "::/0",
]


def bases() -> list[Item]:
    """The twins of the cases that a member of a project can deploy."""
    return [
        case.design(broken=False)
        for case in find_cases()
        if case.form == "design"
        and "error" in case.fields
        and not {"admin", "lab"} & case.fields.keys()
    ]


class Mutator:
    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)
        self._bases = bases()
        self._resources: list[Item] = []

    def mutant(self) -> tuple[Item, list[str]]:
        """A design, and what was done to it."""
        design = copy.deepcopy(self._random.choice(self._bases))
        self._resources = design["resources"]
        steps = (*[self._set] * 6, self._unset, self._copy, self._repeat, self._remove)
        return design, [
            self._random.choice(steps)(self._random.choice(self._resources))
            for _ in range(self._random.randint(2, 4))
            if self._resources
        ]

    def _set(self, item: Item) -> str:
        fields = [
            (key, field)
            for key, field in CATALOG[item["kind"]].items()
            if not field.get("derived") and f"{item['kind']}.{key}" not in OF_THE_CLOUD
        ]
        if not fields:
            return "nothing"
        key, field = self._random.choice(fields)
        values = [self._value(key, field) for _ in range(self._random.randint(1, 2))]
        item["properties"][key] = values if field.get("list") else values[0]
        return f"{item['name']}.{key} = {item['properties'][key]}"

    def _unset(self, item: Item) -> str:
        key = self._random.choice([*item["properties"], "name"])
        item["properties"].pop(key, None)
        return f"{item['name']}.{key} unset"

    def _copy(self, item: Item) -> str:
        self._resources.append(copy.deepcopy(item) | {"name": f"copy{len(self._resources)}"})
        return f"{item['name']} copied"

    def _repeat(self, item: Item) -> str:
        item["properties"]["count"] = self._random.choice([0, 2])
        return f"{item['name']} repeated {item['properties']['count']} times"

    def _remove(self, item: Item) -> str:
        self._resources.remove(item)
        return f"{item['name']} removed"

    def _value(self, key: str, field: Item) -> Any:
        pick, sort = self._random.choice, field.get("type", "text")
        if "link" in field:
            names = [item["name"] for item in self._resources if item["kind"] == field["link"]]
            return f"${{{field['link']}.{pick(names or ['none'])}}}"
        if "choices" in field:
            choice = pick(field["choices"])
            return int(choice) if sort == "integer" else choice
        if sort == "record":
            return {name: self._value(name, part) for name, part in field["fields"].items()}
        least = field.get("range", [0])[0]
        values: dict[str, list[Any]] = {
            "boolean": [True, False],
            "integer": [least, least + 1, least + 2, 8, 80],
            "cidr": RANGES,
            "prefix": [*RANGES, self._address()],
            "address": [self._address()],
            "mac": ["fa:16:3e:00:00:09", "00:00:00:00:00:00", "ff:ff:ff:ff:ff:ff"],
            "map": [{pick(TEXTS): pick(TEXTS)}],
        }
        value = pick(values.get(sort, TEXTS))
        # Two mutants that are deployed at once must not meet.
        return f"${{deployment.name}}{value}" if key == "name" else value

    def _address(self) -> str:
        """Mostly at the edge of one of the design's subnets."""
        own = [
            item["properties"].get("cidr") for item in self._resources if item["kind"] == "subnet"
        ]
        text = self._random.choice(
            [*(cidr for cidr in own * 4 if cidr and "$" not in cidr), *RANGES[:4], RANGES[8]]
        )
        network = ipaddress.ip_network(text, strict=False)
        return str(network[self._random.choice([0, 1, 2, 9, 10, -2, -1]) % network.num_addresses])
