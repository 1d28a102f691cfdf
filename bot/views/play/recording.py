"""A recording in words: its moves, and where a correction stands."""

from dataclasses import replace

from bot.domain.play.recording import RecordedMove
from bot.domain.record.lines import BadLine
from bot.views.names import roll_of
from bot.views.play.table import TableView
from bot.views.refusals import explain
from bot.words import Words
from bot.words.text import Text, code, lines
from engine.match.actions import Cube, Forfeit, Play, Resign
from engine.rules.steps import Rule
from engine.rules.turn import IllegalMove

SHOWN_LINE = 80


def move_in_words(move: RecordedMove, table: TableView, hits: tuple[bool, ...] = ()) -> Text:
    """In its own player's numbers."""
    words, made = table.words, ""
    match move.action:
        case Cube() as cube:
            return words("recorded-move", kind=cube)
        case Resign() | Forfeit() as ending:
            return words("recorded-move", kind="resign" if isinstance(ending, Resign) else "forfeit")
        case Play(steps):
            view = replace(table.viewpoint, counting=0)
            made = view.play(0, steps, hits or (False,) * len(steps)) or words("no-move")
    if move.shift:
        made = words("recorded-move", kind="illegal")
    return lines(move.dice and roll_of(move.dice), made, between=": ")


def recording_note(table: TableView) -> str:
    """Where a correction stands, or else how the game before has ended."""
    recording, words, match = table.recording, table.words, table.match
    if recording is None:
        return ""
    count = sum(map(len, recording.ahead))
    if count and not match.in_game:
        return words("moves-left-over", count=len(recording.discardable(match)))
    if recording.waiting and not recording.waiting[0].is_known:
        return words("turn-missing")
    if recording.waiting:
        state = "misfit" if recording.has_misfit else "chosen"
        return words(
            "correcting", move=move_in_words(recording.waiting[0], table), state=state, count=count - 1
        )
    if count:
        return words("games-wait", count=len(recording.ahead) - 1)
    if table.likely == ():
        return words("no-likely-plays")
    if recording.earlier and not match.events:
        gains = [now - then for now, then in zip(match.score, recording.earlier[-1].score, strict=True)]
        return words("game-won", name=table.names[gains.index(max(gains))], points=max(gains))
    return ""


def how_to_record(table: TableView) -> str | None:
    """In the chat, until each side has moved."""
    if not (table.recording and table.awaits_roll and table.game == 1 and len(table.match.events) < 3):
        return None
    return table.words("how-to-record", play=sample_play(table, 13))


def sample_play(table: TableView, end: int) -> str:
    """From the furthest point, in the numbers of the viewer's board."""
    return "/".join(table.notation(0).name(0, point) for point in (24, end))


def bad_line(line: BadLine, words: Words) -> Text:
    is_misplaced = isinstance(line.error, IllegalMove) and line.error.rule is Rule.NOT_YOUR_CHECKER
    again = code(f"{line.text} {words('illegal-word')}")
    return lines(
        words("bad-line", number=str(line.number), line=code(line.text[:SHOWN_LINE])),
        explain(line.error, words),
        words("own-numbers") if is_misplaced else None,
        words("lines-kept") if line.number > 1 else None,
        words("lines-not-entered", count=line.later) if line.later else None,
        words("if-it-stood", line=again) if line.could_stand else None,
    )
