"""What a table's frame gains when the person enters its rolls."""

from collections.abc import Callable

from bot.dialogs.record.closing import recording_at_rest, recording_menu
from bot.dialogs.record.correcting import to_undo
from bot.dialogs.record.entering import EnterRoll, likely_plays, naming, to_pass
from bot.dialogs.settings import to_settings
from bot.views.names import dotted
from bot.views.play.recording import recording_note
from bot.views.play.table import TableView
from bot.webapp.frames.board import colour_of
from bot.webapp.frames.dialogs import buttons, card
from bot.webapp.frames.shapes import TableJson
from engine.match.match import Phase


def with_entry(plain: Callable[[], TableJson], table: TableView) -> TableJson:
    """`plain` makes the frame as it is at any table."""
    frame, words, match = plain(), table.words, table.match
    frame["title"] = dotted(frame["title"], words("recording-title" if table.recording else "own-dice-title"))
    if table.recording:
        frame["menu"] = buttons(*recording_menu(table), [to_settings(words)])
        frame["note"] = recording_note(table)
        if asked := naming(table) or (None if table.is_in_game else recording_at_rest(table)):
            frame["card"], frame["decision"] = card(asked), None
            return frame
    if frame["decision"]:
        undo = to_undo(table)
        frame["decision"]["undo"] = undo.command.fields if undo and undo.command else None
    if table.is_in_game and not frame["card"] and (table.awaits_roll or not frame["advice"]):
        frame["pad"] = {
            "roll": EnterRoll(table.id, table.version).fields if table.awaits_roll else None,
            "colour": colour_of(match.mover, table.viewpoint),
            "isOpening": match.phase is Phase.OPENING,
            "plays": buttons(likely_plays(table), [to_pass(table)]),
        }
    return frame
