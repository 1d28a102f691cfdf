"""What can be done with a recording as a whole: its review, its file, putting it away and deleting it."""

from bot.actions import record
from bot.dialogs.codes import Count
from bot.dialogs.command import Actor, Command, Reply
from bot.dialogs.dialog import Choice, Dialog
from bot.dialogs.record.correcting import Revise, to_correct, to_undo, ways_out_of_correction
from bot.dialogs.record.entering import AskEnding, EnterIllegalPlay, NamePlayers
from bot.domain.jobs import FilingJob
from bot.domain.record.revising import Revision
from bot.views.play.recording import recording_note
from bot.views.play.table import TableView
from engine.match.match import Phase


class ReviewRecording(Command, code="review-recording"):
    table: Count

    async def run(self, me: Actor) -> Reply:
        job = FilingJob(me.id, self.table, is_announced=not me.is_in_app, is_opened=me.is_in_app)
        await record.file_recording(me.tx, job)
        return Reply(note="" if me.is_in_app else me.words("recording-review-coming"))


class ExportRecording(Command, code="export-recording"):
    table: Count

    async def run(self, me: Actor) -> Reply:
        await record.file_recording(me.tx, FilingJob(me.id, self.table, is_announced=False, is_exported=True))
        return Reply(note=me.words("recording-file-coming"))


class PutAway(Command, code="put-away"):
    table: Count

    async def run(self, me: Actor) -> None:
        await record.put_away(me.tx, me.id, self.table)


class DeleteRecording(Command, code="delete-recording"):
    table: Count
    is_sure: bool = False

    async def run(self, me: Actor) -> Reply:
        words = me.words
        if not self.is_sure:
            table, _ = await record.own_recording(me.tx, me.id, self.table)
            yes = DeleteRecording(self.table, True).choice(words("key-delete-recording"), "danger")
            asked = words("delete-recording-question", table=me.view(table).label)
            return Reply(Dialog([asked], [[yes], [Choice(words("key-cancel"))]]))
        await record.delete_recording(me.tx, me.id, self.table)
        return Reply(Dialog([words("recording-deleted")]), closes=True, goes_home=True)


def recording_menu(table: TableView) -> list[list[Choice | None]]:
    words, number = table.words, table.id
    entering: list[Choice | None] = [
        AskEnding(number).choice(words("key-gave-up-ask")),
        EnterIllegalPlay(number).choice(words("key-illegal")),
    ]
    return [
        ways_out_of_correction(table),
        [to_correct(table), PutAway(number).choice(words("key-put-away")) if table.is_in_game else None],
        entering * table.is_in_game,
        _results(table),
        upkeep_of(table),
    ]


def upkeep_of(table: TableView) -> list[Choice | None]:
    return [
        NamePlayers(table.id).choice(table.words("key-players")),
        DeleteRecording(table.id).choice(table.words("key-delete")),
    ]


def recording_at_rest(table: TableView) -> Dialog:
    """Its match is over, or it was put away, or a correction has ended a game too soon."""
    words, match = table.words, table.match
    if table.is_running:
        told = words("game-won", name=table.names[match.results[-1].winner], points=match.results[-1].points)
        return Dialog([told, recording_note(table)], [[to_undo(table)], ways_out_of_correction(table)])
    if match.phase is Phase.MATCH_OVER:
        return Dialog(table.scoreboard.told(words), [_results(table), [to_undo(table), to_correct(table)]])
    onward = Revise(table.id, table.version, Revision.RESUME).choice(words("key-go-on-recording"), "primary")
    return Dialog([words("recording-put-away")], [[onward], _results(table)])


def _results(table: TableView) -> list[Choice | None]:
    return [
        ReviewRecording(table.id).choice(table.words("key-review")),
        ExportRecording(table.id).choice(table.words("key-export")),
    ]
