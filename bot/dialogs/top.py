"""The list of the best, and one's own rating."""

from collections.abc import Sequence
from functools import partial

from bot.actions.lobby.people import change_settings
from bot.dialogs.command import Actor, Archive, Command, Gathered, Reply, Report
from bot.dialogs.dialog import Dialog
from bot.dialogs.figures import Leaderboard
from bot.dialogs.online import to_find
from bot.domain.online import Ranked, Rating
from bot.domain.person import Person
from bot.words import Words
from bot.words.text import lines
from engine.rules.position import Variant

PLACES = 10


class ShowTop(Report, code="best"):
    variant: Variant

    has_picture = turns_in_place = True

    async def gather(self, given: Archive) -> Gathered:
        ratings, variant = given.store.ratings, self.variant
        best, own = await ratings.best(variant, PLACES), await ratings.get(given.reader.id, variant)
        return partial(top, variant, best, given.reader, own, await ratings.place_of(own, variant))


class SetListed(Command, code="listed"):
    variant: Variant
    is_listed: bool

    async def run(self, me: Actor) -> Reply:
        await change_settings(me.tx, me.person.with_settings(is_listed=self.is_listed))
        return Reply(ShowTop(self.variant), closes=True)


def top(variant: Variant, best: Sequence[Ranked], reader: Person, own: Rating, place: int) -> Dialog:
    """The names are in its figure, where the chat cannot make a link of one."""
    words = Words(reader.language)
    rows = [(line.place, line.name, _cells(line.rating, words)) for line in best]
    headings = words("top-rating"), words("top-experience")
    figure = Leaderboard(words("top-title"), words("variant", variant=variant), headings, rows)
    points, experience = _cells(own, words)
    text = lines(
        None if rows else words("top-empty"),
        words("top-own", rating=points, experience=experience) if own.experience else words("top-unrated"),
        words("top-place", place=str(place)) if own.experience and reader.settings.is_listed else None,
        None if reader.settings.is_listed else words("top-unlisted"),
    )
    other = variant.other
    listing = words("key-unlist-me" if reader.settings.is_listed else "key-list-me")
    choices = [
        ShowTop(other).choice(words("variant", variant=other)),
        SetListed(variant, not reader.settings.is_listed).choice(listing),
    ]
    return Dialog([text], [[to_find(variant, words)], choices], words("key-rating"), figure=figure)


def _cells(rating: Rating, words: Words) -> tuple[str, str]:
    return words.decimal(rating.points, 0), str(rating.experience)
