"""One side's figures in a review, as the caption, the picture and the touch board all give them."""

from typing import NamedTuple

from bot.words import Words
from engine.review.totals import LUCK_DIGITS, PR_DIGITS, Totals

NONE = "–"


class Figures(NamedTuple):
    pr: str
    band: str
    accuracy: str
    luck: str


def figures_of(totals: Totals, words: Words) -> Figures:
    return Figures(
        words.decimal(totals.pr, PR_DIGITS) if totals.is_rated else NONE,
        words("band", band=totals.band),
        words.percent(totals.shown_accuracy / 100) if totals.is_rated else NONE,
        words.decimal(totals.luck, LUCK_DIGITS, signed=True),
    )
