"""`/record`, the lines that are typed for a recording, and the news of one."""

from dataclasses import replace

from bot.actions import record
from bot.actions.core import Transaction
from bot.chat.kit import on
from bot.chat.kit.buttons import ShowUpload
from bot.chat.kit.languages import words_of
from bot.chat.kit.posting import post
from bot.chat.kit.request import Notice, Request
from bot.chat.kit.screen import Screen
from bot.chat.lobby.choices import choices_in, read_terms
from bot.chat.play import typed
from bot.chat.play.showing import bring_to_bottom
from bot.chat.review.export import Export
from bot.dialogs.command import Command
from bot.dialogs.record.starting import ListRecordings, NewRecording, OwnDiceGame
from bot.domain.jobs import PasteJob, RevisionJob
from bot.domain.play.recording import Naming
from bot.domain.play.table import Seating, Table
from bot.domain.record.events import LinesEntered, RecordingFiled
from bot.domain.record.wording import Typist, is_entry, split_roll
from bot.store.chat.outgoing import Destination
from bot.views.play.recording import bad_line
from engine.match.match import Phase


@on.command("record")
async def record_command(request: Request, text: str) -> Command:
    """Naming the computer, or a level, asks for a game against it with one's own dice."""
    if not text:
        return ListRecordings()
    named, setup = choices_in(text), request.person.setup
    if "level" in named or ("seating" in named and named["seating"].value is Seating.COMPUTER):
        return OwnDiceGame.of(Seating.COMPUTER, read_terms(text, setup, Seating.COMPUTER), start=True)
    for name in ("clock", "seating"):
        if name in named and named[name].value is not Seating.SCREEN:
            raise Notice("word-not-for-recording", word=named[name].word[:32])
    return NewRecording.of(read_terms(text, setup, Seating.SCREEN), start=True)


@on.press
async def start_from_form(request: Request, command: NewRecording | OwnDiceGame) -> Command:
    """A form in the chat is known by its message."""
    return replace(command, form=pressed.id if (pressed := request.arrival.pressed) else None)


async def take_entry(request: Request, text: str) -> bool:
    """False unless the text is a roll or the lines of a recording, and the board that is meant takes them."""
    table = await _table_meant(request)
    if table is None or await request.tx.store.jobs.count(request.id, PasteJob):  # It may be a further piece.
        return False
    if table.recording:
        typist = Typist(request.view(table).names, table.recording.side)
        if is_taken := is_entry(text, typist) and not await _is_for_keypad(request, table, text):
            await record.enter_lines(request.tx, request.id, table.id, text)
        return is_taken
    if not (table.awaits_roll and (rolled := split_roll(text))):
        return False
    dice, play = rolled
    await record.enter_roll(request.tx, request.id, table.id, table.version, dice)
    after = await request.tx.store.tables.find(table.id)
    assert after
    await bring_to_bottom(request.tx, after, request.id)
    if typed.is_move(play) and after.decider and after.match.phase is Phase.PLAY:
        await request.attempt(typed.read_and_make(request, table.id, play))
    return True


async def take_names(request: Request, text: str) -> bool:
    """False unless the board that is meant asks for them."""
    table = await _table_meant(request)
    if not (table and table.recording and table.recording.naming is Naming.NAMES):
        return False
    await bring_to_bottom(request.tx, table, request.id)
    await record.name_players(request.tx, request.id, table.id, record.read_names(text))
    return True


@on.event
async def lines_entered(tx: Transaction, event: LinesEntered) -> None:
    table, (person,) = event.table, event.table.people
    if event.refused and not tx.presence.is_at(person, table.id):
        refusal = Screen(bad_line(event.refused, await words_of(tx.store, person)))
        await post(tx, Destination(person, board=table.id), refusal)
    await bring_to_bottom(tx, table, person)


@on.event
async def recording_filed(tx: Transaction, event: RecordingFiled) -> None:
    """An upload's card tells of its illegal plays."""
    to, recording = Destination(event.job.person), event.table.recording
    assert recording and recording.upload
    if event.job.is_exported:
        await post(tx, to, Export(event.last_game, whole_match=True))
    elif event.has_new_faults:
        await post(tx, to, ShowUpload(recording.upload))


async def _is_for_keypad(request: Request, table: Table, text: str) -> bool:
    """There a play can be typed a step at a time. What it would refuse is read as any other line."""
    is_due = table.match.phase is Phase.PLAY and not await request.tx.store.jobs.count(
        request.id, RevisionJob
    )
    return is_due and "\n" not in text and typed.is_move(text) and await typed.fits(request, table.id, text)


async def _table_meant(request: Request) -> Table | None:
    """If it takes rolls."""
    try:
        table = await request.tx.store.tables.find(await request.board_meant() or 0)
    except Notice:  # A reply to a picture of no board, which may yet be a question about a position.
        return None
    return table if table and table.takes_rolls and request.id in table.people else None
