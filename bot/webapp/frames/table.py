"""A table, for a player or for somebody who watches."""

from functools import lru_cache

from bot.dialogs.clubs.watching import to_stop_watching
from bot.dialogs.dialog import Dialog
from bot.dialogs.online import Say, to_avoid
from bot.dialogs.play.endings import offer_question, ways_out
from bot.dialogs.play.history import to_history
from bot.dialogs.play.moves import AskHint, advice, tutor_warning
from bot.dialogs.play.race import to_finish_by_hand, to_finish_race
from bot.dialogs.settings import to_settings
from bot.domain.online import Phrase
from bot.domain.play.table import Seating
from bot.views.board import BoardView
from bot.views.names import dotted, title_of
from bot.views.play.story import crawford_note, forced_turn, news_for, told
from bot.views.play.table import TableView
from bot.webapp.frames import board
from bot.webapp.frames.dialogs import button, buttons, card
from bot.webapp.frames.shapes import CardJson, ClockJson, CupJson, HappeningJson, TableJson
from bot.words import Words
from engine.match.actions import Play, Roll
from engine.match.match import GameEvent

REPLAYED = 4
"""The latest events, which the page shows one by one if it has not seen them."""


def table_frame(table: TableView, before: BoardView | None, dice: CupJson | None) -> TableJson:
    """`before` is what the page was sent last, whose events need not be put into words again."""
    seen = len(before.match.events) if isinstance(before, TableView) and before.game == table.game else 0
    match, view, words = table.match, table.viewpoint, table.words
    title = dotted(title_of(match.terms, words, match.crawford), table.tag)
    menu = [to_avoid(table), *ways_out(table)] if table.is_seated else [to_stop_watching(table)]
    menu = [to_finish_by_hand(table), to_history(table), to_settings(words), *menu]
    frame = board.board_frame(table, "table", title, buttons(menu))
    if not table.is_in_game:
        frame["position"], frame["prompt"] = board.position(match, view, is_live=False), ""
    if decision := frame["decision"]:
        decision["endsTurn"] = view.viewer.settings.ends_turn
        if finish := to_finish_race(table):
            decision["finish"] = button(finish)
    latest, news = [*enumerate(match.events)][-REPLAYED:], len(match.events) - len(news_for(table))
    said = {at: told(event, table) for at, event in latest if at >= min(seen, news)}
    note = _note(table) if table.is_in_game else ""
    return {
        **frame,
        "players": board.players(match, view, table.names, table.ratings),
        "game": table.game,
        "happened": len(match.events),
        "events": [_event(event, table, said.get(at, "")) for at, event in latest],
        "story": [text for at, text in said.items() if at >= news and text != note],
        "note": note,
        "hint": board.legs(table.hint if isinstance(table.hint, Play) else None),
        "askHint": AskHint(table.id, table.version).fields if table.can_ask_hint else None,
        "clock": _clock(table),
        "card": _question(table) if table.is_in_game else None,
        "advice": card(advised) if (advised := advice(table)) else None,
        "recap": None,
        "pad": None,
        "isSeated": table.is_seated,
        "isQuestioned": table.questioned is not None,
        "talk": _talk(table.id, words) if table.can_talk else None,
        "dice": dice,
    }


@lru_cache(maxsize=1024)
def _talk(table: int, words: Words) -> CardJson:
    return card(Dialog([words("app-talk")], [[Say(table, phrase).offered(words) for phrase in Phrase]]))


def _question(table: TableView) -> CardJson | None:
    if table.questioned:
        return card(tutor_warning(table, table.questioned))
    offers = (offer for offer in table.offers if table.seating is Seating.SCREEN or offer.side != table.side)
    return next((card(offer_question(table, offer)) for offer in offers), None)


def _event(event: GameEvent, table: TableView, text: str) -> HappeningJson:
    steps = [
        (start, end, hit) for (start, end), hit in zip(board.legs(event.action), event.hits, strict=True)
    ]
    light, thrown = table.viewpoint.light, event.action.dice if isinstance(event.action, Roll) else None
    return {
        "colour": board.colour_of(event.side, table.viewpoint),
        "dice": event.dice,
        "opening": thrown and (thrown[light], thrown[1 - light]),
        "steps": steps,
        "forced": event.forced,
        "text": text,
    }


def _note(table: TableView) -> str:
    is_new = table.turn and not table.viewpoint.viewer.has_played and len(table.match.events) < 2 * REPLAYED
    forced = told(event, table) if table.is_seated and (event := forced_turn(table)) else ""
    how = table.words("app-how-to-move") if is_new else ""
    return forced or crawford_note(table) or how


def _clock(table: TableView) -> ClockJson | None:
    if not (clock := table.clock) or not table.is_in_game:
        return None
    light = table.viewpoint.light
    return {
        "running": clock.is_running and clock.is_armed,
        "pause": clock.pause,
        "left": clock.left,
        "banks": [clock.banks[light], clock.banks[1 - light]],
    }
