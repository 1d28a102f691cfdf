"""A tournament as its group follows it, from the draw to the winner."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from bot.actions.clubs import organising
from bot.actions.core import Transaction
from bot.chat.clubs.admins import AdminButton
from bot.chat.clubs.groups import Link
from bot.chat.clubs.pairings import PairingPage, post_pairing
from bot.chat.clubs.pictures import picture_of
from bot.chat.clubs.planning import SignUpPage, in_group, redraw_sign_up, sign_up_keys
from bot.chat.clubs.plans import has_terms, read_plan, split_name
from bot.chat.kit import on
from bot.chat.kit.pages import Page, Recipe, Sources, TextPage
from bot.chat.kit.posting import post, post_anew
from bot.chat.kit.request import Request
from bot.chat.kit.screen import Key, Keyboard, Screen, keyboard
from bot.dialogs.clubs.club import ListClubs, to_club
from bot.dialogs.clubs.managing import Manage
from bot.dialogs.clubs.pairings import to_join
from bot.dialogs.clubs.rights import as_admin
from bot.dialogs.clubs.tournaments import ShowTournament
from bot.dialogs.codes import Count
from bot.domain.clubs.club import Role
from bot.domain.clubs.tournament import STEPS, Stage, Tournament
from bot.store.clubs.performances import Performance
from bot.views.clubs.names import (
    names_for_one_message,
    plan_heading,
    player_names,
    state_line,
    title_line,
    tournament_title,
)
from bot.views.clubs.pairings import pair_line, pairing_state
from bot.views.clubs.standings import tie_breaks
from bot.views.names import dotted
from bot.words import Words
from bot.words.text import Text, lines, paragraphs

DRAW_INTERVAL = 10
"""The least seconds between two edits."""
DEPARTURES = 5


class DrawPage(Page, code="draw-sheet"):
    """The bracket, or the table."""

    tournament: Count


class StatusPage(TextPage, code="tournament-status"):
    """What is going on now, in reply to the tournament's own message."""

    tournament: Count
    is_asked: bool = False


class FinalePage(TextPage, code="finale"):
    tournament: Count


class DraftAnother(AdminButton, code="another-tournament"):
    pass


@on.group_command("tournament")
async def _tournament(request: Request, text: str) -> None:
    """Alone it points to each that is under way. With words after it, an admin sets up another."""
    tx, is_refused = request.tx, request.role in (Role.MEMBER, Role.OUTSIDER)
    under_way = await tx.store.tournaments.under_way((await request.venue()).club)
    if under_way and (is_refused or not text):
        for listed in under_way:  # Its own message is redrawn, in case that was deleted.
            await (redraw_sign_up if listed.stage is Stage.SIGN_UP else redraw_draw)(tx, listed)
            await request.send_once(StatusPage(listed.id, is_asked=True))
    elif is_refused:
        words, club = request.chat_words, (await request.venue()).club
        await request.send(Screen(words("no-tournament"), keyboard([to_club(club, words)])))
    else:
        await _draft(request, text)


@on.group_press
async def _draft_another(request: Request, _: DraftAnother) -> None:
    await _draft(request, "")


async def _draft(request: Request, text: str) -> None:
    """Whoever has typed the terms needs only the last step."""
    admin, (name, terms) = as_admin(request), split_name(text)
    plan, step = read_plan(terms, request.person.setup), STEPS if has_terms(terms) else 1
    drafted = await organising.draft(admin, await request.venue(), plan, name, step)
    page = SignUpPage(drafted.id)
    await post_anew(request.tx, request.destination(page.data), page)


@on.link(Link.TOURNAMENT)
async def _arrive(request: Request, text: str) -> None:
    await _own_tournaments(request, text, by_link=True)


@on.command("tournament")
async def _own_tournaments(request: Request, _: str, by_link: bool = False) -> None:
    """After a press of Join, the entry is at the bottom already."""
    tx, me = request.tx, request.id
    if not (entered := await tx.store.tournaments.entered_by(me)):
        clubs = ListClubs().choice(request.words("key-clubs"))
        said = request.words("not-in-any-tournament", bot=request.site.username)
        await request.send(
            Screen(said, keyboard([clubs if await tx.store.members.clubs_of(me, 1) else None]))
        )
    for found in entered:
        is_signing_up = found.stage is Stage.SIGN_UP
        await post_pairing(tx, me, PairingPage(found.id, found.round, silent=by_link and is_signing_up))
        if is_signing_up:
            await redraw_sign_up(tx, found)


async def redraw_draw(tx: Transaction, tournament: Tournament) -> None:
    page, spacing = DrawPage(tournament.id), 0 if tournament.is_over else DRAW_INTERVAL
    await post(tx, replace(in_group(tournament, page.data), spacing=spacing), page)


