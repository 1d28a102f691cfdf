"""A tournament's match that has yet to start."""

from bot.domain.clubs.bout import Bout
from bot.domain.clubs.tournament import Tournament
from bot.views.clubs import plan_terms, player_names, round_name
from bot.views.names import dotted
from bot.webapp.frames.parts import Json, Plain, button, card


def entries(tournaments: list[Tournament], person: int, now: float, words: Plain) -> list[Json]:
    """For the home. `now` is the running time."""
    return [
        _entry(tournament, bout, player, now, words)
        for tournament in tournaments
        if (player := tournament.player_of(person)) is not None
        and (bout := tournament.bout_of(player, tournament.round))
        and bout.is_open
        and not bout.table
    ]


def _entry(tournament: Tournament, bout: Bout, player: int, now: float, words: Plain) -> Json:
    opponent, side, terms = bout.opponent_of(player), bout.side_of(player), plan_terms(tournament.plan, words)
    assert opponent is not None
    name, stage = player_names(tournament, words)[opponent], round_name(tournament, bout.round, words)
    state, is_ready = words("bout-to-start"), tournament.is_ready(bout, side, now)
    if tournament.is_ready(bout, 1 - side, now):
        state = words("bout-opponent-ready", name=name)
    ready = button(words("key-bout-ready"), "get_ready", "main", tournament=tournament.id, number=bout.round)
    return {
        "title": name,
        "detail": dotted(stage, terms),
        "badge": words("app-bout-waiting" if is_ready else "app-bout-due"),
        "tone": "main",
        "sheet": card(dotted(stage, name), terms, state, buttons=[ready]),
    }
