"""A search for an opponent, as the one who searches sees it. It tells nothing of anybody else."""

from dataclasses import dataclass
from enum import StrEnum

from bot.domain.online.search import CLOCK, LIFETIME, Search, standard_terms
from bot.store.database import Store
from bot.views.names import dotted, terms_of
from bot.words import Words
from engine.rules.position import Variant


class Stage(StrEnum):
    ALONE = "alone"
    WIDENING = "widening"
    """Others are waiting, but not yet near enough in rating."""
    ASKED = "asked"
    HELD = "held"
    """An opponent has been found, and has yet to confirm."""


@dataclass(frozen=True)
class SearchView:
    variant: Variant
    stage: Stage
    left: float
    """Seconds until it ends: to confirm in, if they are asked."""


async def search_view(store: Store, search: Search, now: float) -> SearchView:
    if search.partner:
        stage = Stage.ASKED if search.answer_by else Stage.HELD
    else:
        stage = Stage.WIDENING if await store.searches.has_company(search, now) else Stage.ALONE
    return SearchView(search.variant, stage, max((search.answer_by or search.began + LIFETIME) - now, 0))


def online_terms(variant: Variant, words: Words) -> str:
    terms = standard_terms(variant)
    return dotted(terms_of(terms, words, CLOCK), words("rated"))
