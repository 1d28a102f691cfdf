"""A tournament as the picture that `render` draws: a bracket, or a cross table."""

from bot.chat.kit.legends import legend_of, numbered
from bot.domain.clubs.pairing import Pairing, Verdict
from bot.domain.clubs.ranking import champion, point_difference, ranking, wins
from bot.domain.clubs.tournament import Tournament
from bot.views.clubs import player_names, round_name
from bot.views.names import title_of
from bot.words import Words
from render import bracket
from render.standings import Row, Standings


def picture_of(tournament: Tournament, words: Words) -> bracket.Bracket | Standings:
    whole = player_names(tournament, words)
    names = numbered(whole)
    legend = legend_of(names, whole)
    title = words("format", format=tournament.plan.format.name)
    subtitle = title_of(tournament.plan.setup.terms, words)
    if tournament.is_knockout:
        return bracket.Bracket(title, subtitle, _rounds(tournament, names, words), legend=legend)
    order = ranking(tournament)
    rows = tuple(
        Row(
            place,
            "* " * tournament.entrants[player].has_left + names[player],
            _results(tournament, player, order),
        )
        for place, player in enumerate(order, 1)
    )
    headings = (*(str(row.place) for row in rows), words("cross-table-wins"), "±")
    return Standings(title, subtitle, headings, rows, legend=legend)


def _rounds(tournament: Tournament, names: list[str], words: Words) -> tuple[bracket.Round, ...]:
    """A winner moves into the next round at once, though that has yet to begin."""
    crowned = champion(tournament)

    def entry(pairing: Pairing, side: int) -> bracket.BracketLine | None:
        if (player := pairing.players[side]) is None:
            return None
        winner = crowned if pairing.round == tournament.rounds else pairing.winner
        return bracket.BracketLine(names[player], player + 1, _mark(pairing, side), winner == player)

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
        return f"{score[side]}:{score[1 - side]}" if score else _mark(pairing, side)

    def cell(other: int) -> str:
        results = (result(pairing) for pairing in own if pairing.opponent_of(player) == other)
        return "×" if other == player else " ".join(filter(None, results))

    difference = point_difference(tournament, player)
    return *map(cell, order), str(wins(tournament, player)), f"{difference:+}".replace("+0", "0")


def _mark(pairing: Pairing, side: int) -> str:
    """As in chess, a match that was not won on points is a plus and a minus."""
    if score := pairing.counted_score:
        return str(score[side])
    if pairing.is_open or pairing.verdict is Verdict.BYE:
        return ""
    return "+" if pairing.winner == pairing.players[side] else "−"
