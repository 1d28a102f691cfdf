"""How one viewer sees a board: which side is light, which way round, and by what numbers."""

from dataclasses import dataclass

from bot.table.person import Person
from bot.table.table import Seat, Seats
from bot.words import Words
from engine.match.actions import Action, Cube, Play
from engine.match.match import Match, Phase
from engine.match.terms import Scoring, Terms
from engine.notation.plays import write_play
from engine.rules.position import POINTS, Variant
from engine.rules.steps import BAR, OFF
from engine.rules.turn import Dice, Steps, Turn
from render.scene import Arrow, ArrowKind, Colour, Die, Player, Scene
from render.scene import Cube as DrawnCube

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
        return self.variant.is_long and not self.viewer.counts_down

    @property
    def quarters(self) -> list[list[int]]:
        """As drawn, in the counting side's own numbering."""
        rows = [[self._counted(self.light, point) for point in quarter] for quarter in QUARTERS]
        return [rows[i][::-1] for i in (1, 0, 3, 2)] if self.viewer.home_left else rows

    def number(self, side: int, point: int) -> int:
        """What is printed at a side's point."""
        counted = self._counted(side, point)
        return BAR - counted if self.ascending else counted

    def name(self, side: int, point: int) -> str:
        if point in (BAR, OFF):
            return self.words.plain("bar" if point == BAR else "off")
        return str(self.number(side, point))

    def play(self, side: int, steps: Steps, hits: tuple[bool, ...]) -> str:
        return write_play(steps, hits, lambda point: self.name(side, point))

    def choice(self, match: Match, action: Action | None) -> str:
        """One way to make the match's present decision."""
        if isinstance(action, Play):
            hits = match.turn.through(action.steps).hits
            return self.play(match.mover, action.steps, hits) or self.words.plain("no-move")
        return self.words.plain("cube-choice", choice=action if isinstance(action, Cube) else "none")

    def colour(self, side: int) -> Colour:
        return Colour.LIGHT if side == self.light else Colour.RED

    def disc(self, side: int) -> str:
        return "⚪" if side == self.light else "🔴"

    def arrows(self, side: int, steps: Steps, kind: ArrowKind) -> tuple[Arrow, ...]:
        return tuple(Arrow(self.colour(side), step.start, step.end, kind) for step in steps)

    def scene(self, match: Match, names: tuple[str, str], turn: Turn | None = None) -> Scene:
        """The match as it stands, or as `turn` has changed it so far."""
        turn = turn or (match.turn if match.phase is Phase.PLAY else None)
        position = turn.position if turn else match.position
        light, red = (
            Player(names[side], match.score[side] if match.terms.length else None)
            for side in (self.light, 1 - self.light)
        )
        return Scene(
            position if match.mover == self.light else position.turned,
            light,
            red,
            numbers=tuple(self.number(self.light, point) for point in POINTS),
            turn=self.colour(match.decider) if match.in_game else None,
            dice=_dice(turn) if turn else (),
            cube=self._cube(match),
            title=title_of(match.terms, self.words, match.crawford),
            mirrored=self.viewer.home_left,
        )

    def _cube(self, match: Match) -> DrawnCube | None:
        if match.terms.scoring is not Scoring.CUBE or match.crawford:
            return None
        if match.phase is Phase.ANSWER:
            return DrawnCube(2 * match.cube, None)
        return DrawnCube(match.cube, None if match.cube_owner is None else self.colour(match.cube_owner))

    def _counted(self, side: int, point: int) -> int:
        return point if side == self.counting else self.variant.facing(point)


def _dice(turn: Turn) -> tuple[Die, ...]:
    spent = [Die(step.die, used=True) for step in turn.steps]
    left = [Die(die, used=not turn.steps_left) for die in turn.dice_left]
    return tuple(sorted(spent + left, key=lambda die: -die.value))


def roll_of(dice: Dice) -> str:
    return f"{max(dice)}-{min(dice)}"


def name_of(seat: Seat, side: int, words: Words) -> str:
    if seat.level:
        return words.plain("computer", level=words.plain("level", level=seat.level))
    return seat.name or (words.plain("colour", side=side) if seat.person else words.plain("forgotten"))


def names_of(seats: Seats, words: Words) -> tuple[str, str]:
    return name_of(seats[0], 0, words), name_of(seats[1], 1, words)


def title_of(terms: Terms, words: Words, crawford: bool = False) -> str:
    parts = [
        words.plain("variant", variant=terms.variant),
        words.plain("length", length=terms.length) if terms.length else "",
        words.plain("crawford") if crawford and terms.scoring is Scoring.CUBE else "",
    ]
    return " · ".join(filter(None, parts))


def terms_of(terms: Terms, words: Words, clock: bool = False) -> str:
    parts = [
        words.plain("variant", variant=terms.variant),
        words.plain("length", length=terms.length),
        words.plain("scoring", scoring=terms.scoring, variant=terms.variant),
        words.plain("with-koks") if terms.koks else "",
        words.plain("with-clock") if clock else "",
    ]
    return " · ".join(filter(None, parts))
