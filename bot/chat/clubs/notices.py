"""Telling a tournament's group and players how it goes."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, repeat

from bot.actions.core import Transaction
from bot.chat.clubs.pairings import PairingPage, post_pairing
from bot.chat.clubs.planning import in_group, redraw_sign_up
from bot.chat.clubs.tournaments import StatusPage, post_finale, redraw_draw
from bot.chat.kit import on
from bot.chat.kit.posting import post
from bot.domain.clubs.pairing import Verdict
from bot.domain.clubs.tournament import DeadlineNeared, PlayerReadied, Stage, TournamentChanged

BATCH, BATCH_INTERVAL = 10, 0.5
"""News for many goes out to so many at a time, within Telegram's pace for broadcasts."""


@on.event
async def _changed(tx: Transaction, event: TournamentChanged) -> None:
    before, tournament = event.before, event.tournament
    if before.stage in (Stage.DRAFT, Stage.SIGN_UP):
        await redraw_sign_up(tx, tournament)
    if tournament.pairings and (before.pairings, before.stage) != (tournament.pairings, tournament.stage):
        await redraw_draw(tx, tournament)
    if tournament.stage is Stage.FINISHED:
        await post_finale(tx, tournament)
    elif before.stage is Stage.PLAYING and (tournament.is_over or tournament.round > before.round):
        await post(tx, in_group(tournament, "#tournament"), StatusPage(tournament.id))
    await _broadcast(tx, _news(event))


@on.event
async def _readied(tx: Transaction, event: PlayerReadied) -> None:
    tournament, number = event.tournament, event.pairing.round
    for side, person in enumerate(tournament.people_in(event.pairing)):
        await post_pairing(tx, person, PairingPage(tournament.id, number, silent=side == event.side))


@on.event
async def _deadline_neared(tx: Transaction, event: DeadlineNeared) -> None:
    """Those who are playing on a quick clock need no reminder."""
    tournament = event.tournament
    late = (
        pairing
        for pairing in tournament.pairings
        if pairing.is_open and not (pairing.table and tournament.plan.is_quick)
    )
    page = PairingPage(tournament.id, tournament.round, is_reminder=True)
    await _broadcast(tx, ((person, page) for pairing in late for person in tournament.people_in(pairing)))


async def _broadcast(tx: Transaction, news: Iterable[tuple[int, PairingPage]]) -> None:
    """A later page for the same person and round takes the place of an earlier one."""
    latest = {(person, page.round): page for person, page in news}
    for count, ((person, _), page) in enumerate(latest.items()):
        await post_pairing(tx, person, page, tx.now + count // BATCH * BATCH_INTERVAL)


def _news(event: TournamentChanged) -> Iterator[tuple[int, PairingPage]]:
    """Each page with the person whom it is for."""
    before, tournament = event.before, event.tournament
    page = partial(PairingPage, tournament.id)
    for old, pairing in zip(chain(before.pairings, repeat(None)), tournament.pairings, strict=False):
        people = tournament.people_in(pairing)
        if old != pairing:
            is_seen_at_table = bool(pairing.table) and pairing.verdict in (None, Verdict.PLAYED)
            yield from ((person, page(pairing.round, silent=is_seen_at_table)) for person in people)
        if old and old.players != pairing.players:
            replaced = set(before.people_in(old)) - set(people)
            yield from ((person, page(pairing.round, silent=True)) for person in replaced)
    for player, entrant in enumerate(before.entrants):
        if entrant.person and before.is_in(player):
            now = tournament.player_of(entrant.person)
            if now is None or tournament.entrants[now].has_left:
                yield entrant.person, page(before.round, is_removal=entrant.person == event.removed)
            elif tournament.is_over:
                yield entrant.person, page(tournament.round)
