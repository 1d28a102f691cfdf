"""A season's or a tournament's table as CSV."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from bot.domain import limits
from bot.domain.clubs.pairing import Pairing
from bot.domain.clubs.ranking import ranking
from bot.domain.clubs.scorecard import buchholz
from bot.domain.clubs.season import Tally
from bot.domain.clubs.tournament import Tournament
from bot.views.clubs.names import player_names, round_name
from bot.views.clubs.standings import season_places
from bot.words import Words
from bot.words.typed import NAME_WORDS

BYTE_ORDER_MARK = "\ufeff"
"""Without it Excel does not read UTF-8."""

Cell = str | int


def season_csv(tallies: list[Tally], words: Words) -> str:
    rows = (
        (place, _as_text(one.name), one.won + one.lost, one.won, one.lost, round(one.rating))
        for place, one in season_places(tallies, words)
    )
    return _written(words("season-columns").split(", "), rows, words)


def tournament_csv(tournament: Tournament, words: Words) -> str:
    """A row for each player, with four cells for each round. A score as `5:3` would be read as a time."""
    names = [_as_text(name) for name in player_names(tournament, words, 2 * limits.NAME_LENGTH)]
    rounds, cards = range(1, tournament.round + 1), tournament.cards
    headings = words("tournament-columns").split(", ")
    for number in rounds:
        headings += [
            f"{round_name(tournament, number, words)}: {each}" for each in words("round-columns").split(", ")
        ]
    met = {(player, one.round): one for one in tournament.pairings for player in one.players}

    def row(place: int, player: int) -> Iterator[Cell]:
        card = cards[player]
        yield from (place, names[player], card.wins, card.losses, buchholz(cards, player), card.difference)
        for number in rounds:
            yield from _round_cells(met.get((player, number)), player, names, words)

    return _written(headings, (row(*each) for each in enumerate(ranking(tournament), 1)), words)


def _round_cells(pairing: Pairing | None, player: int, names: list[str], words: Words) -> tuple[Cell, ...]:
    if pairing is None:
        return "", "", "", ""
    if (opponent := pairing.opponent_of(player)) is None:
        return "", words("round-outcome", outcome="bye"), "", ""
    side, score = pairing.side_of(player), pairing.counted_score
    outcome = words("round-outcome", outcome="won" if pairing.winner == player else "lost")
    points = (score[side], score[1 - side]) if score else ("", "")
    return names[opponent], "" if pairing.is_open else outcome, *points


def _written(headings: Iterable[str], rows: Iterable[Iterable[Cell]], words: Words) -> str:
    """Where the decimal point is a comma, spreadsheets expect semicolons between the cells."""
    table = io.StringIO()
    delimiter = ";" if "," in words.decimal(0, 1) else ","
    csv.writer(table, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC).writerows([headings, *rows])
    return BYTE_ORDER_MARK + table.getvalue()


def _as_text(name: str) -> str:
    """Quotes do not stop a spreadsheet from reading a formula, a number, a date or a truth value."""
    could_be_read = (
        not name[0].isalpha() or re.search(r"\d(?!\)$)", name) or NAME_WORDS.means("truth", name.casefold())
    )
    return f"'{name}" if could_be_read else name
