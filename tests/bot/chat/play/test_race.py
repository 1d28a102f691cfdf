"""A race is left to the bot, in the chat."""

from tests.bot.club import labels
from tests.bot.situations import arranged
from tests.engine.setups import short


async def test_a_race_is_finished_from_the_menu_after_a_question(anna):
    await anna.say("/play short easy")
    await anna.set_game(arranged(short({7: 1, 6: 2, 2: 2}, {6: 15})), "roll 2 1")
    board = anna.board
    await anna.tap("Menu")
    await anna.tap("Auto-finish")
    assert "not by the engine" in anna.last.text and "I'll move myself" in labels(anna.last)
    await anna.tap("Finish for me")
    assert anna.saw("Anna wins") and "(automatic)" in board.text


async def test_the_menu_stops_a_race_that_is_being_finished(anna):
    await anna.say("/play short two")
    await anna.set_game(arranged(short({7: 1, 6: 9, 2: 2}, {8: 3, 6: 12})), "roll 2 1")
    board = anna.board
    for key in ("Menu", "Auto-finish", "Finish for me", "Menu", "Stop Auto-finish", "Menu"):
        await anna.tap(key)
    assert "Auto-finish" in labels(board) and "Stop Auto-finish" not in labels(board)
