"""The library: a person's matches, played here or sent as files."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from bot.dialogs.codes import Count
from bot.dialogs.command import Actor, Archive, Command, Gathered, Place, Reply, Report
from bot.dialogs.dialog import NAME_ROOM, Choice, Dialog, page_turns, shortened
from bot.dialogs.lobby import to_new_game
from bot.domain.person import Person
from bot.domain.review.library import LibraryEntry
from bot.views.names import dotted, names_of, tag_of
from bot.views.play.scoreboard import score_of
from bot.words import Words

PAGE = 8


class ListMatches(Report, code="matches"):
    page: Count = 0

    turns_in_place = True

    async def gather(self, given: Archive) -> Gathered:
        entries = await given.store.library.page(given.reader.id, self.page * PAGE, PAGE + 1)
        return partial(library, entries, self.page, given.reader)


class ReviewMatch(Command, code="match"):
    game: Count
    """Its last."""

    async def run(self, me: Actor) -> Reply:
        return Reply(Place("review", self.game))


def to_library(words: Words) -> Choice:
    return ListMatches().choice(words("key-library"))


def library(entries: Sequence[LibraryEntry], page: int, reader: Person) -> Dialog:
    """`entries` start at this page, and one more than fits shows that there is another."""
    words = Words(reader.language)
    if not entries and not page:
        return Dialog([words("library-empty")], [[to_new_game(reader)]], words("key-library"))
    choices = [_choice(entry, reader, words) for entry in entries[:PAGE]]
    looks = [(choice.short_label, choice.detail) for choice in choices]
    rows = [
        [replace(choice, detail=dotted(choice.detail, tag_of(entry.last.seats, reader.id) or f"({at})"))]
        if looks.count((choice.short_label, choice.detail)) > 1
        else [choice]
        for at, (choice, entry) in enumerate(zip(choices, entries, strict=False), 1)
    ]
    return Dialog(
        [words("library", page=page + 1)], [*rows, page_turns(page, len(entries) > PAGE, ListMatches, words)]
    )


def date_played(entry: LibraryEntry) -> str:
    return f"{datetime.fromtimestamp(entry.last.ended, UTC):%d.%m.%y}"


def _choice(entry: LibraryEntry, reader: Person, words: Words) -> Choice:
    last = entry.last
    names, sides = names_of(last.seats, words, reader.id), last.sides_of(reader.id)
    first, second = sides[0], 1 - sides[0]
    shown, sign = names if len(sides) == 2 else [names[second]], "📄 " * last.is_upload
    short = "–".join(shortened(name, NAME_ROOM // len(shown)) for name in shown)
    prs = [words.decimal(pr, 2 - len(sides)) for side in sides if (pr := entry.prs[side]) is not None]
    detail = dotted(
        score_of(last, first, words),
        "PR " + "/".join(prs) if len(prs) == len(sides) else "",
        date_played(entry),
        words("variant-short", variant=variant) if (variant := last.transcript.terms.variant).is_long else "",
    )
    return Choice(sign + " – ".join(shown), ReviewMatch(last.id), detail=detail, short_label=sign + short)
