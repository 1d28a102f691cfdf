"""A turn, made one step at a time, that refuses whatever the rules forbid."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import permutations, product
from typing import NamedTuple, Self

import numpy as np

from engine.rules import plays
from engine.rules.plays import Paths
from engine.rules.position import Position
from engine.rules.steps import BAR, HOME, LEGAL, OFF, Boards, Rule, broken_rule, head_floor, make_step

Dice = tuple[int, int]


class IllegalMove(ValueError):
    def __init__(self, rule: Rule, closed: tuple[int, ...] = (), on_the_way: bool = False) -> None:
        """`closed` are the points to blame, by the mover's numbers: the target, or those `on_the_way`."""
        super().__init__(rule.name.lower().replace("_", " "))
        self.rule, self.closed, self.on_the_way = rule, closed, on_the_way

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), (self.rule, self.closed, self.on_the_way)


class Step(NamedTuple):
    start: int
    die: int

    @property
    def end(self) -> int:
        return max(self.start - self.die, OFF)


Steps = tuple[Step, ...]


@dataclass(frozen=True)
class Turn:
    origin: Position
    dice: Dice
    position: Position
    steps: Steps = ()
    hits: tuple[bool, ...] = ()

    @classmethod
    def begin(cls, position: Position, dice: Dice) -> "Turn":
        return cls(position, dice, position)

    @property
    def dice_left(self) -> tuple[int, ...]:
        """Highest first."""
        left = sorted(self.dice * 2 if self.dice[0] == self.dice[1] else self.dice, reverse=True)
        for step in self.steps:
            left.remove(step.die)
        return tuple(left)

    @cached_property
    def steps_left(self) -> int:
        """How many more steps can, and therefore must, be made."""
        return int(np.count_nonzero(self._endings[1][0, :, 0]))

    @property
    def choices(self) -> int:
        """How many distinct positions the turn can still end in."""
        return len(self.results)

    @property
    def results(self) -> Boards:
        return self._endings[0]

    @property
    def paths(self) -> list[Steps]:
        """For each of the results, steps that lead to it."""
        return [tuple(Step(start, die) for start, die in path if die) for path in self._endings[1].tolist()]

    def ending(self, index: int) -> "Turn":
        """The turn finished so as to reach `results[index]`."""
        turn = self
        for start, die in self._endings[1][index].tolist():
            if die:
                turn = turn._after(Step(start, die))
        return turn

    def step(self, step: Step) -> "Turn":
        return self.through((step,))

    def through(self, steps: Iterable[Step]) -> "Turn":
        """A step that is forbidden by itself is named before a die that would be wasted."""
        return self.allowed([reduce(Turn._tried, steps, self)])[0]

    def ways(self, start: int, end: int) -> list["Turn"]:
        """Each distinct way to take one checker from `start` to `end`, fewest steps first."""
        return self.allowed(self.tries(start, end))

    def tries(self, start: int, end: int) -> list["Turn"]:
        """The ways whose steps are each legal, before the two rules about the dice are applied."""
        tries, refusals = [], []
        for steps in _routes(start, self.dice_left):
            if steps[-1].end == end:
                try:
                    tries.append(reduce(Turn._tried, steps, self))
                except IllegalMove as refusal:
                    refusals.append(refusal)
        if not tries:
            raise self._weightiest(refusals, end) if refusals else IllegalMove(self._why_no_route(start, end))
        return tries

    def allowed(self, tries: Sequence["Turn"]) -> list["Turn"]:
        """The distinct ones that waste no die, of some tries that go on from this turn."""
        rules = [self._dice_rule(turn) for turn in tries]
        if all(rules):
            raise IllegalMove(max(filter(None, rules)))
        distinct: dict[tuple[Position, int], Turn] = {}
        for turn, rule in zip(tries, rules, strict=True):
            if rule is None:
                distinct.setdefault((turn.position, len(turn.steps)), turn)
        return list(distinct.values())

    def most_dice(self, legs: Sequence[tuple[int, int]]) -> int:
        """How many of the dice left these moves could take on an empty board. Nought if they do not fit."""
        spent = [Counter[int]()]
        for start, end in legs:
            routes = [steps for steps in _routes(start, self.dice_left) if steps[-1].end == end]
            sums = (before + Counter(step.die for step in steps) for before in spent for steps in routes)
            spent = [dice for dice in sums if dice <= Counter(self.dice_left)]
        return max((dice.total() for dice in spent), default=0)

    def reach(self, start: int) -> set[int]:
        """Where the dice could take a checker from `start` on an empty board."""
        return {steps[-1].end for steps in _routes(start, self.dice_left)}

    def obstacle(self, start: int) -> Rule | None:
        """Why no die moves a checker from `start`; None if one does."""
        refusal = self.refusal(start)
        return refusal.rule if refusal else None

    def refusal(self, start: int) -> IllegalMove | None:
        """The obstacle, with the points to blame."""
        refusals = []
        for die in set(self.dice_left):
            try:
                self.step(Step(start, die))
                return None
            except IllegalMove as refusal:
                refusals.append(refusal)
        return self._weightiest(refusals) if refusals else IllegalMove(Rule.NO_SUCH_DIE)

    def check_start(self, point: int) -> None:
        """Raises the rule against picking up a checker there, or against the tray while not all are home."""
        if point == OFF:
            raise IllegalMove(Rule.NOT_ALL_HOME)
        if not self.position.mine[point]:
            raise IllegalMove(Rule.BAR_FIRST if self.position.mine[BAR] else Rule.NOT_YOUR_CHECKER)
        if refusal := self.refusal(point):
            raise refusal

    def narrowed_by(self) -> Rule | None:
        """The dice rule, if any, that forbids a step which would be legal by itself."""
        for start, die in product(range(1, BAR + 1), set(self.dice_left)):
            if broken_rule(self._long, self.position.board, start, die, self._floor) == LEGAL:
                try:
                    self.step(Step(start, die))
                except IllegalMove as refusal:
                    return refusal.rule
        return None

    def _weightiest(self, refusals: list[IllegalMove], end: int | None = None) -> IllegalMove:
        """One refusal for all the ways tried. The later a rule stands in the list, the less obvious it is."""
        rule = max(refusal.rule for refusal in refusals)
        closed = sorted({point for refusal in refusals for point in refusal.closed}, reverse=True)
        if closed and end and self.position.is_closed(end):
            return IllegalMove(Rule.POINT_CLOSED, (end,))
        return IllegalMove(rule, tuple(closed), True) if rule is Rule.POINT_CLOSED else IllegalMove(rule)

    def _tried(self, step: Step) -> "Turn":
        if step.die not in self.dice_left:
            raise IllegalMove(Rule.NO_SUCH_DIE)
        if not OFF < step.start <= BAR:
            raise IllegalMove(Rule.NOT_YOUR_CHECKER)
        if (rule := broken_rule(self._long, self.position.board, *step, self._floor)) != LEGAL:
            raise IllegalMove(Rule(rule), (step.end,) if rule == Rule.POINT_CLOSED else ())
        return self._after(step)

    def _dice_rule(self, later: "Turn") -> Rule | None:
        made = later.steps[len(self.steps) :]
        if not made or later.position.won:
            return None
        if len(made) + later.steps_left < self.steps_left:
            return Rule.BOTH_DICE
        is_smaller = self.steps_left == 1 and made[0].die < self._endings[1][0, 0, 1]
        return Rule.LARGER_DIE if is_smaller else None

    def _why_no_route(self, start: int, end: int) -> Rule:
        if not OFF < start <= BAR or not self.position.mine[start]:
            return Rule.NOT_YOUR_CHECKER
        if self.position.mine[BAR] and start != BAR:
            return Rule.BAR_FIRST
        return Rule.NOT_ALL_HOME if end == OFF and self.position.rearmost > HOME else Rule.NO_SUCH_DIE

    def _after(self, step: Step) -> "Turn":
        board = self.position.board.copy()
        make_step(self._long, board, *step)
        position = Position.from_board(self.origin.variant, board)
        hit = position.theirs[BAR] > self.position.theirs[BAR]
        return Turn(self.origin, self.dice, position, (*self.steps, step), (*self.hits, hit))

    @cached_property
    def _endings(self) -> tuple[Boards, Paths]:
        if not (left := self.dice_left):
            return self.position.board[None], np.zeros((1, 4, 2), np.int8)
        return plays.endings(self._long, self.position.board, left[0], left[-1], len(left), self._floor)

    @property
    def _floor(self) -> int:
        return head_floor(self._long, self.origin.board, *self.dice)

    @property
    def _long(self) -> bool:
        return self.origin.variant.is_long


def _routes(start: int, left: tuple[int, ...]) -> Iterator[Steps]:
    for count in range(1, len(left) + 1):
        for dice in sorted(set(permutations(left, count))):
            if start - sum(dice[:-1]) > OFF:
                yield tuple(Step(start - sum(dice[:i]), die) for i, die in enumerate(dice))
