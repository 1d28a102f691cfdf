"""The board with its caption, as a player or a spectator sees it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.chat.kit import on
from bot.chat.kit.buttons import ShowMenu
from bot.chat.kit.dialogs import screen_of
from bot.chat.kit.draft import Draft, movable, offers_off, targets
from bot.chat.kit.pages import BoardPage, Recipe, Sources, SpectatorsPage
from bot.chat.kit.scenes import arrows_of, banner_of, last_play, scene_of
from bot.chat.kit.screen import Key, Screen, keyboard
from bot.chat.play.keys import menu_keys, table_keys
from bot.dialogs.dialog import Dialog
from bot.dialogs.play.moves import advice, prompt, tutor_warning, whose_turn
from bot.dialogs.record.closing import recording_at_rest, upkeep_of
from bot.dialogs.record.entering import naming
from bot.domain.clock import HOUR, MINUTE
from bot.domain.person import Person
from bot.domain.play.moves import Move
from bot.domain.play.timer import TimeControl
from bot.domain.review.game import FinishedGame
from bot.views.board import BoardView
from bot.views.names import names_of, roll_of, tag_of
from bot.views.play.recording import how_to_record, recording_note
from bot.views.play.story import awaited, crawford_note, news_for, since_last_decision, told
from bot.views.play.table import TableView
from bot.views.viewpoint import Viewpoint
from bot.words.text import Text, lines, paragraphs
from engine.match.actions import Play
from engine.match.match import GameEvent
from engine.rules.steps import OFF
from engine.rules.turn import Turn
from render.scene import ArrowKind, Scene

STORY_LENGTH = 600
"""Leaves room for the rest in a caption of 1,024 characters."""


def table_board(table: TableView, draft: Draft, page: BoardPage) -> Screen:
    if table.recording and not table.is_in_game:
        rest = screen_of(naming(table) or recording_at_rest(table), upkeep_of(table), silent=True)
        return replace(rest, picture=_final_scene(table, table.tag))
    if not table.is_in_game:
        return _finished(table, table.tag)
    if table.questioned and not page.menu:
        return _warning(table, table.questioned)
    turn, scene = scene_with_draft(table, draft, table.tag)
    if isinstance(table.hint, Play) and not draft.taps:
        best = arrows_of(table.viewpoint, table.match.mover, table.hint.steps, ArrowKind.BEST)
        scene = replace(scene, arrows=best)
    advised = advice(table) or Dialog([])
    told = story(news_for(table), table, STORY_LENGTH - len(advised.text))
    asked = lines(recording_note(table), prompt_line(table, turn), how_to_record(table))
    if question := naming(table):
        asked = question.text
    caption = lines(crawford_note(table), told, asked, advised.text, clock_line(table))
    keys = (
        menu_keys(table, draft)
        if page.menu
        else keyboard(*table_keys(table, draft, scene, turn), *advised.rows)
    )
    timed = table.version if table.clock and table.is_deciding else None
    return Screen(caption, keys, scene, silent=not page.aloud, timed_version=timed)


def scene_with_draft(board: BoardView, draft: Draft, tag: str = "") -> tuple[Turn | None, Scene]:
    """With the viewer's turn as far as they have made it, if they are moving."""
    turn = draft.on(begun) if (begun := board.turn) else None
    scene = scene_of(board.match, board.viewpoint, board.names, turn, tag)
    if not (turn and turn.steps):
        events = since_last_decision(board.match, board.side)
        scene = replace(scene, arrows=last_play(board.viewpoint, events, 1 - board.side))
    if turn is None:
        return turn, scene
    if draft.chosen:
        return turn, replace(scene, chosen=draft.chosen, targets=frozenset(targets(turn, draft.chosen)))
    return turn, replace(scene, movable=movable(turn), targets=frozenset([OFF] if offers_off(turn) else []))


def final_board(game: FinishedGame, viewer: Person) -> Screen:
    """Of a game that its table has left behind."""
    side, match = game.sides_of(viewer.id)[0], game.transcript.match
    view = Viewpoint(viewer, match.terms.variant, side, side)
    names = names_of(game.seats, view.words, viewer.id)
    board = BoardView(game.match_id, 0, match, view, names, side, is_deciding=False)
    return _finished(board, tag_of(game.seats, viewer.id))


def spectators_board(table: TableView, bot_link: str) -> Screen:
    match, words = table.match, table.words
    scene = _final_scene(table, table.tag)
    if table.is_in_game:
        scene = replace(
            scene, banner="", arrows=last_play(table.viewpoint, match.events[-4:], 1 - match.mover)
        )
    caption = paragraphs(
        words("spectators", first=table.names[0], second=table.names[1]),
        story(match.events[-2:], table),
        awaited(table) if table.is_in_game else None,
    )
    keys = keyboard([Key(table.words("key-open-bot"), url=bot_link) if table.is_running else None])
    return Screen(caption, keys, scene, silent=True)


@on.page
async def board_page(given: Sources, page: BoardPage) -> Recipe:
    if (table := await given.table(page.table)) is None:
        return None
    if table.game != page.game:
        game = await given.store.games.numbered(table.id, page.game)
        return partial(final_board, game, given.reader) if game else None
    draft = Draft.read(await given.store.drafts.find(table.id, table.version))
    return given.with_app(partial(table_board, given.view(table), draft, page), "table", table.id)


@on.page
async def spectators_page(given: Sources, page: SpectatorsPage) -> Recipe:
    table = await given.store.tables.find(page.table)
    return partial(spectators_board, given.view(table), given.site.link) if table else None


def story(events: Sequence[GameEvent], board: BoardView, room: int = STORY_LENGTH) -> Text:
    kept: list[str] = []
    for event in reversed(events):
        line = told(event, board)
        if sum(map(len, kept)) + len(kept) + len(line) > room:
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
        None if viewer.has_played or (isinstance(board, TableView) and board.likely) else how,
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


def _warning(table: TableView, move: Move) -> Screen:
    """The tutor's. Its keys take two rows, so that neither answer lies where Done just was."""
    view, menu = table.viewpoint, ShowMenu(table.id, True).key(table.words("key-menu"))
    arrows = arrows_of(view, table.side, move.steps, ArrowKind.PLAYED) if isinstance(move, Play) else ()
    scene = replace(scene_of(table.match, view, table.names, tag=table.tag), arrows=arrows)
    return replace(screen_of(tutor_warning(table, move), [menu], silent=True), picture=scene)


def _finished(board: BoardView, tag: str) -> Screen:
    caption: Text = story(since_last_decision(board.match, board.side), board)
    return Screen(caption, picture=_final_scene(board, tag), silent=True)


def _final_scene(board: BoardView, tag: str) -> Scene:
    match, view = board.match, board.viewpoint
    return replace(
        scene_of(match, view, board.names, tag=tag),
        banner=banner_of(None if match.in_game else match.results[-1], board.names, view.light, board.words),
        arrows=last_play(view, match.events[-1:], 1 - match.mover),
    )
