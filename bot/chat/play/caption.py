"""The parts of a board's caption."""

from collections.abc import Sequence

from bot.dialogs.play.moves import prompt, whose_turn
from bot.domain.clock import HOUR, MINUTE
from bot.domain.play.timer import TimeControl
from bot.views.board import BoardView
from bot.views.names import roll_of
from bot.views.play.story import told
from bot.views.play.table import TableView
from bot.words.text import Text, lines
from engine.match.match import GameEvent
from engine.rules.turn import Turn

STORY_LENGTH = 600
"""Leaves room for the rest in a caption of 1,024 characters."""


def story(events: Sequence[GameEvent], board: BoardView) -> Text:
    kept: list[str] = []
    for event in reversed(events):
        line = told(event, board)
        if sum(map(len, kept)) + len(kept) + len(line) > STORY_LENGTH:
            return lines("…", *kept)
        kept.insert(0, line)
    return lines(*kept)


def prompt_line(board: BoardView, turn: Turn | None) -> str:
    """With the viewer's play as far as they have made it."""
    if turn is None:
        return prompt(board)
    words, viewer = board.words, board.viewpoint.viewer
    so_far = board.viewpoint.play(board.match.mover, turn.steps, turn.hits)
    stage = ("begun" if turn.steps_left else "whole") if so_far else "fresh"
    how = words("how-to-move-quickly" if viewer.settings.shortcut else "how-to-move")
    return lines(
        words("prompt-play", who=whose_turn(board), dice=roll_of(turn.dice), stage=stage, play=so_far),
        None if viewer.has_played else how,
    )


def clock_line(table: TableView) -> Text | None:
    words, clock = table.words, table.clock
    if clock is None:
        return None
    if not clock.is_armed:
        return words("clock-not-started")
    if clock.control is TimeControl.LIVE:
        mine, theirs = (duration(clock.banks[side], table) for side in (table.side, 1 - table.side))
        if not table.is_deciding:
            return words("live-theirs", mine=mine, theirs=theirs)
        return words("live-mine", free=round(clock.free), bank=duration(clock.left - clock.free, table))
    return words("clock-mine" if table.is_deciding else "clock-theirs", left=duration(clock.left, table))


def duration(seconds: float, board: BoardView) -> str:
    if seconds >= HOUR:
        return board.words("hours", hours=round(seconds / HOUR))
    return "{}:{:02}".format(*divmod(round(seconds), MINUTE))
