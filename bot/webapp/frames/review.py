"""A review, whole, so that its slider needs no round trip."""

from collections.abc import Sequence

from bot.domain.review.game import FinishedGame
from bot.views.figures import figures_of
from bot.views.names import dotted, tag_of, title_of
from bot.views.play.scoreboard import Scoreboard
from bot.views.review import ReviewView, Summary
from bot.views.verdicts import candidates, legend_of, question_of
from bot.views.viewpoint import Viewpoint
from bot.webapp.frames import board
from bot.webapp.frames.findings import arrows, finding
from bot.webapp.frames.parts import Json, button
from bot.words import Words
from engine.review.totals import Totals
from engine.review.verdicts import Mark


def frame(study: ReviewView, games: Sequence[FinishedGame]) -> Json:
    """`games` are those of its match. Until the review is ready, only the game's end is shown."""
    game, words = study.game, Words(study.reader.language)
    view = Viewpoint(study.reader, game.transcript.terms.variant, study.light, study.light)
    number = words("key-game", game=game.number) if len(games) > 1 else ""
    moves = [_move(study, number, words) for number in study.moves] if game.review else []
    return {
        "title": dotted(title_of(game.transcript.terms, words), number, tag_of(game.match_id)),
        "layout": board.layout(view, study.light),
        "players": board.players(game.transcript.game.start, view, study.names),
        "moments": [*moves, _end(study, view, words)],
        "figures": _figures(study, words) if game.review else [],
        "games": [
            button(words("key-game", game=other.number), "review", game=other.id)
            for other in games
            if other.id != game.id
        ],
    }


def _move(study: ReviewView, number: int, words: Words) -> Json:
    made, match, view = study.decision(number), study.before(number), study.view(number)
    at = {"game": study.game.id, "decision": number}
    buttons = (
        button(words("key-try-again"), "try_again", "main", **at) if made.mark else None,
        button(words("key-analyse"), "analyse_move", "plain", **at),
        button(words("key-keep"), "keep_move", "plain", **at) if len(made.choices) > 1 else None,
    )
    who = f"{view.disc(made.side)} {study.names[made.side]}"
    heading = words("move-heading", move=study.move_number(number), who=who, what=question_of(match, view))
    lines = study.verdict(number, words)
    said = finding(heading, lines, candidates(made, match, view), legend_of(made, match, words), buttons)
    return {
        "label": study.played(number),
        "mark": made.mark if made.counted else Mark.NONE,
        "isOwn": made.side in study.sides,
        "win": made.played.win if made.side == study.light else round(1 - made.played.win, 4),
        "layout": board.layout(view, made.side) if len(study.sides) > 1 else None,
        "position": board.position(match, view),
        "finding": said | arrows(made, view),
    }


def _end(study: ReviewView, view: Viewpoint, words: Words) -> Json:
    game, result = study.game, study.game.result
    heading = Summary([study]).verdict(words) if game.review else words("review-banner")
    lines = Scoreboard.of_game(game, study.names, study.light).in_brief(words)
    return {
        "label": words("app-summary"),
        "mark": Mark.NONE,
        "isOwn": False,
        "win": float(result.winner == study.light) if result else None,
        "layout": None,
        "position": board.position(game.transcript.match, view) | {"decider": None, "dice": None},
        "finding": finding(heading, lines, (), (), ()),
    }


def _figures(study: ReviewView, words: Words) -> list[tuple[str, ...]]:
    """Rows of a table with a column for each side."""
    sides = study.light, 1 - study.light
    names = ("", "PR", "", words("chart-accuracy"), words("chart-luck"))
    marks = (words("marks", mark=mark.value) for mark in Mark if mark)
    columns = (
        (f"{disc} {study.names[side]}", *_column(Totals.of([study.review], side), words))
        for disc, side in zip("⚪🔴", sides, strict=True)
    )
    return list(zip((*names, *marks), *columns, strict=True))


def _column(totals: Totals, words: Words) -> tuple[str, ...]:
    return *figures_of(totals, words), *map(str, totals.marks)
