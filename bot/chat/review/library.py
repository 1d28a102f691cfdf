"""The library: a person's matches, played here or sent as files."""

from collections.abc import Sequence
from datetime import UTC, datetime

from bot.chat.kit import on
from bot.chat.kit.buttons import ListGames, ShowReview
from bot.chat.kit.request import Request
from bot.chat.kit.screen import Key
from bot.domain.person import Person
from bot.domain.review.library import LibraryEntry
from bot.views.names import dotted, names_of, tag_of
from bot.views.play.scoreboard import score_of
from bot.words import Words

NAME_ROOM = 14
"""Characters of a button's label, which a phone cuts at about forty."""


def library_keys(entries: Sequence[LibraryEntry], reader: Person) -> list[Key]:
    """Matches that would look alike get their tags."""
    labels = [_label(entry, reader, Words(reader.language)) for entry in entries]
    return [
        ShowReview(last.id, True).key(
            dotted(label, tag_of(last.seats, reader.id) * (labels.count(label) > 1))
        )
        for last, label in zip((entry.last for entry in entries), labels, strict=True)
    ]


def date_played(entry: LibraryEntry) -> str:
    return f"{datetime.fromtimestamp(entry.last.ended, UTC):%d.%m.%y}"


@on.command("review")
async def review_command(request: Request, _: str) -> ListGames:
    return ListGames(0, finished_only=True)


def _label(entry: LibraryEntry, reader: Person, words: Words) -> str:
    last = entry.last
    names, sides = names_of(last.seats, words, reader.id), last.sides_of(reader.id)
    first, second = sides[0], 1 - sides[0]
    who = _short(names[second], NAME_ROOM)
    if len(sides) == 2:
        who = "–".join(_short(name, NAME_ROOM // 2) for name in names)
    prs = [words.decimal(pr, 2 - len(sides)) for side in sides if (pr := entry.prs[side]) is not None]
    return dotted(
        "📄 " * last.is_upload + who,
        score_of(last, first, words),
        "PR " + "/".join(prs) if len(prs) == len(sides) else "",
        date_played(entry),
        words("variant-short", variant=variant) if (variant := last.transcript.terms.variant).is_long else "",
    )


def _short(name: str, room: int) -> str:
    return name if len(name) <= room else name[: room - 1] + "…"
