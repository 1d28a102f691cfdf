"""A tournament as its group follows it, from the draw to the winner."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from bot.actions.clubs import organising
from bot.actions.core import Transaction
from bot.chat.clubs.admins import require_admin
from bot.chat.clubs.groups import Link
from bot.chat.clubs.managing import Manage
from bot.chat.clubs.pairings import PairingPage, post_pairing
from bot.chat.clubs.pictures import picture_of
from bot.chat.clubs.planning import SignUpPage, entered, in_group, redraw_sign_up, sign_up_keys
from bot.chat.clubs.plans import read_plan
from bot.chat.kit import on
from bot.chat.kit.pages import Page, Recipe, Sources, TextPage
from bot.chat.kit.posting import post, post_anew
from bot.chat.kit.request import Notice, Request
from bot.chat.kit.screen import Key, Keyboard, Screen, keyboard
from bot.dialogs.codes import Count
from bot.domain.clubs.tournament import UNDER_WAY, Stage, Tournament
from bot.views.clubs import deadline_of, plan_heading, player_names, round_name, winner_line
from bot.words import Words
from bot.words.text import Text, lines, paragraphs

DRAW_INTERVAL = 10
"""The least seconds between two edits."""


class DrawPage(Page, code="draw-sheet"):
    """The bracket, or the table."""

    tournament: Count


class StatusPage(TextPage, code="tournament-status"):
    """What is going on now, in reply to the tournament's own message."""

    tournament: Count


class FinalePage(TextPage, code="finale"):
    tournament: Count


@on.group_command("tournament")
async def _tournament(request: Request, text: str) -> None:
    """One that is under way is pointed to, and is redrawn in case its message was deleted."""
    tx, venue = request.tx, await request.venue()
    latest = await tx.store.tournaments.latest(venue.club)
    if latest and latest.stage in UNDER_WAY:
        await (redraw_draw if latest.pairings else redraw_sign_up)(tx, latest)
        return await request.send_once(StatusPage(latest.id))
    if request.arrival.is_admin is False:
        raise Notice("no-tournament")
    drafted = await organising.draft(require_admin(request), venue, read_plan(text, request.person.setup))
    page = SignUpPage(drafted.id)
    return await post_anew(tx, request.destination(page.data), page)


@on.link(Link.TOURNAMENT)
async def _arrive(request: Request, text: str) -> None:
    await _own_tournaments(request, text, by_link=True)


@on.command("tournament")
async def _own_tournaments(request: Request, _: str, by_link: bool = False) -> None:
    """After a press of Join, the entry is at the bottom already."""
    tx, me = request.tx, request.id
    if not (entered := await tx.store.tournaments.entered_by(me)):
        raise Notice("not-in-any-tournament", bot=request.site.username)
    for found in entered:
        is_signing_up = found.stage is Stage.SIGN_UP
        await post_pairing(tx, me, PairingPage(found.id, found.round, silent=by_link and is_signing_up))
        if is_signing_up:
            await redraw_sign_up(tx, found)


async def redraw_draw(tx: Transaction, tournament: Tournament) -> None:
    page, spacing = DrawPage(tournament.id), 0 if tournament.is_over else DRAW_INTERVAL
    await post(tx, replace(in_group(tournament, page.data), spacing=spacing), page)


async def post_finale(tx: Transaction, tournament: Tournament) -> None:
    page = FinalePage(tournament.id)
    await post(tx, in_group(tournament, page.data), page)


@on.page
async def _draw_page(given: Sources, page: DrawPage) -> Recipe:
    tournament = await given.store.tournaments.find(page.tournament)
    return partial(_draw, tournament, given) if tournament else None


def _draw(tournament: Tournament, given: Sources) -> Screen:
    words = given.words
    text = paragraphs(
        plan_heading(tournament.plan, words),
        _state(tournament, given),
        None if tournament.is_knockout else lines(words("tie-breaks"), *_departures(tournament, words)),
    )
    return Screen(text, _keys(tournament, given), picture_of(tournament, words))


@on.page
async def _status_page(given: Sources, page: StatusPage) -> Recipe:
    if (tournament := await given.store.tournaments.find(page.tournament)) is None:
        return None
    words, shown_in = given.words, await _message_of(given, tournament)
    if tournament.stage is Stage.SIGN_UP:
        text = lines(words("tournament-sign-up"), entered(tournament, words))
        return partial(Screen, text, sign_up_keys(tournament, words), reply_to=shown_in)
    names = player_names(tournament, words)
    pairs = (
        " – ".join(names[player] for player in pairing.players if player is not None)
        + " 🎲" * bool(pairing.table)
        for pairing in tournament.pairings
        if pairing.is_open and not tournament.is_over
    )
    text = lines(_state(tournament, given), *pairs)
    return partial(Screen, text, _keys(tournament, given), reply_to=shown_in)


@on.slow_page
async def _finale_page(given: Sources, page: FinalePage) -> Recipe:
    if (tournament := await given.store.tournaments.find(page.tournament)) is None:
        return None
    words = given.words
    performances = await given.store.performances.at(one.table for one in tournament.pairings if one.table)
    best = words("best-pr-awaited" if performances is None else "best-pr-unknown")
    for one in performances or ():
        if (player := tournament.player_of(one.person)) is not None:
            name = player_names(tournament, words)[player]
            best = words("best-pr", name=name, pr=words.decimal(one.pr, 1), decisions=one.decisions)
            break
    text = lines(winner_line(tournament, words), best)
    return partial(Screen, text, reply_to=await _message_of(given, tournament))


async def _message_of(given: Sources, tournament: Tournament) -> int | None:
    """That which shows the tournament, if the message goes to the same topic."""
    to = given.outgoing.destination
    page = (SignUpPage if tournament.stage is Stage.SIGN_UP else DrawPage)(tournament.id)
    shown = dict(await given.store.messages.places_of(page.data)).get(to.chat)
    return shown if to.topic == tournament.venue.topic else None


def _state(tournament: Tournament, given: Sources) -> Text:
    if tournament.is_over:
        return winner_line(tournament, given.words)
    name = round_name(tournament, tournament.round, given.words)
    deadline = deadline_of(tournament, given.now - given.running_time)
    return given.words("round-until", round=name, deadline=deadline)


def _departures(tournament: Tournament, words: Words) -> Iterator[Text]:
    """The note to the picture's asterisks."""
    for entrant, name in zip(tournament.entrants, player_names(tournament, words), strict=True):
        if entrant.has_left:
            yield words("entrant-removed" if entrant.is_removed else "entrant-left", name=name)


def _keys(tournament: Tournament, given: Sources) -> Keyboard:
    if tournament.stage is not Stage.PLAYING:
        return ()
    mine = Key(given.words("key-my-pairing"), url=Link.TOURNAMENT.to(given.site.link), style="primary")
    return keyboard([mine, Manage(tournament.id).key(given.words("key-manage"))])
