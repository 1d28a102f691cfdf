"""A play in the making: what each tap on the keyboard does to it."""

from contextlib import suppress
from dataclasses import dataclass, replace

from engine.rules.steps import BAR, HOME, OFF, Rule
from engine.rules.turn import IllegalMove, Step, Steps, Turn


class NoCheckerChosen(Exception):
    """Off was tapped where the player must say which checker."""


class WaysDiffer(Exception):
    """A checker can reach the point in two ways, which hit differently."""


@dataclass(frozen=True)
class Draft:
    taps: tuple[Steps, ...] = ()
    """The steps that each tap made, so that Undo takes back a tap with all that it forced."""
    chosen: int | None = None
    drawing: int = 0
    """Counts the changes in this turn. A button carries the count that it was drawn at."""
    echo: int | None = None
    """Where the last tap sent a checker unasked: a quick player is about to tap there."""

    def on(self, begun: Turn) -> Turn:
        return begun.through(step for steps in self.taps for step in steps)

    def tapped(self, begun: Turn, point: int, drawing: int) -> "Draft":
        turn = self.on(begun)
        if point == self.echo and drawing < self.drawing:
            return replace(self, echo=None)
        if point == self.chosen:
            return self._choosing(None)
        if self.chosen is not None:
            if moved := targets(turn, self.chosen).get(point):
                return self.moved(turn, moved)
            if point == OFF or not turn.position.mine[point]:
                turn.ways(self.chosen, point)
                raise WaysDiffer
        if point == OFF:
            return self.moved(turn, _most_off(turn))
        if not turn.position.mine[point]:
            raise IllegalMove(Rule.BAR_FIRST if turn.position.mine[BAR] else Rule.NOT_YOUR_CHECKER)
        if rule := turn.obstacle(point):
            raise IllegalMove(rule)
        (end, moved), *others = targets(turn, point).items()
        return self._choosing(point) if others else replace(self.moved(turn, moved), echo=end)

    def moved(self, turn: Turn, to: Turn) -> "Draft":
        """Go on from `turn` to `to`, and fill in the rest if it is forced."""
        if to.choices == 1:
            to = to.ending(0)
        return Draft((*self.taps, to.steps[len(turn.steps) :]), None, self.drawing + 1)

    def undone(self) -> "Draft":
        return Draft(self.taps if self.chosen else self.taps[:-1], None, self.drawing + 1)

    def cleared(self) -> "Draft":
        return Draft(drawing=self.drawing + 1)

    def _choosing(self, point: int | None) -> "Draft":
        return Draft(self.taps, point, self.drawing + 1)


def movable(turn: Turn) -> frozenset[int]:
    mine = turn.position.mine
    return frozenset(point for point in range(1, BAR + 1) if mine[point] and turn.obstacle(point) is None)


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


def _most_off(turn: Turn) -> Turn:
    """The fewest steps that bear off as many checkers as the roll can."""
    most = turn.results[:, 0, OFF].max()
    if most == turn.position.mine[OFF] and turn.position.rearmost > HOME:
        raise IllegalMove(Rule.NOT_ALL_HOME)
    if most == turn.position.mine[OFF]:
        raise IllegalMove(turn.obstacle(turn.position.rearmost) or Rule.NO_SUCH_DIE)
    if turn.position.in_contact:
        raise NoCheckerChosen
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
