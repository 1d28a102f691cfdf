"""Refusals in words."""

from bot.domain.refusals import Refusal
from bot.views.viewpoint import Viewpoint
from bot.words import Words
from bot.words.text import lines
from engine.notation.mat.refusal import BadMatchFile
from engine.rules.turn import IllegalMove


def explain(refusal: Refusal | IllegalMove, words: Words) -> str:
    if isinstance(refusal, Refusal):
        return words(refusal.cause, **refusal.details)
    return words("rule", rule=refusal.rule.name)


def explain_at(illegal: IllegalMove, view: Viewpoint, side: int, words: Words) -> str:
    """With the points to blame, by the numbers on the viewer's board."""
    if not illegal.closed:
        return explain(illegal, words)
    points = ", ".join(view.name(side, point) for point in illegal.closed)
    return words("way-closed" if illegal.on_the_way else "point-closed", points=points)


def why_failed(error: Exception, words: Words) -> str:
    """For a job's error, which may be a fault of the bot's own."""
    if isinstance(error, Refusal):
        return explain(error, words)
    if not isinstance(error, BadMatchFile):
        return words("apology")
    place = words("file-move", game=error.game, move=error.move) if error.game and error.move else None
    return lines(
        words("file-refused", cause=error.cause),
        words("file-line", line=str(error.line)) if error.line else place,
        words("rule", rule=error.rule.name) if error.rule else None,
        between=" ",
    )
