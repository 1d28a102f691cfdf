"""Telling whether something to analyse is a game that its sender is still playing or watching."""

from collections.abc import Iterable, Iterator

from bot.domain.play.table import Seating, Table
from bot.domain.refusals import Cause, Refusal
from engine.match.match import Phase
from engine.match.record import Game
from engine.rules.position import Position

OPENING = 8
"""Actions. So far, games that have nothing to do with each other often agree."""


def check_fair(positions: Iterable[Position], tables: Iterable[Table]) -> None:
    if not is_fair(positions, tables):
        raise Refusal(Cause.RUNNING_GAME)


def is_fair(positions: Iterable[Position], tables: Iterable[Table]) -> bool:
    """Dice, score and cube are ignored, or changing one of them would get round it."""
    at_stake = {
        seen
        for table in tables
        if table.seating is Seating.FRIEND and table.is_in_game
        for position in _at_stake(table)
        for seen in (position, position.turned)
    }
    return not at_stake or at_stake.isdisjoint(positions)


def telling_positions(game: Game) -> Iterator[Position]:
    skipped = OPENING if len(game.actions) > 2 * OPENING else 0
    return (match.position for index, (match, _) in enumerate(game.moments()) if index >= skipped)


def _at_stake(table: Table) -> Iterator[Position]:
    match = table.match
    yield match.position
    if match.phase is Phase.PLAY:
        yield from (Position.from_board(match.terms.variant, board) for board in match.turn.results)
