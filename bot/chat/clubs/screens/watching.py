"""A club's matches, for those who do not play in them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.chat.clubs.buttons import Watch
from bot.chat.kit.screen import Key, Screen, keyboard
from bot.chat.play.board import spectators_board
from bot.dialogs.clubs import to_stop_watching
from bot.views.names import dotted
from bot.views.play.table import TableView
from bot.words import Words
from bot.words.text import lines, paragraphs

PAGE = 10


def live_games(tables: Sequence[TableView], count: int, turning: list[Key | None], words: Words) -> Screen:
    rows = ([Watch(table.id).key(_label(table, bool(table.match.terms.length)))] for table in tables)
    return Screen(words("live-games", count=count), keyboard(*rows, turning), silent=True)


def latest_results(tables: Sequence[TableView], words: Words) -> Screen:
    return Screen(lines(words("latest-results"), *map(_result, tables)), silent=True)


def watched_board(table: TableView, bot_link: str) -> Screen:
    stop = to_stop_watching(table) if table.is_running else None
    return replace(spectators_board(table, bot_link), keyboard=keyboard([stop]))


def watched_result(tables: Sequence[TableView], prs: Mapping[int, float]) -> Screen:
    """`prs` are by side, once the match is reviewed."""
    table, words = tables[0], tables[0].words
    figures = (
        words("watched-pr", name=table.names[side], pr=words.decimal(pr, 1)) for side, pr in prs.items()
    )
    return Screen(paragraphs(group_result(table).text, lines(*figures)), silent=True)


def _label(table: TableView, with_score: bool) -> str:
    score = "{}:{}".format(*table.match.score) if with_score else ""
    return dotted(
        " – ".join(table.names), score, table.words("variant-short", variant=table.match.terms.variant)
    )


def _result(table: TableView) -> str:
    outcome, words = table.scoreboard.outcome, table.words
    assert outcome and outcome.winner is not None
    winner, loser, score = outcome.winner, 1 - outcome.winner, table.match.score
    points = f"{score[winner]}:{score[loser]}"
    is_forfeit = outcome.ending and outcome.ending.is_forfeit
    return words(
        "result-line",
        winner=table.names[winner],
        loser=table.names[loser],
        score=table.words("result-forfeit", score=points) if is_forfeit else points,
        game=table.words("variant-short", variant=table.match.terms.variant),
    )


def group_result(table: TableView) -> Screen:
    pair = table.words("spectators", first=table.names[0], second=table.names[1])
    return Screen(lines(None if table.match.terms.length else pair, *table.scoreboard.told(table.words)))
