"""The facts that make a principle apply to a play. Their names are stored with reviews."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from engine.review.principles import Principle


class FactKind(StrEnum):
    """Each says what is counted after the two plays, and then what `mine` and `theirs` hold."""

    principle: Principle

    def __new__(cls, name: str, principle: Principle) -> Self:
        kind = str.__new__(cls, name)
        kind._value_, kind.principle = name, principle
        return kind

    HIT = "hit", Principle.HIT
    """The pips that hits take from the opponent."""
    SHUT_OUT = "shut-out", Principle.ATTACK
    """Opposing checkers on the bar. My home points, and their rolls that enter nothing."""
    ANCHOR_DENIED = "anchor-denied", Principle.ATTACK
    """The opponent's rolls that make the point."""
    TEMPO = "tempo", Principle.ATTACK
    """The opponent's rolls that add a point, as BUILDERS counts them."""
    RISKY_HIT = "risky-hit", Principle.NEEDLESS_HIT
    """Shots: the opponent's rolls that hit."""
    SHOTS = "shots", Principle.SAFETY
    BLOTS = "blots", Principle.SAFETY
    """Blots that the opponent has yet to pass. Their home points."""
    NEXT_BLOTS = "next-blots", Principle.SAFETY
    """My next rolls that must leave a blot, as the checkers stand."""
    WORSE_BOARD = "worse-board", Principle.BOLD_OR_SAFE
    """Shots. Each side's home points."""
    BETTER_BOARD = "better-board", Principle.BOLD_OR_SAFE
    REAR_POINT = "rear-point", Principle.CLEAR_FROM_REAR
    """As NEXT_BLOTS, where only the best play clears the hindmost point."""
    POINT_MADE = "point-made", Principle.MAKE_POINTS
    """The worth of my points in the opponent's way. Their checkers behind this one."""
    POINT_KEPT = "point-kept", Principle.MAKE_POINTS
    HOME_BOARD = "home-board", Principle.MAKE_POINTS
    """My home points, while I wait for a shot."""
    PRIME = "prime", Principle.PRIME
    """Points in a row. Their checkers behind the row."""
    BUILDERS = "builders", Principle.BUILDERS
    """My next rolls that would add a point from 3 to 8, as the checkers stand."""
    BURIED = "buried", Principle.NO_BURYING
    """Checkers on the points 1 and 2."""
    ANCHOR_MADE = "anchor-made", Principle.ANCHOR
    """How advanced my best anchor is. Their checkers within reach of their home."""
    ANCHOR_KEPT = "anchor-kept", Principle.ANCHOR
    STEP_UP = "step-up", Principle.BACK_CHECKERS
    """My checkers on the point or behind it. The numbers that are closed from there."""
    RUN = "run", Principle.RACE_WHEN_AHEAD
    """My checkers in the opponent's home or just before it. Each side's pips."""
    BREAK_CONTACT = "break-contact", Principle.RACE_WHEN_AHEAD
    """Whether contact remains. Each side's pips."""
    STAY = "stay", Principle.KEEP_CONTACT
    """Opposing checkers that have yet to pass my last one. Each side's pips."""

    HEAD = "head", Principle.LEAVE_HEAD
    """Checkers left on the head."""
    EXIT_TAKEN = "exit-taken", Principle.TAKE_POINTS
    """The points that I hold of the six before their head. Their checkers on it."""
    EXIT_IN_REACH = "exit-in-reach", Principle.TAKE_POINTS
    """My next rolls that would add one of those, as the checkers stand. Their checkers on the head."""
    EXIT_GUARDED = "exit-guarded", Principle.GUARD_HEAD
    """The same of my own head, and my checkers on it."""
    GAP = "gap", Principle.WAY_THROUGH
    """The longest row that one more point would give the opponent in my way. My checkers behind this one."""
    LANDING = "landing", Principle.WAY_THROUGH
    """The points that I hold from 7 to 17. My checkers behind this one."""
    BLOCK = "block", Principle.BLOCK
    """As PRIME."""
    BLOCKED_ROLLS = "blocked-rolls", Principle.BLOCK
    """The opponent's rolls that cannot be played in full."""
    OBSTACLE = "obstacle", Principle.BLOCK
    """The single steps that are closed to the opponent's checkers. Those within a die of this point."""
    THEIR_STEPS = "their-steps", Principle.BLOCK
    """The steps of one die that the opponent's checkers could still make. That die is `theirs`."""
    SPARE_PIPS = "spare-pips", Principle.SPARE_MOVES
    """Pips that could be played without opening a point. My longest row."""
    WASTED_ROLLS = "wasted-rolls", Principle.PLAYABLE_DICE
    """My next rolls that could not be played in full, as the checkers stand."""
    SIXES = "sixes", Principle.PLAYABLE_DICE
    """Sixes that the checkers could still move, as the opponent's stand."""
    FIVES = "fives", Principle.PLAYABLE_DICE
    STRAGGLER = "straggler", Principle.STRAGGLERS
    """Checkers on the point. The numbers that are closed to them."""

    PIPS_TO_HOME = "pips-to-home", Principle.BRING_HOME
    """Pips still needed to bring all home."""
    CHECKERS_HOME = "checkers-home", Principle.BRING_HOME
    """Checkers that are not yet home."""
    CHECKERS_OFF = "checkers-off", Principle.BEAR_OFF
    """Checkers left to bear off."""
    MARS_PIPS = "mars-pips", Principle.SAVE_MARS
    """As PIPS_TO_HOME. The checkers that the opponent has left."""
    MARS_HOME = "mars-home", Principle.SAVE_MARS
    """As CHECKERS_HOME, likewise."""
    MARS_OFF = "mars-off", Principle.SAVE_MARS
    """Checkers borne off, likewise."""


@dataclass(frozen=True, slots=True)
class Fact:
    kind: FactKind
    worse: int
    best: int
    """The count after each of the two plays. Rolls are counted of 36."""
    point: int = 0
    """In the mover's numbering."""
    mine: int = 0
    theirs: int = 0
