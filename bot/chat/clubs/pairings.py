"""What a tournament tells one player."""

from functools import partial

from bot.actions.clubs import entering
from bot.actions.clubs.progress import tournament_at
from bot.actions.core import Transaction
from bot.chat.kit import on
from bot.chat.kit.buttons import Button
from bot.chat.kit.dialogs import way_back
from bot.chat.kit.pages import Recipe, Sources, TextPage
from bot.chat.kit.posting import post, post_anew
from bot.chat.kit.request import Request, Toast
from bot.chat.kit.screen import Screen, keyboard
from bot.dialogs.clubs import readiness, to_retire
from bot.dialogs.codes import Count
from bot.domain.clubs.pairing import Pairing, Verdict
from bot.domain.clubs.tournament import Stage, Tournament
from bot.store.chat.outgoing import Destination
from bot.views.clubs import (
    deadline_of,
    pairing_views,
    plan_heading,
    plan_terms,
    player_names,
    round_name,
    winner_line,
)
from bot.words import Words
from bot.words.text import Text, lines, paragraphs


class PairingPage(TextPage, code="bout"):
    """A player's own. Round 0 is their entry."""

    tournament: Count
    round: Count
    is_reminder: bool = False
    silent: bool = False
    is_removal: bool = False
    """For one who is removed during the sign-up, of which the tournament keeps no trace."""


class Unjoin(Button, code="unjoin"):
    """Before the start, when it costs nothing."""

    tournament: Count


@on.press
@on.group_press
async def _unjoin(request: Request, button: Unjoin) -> Toast:
    found = await tournament_at(request.tx, button.tournament, Stage.SIGN_UP)
    await entering.withdraw(request.tx, found, request.id)
    return Toast(request.words("entry-withdrawn"))


async def post_pairing(tx: Transaction, person: int, page: PairingPage, due: float = 0) -> None:
    """A silent page is edited where it stands. Any other comes anew at the bottom."""
    to = Destination(person, f"bout:{page.tournament}:{page.round}", due=due)
    await (post if page.silent else post_anew)(tx, to, page)


@on.page
async def _pairing_page(given: Sources, page: PairingPage) -> Recipe:
    tournament = await given.store.tournaments.find(page.tournament)
    return partial(_pairing, tournament, page, given) if tournament else None


def _pairing(tournament: Tournament, page: PairingPage, given: Sources) -> Screen:
    words, player = given.words, tournament.player_of(given.reader.id)
    if player is None or (mine := tournament.pairing_of(player, page.round)) is None:
        return _entry(tournament, player, page, words)
    opponent, plan = mine.opponent_of(player), tournament.plan
    name = "" if opponent is None else player_names(tournament, words)[opponent]
    heading = words(
        "pairing-heading", round=round_name(tournament, mine.round, words), terms=plan_terms(plan, words)
    )
    retire = to_retire(tournament.id, words)
    if not mine.is_open or tournament.is_over:
        verdict = _verdict(mine, player, name, words)
        text = paragraphs(heading, lines(verdict, _outlook(tournament, player, page.round, words)))
        is_waiting = _awaits_next_round(tournament, player, page.round)
        return Screen(text, keyboard([retire if is_waiting else None]), silent=page.silent)
    deadline = deadline_of(tournament, given.now - given.running_time)
    due = words("pairing-reminder" if page.is_reminder else "pairing-pairing", name=name, deadline=deadline)
    if mine.table:
        text = paragraphs(heading, due, words("pairing-in-play"))
        return Screen(text, keyboard([way_back(mine.table, words)]), silent=page.silent)
    (awaited,) = pairing_views([tournament], given.reader.id, given.running_time, words)
    asked = readiness(awaited, words)
    return Screen(paragraphs(heading, due, asked.text), keyboard(*asked.rows), silent=page.silent)


def _entry(tournament: Tournament, player: int | None, page: PairingPage, words: Words) -> Screen:
    heading = plan_heading(tournament.plan, words)
    if player is not None and tournament.stage is Stage.SIGN_UP:
        leave = Unjoin(tournament.id).key(words("key-unjoin"))
        return Screen(paragraphs(heading, words("entry-made")), keyboard([leave]), silent=True)
    gone = words("entry-removed" if page.is_removal else "entry-withdrawn")
    state = gone if player is None else _outlook(tournament, player, page.round, words)
    return Screen(paragraphs(heading, state), silent=page.silent)


def _verdict(pairing: Pairing, player: int, name: str, words: Words) -> Text | None:
    if pairing.verdict is None:
        return None
    if pairing.verdict is Verdict.BYE:
        return words("pairing-bye")
    if pairing.winner == player:
        return words("pairing-won", verdict=pairing.verdict, name=name)
    return words("pairing-lost", verdict=pairing.verdict, name=name)


def _outlook(tournament: Tournament, player: int, number: int, words: Words) -> Text | None:
    if (entrant := tournament.entrants[player]).has_left:
        return words("entry-removed" if entrant.is_removed else "entry-withdrawn")
    if tournament.is_over:
        return winner_line(tournament, words)
    if not tournament.is_in(player):
        return words("knocked-out")
    return words("next-round-follows") if _awaits_next_round(tournament, player, number) else None


def _awaits_next_round(tournament: Tournament, player: int, number: int) -> bool:
    is_in = not tournament.is_over and tournament.is_in(player)
    return is_in and number == tournament.round < tournament.rounds
