"""How one viewer sees a board: which side is light, which way round, and by what numbers."""

from dataclasses import dataclass

from bot.domain.person import Person
from bot.words import Words
from bot.words.text import Text, code
from bot.words.typed import PLAY_WORDS
from engine.match.actions import Action, Cube, Play
from engine.match.match import Match
from engine.notation.plays import Leg, read_legs, write_play
from engine.rules.position import POINTS, Variant
from engine.rules.steps import BAR, OFF
from engine.rules.turn import Dice, Steps

QUARTERS = range(13, 19), range(19, 25), range(12, 6, -1), range(6, 0, -1)
"""Light's points from left to right: top left, top right, bottom left, bottom right."""


@dataclass(frozen=True)
class Viewpoint:
    viewer: Person
    variant: Variant
    light: int
    counting: int
    """The side along whose route the points are numbered."""

    @property
    def words(self) -> Words:
        return Words(self.viewer.language)

    @property
    def ascending(self) -> bool:
        return self.variant.is_long and not self.viewer.settings.counts_down

    def quarters(self, side: int) -> list[list[int]]:
        """As drawn, in a side's own numbering."""
        rows = [[self._as_seen(self.light, point, side) for point in quarter] for quarter in QUARTERS]
        return [rows[i][::-1] for i in (1, 0, 3, 2)] if self.viewer.settings.home_left else rows

    def number(self, side: int, point: int) -> int:
        """What is printed at a side's point."""
        counted = self._as_seen(side, point, self.counting)
        return BAR - counted if self.ascending else counted

    def name(self, side: int, point: int) -> str:
        if point in (BAR, OFF):
            return self.words("bar" if point == BAR else "off")
        return str(self.number(side, point))

    def play(self, side: int, steps: Steps, hits: tuple[bool, ...]) -> Text:
        return code(write_play(steps, hits, lambda point: self.name(side, point)))

    def read(self, side: int, typed: str, dice: Dice | None = None) -> list[Leg]:
        """A side's play, typed by the printed numbers. Raises OtherRoll if its roll is not `dice`."""
        return [
            (self._as_seen(self.counting, start, side), self._as_seen(self.counting, end, side))
            for start, end in read_legs(typed, self.ascending, dice, PLAY_WORDS)
        ]

    def choice(self, match: Match, action: Action | None) -> str:
        """One way to make the match's present decision."""
        if isinstance(action, Play):
            hits = match.turn.through(action.steps).hits
            return self.play(match.mover, action.steps, hits) or self.words("no-move")
        return self.words("cube-choice", choice=action if isinstance(action, Cube) else "none")

    def disc(self, side: int) -> str:
        return "⚪" if side == self.light else "🔴"

    def _as_seen(self, side: int, point: int, by: int) -> int:
        return point if side == by or point not in POINTS else self.variant.facing(point)


def long_points(reader: Person) -> dict[str, int]:
    """For texts about long nardy: `p1` is the reader's number for the head, and `p24` for the end."""
    view = Viewpoint(reader, Variant.LONG, 0, 0)
    return {f"p{place}": view.number(0, point) for place, point in enumerate(reversed(POINTS), 1)}
