"""What a position is played for: the scoring, the score and the cube."""

from dataclasses import dataclass, replace
from typing import Self

from engine.match.actions import Cube
from engine.match.match import Match, Phase, Score
from engine.match.terms import Scoring, Terms, usual_scoring
from engine.rules.position import Position, Variant
from engine.rules.turn import Dice


@dataclass(frozen=True)
class Conditions:
    scoring: Scoring
    koks: bool
    length: int
    score: Score
    crawford: bool
    cube: int
    owner: int | None

    @classmethod
    def of(cls, match: Match) -> Self:
        terms = match.terms
        return cls(
            terms.scoring, terms.koks, terms.length, match.score, match.crawford, match.cube, match.cube_owner
        )

    @property
    def can_be_crawford(self) -> bool:
        return self.scoring is Scoring.CUBE and min(self.score) < max(self.score) == self.length - 1

    def settled(self) -> Self:
        """The nearest that a match can have: a single game has no score, and Crawford centres the cube."""
        first, second = (max(min(points, self.length - 1), 0) for points in self.score)
        cut = replace(self, score=(first, second))
        crawford = self.crawford and cut.can_be_crawford
        if self.scoring is Scoring.CUBE and not crawford and self.cube > 1 and self.owner is not None:
            return replace(cut, crawford=False)
        return replace(cut, crawford=crawford, cube=1, owner=None)

    def applied_to(self, match: Match) -> Match:
        """A double that these no longer allow is taken back."""
        given = self.settled()
        terms = replace(
            match.terms,
            scoring=given.scoring,
            length=given.length,
            koks=given.koks,
            jacoby_rule=match.terms.jacoby_rule and given.scoring is Scoring.CUBE and not given.length,
        )
        match = replace(
            match,
            terms=terms,
            score=given.score,
            crawford=given.crawford,
            cube=given.cube,
            cube_owner=given.owner,
        )
        return with_roll(match, None) if match.phase is Phase.ANSWER and not match.stakes.has_cube else match


def opening_question(variant: Variant) -> Match:
    terms = Terms(variant, usual_scoring(variant))
    return Match(terms, Position.start(variant), phase=Phase.ROLL)


def with_roll(match: Match, dice: Dice | None) -> Match:
    """A roll after a double follows a take."""
    if dice and match.phase is Phase.ANSWER:
        match = match.after(Cube.TAKE)
    return replace(match, dice=dice, phase=Phase.PLAY if dice else Phase.ROLL)


def with_other_side_on_roll(match: Match) -> Match:
    return with_roll(replace(match, position=match.position.turned, mover=1 - match.mover), None)
