"""Dice that anyone can recompute with a SHA-256 calculator. docs/dice.md has the scheme and its limits."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from engine.rules.turn import Dice

CHAIN = 200
"""Secrets under one fingerprint."""
NUMBER_DIGITS = 18

Numbers = tuple[int, int]


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def recipe(secret: str, numbers: Numbers, count: int) -> str:
    """The text whose hash gives roll number `count`."""
    return f"{secret}:{numbers[0]}:{numbers[1]}:{count}"


def dice_from(text: str) -> Dice:
    digits: list[str] = []
    while len(digits) < 2:
        text = sha256(text)
        digits += re.findall("[1-6]", text)
    return int(digits[0]), int(digits[1])


def place_in_chain(secret: str, fingerprint: str) -> int | None:
    """Which of the fingerprint's secrets this is, from 1; None if it is not one of them."""
    for place in range(1, CHAIN + 1):
        if (secret := sha256(secret)) == fingerprint:
            return place
    return None


@dataclass(frozen=True)
class Run:
    """Rolls in a row that one secret and one pair of numbers made, from roll number `first`."""

    first: int
    secret: int
    numbers: Numbers


@dataclass(frozen=True)
class Cup:
    """A match's source of rolls. Secrets are counted from 0, on through all its chains."""

    seeds: tuple[str, ...]
    """The last secret of each chain."""
    numbers: Numbers
    in_use: int = 0
    thrown: int = 0
    runs: tuple[Run, ...] = ()
    own_numbers: frozenset[int] = frozenset()
    """The sides that have set their number since the present fingerprint. Only such a one proves anything."""
    is_restarted: bool = False
    """The chain in use follows one that was given up, and not one that ran out."""
    chain: int = CHAIN

    @property
    def fingerprint(self) -> str:
        """Of the chain in use."""
        return sha256(self._secret(self.in_use - self.in_use % self.chain))

    @property
    def first_roll(self) -> int:
        """The count of the first roll that the present fingerprint fixes."""
        start = self.in_use - self.in_use % self.chain
        return next((run.first for run in self.runs if run.secret >= start), self.thrown + 1)

    @property
    def is_fresh(self) -> bool:
        """Whether the secret in use has made no roll yet."""
        return not self.runs or self.runs[-1].secret != self.in_use

    def throw(self) -> tuple["Cup", Dice]:
        count, runs = self.thrown + 1, self.runs
        if self.is_fresh or runs[-1].numbers != self.numbers:
            runs += (Run(count, self.in_use, self.numbers),)
        dice = dice_from(recipe(self._secret(self.in_use), self.numbers, count))
        return replace(self, thrown=count, runs=runs), dice

    def with_number(self, side: int, number: int) -> "Cup":
        numbers = (number, self.numbers[1]) if side == 0 else (self.numbers[0], number)
        return replace(self, numbers=numbers, own_numbers=self.own_numbers | {side})

    def retired(self, spare_seed: str) -> "Cup":
        """Give up the secret in use, if it made a roll. `spare_seed` follows a chain that ends."""
        if self.is_fresh:
            return self
        if (self.in_use + 1) % self.chain:
            return replace(self, in_use=self.in_use + 1)
        return replace(self.restarted(spare_seed), is_restarted=False)

    def restarted(self, seed: str) -> "Cup":
        """Give up all that is left of the chain in use, for a new one."""
        first, seeds = len(self.seeds) * self.chain, (*self.seeds, seed)
        return replace(self, seeds=seeds, in_use=first, own_numbers=frozenset(), is_restarted=True)

    def revealed(self, index: int) -> str:
        if not 0 <= index < self.in_use:
            raise LookupError("that secret has not been retired")
        return self._secret(index)

    def revealed_runs(self) -> Iterator[tuple[Run, range]]:
        """Each run whose secret is retired, with the counts of its rolls."""
        ends = [run.first for run in self.runs[1:]] + [self.thrown + 1]
        for run, end in zip(self.runs, ends, strict=False):
            if run.secret < self.in_use:
                yield run, range(run.first, end)

    def _secret(self, index: int) -> str:
        return _hashed(self.seeds[index // self.chain], self.chain - 1 - index % self.chain)


@lru_cache(maxsize=4096)
def _hashed(text: str, times: int) -> str:
    for _ in range(times):
        text = sha256(text)
    return text
