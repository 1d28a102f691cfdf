"""A tournament as the picture that `render` draws: a bracket, or a cross table."""

from bot.chat.screens.legends import legend_of, numbered
from bot.domain.clubs.bout import Bout, Verdict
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
    title = words("format", format=tournament.plan.format)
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

    def entry(bout: Bout, side: int) -> bracket.Entry | None:
        if (player := bout.players[side]) is None:
            return None
        winner = crowned if bout.round == tournament.rounds else bout.winner
        return bracket.Entry(names[player], player + 1, _mark(bout, side), winner == player)

    rounds: list[bracket.Round] = []
    bouts: list[Bout] = []
    for number in range(1, tournament.rounds + 1):
        winners = [bout.winner for bout in bouts]
        bouts = tournament.bouts_of(number) or [
            Bout(number, pair) for pair in zip(winners[::2], winners[1::2], strict=True)
        ]
        drawn = tuple(bracket.Bout(entry(bout, 0), entry(bout, 1)) for bout in bouts)
        rounds.append(bracket.Round(round_name(tournament, number, words), drawn))
    return tuple(rounds)


def _results(tournament: Tournament, player: int, order: list[int]) -> tuple[str, ...]:
    bouts = {bout.opponent_of(player): bout for bout in tournament.bouts if player in bout.players}

    def cell(other: int) -> str:
        if (bout := bouts.get(other)) is None:
            return "×" * (other == player)
        side, score = bout.side_of(player), bout.counted_score
        return f"{score[side]}:{score[1 - side]}" if score else _mark(bout, side)

    difference = point_difference(tournament, player)
    return *map(cell, order), str(wins(tournament, player)), f"{difference:+}".replace("+0", "0")


def _mark(bout: Bout, side: int) -> str:
    """As in chess, a match that was not won on points is a plus and a minus."""
    if score := bout.counted_score:
        return str(score[side])
    if bout.is_open or bout.verdict is Verdict.BYE:
        return ""
    return "+" if bout.winner == bout.players[side] else "−"
