"""Keeping each chat's boards up to date."""

from bot.actions.coach import own_exercise
from bot.actions.core import Transaction
from bot.actions.play.access import seated_at
from bot.actions.position import own_analysis
from bot.chat.kit.buttons import CheckRolls, ShowAnalysis
from bot.chat.kit.pages import BoardPage, ExercisePage
from bot.chat.kit.posting import post, post_anew, post_or_hold
from bot.chat.kit.screen import Key, Screen, keyboard
from bot.dialogs.online import to_avoid, to_say
from bot.dialogs.play.results import result, to_review, to_share
from bot.domain.online import Phrase
from bot.domain.play.table import Table
from bot.store.chat.outgoing import Destination
from bot.views.play.dice import first_roll_of_last_secret
from bot.views.play.recap import dice_lines, recap_of
from bot.views.play.table import TableView, table_view
from bot.words import Words
from bot.words.text import lines, paragraphs, styled


def board_destination(person: int, board: int, number: int) -> Destination:
    """Each game of a table has a message of its own, and so has each attempt at an exercise."""
    return Destination(person, f"board:{board}:{number}", board=board, is_anchor=True)


def analysis_destination(person: int, analysis: int) -> Destination:
    return board_destination(person, analysis, 0)


async def is_in_chat(tx: Transaction, board: Destination) -> bool:
    return board.chat in dict(await tx.store.messages.places_of(board.slot or ""))


def _destination(table: Table, person: int) -> Destination:
    """A recording goes back and forth between its games, and so has one message for all."""
    return board_destination(person, table.id, 0 if table.recording else table.game)


async def view_for(tx: Transaction, table: Table, person: int) -> TableView:
    return table_view(table, await tx.store.people.get(person), tx.running_time)


async def redraw(tx: Transaction, table: Table, person: int, menu: bool = False, aloud: bool = False) -> None:
    """While the computer thinks nothing is drawn: its answer follows at once, and a chat's pace is scarce."""
    if table.awaits_computer:
        return
    to = _destination(table, person)
    if to.slot and not (table.is_in_game or table.recording) and tx.presence.is_at(person, table.id):
        await tx.store.outgoing.drop_held(person, to.slot)
        if not await is_in_chat(tx, to):
            return  # The chat never showed this game, and its last board would come after its review.
    await post_or_hold(tx, to, BoardPage(table.id, table.game, menu, aloud))


async def bring_to_bottom(tx: Transaction, table: Table, person: int, aloud: bool = False) -> None:
    """The board, or between games the result with its button for the next one."""
    if table.is_in_game or table.recording:
        await tx.store.messages.supersede(person, _destination(table, person).slot or "")
        await redraw(tx, table, person, aloud=aloud)
    else:
        await post_result(tx, table, person)


async def bring_down(tx: Transaction, person: int, board: int) -> None:
    """A table, an exercise or an analysis, if it is theirs."""
    if await tx.store.tables.find(board):
        await bring_to_bottom(tx, await seated_at(tx, person, board), person)
    elif await tx.store.analyses.find(board):
        await own_analysis(tx, person, board)
        await post_anew(tx, analysis_destination(person, board), ShowAnalysis(board))
    else:
        version = (await own_exercise(tx, person, board)).version
        await post_anew(tx, board_destination(person, board, version), ExercisePage(board, version))


async def post_result(tx: Transaction, table: Table, person: int) -> None:
    """The message that ends a game."""
    shown, recap, cup = await view_for(tx, table, person), await recap_of(tx.store, table, person), table.cup
    words, told = shown.words, result(shown, recap)
    secret = styled("hidden", cup.revealed(cup.runs[-1].secret)) if cup.thrown else None
    revealed = words("secret", secret=secret, tag=shown.tag) if secret else None
    review = to_review(recap.game.id, words) if recap.game and table.is_running else None
    parting = [] if table.is_running else to_say(shown, Phrase.GOOD_GAME)
    check = to_check_rolls(table, words) if secret else None
    keys = keyboard(*told.rows, [review, *parting], [to_share(shown, recap.game), check], [to_avoid(shown)])
    text = paragraphs(told.text, lines(*dice_lines(shown), revealed))
    await post(tx, Destination(person, board=table.id, is_anchor=True), Screen(text, keys))


def to_check_rolls(table: Table, words: Words) -> Key:
    return CheckRolls(table.id, first_roll_of_last_secret(table.cup)).key(words("key-check-rolls"))
