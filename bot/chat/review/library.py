"""The library: a person's matches, and what became of the files that they sent."""

from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime

from bot.chat.kit.buttons import (
    ClaimSide,
    DeleteUpload,
    ListGames,
    ShowCoach,
    ShowReview,
    ShowUpload,
)
from bot.chat.kit.screen import Key, Screen, in_rows, keyboard
from bot.dialogs.command import Place
from bot.domain.events import FileRead
from bot.domain.person import Person
from bot.domain.review.library import LibraryEntry, Upload, name_key
from bot.views.names import Names, dotted, names_of, tag_of, title_of
from bot.views.play.scoreboard import score_of
from bot.views.refusals import explain
from bot.words import Words
from bot.words.text import Text, lines, paragraphs
from engine.match.record import Fault, FaultKind

PAGE = 8
NAME_ROOM = 14
"""Characters of a button's label, which a phone cuts at about forty."""
OFFERED_NAMES, TOLD_REFUSALS, MEMBER_LENGTH = 6, 8, 60


def library(entries: list[LibraryEntry], page: ListGames, reader: Person) -> Screen:
    """`entries` start at this page, and one more than fits shows that there is another."""
    words = Words(reader.language)
    if not entries and not page.page:
        keys = keyboard([Place().choice(words("key-new-game"), "primary")])
        return Screen(words("library-empty"), keys)
    newer = ListGames(page.page - 1, True).key(words("key-previous")) if page.page else None
    older = ListGames(page.page + 1, True).key(words("key-next")) if len(entries) > PAGE else None
    labels = [_label(entry, reader, words) for entry in entries]
    rows = (
        [ShowReview(last.id, True).key(dotted(label, tag_of(last.match_id) * (labels.count(label) > 1)))]
        for last, label in zip((entry.last for entry in entries[:PAGE]), labels, strict=False)
    )
    return Screen(words("library", page=page.page + 1), keyboard(*rows, [newer, older]))


def upload_card(upload: Upload, entry: LibraryEntry, reader: Person, deleting: bool = False) -> Screen:
    words, last = (Words(reader.language), entry.last)
    names = _names(upload, words)
    heading = lines(
        words("upload", first=names[0], second=names[1], score="{} : {}".format(*last.score_after)),
        dotted(title_of(last.transcript.terms, words), _date(entry)),
    )
    if deleting:
        answers = [
            DeleteUpload(upload.id).key(words("key-delete-upload"), "danger"),
            ShowUpload(upload.id).key(words("key-cancel")),
        ]
        return Screen(paragraphs(heading, words("upload-delete-question")), keyboard(answers))
    whose = words("upload-nobodys") if upload.is_settled else words("upload-question")
    if upload.side is not None:
        whose = words("upload-mine", name=names[upload.side])

    def option(side: int | None, label: str) -> Key:
        is_chosen = upload.is_settled and side == upload.side
        return ClaimSide(upload.id, False, side).key(
            "✓ " * is_chosen + label, "primary" if is_chosen else None
        )

    untold = upload.fault_count - len(upload.faults)
    faults = lines(
        *(_fault(fault, names, words) for fault in upload.faults),
        words("faults-more", count=untold) if untold else None,
    )
    keys = keyboard(
        [option(side, words("key-i-am", name=names[side])) for side in (0, 1)],
        [option(None, words("key-neither")), ShowUpload(upload.id, True).key(words("key-delete"))],
    )
    return Screen(paragraphs(heading, faults, whose), keys, silent=upload.is_settled)


def zip_card(uploads: list[Upload], reviewed: int, reader: Person) -> Screen:
    words = Words(reader.language)
    mine, faulty = sum(u.side is not None for u in uploads), sum(bool(u.faults) for u in uploads)
    names = _likeliest_names([upload for upload in uploads if not upload.is_settled], words)
    text = paragraphs(
        lines(
            words("zip-kept", count=len(uploads)),
            words("zip-reviewing", done=reviewed, count=len(uploads)) if reviewed < len(uploads) else None,
            words("zip-faults", count=faulty) if faulty else None,
        ),
        lines(
            words("zip-mine", count=mine) if mine or not names else None,
            words("zip-question", known=mine) if names else None,
        ),
    )
    keys = keyboard(
        *in_rows(names, 2),
        [ClaimSide(uploads[0].id, True).key(words("key-none-of-them")) if names else None],
        [ListGames(0, True).key(words("key-library")), ShowCoach().key(words("key-coach")) if mine else None],
    )
    return Screen(text, keys)


def left_out(read: FileRead, reader: Person) -> Screen | None:
    """What a file held besides new matches."""
    words, untold = Words(reader.language), len(read.refused) - TOLD_REFUSALS
    repeats = words("zip-repeats", count=len(read.repeats)) if read.is_zip else words("upload-repeated")
    text = paragraphs(
        repeats if read.repeats else None,
        *(
            words("zip-refused", member=member[-MEMBER_LENGTH:], reason=explain(error, words))
            for member, error in read.refused[:TOLD_REFUSALS]
        ),
        words("zip-refused-more", count=untold) if untold > 0 else None,
    )
    return Screen(text) if text else None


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
        _date(entry),
        words("variant-short", variant=variant) if (variant := last.transcript.terms.variant).is_long else "",
    )


def _likeliest_names(uploads: Sequence[Upload], words: Words) -> list[Key]:
    """The sender is likely to be in most of the matches."""
    seats = [(upload, side) for upload in uploads for side in (0, 1)]
    places = {name_key(upload.seats[side].name): (upload, side) for upload, side in seats}
    counts = Counter(name_key(upload.seats[side].name) for upload, side in seats)
    return [
        ClaimSide(upload.id, True, side).key(words("key-i-am", name=_names(upload, words)[side]))
        for upload, side in (places[name] for name, _ in counts.most_common(OFFERED_NAMES))
    ]


def _fault(fault: Fault, names: Names, words: Words) -> Text:
    is_illegal = fault.kind is FaultKind.ILLEGAL_PLAY
    return lines(
        words("fault", kind=fault.kind, game=fault.game, move=fault.move, name=names[fault.side]),
        words("file-line", line=str(fault.line)) if fault.line else None,
        words("rule", rule=fault.rule.name) if fault.rule and is_illegal else None,
        between=" ",
    )


def _names(upload: Upload, words: Words) -> Names:
    return names_of(upload.seats, words)


def _date(entry: LibraryEntry) -> str:
    return f"{datetime.fromtimestamp(entry.last.ended, UTC):%d.%m.%y}"


def _short(name: str, room: int) -> str:
    return name if len(name) <= room else name[: room - 1] + "…"
