"""Asking about any position."""

from dataclasses import replace
from functools import partial
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from bot.actions.coach import practice
from bot.actions.position import asking, playing_on, work
from bot.actions.review import reviews
from bot.domain.position.analysis import Work, move_of
from bot.domain.position.conditions import Conditions, with_other_side_on_roll, with_roll
from bot.domain.refusals import Cause, Refusal
from bot.webapp.frames.editor import CRAWFORD
from bot.webapp.frames.parts import Json
from bot.webapp.handlers.play import Made
from bot.webapp.window import Id, Place, Window
from engine.match.match import Match, Phase
from engine.match.terms import LONGEST_MATCH, Scoring, Terms
from engine.rules.position import InvalidPosition, Position, Variant
from engine.search.players import Level

Counts = Annotated[list[Annotated[int, Field(ge=0, le=15)]], Field(min_length=26, max_length=26)]
Points = Annotated[int, Field(ge=0, le=LONGEST_MATCH)]


class Question(BaseModel, extra="forbid"):
    """The editor's form. A field that it hides at the moment does not count."""

    variant: Variant
    first_die: Literal[0, 1, 2, 3, 4, 5, 6]
    second_die: Literal[1, 2, 3, 4, 5, 6]
    scoring: Scoring
    koks: bool
    length: Points
    own_score: Points
    other_score: Points
    cube: Annotated[int, Field(ge=-(2**15), le=2**15)]
    doubled: bool
    jacoby: bool
    crawford_rule: bool

    @property
    def conditions(self) -> Conditions:
        score, cube = (self.own_score, self.other_score), 2 ** (max(abs(self.cube), 1).bit_length() - 1)
        crawford = self.cube == CRAWFORD and self.scoring is Scoring.CUBE
        return Conditions(self.scoring, self.koks, self.length, score, crawford, cube, int(self.cube < 0))

    def about(self, position: Position) -> Match:
        terms = Terms(self.variant, crawford_rule=self.crawford_rule, jacoby_rule=self.jacoby)
        match = self.conditions.applied_to(Match(terms, position, phase=Phase.ROLL))
        if self.first_die:
            return with_roll(match, (self.first_die, self.second_die))
        if self.doubled and (reds := with_other_side_on_roll(match)).stakes.has_cube:
            return replace(reds, phase=Phase.ANSWER)
        return match


async def analyse(window: Window, /, checkers: tuple[Counts, Counts], values: Question) -> Json | None:
    mine, theirs = (
        {point: count for point, count in enumerate(side) if point and count} for side in checkers
    )
    if not (mine and theirs):
        return {"refusal": window.words("app-side-is-empty")}
    if 0 < values.length <= max(values.conditions.score):
        return {"refusal": window.words("app-score-too-high", length=values.length)}
    if values.conditions.crawford and not values.conditions.can_be_crawford:
        return {"refusal": window.words("app-not-crawford")}
    try:
        match = values.about(Position.of(values.variant, mine, theirs))
    except InvalidPosition:  # The editor sets up none.
        raise Refusal(Cause.GONE) from None
    async with window.acting() as tx:
        window.go(Place("analysis", await asking.ask_about(tx, window.person.id, match)))
    return None


async def analyse_move(window: Window, /, game: Id, decision: Id) -> None:
    games = await window.core.database.archive().games.with_reviews(game, whole_match=False)
    match, played = await window.compute(partial(move_of, games, decision))
    async with window.acting() as tx:
        await reviews.own_game(tx, window.person.id, game)
        window.go(Place("analysis", await asking.ask_about(tx, window.person.id, match, played)))


async def judge_play(window: Window, /, analysis: Id, move: Made) -> None:
    async with window.acting() as tx:
        await asking.ask_about_play(tx, window.person.id, analysis, [(step.start, step.end) for step in move])


async def start_work(window: Window, /, analysis: Id, kind: Work) -> None:
    async with window.acting() as tx:
        await work.start_work(tx, window.person.id, analysis, kind)


async def stop_work(window: Window, /, analysis: Id) -> None:
    async with window.acting() as tx:
        await work.stop_work(tx, window.person.id, analysis)


async def keep_position(window: Window, /, analysis: Id) -> None:
    async with window.acting() as tx:
        asked = await work.own_analysis(tx, window.person.id, analysis)
        await practice.keep_position(tx, window.person.id, asked.position)


async def play_on(window: Window, /, analysis: Id, level: Level) -> None:
    async with window.acting() as tx:
        window.go(Place("table", await playing_on.play_on(tx, window.person.id, analysis, level)))
