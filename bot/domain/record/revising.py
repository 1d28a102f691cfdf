"""Going back in a recording, and making again what followed. It replays games, so only workers call it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from operator import add, sub

from bot.domain.play.recording import Moves, RecordedMove
from bot.domain.play.table import Table
from bot.domain.play.transcript import Transcript
from bot.domain.record.entering import checked, play_that_left, recording_of, roll_for, with_waiting
from bot.domain.refusals import Cause, Refusal
from engine.match.actions import Action, Arrange, Cube, Forfeit, Play, Resign, Roll, write_action
from engine.match.match import Match, Phase
from engine.rules.position import InvalidPosition, Position
from engine.rules.steps import BAR, OFF
from engine.rules.turn import IllegalMove


class Revision(StrEnum):
    UNDO = "undo"
    RESUME = "resume"
    """Make the waiting moves, as far as they fit."""
    DISCARD = "discard"
    WHOLE = "whole"
    """Enter a move again. This and the rest name the move."""
    PLAY = "play"
    """Likewise, but its roll stays."""
    INSERT = "insert"
    """A turn of each side is missing before it."""
    REMOVE = "remove"
    """With the reply to it."""


@dataclass(frozen=True)
class PlacedMove:
    move: RecordedMove
    line: int
    """The index of its first action."""
    before: Match
    """After the roll, if it has one."""


def placed_moves(transcript: Transcript) -> Iterator[PlacedMove]:
    moments = list(transcript.game.moments())
    following = [*moments[1:], (transcript.match, None)]
    for at, ((match, action), (rolled, made)) in enumerate(zip(moments, following, strict=False)):
        if isinstance(action, Roll):
            line = write_action(made) if isinstance(made, Play) else ""
            shift = _shift(rolled.position, made) if isinstance(made, Arrange) else ()
            yield PlacedMove(RecordedMove(action.dice, line, shift), at, rolled)
        elif not isinstance(action, Play | Arrange):
            yield PlacedMove(RecordedMove(line=write_action(_from_mover(action, match))), at, match)


def revised(table: Table, revision: Revision, game: int = 0, index: int = 0) -> Table:
    """`index` counts the moves of that game from 0. A table that only takes rolls can only undo."""
    if revision is Revision.UNDO:
        return _undone(table) if table.recording else _before_last_roll(table)
    recording = recording_of(table)
    if revision is Revision.RESUME:
        return resumed(table)
    if revision is Revision.DISCARD:
        if recording.discardable(table.match) == recording.waiting:
            return resumed(with_waiting(table, ()))
        return replace(table, recording=recording.with_ahead())
    table = _rewound(table, game, index)
    first, *rest = waiting = recording_of(table).waiting
    if revision is Revision.INSERT:
        return with_waiting(table, (RecordedMove(), RecordedMove(), *waiting))
    if revision is Revision.REMOVE:
        if not index:
            raise Refusal(Cause.GONE)  # The roll after it would be taken for an opening roll.
        return resumed(with_waiting(table, _after_reply(first, tuple(rest))))
    return _with_its_roll(table) if revision is Revision.PLAY else table


def resumed(table: Table) -> Table:
    """It stops before the first waiting move that does not fit, with that move's roll on the board."""
    table = _without_loose_roll(table)
    while waiting := recording_of(table).waiting:
        try:
            table = with_waiting(_after(table, waiting[0]), waiting[1:])
        except (Refusal, IllegalMove, InvalidPosition):
            lacks_answer = table.match.phase is Phase.ANSWER and waiting[0].is_turn
            recording = replace(recording_of(table), has_misfit=not lacks_answer)
            return _with_its_roll(replace(table, recording=recording))
    return table


def _after(table: Table, move: RecordedMove) -> Table:
    if not move.is_known:
        raise Refusal(Cause.ENTER_ROLL)
    if move.dice:
        table = table.after(checked(table, roll_for(table.match, move.dice)))
    match, action = table.match, move.action
    if move.shift:
        action = play_that_left(match, _shifted(match.position, move.shift))
    return table.after(checked(table, _from_mover(action, match))) if action else table


