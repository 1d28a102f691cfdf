"""Keeping each chat's boards up to date."""

from bot.actions.core import Transaction
from bot.chat.letters import post, post_anew, post_or_hold
from bot.chat.screens.game import endings
from bot.chat.screens.pages import BoardPage, ExercisePage
from bot.domain.play.table import Table
from bot.store.chat.letters import Envelope
from bot.views.dice import first_roll_of_last_secret
from bot.views.table import TableView, table_view


def board_envelope(person: int, board: int, number: int) -> Envelope:
    """Each game of a table has a message of its own, and so has each attempt at an exercise."""
    return Envelope(person, f"board:{board}:{number}", board=board, is_anchor=True)


def analysis_envelope(person: int, analysis: int) -> Envelope:
    return board_envelope(person, analysis, 0)


async def is_in_chat(tx: Transaction, board: Envelope) -> bool:
    return board.chat in dict(await tx.store.messages.places_of(board.slot or ""))


async def view_for(tx: Transaction, table: Table, person: int) -> TableView:
    return table_view(table, await tx.store.people.get(person), tx.running_time)


async def redraw(tx: Transaction, table: Table, person: int, menu: bool = False, aloud: bool = False) -> None:
    """While the computer thinks nothing is drawn: its answer follows at once, and a chat's pace is scarce."""
    if table.awaits_computer:
        return
    to = board_envelope(person, table.id, table.game)
    if to.slot and not table.is_in_game and tx.presence.is_at(person, table.id):
        await tx.store.letters.drop_held(person, to.slot)
        if not await is_in_chat(tx, to):
            return  # The chat never showed this game, and its last board would come after its review.
    await post_or_hold(tx, to, BoardPage(table.id, table.game, menu, aloud))


async def bring_to_bottom(tx: Transaction, table: Table, person: int, aloud: bool = False) -> None:
    """The board, or between games the result with its button for the next one."""
    if table.is_in_game:
        await tx.store.messages.supersede(person, f"board:{table.id}:{table.game}")
        await redraw(tx, table, person, aloud=aloud)
    else:
        await post_result(tx, table, person, await tx.store.games.last_of(table.id))


async def redraw_exercise(
    tx: Transaction, person: int, exercise: int, version: int, anew: bool = False
) -> None:
    await (post_anew if anew else post)(
        tx, board_envelope(person, exercise, version), ExercisePage(exercise, version)
    )


async def post_result(tx: Transaction, table: Table, person: int, game: int | None) -> None:
    opponent, cup = table.opponent_of(person), table.cup
    rivalry = None
    if opponent and table.outcome and table.outcome.winner is not None:
        rivalry = await tx.store.contacts.running_score(person, opponent, bool(table.terms.length))
    secret = (cup.revealed(cup.runs[-1].secret), first_roll_of_last_secret(cup)) if cup.thrown else (None, 0)
    screen = endings.result(await view_for(tx, table, person), game, rivalry, *secret)
    await post(tx, Envelope(person, board=table.id, is_anchor=True), screen)
