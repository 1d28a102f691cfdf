"""Refusals and failures in words."""

import sqlite3

from bot.domain.refusals import Refusal
from bot.views.viewpoint import Viewpoint
from bot.words import Words
from bot.words.text import lines
from engine.notation.mat.refusal import BadMatchFile
from engine.rules.turn import IllegalMove


def explain(error: Exception, words: Words) -> str:
    """Any error but a refusal is a fault of the bot's own, of which the person hears no details."""
    match error:
        case Refusal():
            return words(error.cause, **error.details)
        case IllegalMove():
            return words("rule", rule=error.rule.name)
        case BadMatchFile(game=game, move=move):
            place = words("file-move", game=game, move=move) if game and move else None
            return lines(
                words("file-refused", cause=error.cause),
                words("file-line", line=str(error.line)) if error.line else place,
                words("rule", rule=error.rule.name) if error.rule else None,
                between=" ",
            )
    return words("cannot-save" if isinstance(error, sqlite3.Error) else "apology")


def explain_at(illegal: IllegalMove, view: Viewpoint, side: int, words: Words) -> str:
    """With the points to blame, by the numbers on the viewer's board."""
    if not illegal.closed:
        return explain(illegal, words)
    points = ", ".join(view.name(side, point) for point in illegal.closed)
    return words("way-closed" if illegal.on_the_way else "point-closed", points=points)
