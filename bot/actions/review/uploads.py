"""Matches from files: keeping them, saying whose they are, deleting them."""

from dataclasses import dataclass
from datetime import UTC, datetime, time

from bot.actions.core import Transaction
from bot.domain import limits
from bot.domain.jobs import DeleteJob, FileJob, FileReviewJob, PasteJob, RecogniseJob, SortJob, ZipReviewJob
from bot.domain.person import tidy_name
from bot.domain.play.table import Origin, Outcome, Seat
from bot.domain.play.transcript import Transcript
from bot.domain.refusals import Cause, Refusal
from bot.domain.review.copies import Copy, side_in_file
from bot.domain.review.library import Upload, name_key
from bot.words.typed import NAME_WORDS
from engine.match.match import Phase
from engine.match.record import Record
from engine.notation.mat.paste import can_continue, is_match_text

NOON = time(12, tzinfo=UTC)


@dataclass(frozen=True)
class ReadMatch:
    """With all that is slow to work out."""

    record: Record
    games: list[Transcript]
    copies: list[Copy]


async def keep_match(tx: Transaction, person: int, file: int, match: ReadMatch) -> int:
    record, end = match.record, match.games[-1].match
    first, second = (Seat(person, tidy_name(name)) for name in record.names)
    match_id = await tx.store.matches.add(Origin.FILE, (first, second), end.terms)
    await _add_games(tx, person, match_id, match)
    await tx.store.uploads.add(match_id, person, file, record)
    if (side := side_in_file(match.copies, person)) is None:
        await recognise(tx, match_id)
    else:
        await _settle(tx, await own_upload(tx, person, match_id), side)
    return match_id


async def shorten(tx: Transaction, upload: Upload, games: int) -> bool:
    """By a game at a time. True once it has no more than so many."""
    await _sort_again(tx, upload.person, await tx.store.library.lesser_copies(upload.id))
    return await tx.store.uploads.shorten(upload.id, games)


async def lengthen(tx: Transaction, upload: Upload, match: ReadMatch, kept: int) -> int:
    """It becomes this match, whose first `kept` games it has already."""
    await tx.store.matches.rename(upload.id, match.record.names)
    await _add_games(tx, upload.person, upload.id, match, kept)
    await tx.store.uploads.add(upload.id, upload.person, upload.file, match.record)
    await _sort_again(tx, upload.person, await tx.store.library.lesser_copies(upload.id))
    return upload.id


async def _add_games(tx: Transaction, person: int, match_id: int, match: ReadMatch, kept: int = 0) -> None:
    record, end = match.record, match.games[-1].match
    ended = min(datetime.combine(record.date, NOON).timestamp(), tx.now) if record.date else tx.now
    for number, game in enumerate(match.games[kept:], kept + 1):
        game_id = await tx.store.games.add(match_id, number, game, ended)
        await tx.store.results.count_game(game_id, game.match)
        for copy in (copy for copy in match.copies if copy.number == number):
            lesser, better = (game_id, copy.known.id) if copy.is_better else (copy.known.id, game_id)
            await tx.store.library.add_copy(person, lesser, better)
    last = end.results[-1] if end.phase is Phase.MATCH_OVER else None
    await tx.store.matches.finish(match_id, Outcome(last.winner, last.ending) if last else Outcome())


async def own_upload(tx: Transaction, person: int, match_id: int) -> Upload:
    upload = await tx.store.uploads.find(match_id)
    if upload is None or upload.person != person:
        raise Refusal(Cause.NOT_YOURS if upload else Cause.UPLOAD_GONE)
    return upload


async def claim(tx: Transaction, person: int, match_id: int, side: int | None) -> None:
    """They were this side, or neither. Other matches with that name, and no answer yet, follow."""
    upload = await own_upload(tx, person, match_id)
    if upload.side is not None:
        await tx.store.uploads.remove_alias(person, upload.seats[upload.side].name)
    name = "" if side is None else upload.seats[side].name
    if name and not NAME_WORDS.means("stock", name_key(name)):
        await tx.store.uploads.add_alias(person, name)
    await _settle(tx, upload, side)
    await tx.queue(RecogniseJob(person, match_id))


async def disown_rest(tx: Transaction, person: int, match_id: int) -> None:
    """They are nobody in the other matches of this one's file."""
    if file := (await own_upload(tx, person, match_id)).file:
        await tx.store.uploads.settle_rest(file)
    await tx.queue(RecogniseJob(person, match_id))


async def recognise(tx: Transaction, match_id: int) -> bool:
    """Settles an open question, if just one of the match's names is known as its sender's."""
    upload = await tx.store.uploads.find(match_id)
    if upload is None or upload.is_settled:
        return False
    sides = [
        side for side in (0, 1) if await tx.store.uploads.is_alias(upload.person, upload.seats[side].name)
    ]
    if len(sides) == 1:
        await _settle(tx, upload, sides[0])
    return len(sides) == 1


async def delete(tx: Transaction, person: int, match_id: int) -> None:
    """It is nobody's from now on, so that other copies of its games count again."""
    upload = await own_upload(tx, person, match_id)
    await tx.store.uploads.settle(upload, None)
    await _sort_again(tx, person, await tx.store.library.lesser_copies(match_id))
    await tx.queue(DeleteJob(person, match_id))


async def _settle(tx: Transaction, upload: Upload, side: int | None) -> None:
    await tx.store.uploads.settle(upload, side)
    if side != upload.side:
        await _sort_again(tx, upload.person, [upload.id, *await tx.store.library.lesser_copies(upload.id)])


async def _sort_again(tx: Transaction, person: int, matches: list[int]) -> None:
    for match_id in matches:
        await tx.store.mistakes.sort_again(match_id)
        await tx.queue(SortJob(person, match_id))


async def send_file(tx: Transaction, person: int, file: str) -> None:
    await _check_room(tx, person)
    await tx.queue(FileJob(person, file))


async def paste(tx: Transaction, person: int, text: str) -> bool:
    """False unless the text is a match, or the next piece of one that was pasted a moment ago."""
    _, begun = await tx.store.jobs.first(person, PasteJob) or (0, None)
    if isinstance(begun, PasteJob) and begun.may_go_on and can_continue(text):
        await tx.store.jobs.withdraw(begun)
        # The piece that is one too many stays, to be refused once when the rest has come.
        await tx.queue(PasteJob(person, [*begun.pieces[: limits.PASTED_MESSAGES], text]))
    elif is_match_text(text):
        await _check_room(tx, person)
        await tx.queue(PasteJob(person, [text]))
    else:
        return False
    return True


async def _check_room(tx: Transaction, person: int) -> None:
    if (
        await tx.store.jobs.count(person, FileJob, PasteJob, FileReviewJob, ZipReviewJob)
        >= limits.WAITING_FILES
    ):
        raise Refusal(Cause.TOO_MANY_FILES, most=limits.WAITING_FILES)
