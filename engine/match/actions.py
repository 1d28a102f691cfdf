"""The actions that make up a match's record, and their one-line form in storage.

A side is 0 or 1.
"""

from dataclasses import dataclass
from enum import StrEnum

from engine.rules.position import Checkers
from engine.rules.turn import Dice, Step, Steps


class Ending(StrEnum):
    BORNE_OFF = "borne-off"
    DROPPED = "dropped"
    RESIGNED = "resigned"
    LEFT = "left"
    TIMED_OUT = "timed-out"
    CLAIMED = "claimed"
    OVERDUE = "overdue"
    """It outlasted its round of a tournament, and went against whoever had used more time."""

    @property
    def is_forfeit(self) -> bool:
        """It loses the whole match, whatever the score."""
        return self not in (Ending.BORNE_OFF, Ending.DROPPED, Ending.RESIGNED)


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
class AutomaticPlay(Play):
    """One that its side left to a rule of thumb, at the end of a race."""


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


@dataclass(frozen=True)
class Arrange:
    """Puts the checkers and the cube where no legal play led. `mover` owns `mine`, and is then to roll."""

    mover: int
    mine: Checkers
    theirs: Checkers
    cube: int = 1
    cube_owner: int | None = None


Action = Roll | Play | Cube | Resign | Forfeit | Arrange


def write_action(action: Action) -> str:
    match action:
        case Roll((first, second)):
            return f"roll {first} {second}"
        case Play(steps):
            kind = "auto" if isinstance(action, AutomaticPlay) else "play"
            return " ".join([kind, *(f"{start} {die}" for start, die in steps)])
        case Resign(side, margin):
            return f"resign {side} {margin}"
        case Forfeit(side, ending):
            return f"forfeit {side} {ending}"
        case Arrange(mover, mine, theirs, cube, owner):
            rows = ("".join(f"{count:x}" for count in row) for row in (mine, theirs))
            return f"arrange {mover} {' '.join(rows)} {cube} {'-' if owner is None else owner}"
    return action.value


def read_action(line: str) -> Action:
    match line.split():
        case ["roll", first, second]:
            return Roll((int(first), int(second)))
        case ["play" | "auto" as kind, *numbers]:
            steps = tuple(map(Step, map(int, numbers[::2]), map(int, numbers[1::2])))
            return Play(steps) if kind == "play" else AutomaticPlay(steps)
        case ["resign", side, margin]:
            return Resign(int(side), int(margin))
        case ["forfeit", side, ending]:
            return Forfeit(int(side), Ending(ending))
        case ["arrange", mover, *rows, cube, owner]:
            mine, theirs = (tuple(int(count, 16) for count in row) for row in rows)
            return Arrange(int(mover), mine, theirs, int(cube), None if owner == "-" else int(owner))
    return Cube(line)
