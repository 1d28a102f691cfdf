"""The library: a person's matches, and what became of the files that they sent."""

from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime

from bot.chat.markup import Html, Markup, lines, paragraphs
from bot.chat.screens.buttons import Go, ListGames, Place, ShowReview
from bot.chat.screens.coach.buttons import ClaimSide, DeleteUpload, ShowCoach, ShowUpload
from bot.chat.screens.screen import Key, Screen, in_rows, keyboard
from bot.domain.events import FileRead
from bot.domain.person import Person
from bot.domain.refusals import Refusal
from bot.domain.study.library import Entry, Upload, name_key
from bot.views.names import Names, dotted, names_of, tag_of, title_of
from bot.views.refusals import explain
from bot.views.results import score_of
from bot.words import Words
from engine.match.record import Fault, FaultKind
from engine.notation.mat.refusal import BadMatchFile

PAGE = 8
NAME_ROOM = 14
"""Letters of a button's label, which a phone cuts at about forty."""
OFFERED_NAMES, TOLD_REFUSALS, MEMBER_LENGTH = 6, 8, 60


def library(entries: list[Entry], page: ListGames, reader: Person) -> Screen:
    """`entries` start at this page, and one more than fits shows that there is another."""
    words, html = Words(reader.language), Markup(reader.language)
    if not entries and not page.page:
        keys = keyboard([Go(Place.START).key(words("key-new-game"), "primary")])
        return Screen(html("library-empty"), keys)
    newer = ListGames(page.page - 1, True).key(words("key-previous")) if page.page else None
    older = ListGames(page.page + 1, True).key(words("key-next")) if len(entries) > PAGE else None
    labels = [_label(entry, reader, words) for entry in entries]
    rows = (
        [ShowReview(last.id, True).key(dotted(label, tag_of(last.match_id) * (labels.count(label) > 1)))]
        for last, label in zip((entry.last for entry in entries[:PAGE]), labels, strict=False)
    )
    return Screen(html("library", page=page.page + 1), keyboard(*rows, [newer, older]))


def upload_card(upload: Upload, entry: Entry, reader: Person, deleting: bool = False) -> Screen:
    words, html, last = Words(reader.language), Markup(reader.language), entry.last
    names = _names(upload, words)
    heading = lines(
        html("upload", first=names[0], second=names[1], score="{} : {}".format(*last.score_after)),
        dotted(title_of(last.transcript.terms, words), _date(entry)),
    )
    if deleting:
        answers = [
            DeleteUpload(upload.id).key(words("key-delete-upload"), "danger"),
            ShowUpload(upload.id).key(words("key-cancel")),
        ]
        return Screen(paragraphs(heading, html("upload-delete-question")), keyboard(answers))
    whose = html("upload-nobodys") if upload.is_settled else html("upload-question")
    if upload.side is not None:
        whose = html("upload-mine", name=names[upload.side])

    def option(side: int | None, label: str) -> Key:
        is_chosen = upload.is_settled and side == upload.side
        return ClaimSide(upload.id, False, side).key(
            "✓ " * is_chosen + label, "primary" if is_chosen else None
        )

    untold = upload.fault_count - len(upload.faults)
    faults = lines(
        *(_fault(fault, names, html) for fault in upload.faults),
        html("faults-more", count=untold) if untold else None,
    )
    keys = keyboard(
        [option(side, words("key-i-am", name=names[side])) for side in (0, 1)],
        [option(None, words("key-neither")), ShowUpload(upload.id, True).key(words("key-delete"))],
    )
    return Screen(paragraphs(heading, faults, whose), keys, silent=upload.is_settled)


def zip_card(uploads: list[Upload], reviewed: int, reader: Person) -> Screen:
    words, html = Words(reader.language), Markup(reader.language)
    mine, faulty = sum(u.side is not None for u in uploads), sum(bool(u.faults) for u in uploads)
    names = _likeliest_names([upload for upload in uploads if not upload.is_settled], words)
    text = paragraphs(
        lines(
            html("zip-kept", count=len(uploads)),
            html("zip-reviewing", done=reviewed, count=len(uploads)) if reviewed < len(uploads) else None,
            html("zip-faults", count=faulty) if faulty else None,
        ),
        lines(
            html("zip-mine", count=mine) if mine or not names else None,
            html("zip-question", known=mine) if names else None,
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
    html, untold = Markup(reader.language), len(read.refused) - TOLD_REFUSALS
    repeats = html("zip-repeats", count=len(read.repeats)) if read.is_zip else html("upload-repeated")
    text = paragraphs(
        repeats if read.repeats else None,
        *(
            html("zip-refused", member=member[-MEMBER_LENGTH:], reason=why_refused(error, html))
            for member, error in read.refused[:TOLD_REFUSALS]
        ),
        html("zip-refused-more", count=untold) if untold > 0 else None,
    )
    return Screen(text) if text else None


def why_refused(error: BadMatchFile | Refusal, html: Markup) -> str:
    if isinstance(error, Refusal):
        return explain(error, html)
    place = html("file-move", game=error.game, move=error.move) if error.game and error.move else None
    return lines(
        html("file-refused", cause=error.cause),
        html("file-line", line=str(error.line)) if error.line else place,
        html("rule", rule=error.rule.name) if error.rule else None,
        between=" ",
    )


def _label(entry: Entry, reader: Person, words: Words) -> str:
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


def _fault(fault: Fault, names: Names, html: Markup) -> Html:
    is_illegal = fault.kind is FaultKind.ILLEGAL_PLAY
    return lines(
        html("fault", kind=fault.kind, game=fault.game, move=fault.move, name=names[fault.side]),
        html("file-line", line=str(fault.line)) if fault.line else None,
        html("rule", rule=fault.rule.name) if fault.rule and is_illegal else None,
        between=" ",
    )


def _names(upload: Upload, words: Words) -> Names:
    return names_of(upload.seats, words)


def _date(entry: Entry) -> str:
    return f"{datetime.fromtimestamp(entry.last.ended, UTC):%d.%m.%y}"


def _short(name: str, room: int) -> str:
    return name if len(name) <= room else name[: room - 1] + "…"
