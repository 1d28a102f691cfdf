"""A review, whole, so that its slider needs no round trip."""

from collections.abc import Sequence

from bot.dialogs.command import Place
from bot.dialogs.review import Explanation, reviewed_move
from bot.domain.review.game import FinishedGame
from bot.views.names import dotted, tag_of, title_of
from bot.views.play.scoreboard import Scoreboard
from bot.views.review import ReviewView, Summary, figure_names, figures_of, prs_apart
from bot.views.viewpoint import Viewpoint
from bot.webapp.frames import board
from bot.webapp.frames.dialogs import buttons, notes
from bot.webapp.frames.shapes import MomentJson, ReviewJson
from bot.words import Words
from engine.review.totals import Totals
from engine.review.verdicts import Mark


def review_frame(study: ReviewView, games: Sequence[FinishedGame]) -> ReviewJson:
    """`games` are those of its match. Until the review is ready, only the game's end is shown."""
    game, words = study.game, study.words
    view = Viewpoint(study.reader, game.transcript.terms.variant, study.light, study.light)
    number = words("key-game", game=game.number) if len(games) > 1 else ""
    others = (
        Place("review", g.id).choice(words("key-game", game=g.number)) for g in games if g.id != game.id
    )
    return {
        **board.heading(study.reader, "review", game.id),
        "title": dotted(title_of(game.transcript.terms, words), number, tag_of(game.seats, study.reader.id)),
        "layout": board.layout(view, study.light),
        "players": board.players(game.transcript.game.start, view, study.names),
        "moments": [
            *(_move(study, number) for number in (study.moves if game.review else ())),
            _end(study, view, words),
        ],
        "figures": _figures(study, words) if game.review else [],
        "games": buttons(others),
    }


def _move(study: ReviewView, number: int) -> MomentJson:
    made, view = study.decision(number), study.view(number)
    return {
        "label": study.played(number),
        "number": study.move_number(number),
        "notation": study.notation(number),
        "sign": study.sign(number) + "🎓" * study.was_stopped(number),
        "mark": made.mark if made.counted else Mark.NONE,
        "isOwn": made.side in study.sides,
        "win": made.played.win if made.side == study.light else round(1 - made.played.win, 4),
        "layout": board.layout(view, made.side) if len(study.sides) > 1 else None,
        "position": board.position(study.before(number), view),
        "finding": notes(reviewed_move(study, number), view),
    }


def _end(study: ReviewView, view: Viewpoint, words: Words) -> MomentJson:
    game, result = study.game, study.game.result
    heading = Summary([study]).verdict() if game.review else words("review-banner")
    lines = Scoreboard.of_game(game, study.names, study.light).in_brief(words)
    return {
        "label": words("app-summary"),
        "number": None,
        "notation": words("app-summary"),
        "sign": "",
        "mark": Mark.NONE,
        "isOwn": False,
        "win": float(result.winner == study.light) if result else None,
        "layout": None,
        "position": board.position(game.transcript.match, view, is_live=False),
        "finding": notes(Explanation(heading, lines), view),
    }


def _figures(study: ReviewView, words: Words) -> list[Sequence[str]]:
    """Rows of a table with a column for each side."""
    sides = study.light, 1 - study.light
    heads = "", f"⚪ {study.names[sides[0]]}", f"🔴 {study.names[sides[1]]}"
    columns = figure_names(words), *(figures_of(Totals.of([study.review], side), words) for side in sides)
    pr, band, *others = zip(*columns, strict=True)
    apart = [prs for side in sides if (prs := prs_apart([study.review], side, words))]
    parts = zip((words("pr-checkers"), words("pr-cube")), *apart, strict=True) if apart else ()
    return [heads, pr, band, *parts, *others]
