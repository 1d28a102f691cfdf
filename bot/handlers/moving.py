"""Taps on a board's keyboard, and typed moves."""

from contextlib import suppress
from dataclasses import replace

from bot.club.boards import board_slot, bring_to_bottom, redraw
from bot.club.tables import act
from bot.handlers.visit import Refusal, Visit
from bot.screens.buttons import Control, ShowMenu, TapControl, TapPoint
from bot.screens.game.board import board_with_menu, viewpoint
from bot.screens.screen import Screen
from bot.table.draft import Draft, NoCheckerChosen, WaysDiffer
from bot.table.person import Seating
from bot.table.table import Table
from engine.match.actions import Cube, Play
from engine.match.match import Phase
from engine.notation.plays import Leg, read_legs, readings
from engine.rules.steps import Rule
from engine.rules.turn import IllegalMove, Turn


async def tap_point(visit: Visit, button: TapPoint) -> None:
    table = _deciding(visit, await _as_drawn(visit, button))
    try:
        draft = table.draft.tapped(_turn(table), button.point, button.drawing)
    except NoCheckerChosen:
        raise Refusal("choose-checker-first") from None
    except WaysDiffer:
        raise Refusal("ways-differ") from None
    await _save(visit, replace(table, draft=draft), redrawn=draft.drawing != table.draft.drawing)


async def tap_control(visit: Visit, button: TapControl) -> None:
    table = _deciding(visit, await _as_drawn(visit, button))
    match button.control, table.match.phase:
        case Control.HINT, _:
            await _hint(visit, table)
        case Control.ROLL, Phase.ROLL:
            await act(visit, table, None)
        case Control.DOUBLE, Phase.ROLL if table.match.stakes.may_double:
            await act(visit, table, Cube.DOUBLE)
        case Control.TAKE | Control.DROP, Phase.ANSWER:
            await act(visit, table, Cube(button.control))
        case Control.UNDO, _:
            await _undo(visit, table)
        case Control.DONE, _:
            await _done(visit, table)
        case _:
            _turn(table)
            raise Refusal("button-gone")


async def show_menu(visit: Visit, button: ShowMenu) -> None:
    table = await visit.sit_at(await visit.running_table(button.table))
    if not table.match.in_game:
        raise Refusal("game-is-over")
    if not button.opened:
        return await redraw(visit, table, visit.person.id)
    may_claim = table.may_claim(table.side_of(visit.person.id), visit.club.clock.running())
    screen = board_with_menu(table, visit.person, may_claim)
    return await visit.store.letters.post(visit.person.id, screen, board_slot(table))


async def type_move(visit: Visit, table: Table, text: str) -> None:
    """A whole play that can be read in one way only needs no Done."""
    if not table.match.in_game:
        raise Refusal("game-is-over")
    await bring_to_bottom(visit, table, visit.person.id)
    table = _deciding(visit, await visit.sit_at(table))
    legs = read_legs(text, viewpoint(table, visit.person).ascending)
    draft, found = _read(table.draft, _turn(table), legs)
    whole = [turn for turn in found if not turn.steps_left] or [
        t for t in found if t.steps_left == found[0].steps_left
    ]
    turn, *others = whole
    if others and sum(others[0].hits) == sum(turn.hits) and others[0].position != turn.position:
        raise Refusal("ways-differ")
    if not turn.steps_left and turn is found[0] and all(other.position == turn.position for other in others):
        return await act(visit, table, Play(turn.steps))
    if len(found) > 1:
        await visit.send(Screen(visit.words("typed-two-ways")))
    return await _save(visit, replace(table, draft=draft.moved(draft.on(table.match.turn), turn)))


def no_move(visit: Visit, table: Table | None, text: str) -> Refusal:
    """For text that means nothing. On the player's turn it shows how one of their plays is typed."""
    if table and table.running and table.seating is Seating.FRIEND and not any(map(str.isdigit, text)):
        return Refusal("no-chat")
    if (
        not table
        or table.match.phase is not Phase.PLAY
        or table.side_of(visit.person.id) != table.match.mover
    ):
        return Refusal("not-understood")
    turn = table.match.turn.ending(0)
    return Refusal(
        "not-a-move", example=viewpoint(table, visit.person).play(table.match.mover, turn.steps, turn.hits)
    )


def _read(draft: Draft, begun: Turn, legs: list[Leg]) -> tuple[Draft, list[Turn]]:
    """A whole play replaces the steps made so far; anything less goes on from them."""
    with suppress(IllegalMove):
        if not (found := readings(begun, legs))[-1].steps_left:
            return draft.cleared(), found
    return draft, readings(draft.on(begun), legs)


async def _undo(visit: Visit, table: Table) -> None:
    _turn(table)
    if not table.draft.taps and not table.draft.chosen:
        raise Refusal("nothing-to-undo")
    await _save(visit, replace(table, draft=table.draft.undone()))


async def _done(visit: Visit, table: Table) -> None:
    turn = table.draft.on(_turn(table))
    if turn.steps_left:
        left = sorted((step.die for step in turn.ending(0).steps[len(turn.steps) :]), reverse=True)
        raise Refusal("still-to-play", dice=", ".join(map(str, left)))
    await act(visit, table, Play(turn.steps))


async def _hint(visit: Visit, table: Table) -> None:
    if table.seating is not Seating.COMPUTER or table.drill:
        raise Refusal("no-hints-here")
    if table.match.phase is Phase.ROLL and not table.match.offers_cube:
        raise Refusal("roll-first")
    await _save(
        visit, replace(table, hinted=table.hinted | {len(table.sheet.lines)}, draft=table.draft.cleared())
    )


async def _as_drawn(visit: Visit, button: TapPoint | TapControl) -> Table:
    table = await visit.running_table(button.table)
    if button.actions != table.actions or not table.match.in_game:
        raise Refusal("earlier-decision")
    return await visit.sit_at(table)


def _deciding(visit: Visit, table: Table) -> Table:
    if table.side_of(visit.person.id) != table.match.decider or (table.drill and table.drill.answer):
        raise IllegalMove(Rule.NOT_YOUR_TURN)
    return table


def _turn(table: Table) -> Turn:
    if table.match.phase is not Phase.PLAY:
        raise Refusal("answer-first" if table.match.phase is Phase.ANSWER else "roll-first")
    return table.match.turn


async def _save(visit: Visit, table: Table, redrawn: bool = True) -> None:
    """Only the mover sees a play in the making."""
    await visit.store.tables.save(table)
    if redrawn:
        await redraw(visit, table, visit.person.id)
