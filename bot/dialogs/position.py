"""An analysis: what can be done with it, and the form for what its position is played for."""

from dataclasses import dataclass
from typing import Annotated

import pydantic

from bot.actions import coach, position
from bot.actions.position import play_on
from bot.dialogs.codes import Count
from bot.dialogs.command import Actor, Command, Length, Place, Reply
from bot.dialogs.dialog import Choice, Dialog, Field, Option
from bot.dialogs.fields import field, terms_fields
from bot.dialogs.review import Explanation
from bot.domain.ladder import MY_LEVEL, ChosenLevel
from bot.domain.person import LENGTHS
from bot.domain.position import Conditions, Work
from bot.domain.refusals import Cause, Refusal
from bot.views.position import AnalysisView
from bot.views.verdicts import plays_to_draw
from bot.words import Words
from engine.match.match import Match
from engine.match.terms import Scoring
from engine.rules.position import Variant
from engine.search.players import CLASSIC

CUBES = (2, 4, 8)
CRAWFORD = 0
"""Among the cube's values, since the Crawford game has no cube."""


class StartWork(Command, code="ask-more"):
    analysis: Count
    work: Work

    async def run(self, me: Actor) -> None:
        await position.start_work(me.tx, me.id, self.analysis, self.work)


class StopWork(Command, code="ask-stop"):
    analysis: Count

    async def run(self, me: Actor) -> None:
        await position.stop_work(me.tx, me.id, self.analysis)


class KeepPosition(Command, code="keep-position"):
    analysis: Count

    async def run(self, me: Actor) -> None:
        await coach.keep_position(
            me.tx, me.id, (await position.own_analysis(me.tx, me.id, self.analysis)).position
        )


class PlayOn(Command, code="play-on"):
    analysis: Count
    level: ChosenLevel

    async def run(self, me: Actor) -> Reply:
        return Reply(Place("table", await play_on(me.tx, me.id, self.analysis, self.level)))


@dataclass(frozen=True)
class Stated:
    """Conditions as the side that decides states them. A field that the form hides does not count."""

    variant: Variant
    scoring: Scoring
    koks: bool
    length: Length
    own_score: Length
    other_score: Length
    cube: Annotated[int, pydantic.Field(ge=-(2**15), le=2**15)]
    """Negative if the other side owns it."""

    @classmethod
    def of(cls, match: Match) -> "Stated":
        given, me = Conditions.of(match), match.decider
        own, other = (given.score[side] if given.length else 0 for side in (me, 1 - me))
        cube = CRAWFORD if given.crawford else -given.cube if given.owner == 1 - me else given.cube
        return cls(match.terms.variant, given.scoring, given.koks, given.length, own, other, cube)

    def conditions(self, me: int) -> Conditions:
        """Refuses those that no match can have."""
        score = (self.other_score, self.own_score) if me else (self.own_score, self.other_score)
        crawford, owner = (
            self.cube == CRAWFORD and self.scoring is Scoring.CUBE and self.length > 0,
            1 - me if self.cube < 0 else me,
        )
        cube = 2 ** (max(abs(self.cube), 1).bit_length() - 1)
        conditions = Conditions(self.scoring, self.koks, self.length, score, crawford, cube, owner)
        if 0 < self.length <= max(score):
            raise Refusal(Cause.SCORE_TOO_HIGH, length=self.length)
        if crawford and not conditions.can_be_crawford:
            raise Refusal(Cause.NOT_CRAWFORD)
        return conditions


def conditions_fields(stated: Stated, words: Words) -> list[Field]:
    lengths = sorted({*LENGTHS, stated.length})
    turned = sorted({*CUBES, abs(stated.cube)} - {CRAWFORD, 1})
    cubes = [
        Option(1, words("key-cube-centred")),
        *(
            Option(sign * cube, f"{disc} ×{cube}")
            for sign, disc in ((1, "⚪"), (-1, "🔴"))
            for cube in turned
        ),
        Option(CRAWFORD, words("crawford")),
    ]
    scores = (
        field(name, words, (Option(points, str(points)) for points in range(length)), length=[length])
        for length in lengths[1:]
        for name in ("own_score", "other_score")
    )
    return [
        *terms_fields(words, lengths),
        *scores,
        field("cube", words, cubes[:-1], scoring=[Scoring.CUBE], length=[0]),
        field("cube", words, cubes, scoring=[Scoring.CUBE], length=lengths[1:]),
    ]


def work_choices(shown: AnalysisView) -> list[Choice]:
    """Long work leaves only the choice that stops it."""
    words, analysis = shown.words, shown.analysis
    if analysis.is_busy:
        return [StopWork(shown.id).choice(words("key-stop"), "danger")]
    return [
        StartWork(shown.id, each).choice(words("key-work", work=each))
        for each in Work
        if analysis.can_start(each)
    ]


def to_keep(shown: AnalysisView) -> Choice:
    return KeepPosition(shown.id).choice(shown.words("key-keep"))


def level_question(shown: AnalysisView) -> Dialog:
    words = shown.words
    levels = [PlayOn(shown.id, level).choice(words("level", level=level)) for level in CLASSIC]
    equal = PlayOn(shown.id, MY_LEVEL).choice(words("my-level"))
    return Dialog([words("which-level")], [levels, [equal]], words("key-play-on"))


def analysed(shown: AnalysisView) -> Explanation:
    made, said = shown.decision, [*shown.verdict(), *shown.cube_figures()]
    plays = plays_to_draw(made) if made else (None, None)
    return Explanation(
        shown.question(), said, shown.candidates, shown.legend(), [work_choices(shown)], plays, shown.side
    )
