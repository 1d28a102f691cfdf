"""Refusals in words."""

from bot.domain.refusals import Refusal
from bot.views.viewpoint import Viewpoint
from bot.words import Words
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
