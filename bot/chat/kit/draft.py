"""A play in the making: what each tap on the keypad does to it."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass

from bot.domain.refusals import Cause, Refusal
from engine.notation.plays import Leg, readings
from engine.rules.steps import BAR, HOME, OFF, Rule
from engine.rules.turn import IllegalMove, Step, Steps, Turn


@dataclass(frozen=True)
class Draft:
    taps: tuple[Steps, ...] = ()
    """The steps that each tap made, so that Undo takes back a tap with all that it forced."""
    chosen: int | None = None
    drawing: int = 0
    """Counts the changes in this turn. A button carries it, so that each drawing has buttons of its own."""
    broken: Rule | None = None
    """The rule that refused the last tap."""

    @classmethod
    def read(cls, saved: str | None) -> "Draft":
        if saved is None:
            return cls()
        fields = json.loads(saved)
        taps = tuple(tuple(Step(*step) for step in steps) for steps in fields["taps"])
        broken = Rule(fields["broken"]) if fields.get("broken") else None
        return cls(taps, fields["chosen"], fields["drawing"], broken)

    def write(self) -> str:
        return json.dumps(asdict(self))

    def on(self, begun: Turn) -> Turn:
        return begun.through(step for steps in self.taps for step in steps)

    def tapped(self, begun: Turn, point: int, shortcut: bool = False, fills_in: bool = True) -> "Draft":
        """A tap never takes a step back. With `shortcut`, a checker that has one target goes at once."""
        turn = self.on(begun)
        if point == self.chosen:
            return self._choosing(None)
        if self.chosen is not None:
            if moved := targets(turn, self.chosen).get(point):
                return self.moved(turn, moved, fills_in)
            if point == OFF or not turn.position.mine[point] or point in turn.reach(self.chosen):
                turn.ways(self.chosen, point)
                raise Refusal(Cause.WAYS_DIFFER)
        if point == OFF:
            return self.moved(turn, _most_off(turn), fills_in)
        turn.check_start(point)
        moved, *others = targets(turn, point).values()
        return self.moved(turn, moved, fills_in) if shortcut and not others else self._choosing(point)

    def typed(self, begun: Turn, legs: Sequence[Leg]) -> tuple["Draft", list[Turn]]:
        """The readings of the legs, with the draft that they go on from.

        They follow the steps made so far if they can. Otherwise a whole play takes the place of those.
        """
        turn = self.on(begun)
        try:
            return self, readings(turn, legs)
        except IllegalMove as illegal:
            if not self.taps or begun.most_dice(legs) < begun.steps_left:
                raise
            as_sequel = illegal
        try:
            if not (found := readings(begun, legs))[-1].steps_left:
                return self.cleared(), found
        except IllegalMove as as_whole:
            if not turn.most_dice(legs) and as_whole.rule is not Rule.NOT_YOUR_CHECKER:
                raise
        raise as_sequel

    def moved(self, turn: Turn, to: Turn, fills_in: bool = True) -> "Draft":
        """Go on from `turn` to `to`, and fill in the rest if it is forced."""
        if fills_in and to.choices == 1:
            to = to.ending(0)
        return Draft((*self.taps, to.steps[len(turn.steps) :]), None, self.drawing + 1)

    def undone(self) -> "Draft":
        return Draft(self.taps if self.chosen else self.taps[:-1], None, self.drawing + 1)

    def cleared(self) -> "Draft":
        return Draft(drawing=self.drawing + 1)

    def _choosing(self, point: int | None) -> "Draft":
        return Draft(self.taps, point, self.drawing + 1)


def movable(turn: Turn) -> frozenset[int]:
    return frozenset(point for point in range(1, BAR + 1) if _can_start(turn, point))


def targets(turn: Turn, start: int) -> dict[int, Turn]:
    """The points that one tap can send a checker to, each with the turn after that."""
    found = {}
    for end in turn.reach(start):
        with suppress(IllegalMove):
            if way := only_way(turn.ways(start, end)):
                found[end] = way
    return found


def only_way(ways: list[Turn]) -> Turn | None:
    """The way with the fewest steps, unless another as short leads to a different position."""
    return None if len(ways) > 1 and len(ways[1].steps) == len(ways[0].steps) else ways[0]


def offers_off(turn: Turn) -> bool:
    """Whether Off is worth pointing out."""
    return turn.position.rearmost <= HOME and _can_start(turn, OFF)


def _can_start(turn: Turn, point: int) -> bool:
    position = turn.position
    if point == OFF:
        return not position.in_contact and bool(turn.results[:, 0, OFF].max() > position.mine[OFF])
    return bool(position.mine[point]) and turn.refusal(point) is None


def _most_off(turn: Turn) -> Turn:
    """The fewest steps that bear off as many checkers as the roll can."""
    most = turn.results[:, 0, OFF].max()
    if most == turn.position.mine[OFF]:
        raise _why_none_off(turn)
    if turn.position.in_contact:
        raise Refusal(Cause.CHOOSE_CHECKER)
    level = [turn]
    while not (done := [turn for turn in level if turn.position.mine[OFF] == most]):
        following: dict[object, Turn] = {}
        for before in level:
            for start in sorted(movable(before), reverse=True):
                for die in before.dice_left:
                    with suppress(IllegalMove):
                        after = before.step(Step(start, die))
                        following.setdefault((after.position, after.dice_left), after)
        level = list(following.values())
    return done[0]


def _why_none_off(turn: Turn) -> IllegalMove:
    """The rule that stops the checker nearest to the edge, among those that the dice would take off."""
    if turn.position.rearmost > HOME:
        return IllegalMove(Rule.NOT_ALL_HOME)
    for start in range(1, HOME + 1):
        if turn.position.mine[start] and OFF in turn.reach(start):
            try:
                turn.ways(start, OFF)
            except IllegalMove as illegal:
                return illegal
    return IllegalMove(Rule.NO_SUCH_DIE)
