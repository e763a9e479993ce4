"""What the generators of whole sources share."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")

# Every port that a source names has this in its name.
PORT_WORD = "nic"
# Fixed addresses are taken from here, which no allocation pool reaches.
FIXED_HOSTS = range(200, 240)
SCRIPTS = [
    '#!/bin/sh\necho "$HOME" WORD > /etc/motd\n',
    "#!/bin/bash\nset -eu\nfor n in 1 2; do\n  echo 'é & <WORD>' \\\n    $n\ndone",
    "#cloud-config\nhostname: WORD\npackages:\n  - nginx\n\n",
]


class Existing(NamedTuple):
    """The ids of what a project holds beforehand, as `existing-KIND`. The subnet is routed."""

    network: str
    subnet: str
    group: str
    images: dict[str, str]


class Chance(random.Random):
    def happens(self, probability: float) -> bool:
        return self.random() < probability

    def one_of(self, *choices: T) -> T:
        return self.choice(choices)

    def made_by(self, *makers: Callable[[], Any]) -> Any:
        """Runs only the one that it chooses."""
        return self.choice(makers)()

    def some_of(self, probability: float, *choices: T) -> list[T]:
        return [each for each in choices if self.happens(probability)]


@dataclass
class GeneratedSource:
    format: str
    files: dict[str, str] = field(default_factory=dict)
    # A second value for each of the root's parameters. Any mixture with the defaults deploys.
    changed: dict[str, Any] = field(default_factory=dict)
    fixed_addresses: set[str] = field(default_factory=set)

    def reserve(self, *prefixes: str) -> None:
        self.fixed_addresses |= {f"{each}.{host}" for each in prefixes for host in FIXED_HOSTS}
