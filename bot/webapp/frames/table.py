"""A table, with the questions that are asked at it."""

from bot.domain.play.moves import choice_of, is_decision
from bot.domain.play.resignation import Price
from bot.domain.play.seat import Seating
from bot.views.board import BoardView
from bot.views.names import dotted, tag_of, title_of
from bot.views.story import awaited, crawford_note, since_last_decision, told
from bot.views.table import TableView
from bot.webapp.frames import board
from bot.webapp.frames.parts import Json, Plain, button, card, link
from engine.match.actions import Play
from engine.match.match import Event, Phase

REPLAYED = 8
"""The latest events, which the page shows one by one if it has not seen them."""


def frame(table: TableView, fingerprint: str, thrown: int, last_game: int | None) -> Json:
    match, view, words = table.match, table.viewpoint, Plain(table.words.language)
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
        "players": board.players(match, view, table.names),
        "decision": board.decision(table, {"do": "move", **at}),
        "happened": len(match.events),
        "events": [_event(event, table, words) for event in match.events[-REPLAYED:]],
        "story": [told(event, table, words) for event in story[-REPLAYED:]],
        "prompt": prompt(table, table.seating is Seating.SCREEN, words) if table.is_in_game else "",
        "note": _note(table, words),
        "hint": board.legs(table.hint if isinstance(table.hint, Play) else None),
        "askHint": {"do": "hint", **at} if _offers_hint(table) else None,
        "clock": _clock(table),
        "card": _offer(table, words) if table.is_in_game else _result(table, last_game, words),
        "menu": _menu(table, words),
        "dice": {"fingerprint": fingerprint, "thrown": thrown} if table.is_seated else None,
    }


def prompt(shown: BoardView, by_name: bool, words: Plain) -> str:
    match = shown.match
    if not shown.is_deciding:
        return awaited(shown, words)
    who = words("their-turn", who=shown.who(match.decider)) if by_name else words("your-turn")
    if match.phase is Phase.ANSWER:
        return words("prompt-answer", who=who, cube=2 * match.cube, points=match.cube)
    if match.phase is Phase.ROLL:
        return words("prompt-cube" if match.stakes.may_double else "prompt-roll", who=who)
    return who


def resign_question(table: TableView, side: int) -> Json:
    match, words, name = table.match, Plain(table.words.language), table.names[side]
    leave = button(words("key-resign-match"), "leave", "danger", table=table.id, side=side)
    if not table.is_in_game:
        return card(words("app-resign"), words("resign-match-question", name=name), buttons=[leave])
    price = Price.of(match, side)
    at = {"table": table.id, "game": table.game, "side": side, "cube": price.cube}
    points = price.margin * price.cube
    other = button(
        words("key-other-resigns", name=table.names[1 - side]), "ask_resign", table=table.id, side=1 - side
    )
    return card(
        words("app-resign"),
        words("resign-question", name=name, points=points),
        words("resign-loses-match") if price.loses_match else None,
        words("resign-for-less") if price.lesser_margins else None,
        buttons=[
            button(words("key-resign-game", points=points), "resign", "danger", margin=price.margin, **at),
            *(
                button(words("key-offer", points=margin * price.cube), "resign", "plain", margin=margin, **at)
                for margin in price.lesser_margins
            ),
            leave if match.terms.length else None,
            other if table.seating is Seating.SCREEN else None,
        ],
    )


def _event(event: Event, table: TableView, words: Plain) -> Json:
    steps = [(*leg, hit) for leg, hit in zip(board.legs(event.action), event.hits, strict=True)]
    return {
        "colour": board.colour_of(event.side, table.viewpoint),
        "dice": event.dice,
        "steps": steps,
        "forced": event.forced,
        "text": told(event, table, words),
    }


def _note(table: TableView, words: Plain) -> str:
    if not table.is_in_game:
        return ""
    if table.hint:
        return words("hint", choice=table.viewpoint.choice(table.match, choice_of(table.hint)))
    is_new = table.turn and not table.viewpoint.viewer.has_played and len(table.match.events) < REPLAYED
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
        "left": clock.left,
        "banks": [clock.banks[light], clock.banks[1 - light]],
    }


def _offer(table: TableView, words: Plain) -> Json | None:
    for offer in table.offers:
        if table.seating is Seating.SCREEN or offer.side != table.side:
            at = {"table": table.id, "version": table.version, "side": offer.side, "margin": offer.margin}
            name, points = table.names[offer.side], offer.margin * table.match.cube
            return card(
                words("app-offer"),
                words("offer-question", name=name, points=points, tag=tag_of(table.id)),
                buttons=[
                    button(words("key-accept"), "answer_offer", "main", accept=True, **at),
                    button(words("key-decline"), "answer_offer", "plain", accept=False, **at),
                ],
            )
    return None


def _result(table: TableView, game: int | None, words: Plain) -> Json:
    title, *lines = table.scoreboard.told(words)
    onward: list[Json | None] = []
    if table.is_running and table.is_seated:
        lines += [words("next-game-soon")] if table.clock else []
        onward = [button(words("key-next-game"), "next_game", "main", table=table.id, after=table.game)]
    elif table.can_rematch and table.side in table.wants_rematch:
        lines.append(words("rematch-asked"))
    elif table.can_rematch:
        onward = [button(words("key-rematch"), "rematch", "main", table=table.id)]
        if table.wants_rematch:
            terms = title_of(table.match.terms, words)
            lines.append(words("rematch-question", name=table.names[1 - table.side], title=terms))
            onward.append(button(words("key-decline"), "decline_rematch", table=table.id))
    home = None if table.is_running else link(words("key-new-game"), "home")
    outcome = table.scoreboard.game or table.scoreboard.outcome
    winner = None if outcome is None or outcome.winner is None else outcome.winner
    return card(title.rstrip("."), *lines, buttons=[*onward, home]) | {
        "winner": None if winner is None else board.colour_of(winner, table.viewpoint)
    }


def _menu(table: TableView, words: Plain) -> list[Json]:
    resign = button(words("key-resign"), "ask_resign", "danger", table=table.id, side=table.side)
    offered = (
        button(words("key-claim"), "claim", table=table.id) if table.can_claim else None,
        button(words("key-call-off"), "call_off", table=table.id) if table.can_call_off else None,
        resign if table.is_running and table.is_seated else None,
    )
    return list(filter(None, offered))
