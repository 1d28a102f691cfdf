"""Setting up a tournament, in three short steps."""

from dataclasses import asdict, replace
from typing import Annotated, Any

from pydantic import Field as Bounds

from bot.actions.clubs import organising
from bot.dialogs.clubs.managing import controls, name_prompt
from bot.dialogs.clubs.rights import AboutClub, AboutTournament, as_admin
from bot.dialogs.command import Actor, Place, Reply
from bot.dialogs.dialog import Dialog, Field, Form, Option, Rows
from bot.dialogs.fields import (
    bank_and_delay_fields,
    clock_fields,
    clock_option,
    field,
    terms_fields,
    variant_field,
)
from bot.domain.clubs.formats import FORMATS, VARIATIONS, Format, Swiss
from bot.domain.clubs.tournament import ROUND_TIMES, STEPS, Plan, Stage, Tournament
from bot.domain.play.table import Venue
from bot.domain.play.timer import FEDERATION_CLOCKS, TimeControl
from bot.domain.refusals import Cause, Refusal
from bot.views.clubs.names import period, plan_heading
from bot.words import Words
from bot.words.text import paragraphs

USUAL_ROUNDS = 5


class NewTournament(AboutClub, code="new-tournament"):
    async def run(self, me: Actor) -> Reply:
        admin, last = as_admin(me), await me.tx.store.tournaments.last_started(self.club)
        plan = Plan(setup=replace(me.person.setup, clock=TimeControl.NONE))
        return await _shown(me, await organising.draft(admin, last.venue if last else Venue(self.club), plan))


class Replan(AboutTournament, code="plan"):
    """It carries one choice only, so that quick taps on a menu that lags behind all count."""

    option: str
    value: str

    async def run(self, me: Actor) -> Reply:
        admin, drafted = await self.organised(me, Stage.DRAFT)
        return await _shown(
            me, await organising.replan(admin, drafted, self._applied(drafted.plan, me.words), drafted.step)
        )

    def _applied(self, plan: Plan, words: Words) -> Plan:
        fields = (each for step in _steps(plan, words) for each in step if each.name == self.option)
        values: dict[str, Any] = {
            str(option.value): option.value for each in fields for option in each.options
        }
        if self.option == "format" and self.value in VARIATIONS:
            return replace(plan, format=VARIATIONS[self.value])
        if (value := values.get(self.value)) is None:
            raise Refusal(Cause.GONE)
        if self.option == "at_boards":
            return plan.for_real_boards() if value else replace(plan, at_boards=False)
        if self.option == "time":
            return replace(plan, round_time=value)
        return replace(plan, setup=replace(plan.setup, **{self.option: value}))


class TurnStep(AboutTournament, code="plan-step"):
    step: Annotated[int, Bounds(ge=1, le=STEPS)]

    async def run(self, me: Actor) -> Reply:
        admin, drafted = await self.organised(me, Stage.DRAFT)
        return await _shown(me, await organising.replan(admin, drafted, drafted.plan, self.step))


class RepeatPlan(AboutTournament, code="as-last-time"):
    async def run(self, me: Actor) -> Reply:
        return await _shown(me, await organising.repeat_last(*await self.organised(me, Stage.DRAFT)))


class NameDraft(AboutTournament, code="name-draft"):
    text: str | None = None

    async def run(self, me: Actor) -> Reply:
        admin, drafted = await self.organised(me, Stage.DRAFT)
        if self.text is None:
            return Reply(name_prompt(self, drafted, me.words))
        return await _shown(me, await organising.rename(admin, drafted, self.text))


class OpenSignUp(AboutTournament, code="sign-up"):
    async def run(self, me: Actor) -> Reply:
        opened, note = (
            await organising.open_sign_up(*await self.organised(me, Stage.DRAFT)),
            me.words("sign-up-opened"),
        )
        shows: Place | Dialog = (
            Place("tournament", opened.id) if me.is_in_app else controls(opened, me.words, note)
        )
        return Reply(shows, note, closes=True)


def plan_form(drafted: Tournament, can_repeat: bool, words: Words) -> Form:
    """Every step can be the last, since the defaults will do."""
    plan, step, number = drafted.plan, drafted.step, drafted.id
    title, is_last = words("plan-step", step=step), step == STEPS
    onward: Rows = [
        [RepeatPlan(number).choice(words("key-as-last-time")) if can_repeat and step == 1 else None],
        [
            TurnStep(number, step - 1).choice(words("key-manage-back")) if step > 1 else None,
            NameDraft(number).choice(words("key-give-name"))
            if is_last
            else TurnStep(number, step + 1).choice(words("key-next-step"), "primary"),
        ],
        [OpenSignUp(number).choice(words("key-open-sign-up"), "success" if is_last else None)],
    ]
    return Form(
        title,
        paragraphs(plan_heading(drafted, words), words("heading", text=title)),
        _steps(plan, words)[step - 1],
        asdict(plan.setup)
        | {"format": str(plan.format), "time": plan.round_time, "at_boards": plan.at_boards},
        lambda name, value: Replan(number, name, str(value)),
        onward=onward,
        summary=plan_heading(drafted, words) if is_last else "",
    )


async def _shown(me: Actor, drafted: Tournament) -> Reply:
    can_repeat = await me.tx.store.tournaments.last_started(drafted.venue.club) is not None
    return Reply(plan_form(drafted, can_repeat, me.words), closes=True)


def _steps(plan: Plan, words: Words) -> list[list[Field]]:
    places = [
        Option(each, words("key-place", at_boards=int(each)), words("place-explained", at_boards=int(each)))
        for each in (False, True)
    ]
    clocks = dict.fromkeys([TimeControl.NONE, *FEDERATION_CLOCKS.values(), plan.setup.clock])
    times = [Option(each, f"⏳ {period(each, words)}") for each in ROUND_TIMES]
    return [
        [Field("at_boards", words("field-place"), places), *_format_fields(plan.format, words)],
        [variant_field(words), *terms_fields(words)],
        [
            field("clock", words, (clock_option(each, words) for each in clocks)),
            *bank_and_delay_fields(plan.setup.clock, words),
        ]
        if plan.at_boards
        else [*clock_fields(plan.setup.clock, words), Field("time", words("field-round-time"), times)],
    ]


def _format_fields(now: Format, words: Words) -> list[Field]:
    """A Swiss unfolds into its lives, and the last of those into numbers of rounds."""
    kinds = [
        Option(
            str(now if name == now.name else each),
            words("format", format=name),
            words("format-explained", format=name),
        )
        for name, each in FORMATS.items()
    ]
    fields = [Field("format", words("field-format"), kinds)]
    if isinstance(now, Swiss):
        lives = [Option(str(Swiss(each)), words("key-lives", lives=each)) for each in Swiss.LIVES]
        fixed = Option(str(Swiss(0, now.fixed or USUAL_ROUNDS)), words("key-fixed-rounds"))
        fields.append(Field("format", words("field-swiss"), [*lives, fixed]))
        if now.fixed:
            rounds = [Option(str(Swiss(0, each)), str(each)) for each in Swiss.ROUNDS]
            fields.append(Field("format", words("field-rounds"), rounds))
    return fields
