"""Seeded random expressions from a table of productions, in which `<T>` is any of type T."""

import random
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

Productions = dict[str, list[str]]


@dataclass
class Variable:
    declared: str
    default: Any
    changed: Any


@dataclass
class Sample:
    name: str
    code: str = ""
    variables: dict[str, Variable] = field(default_factory=dict)


@dataclass
class Grammar:
    leaves: Productions
    nodes: Productions
    # By type: how a variable is declared, and values for it. A type that has no productions
    # stands for a variable's bare name.
    variables: dict[str, list[tuple[str, list[Any]]]]
    reference: Callable[[str], str]
    roots: list[str]

    def samples(self, seed: int, first: int, count: int) -> list[Sample]:
        return [self._sample(seed, number) for number in range(first, first + count)]

    def _sample(self, seed: int, number: int) -> Sample:
        chance = random.Random(f"{seed}/{number}")
        sample = Sample(f"o{number}")
        # Half have no variable, so that the evaluators are judged as much as the translations.
        with_variables = number % 2 == 0

        def expand(kind: str, depth: int) -> str:
            is_leaf = kind not in self.nodes or (kind in self.leaves and depth <= 0)
            is_name = kind not in self.nodes and kind not in self.leaves
            may_vary = is_leaf and with_variables and kind in self.variables
            if is_name or (may_vary and chance.random() < 0.5):
                declared, values = chance.choice(self.variables[kind])
                name = f"{sample.name}_{len(sample.variables)}"
                sample.variables[name] = Variable(declared, *chance.sample(values, 2))
                return name if is_name else self.reference(name)
            production = chance.choice((self.leaves if is_leaf else self.nodes)[kind])
            return re.sub(
                "<([A-Z]+)>", lambda m: expand(m[1], depth - chance.randint(1, 2)), production
            )

        sample.code = expand(chance.choice(self.roots), chance.randint(1, 4))
        return sample
