"""The lines of `nardy analyse`: a question in JSON, and its answer."""

from codecs import BOM_UTF8
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from engine.analysis import JudgedCube, JudgedPlay
from engine.match.stakes import Owner, Stakes
from engine.match.terms import LONGEST_MATCH, Scoring, Terms
from engine.notation.plays import name_of, write_plays
from engine.rollout import CubeRollout, PlaysRollout, RolloutPlan
from engine.rules.position import InvalidPosition, Position, Variant
from engine.rules.steps import BAR, OFF
from engine.rules.turn import Dice, Turn
from engine.search.judge import Judge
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
    doubled: bool = False


@dataclass(frozen=True)
class Question:
    position: Position
    stakes: Stakes
    dice: Dice | None
    """None asks about the cube."""
    is_doubled: bool = False
    """The question is then whether to take. The position and the stakes are the doubler's all the same."""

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
        if position.is_over:
            raise BadQuestion("the game is over: a side has no checkers left")
        if line.cube.bit_count() != 1:
            raise BadQuestion(f"cube: {line.cube} is no power of two")
        if line.crawford and 1 not in (line.away or ()):
            raise BadQuestion("crawford: in a Crawford game a side is 1 away")
        scoring = line.scoring or (Scoring.MARS if line.dice and not line.away else Scoring.CUBE)
        terms = Terms(line.variant, scoring, koks=line.koks)
        stakes = Stakes(terms, line.away, line.cube, line.owner, line.crawford)
        if not line.doubled:
            return cls(position, stakes, line.dice)
        if line.dice or not stakes.turned.has_cube:
            raise BadQuestion("doubled: the opponent cannot double here")
        return cls(position.turned, stakes.turned, None, is_doubled=True)

    def answer(
        self, searcher: Searcher, chooser: Player | None = None, plan: RolloutPlan | None = None
    ) -> dict[str, Any]:
        """The figures are the searcher's, and so is the choice unless there is a `chooser`.

        With a `plan`, the cube or the first plays also get a rollout.
        """
        if self.dice:
            return {"plays": self._plays(Turn.begin(self.position, self.dice), searcher, chooser, plan)}
        verdict = searcher.weigh(self.position, self.stakes)
        accept = chooser.takes(self.position, self.stakes) if chooser else verdict.accept
        if self.is_doubled:
            answer = _rounded(take=-verdict.take, drop=-verdict.drop, accept=accept)
        else:
            double = chooser.doubles(self.position, self.stakes) if chooser else verdict.double
            answer = _rounded(no_double=verdict.no_double, take=verdict.take, drop=verdict.drop)
            answer |= {"double": self.stakes.may_double and double, "accept": accept}
        return answer | {"rollout": self._cube_rollout(searcher.judge, plan)} if plan else answer

    def _plays(
        self, turn: Turn, searcher: Searcher, chooser: Player | None, plan: RolloutPlan | None
    ) -> list[dict[str, Any]]:
        candidates = searcher.rank(turn, self.stakes)
        if chooser:
            chosen = chooser.play(turn, self.stakes)
            candidates.sort(key=lambda candidate: candidate.index != chosen)
        plays, results = write_plays(turn), turn.results.tolist()
        answers = [
            _rounded(
                play=plays[each.index], **write_sides(*results[each.index]), equity=each.equity, win=each.win
            )
            for each in candidates
        ]
        if plan:
            first = [turn.ending(candidate.index).steps for candidate in candidates[: plan.plays]]
            rollout = PlaysRollout.of(turn, self.stakes, first, plan).finished(searcher.judge)
            for play in rollout.figures:
                place = first.index(play.steps)
                answers[place]["rollout"] = _write_rollout(play, len(rollout.outcomes[place]), plan)
        return answers

    def _cube_rollout(self, judge: Judge, plan: RolloutPlan) -> dict[str, Any]:
        rollout = CubeRollout.of(self.position, self.stakes, plan).finished(judge)
        cube, trials = rollout.figures, rollout.trials
        if not self.is_doubled:
            return _write_rollout(cube, trials, plan) | {"advice": cube.advice}
        figures = {"take": cube.take and -cube.take, "drop": -cube.drop, "take_error": cube.take_error}
        return _rounded(
            **_length(trials, plan), **figures, **asdict(cube.odds.turned), accept=cube.should_take
        )


def _write_rollout(judged: JudgedPlay | JudgedCube, trials: int, plan: RolloutPlan) -> dict[str, Any]:
    figures = {name: figure for name, figure in asdict(judged).items() if name not in ("steps", "odds")}
    return _rounded(**_length(trials, plan), **figures, **asdict(judged.odds))


def _length(trials: int, plan: RolloutPlan) -> dict[str, int]:
    return {"trials": trials} | ({"turns": plan.turns} if plan.turns else {})


def _rounded(**fields: Any) -> dict[str, Any]:
    return {name: round(each, DECIMALS) if isinstance(each, float) else each for name, each in fields.items()}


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
