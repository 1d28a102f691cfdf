"""The board, as a player or a spectator sees it."""

from dataclasses import replace

from bot.screens.game.keys import board_keys, menu_keys, offers_off
from bot.screens.game.story import awaited, is_decision, prompt, since_last_decision, story
from bot.screens.screen import Key, Screen, keyboard
from bot.screens.viewpoint import Viewpoint, names_of
from bot.table.draft import movable, targets
from bot.table.person import Person, Seating
from bot.table.table import Table
from bot.words import Words, lines, paragraphs
from engine.match.actions import Play
from engine.match.match import Event, Match, Phase
from engine.rules.steps import OFF
from engine.rules.turn import Turn
from render.scene import Arrow, ArrowKind, Scene

SPECTATORS_INTERVAL = 15


def viewpoint(table: Table, viewer: Person) -> Viewpoint:
    """On a shared screen the board stays put, and only the numbers follow the mover."""
    side = table.side_of(viewer.id)
    return Viewpoint(viewer, table.sheet.terms.variant, 0 if table.seating is Seating.SCREEN else side, side)


def board(table: Table, viewer: Person) -> Screen:
    view, match = viewpoint(table, viewer), table.match
    words, names = view.words, names_of(table.seats, view.words)
    events = since_last_decision(match, view.counting)
    if not match.in_game:
        return Screen(story(events, view, names), picture=final_scene(match, view, names))
    deciding = match.decider == view.counting
    turn = table.draft.on(match.turn) if deciding and match.phase is Phase.PLAY else None
    scene = _marked(view.scene(match, names, turn), turn, table.draft.chosen)
    hint = table.hint.action if table.hint else None
    if isinstance(hint, Play) and not table.draft.taps:
        scene = replace(scene, arrows=view.arrows(match.mover, hint.steps, ArrowKind.BEST))
    elif not (turn and turn.steps):
        scene = replace(scene, arrows=_last_play(events, 1 - view.counting, view))
    if deciding and events and is_decision(events[0], view.counting):
        events = events[1:]  # Every line of the caption pushes the picture further from the keys.
    caption = lines(
        words("drill-intro") if table.drill else story(events, view, names),
        prompt(table, view, names, turn) if deciding else awaited(match, view, names),
        words("hint", choice=view.choice(match, hint)) if table.hint else None,
    )
    return Screen(caption, board_keys(table, view, scene, turn), scene)


def board_with_menu(table: Table, viewer: Person, may_claim: bool) -> Screen:
    return replace(board(table, viewer), keyboard=menu_keys(table, viewpoint(table, viewer), may_claim))


def spectators_board(table: Table, bot_link: str) -> Screen:
    match = table.match
    view = Viewpoint(Person(0, telegram_language=table.group_language), match.terms.variant, 0, 0)
    names = names_of(table.seats, view.words)
    if match.in_game:
        scene = replace(view.scene(match, names), arrows=_last_play(match.events, 1 - match.mover, view))
    else:
        scene = final_scene(match, view, names)
    caption = paragraphs(
        view.words("spectators", first=names[0], second=names[1]),
        story(match.events[-2:], view, names),
        awaited(match, view, names) if match.in_game else None,
    )
    keys = keyboard([Key(view.words.plain("key-open-bot"), url=bot_link) if table.running else None])
    return Screen(caption, keys, scene, silent=True, interval=SPECTATORS_INTERVAL)


def final_scene(match: Match, view: Viewpoint, names: tuple[str, str]) -> Scene:
    arrows = _last_play(match.events[-1:], 1 - match.mover, view)
    return replace(view.scene(match, names), banner=banner_of(match, names, view.words), arrows=arrows)


def banner_of(match: Match, names: tuple[str, str], words: Words) -> str:
    if not match.results:
        return words.plain("unfinished")
    result = match.results[-1]
    return words.plain("banner", name=names[result.winner], points=result.points)


def _marked(scene: Scene, turn: Turn | None, chosen: int | None) -> Scene:
    if turn is None:
        return scene
    if chosen:
        return replace(scene, chosen=chosen, targets=frozenset(targets(turn, chosen)))
    return replace(scene, movable=movable(turn), targets=frozenset([OFF] if offers_off(turn) else []))


def _last_play(events: tuple[Event, ...], side: int, view: Viewpoint) -> tuple[Arrow, ...]:
    plays = [event.action for event in events if event.side == side and isinstance(event.action, Play)]
    return view.arrows(side, plays[-1].steps, ArrowKind.LAST) if plays else ()
