"""Telling a tournament's group and players how it goes."""

from collections.abc import Iterator

from bot.actions.core import Transaction
from bot.chat.clubs.pairings import PairingPage, post_pairing
from bot.chat.clubs.planning import in_group, redraw_sign_up
from bot.chat.clubs.tournaments import StatusPage, post_finale, redraw_draw
from bot.chat.kit import on
from bot.chat.kit.posting import post
from bot.domain.clubs import events
from bot.domain.clubs.pairing import Pairing, Verdict
from bot.domain.clubs.tournament import Stage, Tournament

BATCH, BATCH_INTERVAL = 10, 0.5
"""News for many goes out to so many at a time, within Telegram's pace for broadcasts."""


@on.event
async def _changed(tx: Transaction, event: events.TournamentChanged) -> None:
    before, tournament = event.before, event.tournament
    if before.stage in (Stage.DRAFT, Stage.SIGN_UP):
        await redraw_sign_up(tx, tournament)
    if tournament.pairings and (before.pairings, before.stage) != (tournament.pairings, tournament.stage):
        await redraw_draw(tx, tournament)
    if tournament.stage is Stage.FINISHED:
        await post_finale(tx, tournament)
    elif before.stage is Stage.PLAYING and (tournament.is_over or tournament.round > before.round):
        await post(tx, in_group(tournament, "#tournament"), StatusPage(tournament.id))
    news = dict(_news(before, tournament))
    if event.removed:
        news[event.removed, before.round] = PairingPage(tournament.id, before.round, is_removal=True)
    await _broadcast(tx, news)


@on.event
async def _readied(tx: Transaction, event: events.PlayerReadied) -> None:
    tournament, number = event.tournament, event.pairing.round
    for side, person in enumerate(tournament.people_in(event.pairing)):
        await post_pairing(tx, person, PairingPage(tournament.id, number, silent=side == event.side))


@on.event
async def _deadline_neared(tx: Transaction, event: events.DeadlineNeared) -> None:
    """Those who are playing on a quick clock need no reminder."""
    tournament = event.tournament
    late = (
        pairing
        for pairing in tournament.pairings
        if pairing.is_open and not (pairing.table and tournament.plan.is_quick)
    )
    page = PairingPage(tournament.id, tournament.round, is_reminder=True)
    await _broadcast(
        tx, {(person, page.round): page for pairing in late for person in tournament.people_in(pairing)}
    )


async def _broadcast(tx: Transaction, news: dict[tuple[int, int], PairingPage]) -> None:
    for count, ((person, _), page) in enumerate(news.items()):
        await post_pairing(tx, person, page, tx.now + count // BATCH * BATCH_INTERVAL)


def _news(before: Tournament, tournament: Tournament) -> Iterator[tuple[tuple[int, int], PairingPage]]:
    """By person and round. A later page for the same two takes the place of an earlier one."""

    def told(person: int, number: int, silent: bool = False) -> tuple[tuple[int, int], PairingPage]:
        return (person, number), PairingPage(tournament.id, number, silent=silent)

    earlier: list[Pairing | None] = [*before.pairings, *[None] * len(tournament.pairings)]
    for old, pairing in zip(earlier, tournament.pairings, strict=False):
        if old != pairing:
            is_seen_at_table = bool(pairing.table) and pairing.verdict in (None, Verdict.PLAYED)
            yield from (
                told(person, pairing.round, is_seen_at_table) for person in tournament.people_in(pairing)
            )
        if old and old.players != pairing.players:
            replaced = set(before.people_in(old)) - set(tournament.people_in(pairing))
            yield from (told(person, pairing.round, silent=True) for person in replaced)
    for player, entrant in enumerate(before.entrants):
        if entrant.person and before.is_in(player):
            now = tournament.player_of(entrant.person)
            if now is None or tournament.entrants[now].has_left:
                yield told(entrant.person, before.round)
            elif tournament.is_over:
                yield told(entrant.person, tournament.round)