def _with_its_roll(table: Table) -> Table:
    """Of the first waiting move, unless that leaves nothing to choose: then the roll is what is in doubt."""
    with suppress(Refusal):
        if dice := recording_of(table).waiting[0].dice:
            rolled = table.after(checked(table, roll_for(table.match, dice)))
            return rolled if rolled.match.turn.choices > 1 else table
    return table


def _without_loose_roll(table: Table) -> Table:
    """One on the board stands for the first waiting move, which has its own."""
    waiting = recording_of(table).waiting
    is_loose = table.match.phase is Phase.PLAY and waiting and waiting[0].is_turn
    return _before_last_roll(table) if is_loose else table


def _rewound(table: Table, game: int, index: int) -> Table:
    """To just before that move, which waits with all that followed it."""
    table = _without_loose_roll(table)
    recording = recording_of(table)
    games = (*recording.earlier, table.transcript)
    placed = [list(placed_moves(each)) for each in games[game - 1 :]] if 0 < game <= len(games) else [[]]
    if index >= len(placed[0]):
        raise Refusal(Cause.GONE)
    ahead = [tuple(each.move for each in moves) for moves in placed]
    ahead[0] = ahead[0][index:]
    ahead[-1] += recording.waiting
    recording = replace(recording, earlier=games[: game - 1]).with_ahead(*ahead, *recording.ahead[1:])
    table = replace(table, transcript=games[game - 1], game=game, recording=recording)
    return _cut(table, placed[0][index].line)


def _undone(table: Table) -> Table:
    """A roll, else the last move. During a correction that move waits with the others."""
    recording = recording_of(table)
    if table.is_in_game and table.match.phase is Phase.PLAY:
        return _before_last_roll(table)
    games = [game for game in (*recording.earlier, table.transcript) if game.lines]
    if not games:
        raise Refusal(Cause.NOTHING_RECORDED)
    table = _with_its_roll(_rewound(table, len(games), len(list(placed_moves(games[-1]))) - 1))
    return table if recording.ahead else replace(table, recording=recording_of(table).with_ahead())


def _before_last_roll(table: Table) -> Table:
    rolls = [at for at, action in enumerate(table.transcript.game.actions) if isinstance(action, Roll)]
    if not rolls:
        raise Refusal(Cause.NOTHING_RECORDED)
    return replace(_cut(table, rolls[-1]), has_waived_cube=True)


def _cut(table: Table, lines: int) -> Table:
    whole = table.transcript
    transcript = replace(
        whole,
        lines=whole.lines[:lines],
        hinted=frozenset(at for at in whole.hinted if at <= lines),
        first_tries=tuple(tried for tried in whole.first_tries if tried[0] < lines),
    )
    # Undo may lead back into contact, and a play that is undone must not make itself again.
    return replace(table.with_transcript(transcript.replayed()), automatic=frozenset())


def _after_reply(removed: RecordedMove, rest: Moves) -> Moves:
    """The sides must go on taking turns."""
    if removed.is_turn:
        reply = next((at for at, move in enumerate(rest) if move.is_turn), None)
        return rest if reply is None else rest[reply + 1 :]
    is_answered = removed.action is Cube.DOUBLE and rest and rest[0].action in (Cube.TAKE, Cube.DROP)
    return rest[1:] if is_answered else rest


def _from_mover(action: Action, match: Match) -> Action:
    """Turns a side into one counted from the mover, and back."""
    return replace(action, side=action.side ^ match.mover) if isinstance(action, Resign | Forfeit) else action


def _shift(before: Position, made: Arrange) -> tuple[int, ...]:
    return tuple(map(sub, made.theirs + made.mine, before.mine + before.theirs))


def _shifted(position: Position, shift: tuple[int, ...]) -> Position:
    counts = list(map(add, position.mine + position.theirs, shift))
    mine, theirs = counts[: BAR + 1], counts[BAR + 1 :]
    return Position.of(position.variant, *(dict(enumerate(side[OFF + 1 :], 1)) for side in (mine, theirs)))
