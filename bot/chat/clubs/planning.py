"""A tournament in its group before the start: the admin's menu, and the sign-up."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from bot.actions.clubs import entering, organising
from bot.actions.core import Transaction
from bot.chat.clubs.groups import Link
from bot.chat.clubs.pairings import PairingPage, post_pairing
from bot.chat.kit import on
from bot.chat.kit.dialogs import form_screen
from bot.chat.kit.pages import Recipe, Sources, TextPage
from bot.chat.kit.posting import post
from bot.chat.kit.request import Request, Toast
from bot.chat.kit.screen import Keyboard, Screen, keyboard
from bot.dialogs.clubs.managing import CancelTournament, Manage, StartTournament
from bot.dialogs.clubs.pairings import Join, Unjoin, to_join
from bot.dialogs.clubs.planning import OpenSignUp, RepeatPlan, Replan, TurnStep, plan_form
from bot.dialogs.codes import Count
from bot.domain.clubs.tournament import Stage, Tournament
from bot.store.chat.outgoing import Destination
from bot.store.database import Store
from bot.views.clubs.names import names_for_one_message, plan_heading, state_line
from bot.words import Words
from bot.words.text import lines, paragraphs

SIGN_UP_INTERVAL = 3
"""The least seconds between two edits."""


class SignUpPage(TextPage, code="sign-up-sheet"):
    """The admin's menu, and then the list of those who have joined."""

    tournament: Count


@on.group_press
async def _plan(
    request: Request, command: Replan | TurnStep | RepeatPlan | OpenSignUp | StartTournament
) -> None:
    """The group's own message follows the tournament, so the reply is not needed."""
    await command.run(request)


@on.group_press
async def _discard(request: Request, command: CancelTournament) -> None:
    """In the group the key is a draft's. An old drawing of that must not cancel more."""
    await organising.cancel(*await command.organised(request, Stage.DRAFT))


@on.group_press
async def _unjoin(request: Request, command: Unjoin) -> Unjoin:
    return command


@on.group_press
async def _join(request: Request, button: Join) -> Toast:
    """Whoever is not known to have a chat with the bot is led there, where their entry waits."""
    tx, me = request.tx, request.id
    await entering.join(tx, request.person, (await request.venue()).club, button.tournament)
    is_known = await is_reachable(tx.store, me)
    await post_pairing(tx, me, PairingPage(button.tournament, 0, silent=True))
    return Toast(request.words("joined"), None if is_known else Link.TOURNAMENT.to(request.site.link))


async def is_reachable(store: Store, person: int) -> bool:
    """They are known to have a private chat with the bot."""
    return await store.messages.has_any(person) and not (await store.chats.get(person)).is_closed


def in_group(tournament: Tournament, slot: str) -> Destination:
    return Destination(tournament.venue.club, slot, topic=tournament.venue.topic)


async def redraw_sign_up(tx: Transaction, tournament: Tournament) -> None:
    """The list waits a moment, in which it turns out whether a newcomer can be written to.

    A draft that is made in the app or in a private chat stays out of the group.
    """
    page = SignUpPage(tournament.id)
    if tournament.stage is not Stage.SIGN_UP and not await tx.store.messages.places_of(page.data):
        return
    to = in_group(tournament, page.data)
    if tournament.stage is Stage.SIGN_UP and tournament.entrants:
        to = replace(to, due=tx.now + 1, spacing=SIGN_UP_INTERVAL)
    await post(tx, to, page)


@on.page
async def _sign_up_page(given: Sources, page: SignUpPage) -> Recipe:
    if (tournament := await given.store.tournaments.find(page.tournament)) is None:
        return None
    if tournament.stage is Stage.DRAFT:
        can_repeat = await given.store.tournaments.last_started(tournament.venue.club) is not None
        return partial(_menu, tournament, can_repeat, given.words)
    unreachable = await given.store.tournaments.unreachable(page.tournament)
    return partial(_sheet, tournament, unreachable, given.words)


def _menu(drafted: Tournament, can_repeat: bool, words: Words) -> Screen:
    cancel = CancelTournament(drafted.id, is_sure=True).choice(words("key-cancel"))
    return form_screen(plan_form(drafted, can_repeat, words), [cancel])


def _sheet(tournament: Tournament, unreachable: Collection[int], words: Words) -> Screen:
    plan, heading = tournament.plan, plan_heading(tournament, words)
    rules = lines(
        words("format-explained", format=plan.format.name),
        words("boards-explained" if plan.at_boards else "pairings-explained"),
    )
    if tournament.stage is not Stage.SIGN_UP:
        state = words("tournament-cancelled") if tournament.stage is Stage.CANCELLED else rules
        return Screen(paragraphs(heading, state), silent=True)
    flags = [entrant.person in unreachable for entrant in tournament.entrants]
    names = names_for_one_message(tournament, words)
    joined = lines(
        state_line(tournament, 0, words),
        ", ".join(name + " ⚠️" * flag for name, flag in zip(names, flags, strict=True)),
        words("tournament-unreachable") if any(flags) else None,
    )
    return Screen(paragraphs(heading, rules, joined), sign_up_keys(tournament, words))


def sign_up_keys(tournament: Tournament, words: Words) -> Keyboard:
    return keyboard(
        [to_join(tournament, words), Unjoin(tournament.id).choice(words("key-unjoin"))],
        [
            StartTournament(tournament.id).choice(words("key-start-tournament")),
            Manage(tournament.id).choice(words("key-manage")),
        ],
    )
