"""What a tournament tells one player."""

from bot.chat.clubs import buttons
from bot.chat.clubs.pages import PairingPage
from bot.chat.clubs.screens import planning
from bot.chat.clubs.screens.times import deadline_of
from bot.chat.clubs.screens.tournaments import winner_line
from bot.chat.kit.dialogs import way_back
from bot.chat.kit.screen import Screen, keyboard
from bot.dialogs.clubs import readiness, to_retire
from bot.domain.clubs.pairing import Pairing, Verdict
from bot.domain.clubs.tournament import Stage, Tournament
from bot.domain.person import Person
from bot.views.clubs import pairing_views, plan_terms, player_names, round_name
from bot.words import Words
from bot.words.text import Text, lines, paragraphs


def pairing(tournament: Tournament, page: PairingPage, reader: Person, now: float, downtime: float) -> Screen:
    """`now` is the running time."""
    words = Words(reader.language)
    player = tournament.player_of(reader.id)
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
    deadline = deadline_of(tournament, downtime)
    pairing = words(
        "pairing-reminder" if page.is_reminder else "pairing-pairing", name=name, deadline=deadline
    )
    if mine.table:
        text = paragraphs(heading, pairing, words("pairing-in-play"))
        return Screen(text, keyboard([way_back(mine.table, words)]), silent=page.silent)
    (awaited,) = pairing_views([tournament], reader.id, now, words)
    asked = readiness(awaited, words)
    return Screen(paragraphs(heading, pairing, asked.text), keyboard(*asked.rows), silent=page.silent)


def _entry(tournament: Tournament, player: int | None, page: PairingPage, words: Words) -> Screen:
    heading = planning.heading(tournament.plan, words)
    if player is not None and tournament.stage is Stage.SIGN_UP:
        leave = buttons.Unjoin(tournament.id).key(words("key-unjoin"))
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
