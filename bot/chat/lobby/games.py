"""A person's games, a page at a time: all that are open or over."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from bot.chat.kit import on
from bot.chat.kit.buttons import BringBoard, Go, ListGames, ShowReview, Target
from bot.chat.kit.pages import Recipe, Sources
from bot.chat.kit.request import Request
from bot.chat.kit.screen import Key, Screen, keyboard
from bot.chat.play.showing import bring_to_bottom
from bot.dialogs.command import Place
from bot.dialogs.dialog import Choice, page_turns
from bot.dialogs.invites import ShowInvite
from bot.dialogs.library import ListMatches
from bot.domain.lobby import Invite
from bot.domain.person import Person
from bot.domain.play.table import Table
from bot.domain.review.game import FinishedGame
from bot.views.clubs.pairings import PairingView, pairing_views
from bot.views.names import dotted, names_of, tag_of, title_of
from bot.views.play.scoreboard import result_of
from bot.views.play.table import table_view
from bot.words import Words

PAGE = 8

Entry = Table | PairingView | Invite | FinishedGame


@on.command("games")
async def games_command(request: Request, _: str) -> None:
    """Below the list comes the board that was lowest, or else one that waits for the person."""
    me, lowest = request.id, await request.table_in_view()
    await request.send(ListGames(0, finished_only=False))
    if running := await request.tx.store.tables.running(me):
        table = next((table for table in running if table.id == lowest), None)
        table = table or next((table for table in running if table.decider == me), running[0])
        await bring_to_bottom(request.tx, table, me)


@on.press
async def turn_page(request: Request, page: ListGames) -> None:
    await request.show(ListMatches(page.page) if page.finished_only else page)


@on.slow_page
async def games_page(given: Sources, page: ListGames) -> Recipe:
    store, me, skip = given.store, given.reader.id, page.page * PAGE
    unfinished: list[Entry] = [
        *await store.tables.running(me),
        *pairing_views(await store.tournaments.entered_by(me), me, given.running_time, given.words),
        *await store.invites.open_of(me, given.now),
    ]
    finished = await store.games.of_person(me, max(skip - len(unfinished), 0), PAGE + 1)
    return partial(_listed, [*unfinished[skip:], *finished][: PAGE + 1], page, given.reader)


def _key(entry: Entry, reader: Person, words: Words) -> Key | Choice:
    if isinstance(entry, Invite):
        return ShowInvite(entry.code).choice(words("entry-invite", terms=title_of(entry.terms, words)))
    if isinstance(entry, PairingView):
        label = words("entry-pairing", pairing=dotted(entry.stage, entry.opponent))
        return Go(Target.TOURNAMENTS).key(label, None if entry.is_ready else "primary")
    if isinstance(entry, Table):
        table = table_view(entry, reader, 0)
        label = words(
            "entry-my-turn" if table.waits else "entry-their-turn", table=dotted(table.label, table.score)
        )
        return BringBoard(table.id).key(label, "primary" if table.waits else None)
    names, sides = names_of(entry.seats, words, reader.id), entry.sides_of(reader.id)
    who = " – ".join(names)
    if len(sides) == 1 and (result := result_of(entry, sides[0], words)):
        who = dotted(result, names[1 - sides[0]])
    game = words("variant-short", variant=entry.transcript.terms.variant)
    which = (tag_of(entry.seats, reader.id) + f" #{entry.number}" * (entry.games_in_match > 1)).strip()
    return ShowReview(entry.id).key(
        dotted(who, game, which, f"{datetime.fromtimestamp(entry.ended, UTC):%d.%m}")
    )


def _listed(entries: Sequence[Entry], page: ListGames, reader: Person) -> Screen:
    """`entries` start at this page, and one more than fits shows that there is another."""
    words = Words(reader.language)
    if not entries and not page.page:
        return Screen(words("no-games"), keyboard([Place().choice(words("key-new-game"), "primary")]))
    turning = page_turns(page.page, len(entries) > PAGE, lambda other: replace(page, page=other), words)
    rows = ([_key(entry, reader, words)] for entry in entries[:PAGE])
    return Screen(words("games", page=page.page + 1), keyboard(*rows, turning))
