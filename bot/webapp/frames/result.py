"""A table after a game: its result, and what is told beside it."""

from collections.abc import Callable

from bot.dialogs.dialog import Dialog
from bot.dialogs.play.results import rematch_question, result, to_review, to_share
from bot.domain.play.table import Seating, Table
from bot.views.play.recap import Recap, cheer, dice_lines, may_show_moves
from bot.views.play.table import TableView
from bot.views.review import ReviewView
from bot.webapp.frames import board
from bot.webapp.frames.dialogs import card
from bot.webapp.frames.dice import audit
from bot.webapp.frames.shapes import CardJson, HighlightJson, RecapJson, TableJson


def result_frame(plain: Callable[[], TableJson], table: Table, shown: TableView, recap: Recap) -> TableJson:
    """`plain` makes the table's frame as it is during a game."""
    told: RecapJson = {
        "cheer": _cheer(shown),
        "highlights": _highlights(shown, recap),
        "dice": dice_lines(shown),
        "audit": audit(table, shown.words) if shown.is_seated and shown.scoreboard.game else None,
    }
    return {**plain(), "card": result_card(shown, recap), "recap": told}


def result_card(table: TableView, recap: Recap) -> CardJson:
    words, said, winner = table.words, result(table, recap), table.scoreboard.winner
    if table.can_rematch and table.wants_rematch:
        asked = (
            Dialog([words("rematch-asked")]) if table.side in table.wants_rematch else rematch_question(table)
        )
        said = Dialog([*said.lines, *asked.lines], [*asked.rows, said.rows[0][1:]])
    return {
        **card(said, to_review(recap.game.id, words) if recap.game else None, to_share(table, recap.game)),
        "winner": None if winner is None else board.colour_of(winner, table.viewpoint),
    }


def _cheer(table: TableView) -> str:
    """Only for whoever has won."""
    scoreboard, terms = table.scoreboard, table.match.terms
    is_theirs = scoreboard.winner == table.side or table.seating is Seating.SCREEN
    if scoreboard.winner is None or not (table.is_seated and is_theirs):
        return ""
    return cheer(scoreboard.game, bool(terms.length and scoreboard.outcome), terms.variant, table.words)


def _highlights(table: TableView, recap: Recap) -> list[HighlightJson]:
    if not (recap.game and recap.game.review and may_show_moves(table)):
        return []
    study, words = ReviewView(recap.game, table.viewpoint.viewer), table.words
    moves = (words("best-move"), study.best_move), (words("worst-move"), next(iter(study.mistakes), None))
    return [
        {
            "title": title,
            "move": study.played(number),
            "mark": study.decision(number).mark,
            "game": study.game.id,
            "moment": study.moves.index(number),
        }
        for title, number in moves
        if number is not None
    ]
