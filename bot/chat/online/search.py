"""A search for an opponent, from its start to its end."""

import math

from bot.chat.kit.buttons import Choose
from bot.chat.kit.screen import Screen, keyboard
from bot.chat.online.buttons import CancelSearch, FindOpponent, PlayMeanwhile, Ready
from bot.domain.clock import MINUTE
from bot.domain.online.search import SearchEnding
from bot.domain.person import Person
from bot.domain.play.seat import Seating
from bot.views.online import SearchStage, SearchView, online_terms
from bot.words import Words
from bot.words.text import lines, paragraphs
from engine.rules.position import Variant


def searching(search: SearchView, words: Words, is_resumed: bool = False) -> Screen:
    variant, terms = (search.variant, online_terms(search.variant, words))
    cancel = CancelSearch().key(words("key-stop-search"))
    if search.stage is SearchStage.ASKED:
        text = words("search-asked", terms=terms, seconds=round(search.left))
        return Screen(text, keyboard([Ready().key(words("key-ready"), "success")], [cancel]))
    if search.stage is SearchStage.HELD:
        return Screen(words("search-held", terms=terms), keyboard([cancel]))
    text = paragraphs(
        words("searching", terms=terms),
        lines(
            words("search-resumed") if is_resumed else None,
            words("search-alone" if search.stage is SearchStage.ALONE else "search-widening"),
            words("search-goes-on", minutes=max(math.ceil(search.left / MINUTE), 1)),
        ),
    )
    other = other_game(variant)
    keys = keyboard(
        [PlayMeanwhile(variant).key(words("key-play-meanwhile"))],
        [FindOpponent(other).key(words("key-search-instead", variant=other))],
        [cancel],
    )
    return Screen(text, keys)


def ended(variant: Variant, ending: SearchEnding, reader: Person) -> Screen:
    words = Words(reader.language)
    text = words("search-ended", ending=ending)
    if ending is SearchEnding.FOUND:
        return Screen(text, silent=True)
    others = (Seating.COMPUTER, Seating.FRIEND) if ending is SearchEnding.EXPIRED else ()
    keys = keyboard(
        [FindOpponent(variant).key(words("key-search-again"), "primary")],
        [Choose.of(seating, reader.setup).key(words("key-seating", seating=seating)) for seating in others],
    )
    return Screen(text, keys, silent=ending is SearchEnding.CANCELLED)


def other_game(variant: Variant) -> Variant:
    return Variant.SHORT if variant.is_long else Variant.LONG
