"""Stock phrases at a table."""

from bot.domain.limits import PHRASES_A_GAME, TALK_PAUSE
from tests.bot.club import labels, resign, seat_friends


async def say(person, phrase):
    board = person.board
    await person.tap("Menu", board)
    toast = await person.tap(phrase, board)
    if "‹ Back to the board" in labels(board):
        await person.tap("Back to the board", board)
    return toast


async def test_a_phrase_is_read_in_the_readers_language_and_answered_in_one_tap(club, anna):
    boris = club.person("<Борис>", "ru")
    await seat_friends(anna, boris)
    assert await say(anna, "Nice roll") == "You say: Nice roll!"
    assert "Anna: Ну и зары!" in boris.last.text and boris.last.silent
    await boris.tap("Спасибо")
    assert "<Борис>: Thanks!" in anna.last.text
    await club.wait(TALK_PAUSE)
    await resign(anna)
    await anna.tap("Good game")
    assert "Anna: Хорошая игра!" in boris.last.text


async def test_talk_is_limited_and_never_pushes_the_board_away(club, anna, boris):
    await seat_friends(anna, boris)
    before = len(boris.inbox)
    await say(anna, "Good luck")
    assert "One phrase in 10 seconds" in await say(anna, "Thanks")
    await club.wait(TALK_PAUSE)
    await say(anna, "Thanks")
    assert len(boris.inbox) == before + 1 and "Thanks" in boris.last.text
    await club.restart()
    for _ in range(PHRASES_A_GAME - 2):
        await club.wait(TALK_PAUSE)
        assert "You say" in await say(anna, "Nice roll")
    await club.wait(TALK_PAUSE)
    assert "the limit" in await say(anna, "Nice roll")


async def test_one_tap_mutes_it_until_the_settings_turn_it_on(club, anna, boris):
    await seat_friends(anna, boris)
    await say(anna, "Good luck")
    await boris.tap("Mute")
    await club.wait(TALK_PAUSE)
    await say(anna, "Nice roll")
    assert not boris.saw("Nice roll")
    await boris.say("/settings")
    await boris.tap("More settings")
    await boris.tap("Table talk on")
    await club.wait(TALK_PAUSE)
    await say(anna, "Thanks")
    assert boris.saw("Anna: Thanks!")


async def test_only_a_player_speaks_only_to_a_person_and_only_stock_phrases(club, anna, boris):
    await seat_friends(anna, boris)
    table, clara = (await anna.table()).id, club.person("Clara")
    await clara.say("/play easy")
    await clara.tap("Menu")
    assert "Thanks!" not in labels(clara.last)
    assert "somebody else's" in await clara.press(clara.last, f"say:{table}:thanks")
    assert "no longer works" in await anna.press(anna.last, f"say:{table}:hello")
    assert not boris.saw("💬")
