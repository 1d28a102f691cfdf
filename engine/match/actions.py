"""The actions that make up a match's record, and their one-line form in storage.

A side is 0 or 1.
"""

from dataclasses import dataclass
from enum import StrEnum

from engine.rules.turn import Dice, Step, Steps


class Ending(StrEnum):
    BORNE_OFF = "borne-off"
    DROPPED = "dropped"
    RESIGNED = "resigned"
    LEFT = "left"
    TIMED_OUT = "timed-out"
    CLAIMED = "claimed"


class Cube(StrEnum):
    DOUBLE = "double"
    TAKE = "take"
    DROP = "drop"


@dataclass(frozen=True)
class Roll:
    """In an opening roll the first die is side 0's."""

    dice: Dice


@dataclass(frozen=True)
class Play:
    steps: Steps


@dataclass(frozen=True)
class Resign:
    """Gives up the game, for `margin` times the cube."""

    side: int
    margin: int


@dataclass(frozen=True)
class Forfeit:
    """Gives up the whole match."""

    side: int
    ending: Ending = Ending.LEFT


Action = Roll | Play | Cube | Resign | Forfeit


def write_action(action: Action) -> str:
    match action:
        case Roll((first, second)):
            return f"roll {first} {second}"
        case Play(steps):
            return " ".join(["play", *(f"{start} {die}" for start, die in steps)])
        case Resign(side, margin):
            return f"resign {side} {margin}"
        case Forfeit(side, ending):
            return f"forfeit {side} {ending}"
    return action.value


def read_action(line: str) -> Action:
    match line.split():
        case ["roll", first, second]:
            return Roll((int(first), int(second)))
        case ["play", *numbers]:
            return Play(tuple(map(Step, map(int, numbers[::2]), map(int, numbers[1::2]))))
        case ["resign", side, margin]:
            return Resign(int(side), int(margin))
        case ["forfeit", side, ending]:
            return Forfeit(int(side), Ending(ending))
    return Cube(line)
