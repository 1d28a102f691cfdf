"""The parts of a board's caption."""

from collections.abc import Sequence

from bot.chat.markup import Html, lines, markup
from bot.domain.clock import HOUR, MINUTE
from bot.domain.play.timer import TimeControl
from bot.views.board import BoardView
from bot.views.names import roll_of
from bot.views.story import told
from bot.views.table import TableView
from engine.match.match import Event, Phase
from engine.rules.turn import Turn

STORY_LENGTH = 600
"""Leaves room for the rest in a caption of 1,024 characters."""


def story(events: Sequence[Event], board: BoardView) -> Html:
    kept: list[str] = []
    for event in reversed(events):
        line = told(event, board, markup(board.words))
        if sum(map(len, kept)) + len(kept) + len(line) > STORY_LENGTH:
            return lines("…", *kept)
        kept.insert(0, line)
    return lines(*kept)


def prompt(board: BoardView, who: str, turn: Turn | None) -> Html:
    """For the one who decides."""
    html, match, viewer = markup(board.words), board.match, board.viewpoint.viewer
    if match.phase is Phase.ANSWER:
        return html("prompt-answer", who=who, cube=2 * match.cube, points=match.cube)
    if turn is None:
        return html("prompt-cube" if match.stakes.may_double else "prompt-roll", who=who)
    so_far = board.viewpoint.play(match.mover, turn.steps, turn.hits)
    stage = ("begun" if turn.steps_left else "whole") if so_far else "fresh"
    return lines(
        html("prompt-play", who=who, dice=roll_of(turn.dice), stage=stage, play=so_far),
        None if viewer.has_played else html("how-to-move-quickly" if viewer.shortcut else "how-to-move"),
    )


def clock_line(table: TableView) -> Html | None:
    html, clock = markup(table.words), table.clock
    if clock is None:
        return None
    if not clock.is_armed:
        return html("clock-not-started")
    if clock.control is TimeControl.LIVE:
        mine, theirs = (duration(clock.banks[side], table) for side in (table.side, 1 - table.side))
        if not table.is_deciding:
            return html("live-theirs", mine=mine, theirs=theirs)
        return html("live-mine", free=round(clock.free), bank=duration(clock.left - clock.free, table))
    return html("clock-mine" if table.is_deciding else "clock-theirs", left=duration(clock.left, table))


def duration(seconds: float, board: BoardView) -> str:
    if seconds >= HOUR:
        return board.words("hours", hours=round(seconds / HOUR))
    return "{}:{:02}".format(*divmod(round(seconds), MINUTE))
