"""Telling a tournament's group and players how it goes."""

from collections.abc import Iterator
from dataclasses import replace

from bot.actions.core import Transaction
from bot.chat.clubs.pages import DrawPage, FinalePage, PairingPage, SignUpPage, StatusPage
from bot.chat.kit.posting import post, post_anew
from bot.domain.clubs import events
from bot.domain.clubs.pairing import Pairing, Verdict
from bot.domain.clubs.tournament import Stage, Tournament
from bot.store.chat.outgoing import Destination

SIGN_UP_INTERVAL, DRAW_INTERVAL = 3, 10
"""The least seconds between two edits."""
BATCH, BATCH_INTERVAL = 10, 0.5
"""News for many goes out to so many at a time, within Telegram's pace for broadcasts."""


async def changed(tx: Transaction, event: events.TournamentChanged) -> None:
    before, tournament = event.before, event.tournament
    if before.stage in (Stage.DRAFT, Stage.SIGN_UP):
        await redraw_sign_up(tx, tournament)
    if tournament.pairings and (before.pairings, before.stage) != (tournament.pairings, tournament.stage):
        await redraw_draw(tx, tournament, at_once=tournament.is_over)
    if tournament.stage is Stage.FINISHED:
        await post_finale(tx, tournament)
    elif before.stage is Stage.PLAYING and (tournament.is_over or tournament.round > before.round):
        await post(tx, _in_group(tournament, "#tournament"), StatusPage(tournament.id))
    news = dict(_news(before, tournament))
    if event.removed:
        news[event.removed, before.round] = PairingPage(tournament.id, before.round, is_removal=True)
    await _broadcast(tx, news)


async def readied(tx: Transaction, event: events.PlayerReadied) -> None:
    tournament, number = event.tournament, event.pairing.round
    for side, person in enumerate(tournament.people_in(event.pairing)):
        await post_pairing(tx, person, PairingPage(tournament.id, number, silent=side == event.side))


async def deadline_neared(tx: Transaction, event: events.DeadlineNeared) -> None:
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


async def redraw_sign_up(tx: Transaction, tournament: Tournament) -> None:
    """The list waits a moment, in which it turns out whether a newcomer can be written to."""
    page = SignUpPage(tournament.id)
    to = _in_group(tournament, page.data)
    if tournament.stage is Stage.SIGN_UP and tournament.entrants:
        to = replace(to, due=tx.now + 1, spacing=SIGN_UP_INTERVAL)
    await post(tx, to, page)


async def redraw_draw(tx: Transaction, tournament: Tournament, at_once: bool = False) -> None:
    page = DrawPage(tournament.id)
    await post(tx, replace(_in_group(tournament, page.data), spacing=0 if at_once else DRAW_INTERVAL), page)


async def post_finale(tx: Transaction, tournament: Tournament) -> None:
    page = FinalePage(tournament.id)
    await post(tx, _in_group(tournament, page.data), page)


async def post_pairing(tx: Transaction, person: int, page: PairingPage, due: float = 0) -> None:
    """A silent page is edited where it stands. Any other comes anew at the bottom."""
    to = Destination(person, f"bout:{page.tournament}:{page.round}", due=due)
    await (post if page.silent else post_anew)(tx, to, page)


def _in_group(tournament: Tournament, slot: str) -> Destination:
    return Destination(tournament.venue.club, slot, topic=tournament.venue.topic)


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
