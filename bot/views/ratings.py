"""Ratings in words."""

from bot.domain.play.seat import Seats
from bot.views.names import Names, dotted
from bot.words import Words


def ratings_of(seats: Seats, names: Names, first: int, words: Words) -> str:
    """With their changes once the match is over. Empty at a table that is not rated."""
    parts = []
    for side in (first, 1 - first):
        if (rating := seats[side].rating) is not None:
            change = seats[side].rating_change
            moved = "" if change is None else f" ({words.decimal(change, 1, signed=True)})"
            parts.append(f"{names[side]} {words.decimal(rating, 0)}{moved}")
    return words("ratings", ratings=dotted(*parts)) if parts else ""
