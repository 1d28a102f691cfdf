"""The keys under an analysis, and what they do."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Annotated, Any

from pydantic import Field

from bot.actions import position
from bot.chat.kit import on
from bot.chat.kit.buttons import Button, Panel, ShowAnalysis
from bot.chat.kit.dialogs import field_rows
from bot.chat.kit.pages import Page
from bot.chat.kit.posting import post
from bot.chat.kit.request import Request
from bot.chat.kit.screen import Key, Keyboard, keyboard
from bot.chat.play.showing import analysis_destination
from bot.dialogs.codes import Count
from bot.dialogs.command import Command, Length, Place, Reply, Side
from bot.dialogs.dialog import Choice, Form, in_rows
from bot.dialogs.position import PlayOn, Stated, conditions_fields, to_keep, work_choices
from bot.dialogs.review import to_copy_id
from bot.domain.position import Conditions, opening_question, with_other_side_on_roll, with_roll
from bot.domain.refusals import Cause, Refusal
from bot.views.names import roll_of
from bot.views.position import AnalysisView
from engine.match.terms import Scoring
from engine.rules.position import Variant

DIE = range(1, 7)
Pips = Annotated[int, Field(ge=1, le=6)]


class AnalyseStart(Button, code="ask-start"):
    variant: Variant


class NameRoll(Button, code="ask-roll"):
    """Without dice, the question is about the cube."""

    analysis: Count
    high: Pips | None = None
    low: Pips | None = None


class PassTurn(Button, code="ask-side"):
    analysis: Count
    mover: Side
    """As it was, so that a second tap does not undo the first."""


class NameConditions(Button, Page, code="ask-score"):
    """Until they are `chosen`, it only shows them."""

    analysis: Count
    chosen: bool
    scoring: Scoring
    koks: bool
    length: Length
    first_score: Length
    second_score: Length
    crawford: bool
    doublings: Annotated[int, Field(ge=0, le=99)]
    owner: Side | None = None

    @classmethod
    def of(cls, analysis: int, conditions: Conditions, chosen: bool = False) -> "NameConditions":
        given = conditions.settled()
        terms, cube = (given.scoring, given.koks, given.length), (given.cube.bit_length() - 1, given.owner)
        return cls(analysis, chosen, *terms, *given.score, given.crawford, *cube)

    @property
    def conditions(self) -> Conditions:
        score, cube = (self.first_score, self.second_score), 2**self.doublings
        return Conditions(self.scoring, self.koks, self.length, score, self.crawford, cube, self.owner)


def main_keys(shown: AnalysisView) -> Keyboard:
    words, analysis, match = shown.words, shown.analysis, shown.match
    if analysis.is_busy:
        return keyboard(work_choices(shown))
    return keyboard(
        [
            ShowAnalysis(shown.id, Panel.ROLLS).key(
                words("key-name-roll"), None if match.dice else "primary"
            ),
            NameConditions.of(shown.id, Conditions.of(match)).key(words("key-conditions")),
            ShowAnalysis(shown.id, Panel.KEYPAD).key(words("key-my-play"), "primary")
            if match.dice and match.turn.steps_left
            else None,
        ],
        *in_rows(work_choices(shown), 2),  # A third of a phone's width cuts the longer look's name.
        [to_keep(shown), to_copy_id(match, words)],
        [ShowAnalysis(shown.id, Panel.LEVELS).key(words("key-play-on"))],
    )


def roll_keys(shown: AnalysisView) -> Keyboard:
    words = shown.words
    rolls = [
        NameRoll(shown.id, high, low).key(roll_of((high, low)))
        for high in reversed(DIE)
        for low in reversed(DIE[:high])
    ]
    other_side = PassTurn(shown.id, shown.match.mover).key(words("key-other-side"))
    return keyboard(
        *in_rows(rolls, 7), [NameRoll(shown.id).key(words("key-no-roll")), other_side], [back(shown)]
    )


def condition_keys(shown: AnalysisView) -> Keyboard:
    """Each key carries all the conditions, with one changed. None cuts a score or undoes a double."""
    words, match, stated = shown.words, shown.match, Stated.of(shown.match)

    def pick(name: str, value: Any) -> NameConditions | None:
        with suppress(Refusal):
            changed = replace(stated, **{name: value}).conditions(shown.side)
            if changed.applied_to(match).phase is match.phase:
                return NameConditions.of(shown.id, changed)
        return None

    def stepper(name: str, disc: str) -> Iterator[Choice]:
        now = getattr(stated, name)
        for label, points in (("−", max(now - 1, 0)), (f"{disc} {now}", now), ("+", now + 1)):
            yield Choice(label, pick(name, points) or pick(name, now))

    form = Form("", "", conditions_fields(stated, words), asdict(stated), pick)
    asked = [field for field in form.fields if field.applies_to(form.values) and "_score" not in field.name]
    scores = [*stepper("own_score", "⚪"), *stepper("other_score", "🔴")] if stated.length else []
    done = NameConditions.of(shown.id, Conditions.of(match), chosen=True)
    rows = (row for field in asked for row in field_rows(form, field))
    return keyboard(*rows, scores, [back(shown), done.key(words("key-analyse"), "success")])


def back(shown: AnalysisView) -> Key:
    return ShowAnalysis(shown.id).key(shown.words("key-cancel"))


@on.press
async def show(request: Request, page: ShowAnalysis) -> None:
    await position.own_analysis(request.tx, request.id, page.analysis)
    await post(request.tx, analysis_destination(request.id, page.analysis), page)


@on.press
async def name_roll(request: Request, button: NameRoll) -> None:
    tx, me = request.tx, request.id
    analysis = await position.own_analysis(tx, me, button.analysis)
    dice = (button.high, button.low) if button.high and button.low else None
    await position.amend(tx, me, analysis.id, with_roll(analysis.match, dice))


@on.press
async def pass_turn(request: Request, button: PassTurn) -> None:
    tx, me = request.tx, request.id
    analysis = await position.own_analysis(tx, me, button.analysis)
    if analysis.match.mover != button.mover:
        raise Refusal(Cause.STALE)
    await position.amend(tx, me, analysis.id, with_other_side_on_roll(analysis.match))


@on.press
async def name_conditions(request: Request, button: NameConditions) -> None:
    tx, me = request.tx, request.id
    analysis = await position.own_analysis(tx, me, button.analysis)
    if button.chosen:
        await position.amend(tx, me, analysis.id, button.conditions.applied_to(analysis.match))
    else:
        await post(tx, analysis_destination(me, analysis.id), button)


@on.press
async def analyse_start(request: Request, button: AnalyseStart) -> Command:
    return Place(
        "analysis", await position.ask_about(request.tx, request.id, opening_question(button.variant))
    )


@on.press
async def play_on(request: Request, command: PlayOn) -> Reply:
    """The analysis gets its usual keys back."""
    await show(request, ShowAnalysis(command.analysis))
    return await command.run(request)
