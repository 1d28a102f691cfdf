"""What is done at a table."""

from functools import partial
from typing import Annotated, Literal

from pydantic import Field

from bot.actions.play import dice, moving, rematches, resigning, tutor
from bot.actions.play.access import playing_at, seated_at
from bot.domain.play.moves import Move, Throw, check_phase
from bot.domain.play.resignation import Offer
from bot.domain.refusals import Cause, Refusal
from bot.views.play.dice import first_roll_of_last_secret, is_revealed
from bot.views.play.table import table_view
from bot.views.refusals import explain_at
from bot.webapp.frames.cards import resign_question
from bot.webapp.frames.dice import rolls
from bot.webapp.frames.parts import Json
from bot.webapp.window import Id, Place, Window
from engine.dice import NUMBER_DIGITS
from engine.match.actions import Cube, Play
from engine.match.match import Phase
from engine.rules.steps import BAR, HOME, OFF, Rule
from engine.rules.turn import IllegalMove, Step, Turn

Side = Literal[0, 1]
Margin = Literal[1, 2, 3]
Point = Annotated[int, Field(ge=OFF, le=BAR)]
Number = Annotated[int, Field(ge=0, lt=10**NUMBER_DIGITS)]
Made = Annotated[tuple[Step, ...], Field(max_length=4)]


def move_from(sent: Throw | Cube | Made) -> Move:
    return Play(sent) if isinstance(sent, tuple) else sent


async def move(window: Window, /, table: Id, version: Id, move: Throw | Cube | Made) -> None:
    async with window.acting() as tx:
        await moving.make_move(tx, window.person.id, table, version, move_from(move))


async def why(window: Window, /, made: Made, start: Point, end: Point | None = None) -> Json:
    """Names the rule against a tap or a drop that the steps sent do not allow."""
    board, words = window.shown, window.words
    if board is None or not board.match.in_game:
        raise Refusal(Cause.GAME_OVER)
    if not board.is_deciding:
        raise IllegalMove(Rule.NOT_YOUR_TURN)
    check_phase(board.match, Phase.PLAY)
    try:
        _attempt(board.match.turn.through(made), start, end)
    except IllegalMove as illegal:
        return {"refusal": explain_at(illegal, board.viewpoint, board.side, words)}
    return {"refusal": words("choose-checker-first" if end is None else "ways-differ")}


def _attempt(turn: Turn, start: int, end: int | None) -> None:
    position = turn.position
    if end is not None:
        turn.ways(start, end)
    elif start == OFF:
        if position.rearmost > HOME:
            raise IllegalMove(Rule.NOT_ALL_HOME)
    elif not position.mine[start]:
        raise IllegalMove(Rule.BAR_FIRST if position.mine[BAR] else Rule.NOT_YOUR_CHECKER)
    elif refusal := turn.refusal(start):
        raise refusal


async def hint(window: Window, /, table: Id, version: Id) -> None:
    async with window.acting() as tx:
        await moving.ask_for_hint(tx, window.person.id, table, version)


async def answer_tutor(window: Window, /, table: Id, version: Id, plays: bool) -> None:
    async with window.acting() as tx:
        await (tutor.play_anyway if plays else tutor.think_again)(tx, window.person.id, table, version)


async def next_game(window: Window, /, table: Id, after: Id) -> None:
    async with window.acting() as tx:
        await moving.start_next_game(tx, window.person.id, table, after)


async def rematch(window: Window, /, table: Id) -> None:
    async with window.acting() as tx:
        if opened := await rematches.ask_for_rematch(tx, window.person.id, table):
            window.go(Place("table", opened))


async def decline_rematch(window: Window, /, table: Id) -> None:
    async with window.acting() as tx:
        await rematches.decline_rematch(tx, window.person.id, table)


async def ask_resign(window: Window, /, table: Id, side: Side) -> Json:
    async with window.acting() as tx:
        found = await playing_at(tx, window.person.id, table, side)
    return {"sheet": resign_question(table_view(found, window.person, tx.running_time), side)}


async def resign(window: Window, /, table: Id, game: Id, side: Side, cube: Id, margin: Margin) -> Json | None:
    async with window.acting() as tx:
        if await resigning.resign_game(tx, window.person.id, table, game, cube, Offer(side, margin)):
            return None
    return {"notice": window.words("offer-made", points=margin * cube)}


async def answer_offer(
    window: Window, /, table: Id, version: Id, side: Side, margin: Margin, accept: bool
) -> None:
    async with window.acting() as tx:
        await resigning.answer_offer(tx, window.person.id, table, version, Offer(side, margin), accept)


async def leave(window: Window, /, table: Id, side: Side) -> None:
    async with window.acting() as tx:
        await resigning.resign_match(tx, window.person.id, table, side)


async def claim(window: Window, /, table: Id) -> None:
    async with window.acting() as tx:
        await resigning.claim(tx, window.person.id, table)


async def call_off(window: Window, /, table: Id) -> None:
    async with window.acting() as tx:
        await resigning.call_off(tx, window.person.id, table)


async def check_rolls(window: Window, /, table: Id, roll: Id | None = None) -> Json:
    """Without `roll` the secret in use is retired, and its rolls are shown."""
    async with window.acting() as tx:
        found = await (seated_at if roll else dice.reveal_secret)(tx, window.person.id, table)
    if not is_revealed(found.cup, roll := roll or first_roll_of_last_secret(found.cup)):
        raise Refusal(Cause.GONE)
    games = await window.core.database.archive().games.of_match(table)
    earlier = [game.transcript for game in games if game.number < found.game]
    return {"rolls": await window.compute(partial(rolls, found, earlier, roll))}


async def choose_number(window: Window, /, table: Id, typed: str) -> None:
    async with window.acting() as tx:
        await dice.choose_number(tx, window.person.id, table, typed)


async def offer_number(window: Window, /, table: Id, fingerprint: str, number: Number) -> None:
    """The page does this by itself, so it is no sign that they have turned to the app."""
    async with window.core.transaction() as tx:
        await dice.offer_number(tx, window.person.id, table, fingerprint, number)