async def post_finale(tx: Transaction, tournament: Tournament, anew: bool = False) -> None:
    page = FinalePage(tournament.id)
    await (post_anew if anew else post)(tx, in_group(tournament, page.data), page)


@on.page
async def _draw_page(given: Sources, page: DrawPage) -> Recipe:
    tournament = await given.store.tournaments.find(page.tournament)
    return partial(_draw, tournament, given) if tournament else None


def _draw(tournament: Tournament, given: Sources) -> Screen:
    words = given.words
    notes = (
        None
        if tournament.is_knockout
        else lines(tie_breaks(tournament, words), *_departures(tournament, words))
    )
    text = paragraphs(plan_heading(tournament, words), _state(tournament, given), notes)
    return Screen(text, _keys(tournament, given), picture_of(tournament, words))


@on.page
async def _status_page(given: Sources, page: StatusPage) -> Recipe:
    if (tournament := await given.store.tournaments.find(page.tournament)) is None:
        return None
    words, shown_in = given.words, await _message_of(given, tournament)
    text, keys = lines(title_line(tournament, words), _state(tournament, given)), _keys(tournament, given)
    if tournament.stage is Stage.SIGN_UP:
        text, keys = lines(text, words("tournament-sign-up")), sign_up_keys(tournament, words)
    elif not tournament.is_over:
        text = lines(text, *_pairs(tournament, words))
    if page.is_asked:
        keys += keyboard(
            [to_club(tournament.venue.club, words), DraftAnother().key(words("key-another-tournament"))]
        )
    return partial(Screen, text, keys, reply_to=shown_in)


def _pairs(tournament: Tournament, words: Words) -> Iterator[str]:
    names = names_for_one_message(tournament, words)
    for pairing in tournament.pairings_of(tournament.round):
        if pairing.is_open:
            yield pair_line(pairing, names) + " 🎲" * bool(pairing.table)
        elif pairing.is_bye and pairing.winner is not None and not tournament.is_knockout:
            yield dotted(names[pairing.winner], pairing_state(tournament, pairing, words))


@on.slow_page
async def _finale_page(given: Sources, page: FinalePage) -> Recipe:
    if (tournament := await given.store.tournaments.find(page.tournament)) is None:
        return None
    words, tables = given.words, [one.table for one in tournament.pairings if one.table]
    best = (
        None
        if tournament.plan.at_boards
        else _best_pr(tournament, await given.store.performances.at(tables), words)
    )
    text = lines(words("heading", text=tournament_title(tournament, words)), _state(tournament, given), best)
    keys = keyboard([ShowTournament(tournament.id).choice(words("key-results"))])
    return partial(Screen, text, keys, reply_to=await _message_of(given, tournament))


def _best_pr(tournament: Tournament, performances: list[Performance] | None, words: Words) -> Text:
    for one in performances or ():
        if (player := tournament.player_of(one.person)) is not None:
            name = player_names(tournament, words)[player]
            return words("best-pr", name=name, pr=words.decimal(one.pr, 1), decisions=one.decisions)
    return words("best-pr-awaited" if performances is None else "best-pr-unknown")


async def _message_of(given: Sources, tournament: Tournament) -> int | None:
    """That which shows the tournament, if the message goes to the same topic."""
    to = given.outgoing.destination
    page = (SignUpPage if tournament.stage is Stage.SIGN_UP else DrawPage)(tournament.id)
    shown = dict(await given.store.messages.places_of(page.data)).get(to.chat)
    return shown if to.topic == tournament.venue.topic else None


def _state(tournament: Tournament, given: Sources) -> Text:
    return state_line(tournament, given.now - given.running_time, given.words)


def _departures(tournament: Tournament, words: Words) -> list[Text]:
    """The note to the picture's asterisks. A caption has no room for many names."""
    named = zip(tournament.entrants, player_names(tournament, words), strict=True)
    notes = [
        words("entrant-removed" if one.is_removed else "entrant-left", name=name)
        for one, name in named
        if one.has_left
    ]
    return notes if len(notes) <= DEPARTURES else [words("entrants-left")]


def _keys(tournament: Tournament, given: Sources) -> Keyboard:
    if tournament.stage is not Stage.PLAYING:
        return ()
    words = given.words
    mine = Key(words("key-my-pairing"), url=Link.TOURNAMENT.to(given.site.link), style="primary")
    return keyboard(
        [mine, ShowTournament(tournament.id).choice(words("key-follow"))],
        [to_join(tournament, words), Manage(tournament.id).choice(words("key-manage"))],
    )
