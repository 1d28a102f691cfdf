"""A search for an opponent, as the one who searches sees it. It tells nothing of anybody else."""

from dataclasses import dataclass
from enum import StrEnum

from bot.domain.online import CLOCK, LIFETIME, Search, standard_terms
from bot.domain.play.table import Seats
from bot.store.database import Store
from bot.views.names import Names, dotted, terms_of
from bot.words import Words
from engine.rules.position import Variant


class SearchStage(StrEnum):
    ALONE = "alone"
    WIDENING = "widening"
    """Others are waiting, but not yet near enough in rating."""
    ASKED = "asked"
    HELD = "held"
    """An opponent has been found, and has yet to confirm."""


@dataclass(frozen=True)
class SearchView:
    variant: Variant
    stage: SearchStage
    left: float
    """Seconds until it ends: to confirm in, if they are asked."""


async def search_view(store: Store, search: Search, now: float) -> SearchView:
    if search.partner:
        stage = SearchStage.ASKED if search.answer_by else SearchStage.HELD
    else:
        stage = SearchStage.WIDENING if await store.searches.has_company(search, now) else SearchStage.ALONE
    return SearchView(search.variant, stage, max((search.answer_by or search.began + LIFETIME) - now, 0))


def online_terms(variant: Variant, words: Words) -> str:
    terms = standard_terms(variant)
    return dotted(terms_of(terms, words, CLOCK), words("rated"))


def ratings_of(seats: Seats, names: Names, first: int, words: Words) -> str:
    """With their changes once the match is over. Empty at a table that is not rated."""
    parts = []
    for side in (first, 1 - first):
        if (rating := seats[side].rating) is not None:
            change = seats[side].rating_change
            moved = "" if change is None else f" ({words.decimal(change, 1, signed=True)})"
            parts.append(f"{names[side]} {words.decimal(rating, 0)}{moved}")
    return words("ratings", ratings=dotted(*parts)) if parts else ""
