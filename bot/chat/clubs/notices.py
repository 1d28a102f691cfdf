"""Telling a tournament's group and players how it goes."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, repeat

from bot.actions.core import Transaction
from bot.chat.clubs.pairings import PairingPage, post_pairing
from bot.chat.clubs.planning import in_group, is_reachable, redraw_sign_up
from bot.chat.clubs.tournaments import StatusPage, post_finale, redraw_draw
from bot.chat.kit import on
from bot.chat.kit.languages import words_of
from bot.chat.kit.posting import post, post_anew
from bot.chat.kit.screen import Screen, keyboard
from bot.dialogs.clubs.managing import to_set_result, who_has_won
from bot.domain.clubs.pairing import Pairing, Verdict
from bot.domain.clubs.tournament import DeadlineNeared, PlayerReadied, Stage, Tournament, TournamentChanged
from bot.store.chat.outgoing import Destination
from bot.views.clubs.names import player_names, title_line
from bot.views.clubs.pairings import pair_line, pairing_state
from bot.views.names import dotted
from bot.words.text import lines

BATCH, BATCH_INTERVAL = 10, 0.5
"""News for many goes out to so many at a time, within Telegram's pace for broadcasts."""


@on.event
async def _changed(tx: Transaction, event: TournamentChanged) -> None:
    before, tournament = event.before, event.tournament
    if before.stage in (Stage.DRAFT, Stage.SIGN_UP):
        await redraw_sign_up(tx, tournament)
    if tournament.pairings and _as_drawn(before) != _as_drawn(tournament):
        await redraw_draw(tx, tournament)
    if Stage.FINISHED in (before.stage, tournament.stage):
        await post_finale(tx, tournament, anew=not before.is_over)
    elif _has_news_for_group(before, tournament):
        await post(tx, in_group(tournament, f"#tournament:{tournament.id}"), StatusPage(tournament.id))
    for old, pairing in zip(before.pairings, tournament.pairings, strict=False):
        if old != pairing and tournament.awaits_admin(pairing):
            await _call_admin(tx, tournament, pairing)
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


def _as_drawn(tournament: Tournament) -> object:
    """All that the group's picture shows."""
    results = [(one.players, one.verdict, one.winner, one.score) for one in tournament.pairings]
    return (
        tournament.stage,
        tournament.name,
        tournament.entrants,
        results,
        tournament.deadline,
        tournament.rounds,
    )


def _has_news_for_group(before: Tournament, tournament: Tournament) -> bool:
    """The first round online is in the picture. At real boards all look for their board in a list."""
    if tournament.is_over:
        return before.stage is Stage.PLAYING
    is_told = before.stage is Stage.PLAYING or tournament.plan.at_boards
    is_cut_short = tournament.last_round != before.last_round
    return is_cut_short or (is_told and len(tournament.pairings) > len(before.pairings))


async def _call_admin(tx: Transaction, tournament: Tournament, pairing: Pairing) -> None:
    """The one who started it is asked. The group hears of a dispute, and of what cannot reach that admin."""
    organiser = tournament.organiser
    if organiser and not await is_reachable(tx.store, organiser):
        organiser = None
    if organiser:
        words = await words_of(tx.store, organiser)
        question, rows = who_has_won(tournament, pairing, words)
        to = Destination(organiser, f"ruling:{tournament.id}:{pairing.round}:{pairing.board}")
        await post_anew(tx, to, Screen(lines(title_line(tournament, words), question), keyboard(*rows)))
    if pairing.is_disputed or not organiser:
        words = await words_of(tx.store, tournament.venue.club)
        pair = pair_line(pairing, player_names(tournament, words))
        text = lines(title_line(tournament, words), dotted(pair, pairing_state(tournament, pairing, words)))
        enter = to_set_result(tournament, pairing).choice(words("key-enter-result"))
        to = in_group(tournament, f"#ruling:{tournament.id}:{pairing.board}")
        await post(tx, to, Screen(text, keyboard([enter])))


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
            reporter = _reporter(tournament, pairing)
            for person in people:
                yield person, page(pairing.round, silent=is_seen_at_table or person == reporter)
        if old and old.players != pairing.players:
            replaced = set(before.people_in(old)) - set(people)
            yield from ((person, page(pairing.round, silent=True)) for person in replaced)
    for undone in before.pairings[len(tournament.pairings) :]:
        yield from ((person, page(undone.round, silent=True)) for person in before.people_in(undone))
    staying = {entrant.person for entrant in tournament.entrants if not entrant.has_left}
    for player, entrant in enumerate(before.entrants):
        if entrant.person and before.is_in(player):
            if entrant.person not in staying:
                yield entrant.person, page(before.round, is_removal=entrant.person == event.removed)
            elif tournament.is_over and not before.is_over:
                yield entrant.person, page(tournament.round)


def _reporter(tournament: Tournament, pairing: Pairing) -> int | None:
    """Who has just reported its score, and so needs no telling."""
    player = None if pairing.reporter is None or pairing.is_disputed else pairing.players[pairing.reporter]
    return None if player is None else tournament.entrants[player].person
