"""A tournament before its start: the admin's menu, and the sign-up."""

from collections.abc import Collection
from dataclasses import asdict, replace
from functools import partial
from typing import Any

from bot.actions.clubs import entering, organising
from bot.actions.core import Transaction
from bot.chat.clubs.admins import OrganiserButton, require_admin
from bot.chat.clubs.groups import Link
from bot.chat.clubs.managing import CancelTournament, Manage
from bot.chat.clubs.pairings import PairingPage, Unjoin, post_pairing
from bot.chat.kit import on
from bot.chat.kit.buttons import Button
from bot.chat.kit.dialogs import form_screen
from bot.chat.kit.pages import Recipe, Sources, TextPage
from bot.chat.kit.posting import post
from bot.chat.kit.request import Request, Toast
from bot.chat.kit.screen import Keyboard, Screen, keyboard
from bot.dialogs.codes import Count
from bot.dialogs.dialog import Field, Form, Option
from bot.dialogs.fields import clock_fields, terms_fields, variant_field
from bot.domain.clubs.formats import FORMATS
from bot.domain.clubs.tournament import ROUND_TIMES, Stage, Tournament
from bot.domain.refusals import Cause, Refusal
from bot.store.chat.outgoing import Destination
from bot.views.clubs import period, plan_heading, player_names
from bot.words import Words
from bot.words.text import Text, lines, paragraphs

SIGN_UP_INTERVAL = 3
"""The least seconds between two edits."""


class SignUpPage(TextPage, code="sign-up-sheet"):
    """The admin's menu, and then the list of those who have joined."""

    tournament: Count


class Replan(OrganiserButton, code="plan"):
    """It carries one choice only, so that quick taps on a menu that lags behind all count."""

    option: str
    value: str


class OpenSignUp(OrganiserButton, code="sign-up"):
    pass


class Join(Button, code="join"):
    tournament: Count


class StartTournament(OrganiserButton, code="draw"):
    pass


@on.group_press
async def _replan(request: Request, button: Replan) -> None:
    drafted = await button.organised(request, Stage.DRAFT)
    fields = _plan_form(drafted, request.words).fields
    values: dict[str, Any] = {
        str(o.value): o.value for f in fields if f.name == button.option for o in f.options
    }
    if (value := values.get(button.value)) is None:
        raise Refusal(Cause.GONE)
    plan = drafted.plan
    if name := {"format": "format", "time": "round_time"}.get(button.option):
        plan = replace(plan, **{name: value})
    else:
        plan = replace(plan, setup=replace(plan.setup, **{button.option: value}))
    await organising.replan(require_admin(request), drafted, plan)


@on.group_press
async def _open_sign_up(request: Request, button: OpenSignUp) -> None:
    drafted = await button.organised(request, Stage.DRAFT)
    await organising.open_sign_up(require_admin(request), drafted)


@on.group_press
async def _join(request: Request, button: Join) -> Toast:
    """Whoever is not known to have a chat with the bot is led there, where their entry waits."""
    tx, me = request.tx, request.id
    await entering.join(tx, request.person, (await request.venue()).club, button.tournament)
    is_known = await tx.store.messages.has_any(me) and not (await tx.store.chats.get(me)).is_closed
    await post_pairing(tx, me, PairingPage(button.tournament, 0, silent=True))
    return Toast(request.words("joined"), None if is_known else Link.TOURNAMENT.to(request.site.link))


@on.group_press
async def _start(request: Request, button: StartTournament) -> None:
    tournament = await button.organised(request, Stage.SIGN_UP)
    await organising.start(require_admin(request), tournament)


def in_group(tournament: Tournament, slot: str) -> Destination:
    return Destination(tournament.venue.club, slot, topic=tournament.venue.topic)


async def redraw_sign_up(tx: Transaction, tournament: Tournament) -> None:
    """The list waits a moment, in which it turns out whether a newcomer can be written to."""
    page = SignUpPage(tournament.id)
    to = in_group(tournament, page.data)
    if tournament.stage is Stage.SIGN_UP and tournament.entrants:
        to = replace(to, due=tx.now + 1, spacing=SIGN_UP_INTERVAL)
    await post(tx, to, page)


@on.page
async def _sign_up_page(given: Sources, page: SignUpPage) -> Recipe:
    if (tournament := await given.store.tournaments.find(page.tournament)) is None:
        return None
    unreachable = await given.store.tournaments.unreachable(page.tournament)
    return partial(_sheet, tournament, unreachable, given.words)


def _plan_form(tournament: Tournament, words: Words) -> Form:
    plan = tournament.plan
    formats = Field(
        "format", "", [Option(each, words("format", format=name)) for name, each in FORMATS.items()]
    )
    times = Field("time", "", [Option(each, f"⏳ {period(each, words)}") for each in ROUND_TIMES])
    return Form(
        "",
        paragraphs(plan_heading(plan, words), words("tournament-draft")),
        [formats, variant_field(words), *terms_fields(words), *clock_fields(plan.setup.clock, words), times],
        asdict(plan.setup) | {"format": plan.format, "time": plan.round_time},
        lambda name, value: Replan(tournament.id, name, str(value)),
    )


def _sheet(tournament: Tournament, unreachable: Collection[int], words: Words) -> Screen:
    plan = tournament.plan
    if tournament.stage is Stage.DRAFT:
        form, cancel = _plan_form(tournament, words), CancelTournament(tournament.id, is_sure=True)
        done = [
            OpenSignUp(tournament.id).key(words("key-open-sign-up"), "success"),
            cancel.key(words("key-cancel")),
        ]
        return replace(form_screen(form, done), text=form.intro)
    rules = lines(words("format-explained", format=plan.format.name), words("pairings-explained"))
    if tournament.stage is not Stage.SIGN_UP:
        state = words("tournament-cancelled") if tournament.stage is Stage.CANCELLED else rules
        return Screen(paragraphs(plan_heading(plan, words), state), silent=True)
    flags = [entrant.person in unreachable for entrant in tournament.entrants]
    names = [name + " ⚠️" * flag for name, flag in zip(player_names(tournament, words), flags, strict=True)]
    joined = lines(
        entered(tournament, words), ", ".join(names), words("tournament-unreachable") if any(flags) else None
    )
    return Screen(paragraphs(plan_heading(plan, words), rules, joined), sign_up_keys(tournament, words))


def entered(tournament: Tournament, words: Words) -> Text:
    return words(
        "tournament-entered", count=len(tournament.entrants), most=tournament.plan.format.most_players
    )


def sign_up_keys(tournament: Tournament, words: Words) -> Keyboard:
    return keyboard(
        [
            Join(tournament.id).key(words("key-join"), "success"),
            Unjoin(tournament.id).key(words("key-unjoin")),
        ],
        [
            StartTournament(tournament.id).key(words("key-start-tournament")),
            Manage(tournament.id).key(words("key-manage")),
        ],
    )
