"""The lines of `nardy analyse`: a question in JSON, and its answer."""

from codecs import BOM_UTF8
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from engine.match.stakes import Owner, Stakes
from engine.match.terms import LONGEST_MATCH, Scoring, Terms
from engine.notation.plays import name_of, write_plays
from engine.rules.position import InvalidPosition, Position, Variant
from engine.rules.steps import BAR, OFF
from engine.rules.turn import Dice, Turn
from engine.search.players import Player, Searcher

HIGHEST_CUBE = 2**20
DECIMALS = 5

_POINTS = {name_of(point): point for point in range(BAR, OFF, -1)}
_Die = Annotated[int, Field(ge=1, le=6)]
_Away = Annotated[int, Field(ge=1, le=LONGEST_MATCH)]


class BadQuestion(ValueError):
    """Its text names the cause."""


class _Line(BaseModel):
    model_config = ConfigDict(strict=True)

    variant: Variant
    mine: dict[str, int]
    theirs: dict[str, int]
    dice: tuple[_Die, _Die] | None = None
    away: tuple[_Away, _Away] | None = None
    cube: int = Field(1, ge=1, le=HIGHEST_CUBE)
    owner: Owner = Owner.CENTRE
    crawford: bool = False
    scoring: Scoring | None = None
    koks: bool = False


@dataclass(frozen=True)
class Question:
    position: Position
    stakes: Stakes
    dice: Dice | None
    """None asks about the cube."""

    @classmethod
    def read(cls, text: bytes) -> "Question":
        try:
            line = _Line.model_validate_json(text.removeprefix(BOM_UTF8))
            position = Position.of(line.variant, _read_side(line.mine), _read_side(line.theirs))
        except ValidationError as invalid:
            first = invalid.errors()[0]
            raise BadQuestion(f"{'.'.join(map(str, first['loc'])) or 'line'}: {first['msg']}") from None
        except InvalidPosition as invalid:
            raise BadQuestion(str(invalid)) from None
        if position.won or position.turned.won:
            raise BadQuestion("the game is over: a side has no checkers left")
        if line.cube.bit_count() != 1:
            raise BadQuestion(f"cube: {line.cube} is no power of two")
        if line.crawford and 1 not in (line.away or ()):
            raise BadQuestion("crawford: in a Crawford game a side is 1 away")
        scoring = line.scoring or (Scoring.MARS if line.dice and not line.away else Scoring.CUBE)
        terms = Terms(line.variant, scoring, koks=line.koks)
        return cls(position, Stakes(terms, line.away, line.cube, line.owner, line.crawford), line.dice)

    def answer(self, searcher: Searcher, chooser: Player | None = None) -> dict[str, Any]:
        """The figures are the searcher's, and so is the choice unless there is a `chooser`."""
        if self.dice:
            return {"plays": self._plays(Turn.begin(self.position, self.dice), searcher, chooser)}
        verdict = searcher.weigh(self.position, self.stakes)
        double = chooser.doubles(self.position, self.stakes) if chooser else verdict.double
        return {
            "no_double": round(verdict.no_double, DECIMALS),
            "take": round(verdict.take, DECIMALS),
            "drop": verdict.drop,
            "double": self.stakes.may_double and double,
            "accept": chooser.takes(self.position, self.stakes) if chooser else verdict.accept,
        }

    def _plays(self, turn: Turn, searcher: Searcher, chooser: Player | None) -> list[dict[str, Any]]:
        candidates = searcher.rank(turn, self.stakes)
        if chooser:
            chosen = chooser.play(turn, self.stakes)
            candidates.sort(key=lambda candidate: candidate.index != chosen)
        plays, results = write_plays(turn), turn.results.tolist()
        return [
            {
                "play": plays[candidate.index],
                **write_sides(*results[candidate.index]),
                "equity": round(candidate.equity, DECIMALS),
                "win": round(candidate.win, DECIMALS),
            }
            for candidate in candidates
        ]


def write_sides(mine: Sequence[int], theirs: Sequence[int]) -> dict[str, dict[str, int]]:
    return {
        "mine": {name: mine[point] for name, point in _POINTS.items() if mine[point]},
        "theirs": {name: theirs[point] for name, point in _POINTS.items() if theirs[point]},
    }


def _read_side(counts: Mapping[str, int]) -> dict[int, int]:
    for name in counts:
        if name not in _POINTS:
            raise InvalidPosition(f"there is no point {name[:20]!r}: the points are 1 to 24 and bar")
    return {_POINTS[name]: count for name, count in counts.items()}
