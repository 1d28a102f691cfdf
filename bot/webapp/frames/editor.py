"""The board on which a position is set up, and the form for what it is played for. Light is to decide."""

from dataclasses import asdict, replace
from typing import Annotated, Any, Literal

import pydantic

from bot.actions.position import ask_about
from bot.dialogs.command import Actor, Command, Place, Reply
from bot.dialogs.dialog import Choice, Form, Option
from bot.dialogs.fields import field
from bot.dialogs.position import Stated, conditions_fields
from bot.domain.person import Person
from bot.domain.position import with_other_side_on_roll, with_roll
from bot.domain.refusals import Cause, Refusal
from bot.views.viewpoint import Viewpoint
from bot.webapp.frames import board
from bot.webapp.frames.dialogs import form_sheet
from bot.webapp.frames.shapes import EditorJson, GameJson
from bot.words import Words
from engine.match.match import Match, Phase
from engine.match.terms import Scoring, Terms
from engine.rules.position import InvalidPosition, Position, Variant

Row = Annotated[
    list[Annotated[int, pydantic.Field(ge=0, le=15)]], pydantic.Field(min_length=26, max_length=26)
]


class AnalyseBoard(Stated, Command, code="ask-board"):
    checkers: tuple[Row, Row]
    first_die: Literal[0, 1, 2, 3, 4, 5, 6]
    second_die: Literal[1, 2, 3, 4, 5, 6]
    doubled: bool
    jacoby: bool
    crawford_rule: bool

    async def run(self, me: Actor) -> Reply:
        return Reply(Place("analysis", await ask_about(me.tx, me.id, self.match)))

    @property
    def match(self) -> Match:
        mine, theirs = (
            {point: count for point, count in enumerate(side) if point and count} for side in self.checkers
        )
        if not (mine and theirs):
            raise Refusal(Cause.SIDE_IS_EMPTY)
        try:
            position = Position.of(self.variant, mine, theirs)
        except InvalidPosition:  # The editor sets up none.
            raise Refusal(Cause.GONE) from None
        terms = Terms(self.variant, crawford_rule=self.crawford_rule, jacoby_rule=self.jacoby)
        match = self.conditions(0).applied_to(Match(terms, position, phase=Phase.ROLL))
        if self.first_die:
            return with_roll(match, (self.first_die, self.second_die))
        if self.doubled and (reds := with_other_side_on_roll(match)).stakes.has_cube:
            return replace(reds, phase=Phase.ANSWER)
        return match


def editor_frame(viewer: Person, analysis: int, match: Match) -> EditorJson:
    words, position = Words(viewer.language), match.seen_by(match.decider)
    return {
        **board.heading(viewer, "editor", analysis),
        "title": words("app-editor"),
        "prompt": words("app-editor-explained"),
        "players": [{"name": words("app-editor-side", side=side), "score": None} for side in (0, 1)],
        "variant": match.terms.variant,
        "checkers": [position.mine, position.theirs],
        "variants": {variant: _game(viewer, variant, match) for variant in Variant},
    }


def _game(viewer: Person, variant: Variant, match: Match) -> GameJson:
    view, start = Viewpoint(viewer, variant, 0, 0), Position.start(variant)
    return {
        "label": view.words("variant", variant=variant),
        "layouts": [board.layout(view, side) for side in (0, 1)],
        "start": [start.mine, start.theirs],
        "hasBar": not variant.is_long,
        "form": form_sheet(_form(variant, match, view.words), view.words),
    }


def _form(variant: Variant, match: Match, words: Words) -> Form:
    stated, (high, low) = (
        replace(Stated.of(match), variant=variant),
        sorted(match.dice or (0, 0), reverse=True),
    )
    faces = [Option(0, "–", words("app-no-roll")), *(Option(face, str(face)) for face in range(1, 7))]
    doubled = [Option(each, words("app-doubled", by="red" if each else "nobody")) for each in (False, True)]
    jacoby = [
        Option(False, words("app-no-jacoby")),
        Option(True, words("app-jacoby"), words("app-jacoby-explained")),
    ]
    *conditions, cube = conditions_fields(stated, words)
    may_be_doubled = [each.value for each in cube.options if isinstance(each.value, int) and each.value < 0]
    fields = [
        field("first_die", words, faces),
        field("second_die", words, faces[1:], first_die=range(1, 7)),
        *conditions,
        cube,
        field("doubled", words, doubled, first_die=[0], scoring=[Scoring.CUBE], cube=[1, *may_be_doubled]),
        field("jacoby", words, jacoby, scoring=[Scoring.CUBE], length=[0]),
    ]
    values: dict[str, Any] = asdict(stated) | {
        "first_die": high,
        "second_die": low or 1,
        "doubled": match.phase is Phase.ANSWER,
        "jacoby": match.terms.jacoby_rule,
        "crawford_rule": match.terms.crawford_rule,
    }
    submit = Choice(words("key-analyse"), AnalyseBoard(checkers=([], []), **values), "primary")
    return Form(words("app-question"), "", fields, values, lambda *_: None, submit)
