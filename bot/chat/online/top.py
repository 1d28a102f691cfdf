"""The list of the best. It is a picture, in which no name can become a link."""

from collections.abc import Sequence
from functools import partial

from bot.actions.lobby.people import change_settings
from bot.chat.kit import on
from bot.chat.kit.buttons import Button
from bot.chat.kit.legends import legend_of, numbered
from bot.chat.kit.pages import Page, Recipe, Sources
from bot.chat.kit.request import Notice, Request
from bot.chat.kit.screen import Screen, keyboard
from bot.chat.lobby.choices import variant_named
from bot.dialogs.online import to_find
from bot.domain.online import Ranked, Rating
from bot.domain.person import Person
from bot.words import Words
from bot.words.text import lines
from engine.rules.position import Variant
from render.standings import Row, Standings

PLACES = 10


class ShowTop(Button, Page, code="best"):
    variant: Variant


class SetListed(Button, code="listed"):
    variant: Variant
    is_listed: bool


def top_screen(variant: Variant, best: Sequence[Ranked], reader: Person, own: Rating, place: int) -> Screen:
    words = Words(reader.language)
    labels = numbered(names := [line.name for line in best])
    rows = tuple(
        Row(line.place, label, _cells(line.rating, words)) for line, label in zip(best, labels, strict=True)
    )
    headings = words("top-rating"), words("top-experience")
    picture = Standings(
        words("top-title"), words("variant", variant=variant), headings, rows, legend=legend_of(labels, names)
    )
    points, experience = _cells(own, words)
    text = lines(
        None if rows else words("top-empty"),
        words("top-own", rating=points, experience=experience) if own.experience else words("top-unrated"),
        words("top-place", place=str(place)) if own.experience and reader.settings.is_listed else None,
        None if reader.settings.is_listed else words("top-unlisted"),
    )
    other = variant.other
    listing = words("key-unlist-me" if reader.settings.is_listed else "key-list-me")
    keys = [
        ShowTop(other).key(words("variant", variant=other)),
        SetListed(variant, not reader.settings.is_listed).key(listing),
    ]
    return Screen(text, keyboard([to_find(variant, words)], keys), picture)


def _cells(rating: Rating, words: Words) -> tuple[str, str]:
    return words.decimal(rating.points, 0), str(rating.experience)


@on.command("top")
async def top(request: Request, text: str) -> None:
    if (variant := variant_named(text) if text else request.person.setup.variant) is None:
        raise Notice("top-which-game")
    await request.send(ShowTop(variant))


@on.press
async def set_listed(request: Request, button: SetListed) -> None:
    await change_settings(request.tx, request.person.with_settings(is_listed=button.is_listed))
    await request.show(ShowTop(button.variant))


@on.slow_page
async def page(given: Sources, page: ShowTop) -> Recipe:
    ratings, variant = given.store.ratings, page.variant
    best, own = await ratings.best(variant, PLACES), await ratings.get(given.reader.id, variant)
    return partial(top_screen, variant, best, given.reader, own, await ratings.place_of(own, variant))


@on.press
async def switch_game(request: Request, page: ShowTop) -> None:
    await request.show(page)
