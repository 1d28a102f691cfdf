"""A search for an opponent, from its start to its end."""

import math

from bot.chat.markup import Markup, lines, markup, paragraphs
from bot.chat.screens.buttons import Choose
from bot.chat.screens.online.buttons import CancelSearch, FindOpponent, PlayMeanwhile, Ready
from bot.chat.screens.screen import Screen, keyboard
from bot.domain.clock import MINUTE
from bot.domain.online.search import SearchEnding
from bot.domain.person import Person
from bot.domain.play.seat import Seating
from bot.views.search import SearchView, Stage, online_terms
from bot.words import Words
from engine.rules.position import Variant


def searching(search: SearchView, words: Words, is_resumed: bool = False) -> Screen:
    html, variant, terms = markup(words), search.variant, online_terms(search.variant, words)
    cancel = CancelSearch().key(words("key-stop-search"))
    if search.stage is Stage.ASKED:
        text = html("search-asked", terms=terms, seconds=round(search.left))
        return Screen(text, keyboard([Ready().key(words("key-ready"), "success")], [cancel]))
    if search.stage is Stage.HELD:
        return Screen(html("search-held", terms=terms), keyboard([cancel]))
    text = paragraphs(
        html("searching", terms=terms),
        lines(
            html("search-resumed") if is_resumed else None,
            html("search-alone" if search.stage is Stage.ALONE else "search-widening"),
            html("search-goes-on", minutes=max(math.ceil(search.left / MINUTE), 1)),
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
    words, html = Words(reader.language), Markup(reader.language)
    text = html("search-ended", ending=ending)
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
