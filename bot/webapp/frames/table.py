"""A table, for a player or for somebody who watches."""

from bot.domain.play.moves import choice_of, is_decision
from bot.domain.play.seat import Seating
from bot.views.board import BoardView
from bot.views.names import dotted, tag_of, title_of
from bot.views.play.story import awaited, crawford_note, since_last_decision, told
from bot.views.play.table import TableView
from bot.webapp.frames import board, cards
from bot.webapp.frames.parts import Json, button
from bot.words import Words
from engine.match.actions import Play
from engine.match.match import GameEvent, Phase

REPLAYED = 4
"""The latest events, which the page shows one by one if it has not seen them."""


def frame(table: TableView, dice: Json | None, last_game: int | None) -> Json:
    match, view, words = table.match, table.viewpoint, table.words
    story = since_last_decision(match, table.side)
    if table.is_deciding and story and is_decision(story[0], table.side):
        story = story[1:]
    at = {"table": table.id, "version": table.version}
    return {
        "title": dotted(title_of(match.terms, words, match.crawford), tag_of(table.id)),
        "game": table.game,
        "version": table.version,
        "layout": board.layout(view, table.side),
        "position": board.position(match, view)
        | ({} if table.is_in_game else {"decider": None, "dice": None}),
        "players": board.players(match, view, table.names, table.ratings),
        "decision": board.decision(table, {"do": "move", **at}),
        "happened": len(match.events),
        "events": [_event(event, table, words) for event in match.events[-REPLAYED:]],
        "story": [told(event, table, words) for event in story[-REPLAYED:]],
        "prompt": prompt(table, table.seating is Seating.SCREEN, words) if table.is_in_game else "",
        "note": _note(table, words),
        "hint": board.legs(table.hint if isinstance(table.hint, Play) else None),
        "askHint": {"do": "hint", **at} if _offers_hint(table) else None,
        "clock": _clock(table),
        "card": cards.card_at(table, last_game, words),
        "isSeated": table.is_seated,
        "isQuestioned": table.questioned is not None,
        "talk": cards.talk(table, words) if table.can_talk else None,
        "menu": _menu(table, words),
        "dice": dice,
    }


def prompt(shown: BoardView, by_name: bool, words: Words) -> str:
    match = shown.match
    if not shown.is_deciding:
        return awaited(shown, words)
    who = words("their-turn", who=shown.who(match.decider)) if by_name else words("your-turn")
    if match.phase is Phase.ANSWER:
        return words("prompt-answer", who=who, cube=2 * match.cube, points=match.cube)
    if match.phase is Phase.ROLL:
        return words("prompt-cube" if match.stakes.may_double else "prompt-roll", who=who)
    return who


def _event(event: GameEvent, table: TableView, words: Words) -> Json:
    steps = [(*leg, hit) for leg, hit in zip(board.legs(event.action), event.hits, strict=True)]
    return {
        "colour": board.colour_of(event.side, table.viewpoint),
        "dice": event.dice,
        "steps": steps,
        "forced": event.forced,
        "text": told(event, table, words),
    }


def _note(table: TableView, words: Words) -> str:
    if not table.is_in_game:
        return ""
    if table.hint:
        return words("hint", choice=table.viewpoint.choice(table.match, choice_of(table.hint)))
    is_new = table.turn and not table.viewpoint.viewer.has_played and len(table.match.events) < 2 * REPLAYED
    return crawford_note(table, words) or (words("app-how-to-move") if is_new else "")


def _offers_hint(table: TableView) -> bool:
    only_rolls = table.match.phase is Phase.ROLL and not table.match.offers_cube
    return table.seating is Seating.COMPUTER and table.is_deciding and not only_rolls


def _clock(table: TableView) -> Json | None:
    if not (clock := table.clock) or not table.is_in_game:
        return None
    light = table.viewpoint.light
    return {
        "running": clock.is_running and clock.is_armed,
        "pause": clock.pause,
        "left": clock.left,
        "banks": [clock.banks[light], clock.banks[1 - light]],
    }


def _menu(table: TableView, words: Words) -> list[Json]:
    resign = button(words("key-resign"), "ask_resign", "danger", table=table.id, side=table.side)
    avoid = button(words("key-avoid"), "avoid", table=table.id, is_avoided=True)
    offered = (
        button(words("key-claim"), "claim", table=table.id) if table.can_claim else None,
        button(words("key-call-off"), "call_off", table=table.id) if table.can_call_off else None,
        avoid if table.is_between_strangers and table.can_talk else None,
        resign if table.is_running and table.is_seated else None,
    )
    stop = button(words("key-stop-watching"), "stop_watching", table=table.id)
    return list(filter(None, offered)) if table.is_seated else [stop]
