"""Finding an earlier move of a recording, and saying what was wrong with it."""

from dataclasses import replace
from functools import partial
from itertools import accumulate

from bot.actions import record
from bot.dialogs.codes import Count
from bot.dialogs.command import Actor, Archive, Command, Gathered, Place, Reply, Report
from bot.dialogs.dialog import Choice, Dialog, Rows
from bot.domain.person import Person
from bot.domain.play.table import Table
from bot.domain.record.revising import PlacedMove, Revision, placed_moves
from bot.views.names import dotted
from bot.views.play.recording import move_in_words, recording_note
from bot.views.play.table import TableView, table_view
from bot.words.text import lines
from engine.match.actions import Cube, Forfeit, Play, Resign

PAGE = 10


class Revise(Command, code="revise"):
    table: Count
    version: Count
    revision: Revision
    game: Count = 0
    move: Count = 0

    async def run(self, me: Actor) -> Reply | None:
        await record.revise(me.tx, me.id, self.table, self.version, self.revision, self.game, self.move)
        is_from_question = self.game or self.revision is Revision.DISCARD
        return Reply(Place("table", self.table), closes=True) if is_from_question else None


class ListRecorded(Report, code="recorded"):
    table: Count
    game: Count = 0
    """Without it, the last that has moves."""
    upto: Count = 0
    """How many of the game's moves end the page. Without it, the page is the latest."""

    turns_in_place = True

    async def run(self, me: Actor) -> Reply:
        await record.own_recording(me.tx, me.id, self.table)
        return await super().run(me)

    async def gather(self, given: Archive) -> Gathered:
        return partial(_listed, await given.store.tables.find(self.table), self, given.reader)


class AskCorrection(Command, code="correct?"):
    table: Count
    version: Count
    game: Count
    move: Count
    number: Count
    """Of a turn. 0 for any other move."""
    has_choice: bool
    """Its roll has more than one play."""
    can_remove: bool

    async def run(self, me: Actor) -> Reply:
        words, is_turn = me.words, bool(self.number)

        def way(revision: Revision, label: str) -> list[Choice]:
            return [Revise(self.table, self.version, revision, self.game, self.move).choice(label)]

        rows = [
            way(Revision.WHOLE, words("key-wrong-roll" if is_turn else "key-wrong-move")),
            way(Revision.PLAY, words("key-wrong-play")) * self.has_choice,
            way(Revision.INSERT, words("key-turns-missing")) * is_turn,
            way(Revision.REMOVE, words("key-turns-extra" if is_turn else "key-remove-move"))
            * self.can_remove,
            [ListRecorded(self.table, self.game, self.move + PAGE // 2).choice(words("key-previous"))],
        ]
        asked = [words("what-was-wrong", number=self.number), words("what-follows-stays")]
        return Reply(Dialog(asked, rows), closes=True)


class AskDiscard(Command, code="discard?"):
    table: Count

    async def run(self, me: Actor) -> Reply:
        table, recording = await record.own_recording(me.tx, me.id, self.table)
        yes = Revise(table.id, table.version, Revision.DISCARD).choice(me.words("key-discard-yes"), "danger")
        asked = me.words("discard-question", count=len(recording.discardable(table.match)))
        return Reply(Dialog([asked], [[yes], [Choice(me.words("key-cancel"))]]))


def to_undo(table: TableView) -> Choice | None:
    if not table.can_undo:
        return None
    return Revise(table.id, table.version, Revision.UNDO).choice(table.words("key-control", control="undo"))


def to_correct(table: TableView) -> Choice:
    return ListRecorded(table.id).choice(table.words("key-correct"))


def ways_out_of_correction(table: TableView) -> list[Choice | None]:
    recording, words = table.recording, table.words
    if not (recording and recording.ahead):
        return []
    keep = Revise(table.id, table.version, Revision.RESUME).choice(words("key-leave-as-it-was"))
    can_keep = recording.waiting and recording.waiting[0].is_known and not recording.has_misfit
    return [keep if can_keep else None, AskDiscard(table.id).choice(words("key-discard"))]


def _listed(table: Table | None, page: ListRecorded, reader: Person) -> Dialog | None:
    """The turns are numbered as the review will number them."""
    if table is None or table.recording is None:
        return None
    shown = table_view(table, reader, 0)
    words, back = shown.words, Place("table", table.id).choice(shown.words("key-back-to-game"))
    games = [each for each in (*table.recording.earlier, table.transcript) if each.lines]
    if not games:
        return Dialog([words("nothing-recorded")], [[back]], words("key-correct"))
    game = min(page.game or len(games), len(games))
    moves = list(placed_moves(games[game - 1]))
    numbers = list(accumulate(int(each.move.is_turn) for each in moves))
    end = min(max(page.upto or len(moves), PAGE), len(moves))
    start, page = max(end - PAGE, 0), replace(page, game=game)
    rows: Rows = [
        *([_to_move(shown, game, at, numbers[at], moves[at])] for at in range(start, end)),
        [
            replace(page, upto=start).choice(words("key-earlier-moves")) if start else None,
            replace(page, upto=end + PAGE).choice(words("key-later-moves")) if end < len(moves) else None,
        ],
        [
            ListRecorded(table.id, other).choice(words("key-game", game=other))
            for other in (game - 1, game + 1)
            if 0 < other <= len(games)
        ],
        [back],
    ]
    heading = dotted(words("key-game", game=game), shown.who(0), shown.who(1))
    note = recording_note(shown) if table.recording.ahead else None
    return Dialog([lines(words("which-to-correct"), heading, note)], rows)


def _to_move(table: TableView, game: int, at: int, number: int, placed: PlacedMove) -> Choice:
    move, match, action = placed.move, placed.before, placed.move.action
    side = action.side ^ match.mover if isinstance(action, Resign | Forfeit) else match.decider
    hits = match.turn.through(action.steps).hits if isinstance(action, Play) else ()
    number *= move.is_turn
    has_choice, can_remove = move.is_turn and match.turn.choices > 1, action not in (Cube.TAKE, Cube.DROP)
    said = replace(move, dice=None) if match.position.is_closed_out and not move.shift else move
    label = f"{number}." * move.is_turn, table.viewpoint.disc(side), move_in_words(said, table, hits)
    asked = AskCorrection(table.id, table.version, game, at, number, has_choice, can_remove and at > 0)
    return asked.choice(lines(*label, between=" "))
