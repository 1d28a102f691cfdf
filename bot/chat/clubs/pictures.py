"""A tournament as the picture that `render` draws: a bracket, a cross table, or the top of a table."""

from dataclasses import replace

from bot.chat.kit.legends import legend_of, numbered
from bot.domain.clubs.pairing import Pairing
from bot.domain.clubs.ranking import champion
from bot.domain.clubs.tournament import Tournament
from bot.views.clubs.names import player_names, round_name, tournament_title
from bot.views.clubs.pairings import mark
from bot.views.clubs.standings import placings, signed, table_headings
from bot.views.names import title_of
from bot.words import Words
from render import bracket
from render.standings import MOST_ROWS, Row, Standings


def picture_of(tournament: Tournament, words: Words) -> bracket.Bracket | Standings:
    whole = player_names(tournament, words)
    names = numbered(whole)
    title, subtitle = tournament_title(tournament, words), title_of(tournament.plan.setup.terms, words)
    if tournament.is_knockout:
        return bracket.Bracket(
            title, subtitle, _rounds(tournament, names, words), legend=legend_of(names, whole)
        )
    table, headings = placings(tournament)[:MOST_ROWS], table_headings(tournament, words)
    order = [one.player for one in table]
    if not tournament.plan.format.follows_results:
        headings = (*(str(one.place) for one in table), words("cross-table-wins"), "±")
        table = [replace(one, cells=_results(tournament, one.player, order)) for one in table]
    rows = tuple(
        Row(one.place, "* " * tournament.entrants[one.player].has_left + names[one.player], one.cells)
        for one in table
    )
    legend = legend_of((names[player] for player in order), (whole[player] for player in order))
    return Standings(title, subtitle, headings, rows, legend=legend)


def _rounds(tournament: Tournament, names: list[str], words: Words) -> tuple[bracket.Round, ...]:
    """A winner moves into the next round at once, though that has yet to begin."""
    crowned = champion(tournament)

    def entry(pairing: Pairing, side: int) -> bracket.BracketLine | None:
        if (player := pairing.players[side]) is None:
            return None
        winner = crowned if pairing.round == tournament.rounds else pairing.winner
        return bracket.BracketLine(names[player], player + 1, mark(pairing, side), winner == player)

    rounds: list[bracket.Round] = []
    pairings: list[Pairing] = []
    for number in range(1, tournament.rounds + 1):
        pairings = tournament.pairings_of(number) or tournament.draw(number, pairings)
        drawn = tuple(bracket.BracketBox(entry(pairing, 0), entry(pairing, 1)) for pairing in pairings)
        rounds.append(bracket.Round(round_name(tournament, number, words), drawn))
    return tuple(rounds)


def _results(tournament: Tournament, player: int, order: list[int]) -> tuple[str, ...]:
    own = [pairing for pairing in tournament.pairings if player in pairing.players]

    def result(pairing: Pairing) -> str:
        side, score = pairing.side_of(player), pairing.counted_score
        return f"{score[side]}:{score[1 - side]}" if score else mark(pairing, side)

    def cell(other: int) -> str:
        results = (result(pairing) for pairing in own if pairing.opponent_of(player) == other)
        return "×" if other == player else " ".join(filter(None, results))

    card = tournament.cards[player]
    return *map(cell, order), str(card.wins), signed(card.difference)
