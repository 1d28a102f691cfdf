"""The list of a game's moves."""

from bot.dialogs.play.history import PAGE, ShowHistory
from engine.match.terms import Terms
from engine.rules.position import Variant
from tests.bot.club import labels, lines_until
from tests.bot.situations import BOTH_HAVE_MOVED


async def test_the_boards_menu_lists_the_moves_and_leads_back(anna, boris):
    await anna.say("/play two short")
    await anna.set_game(*BOTH_HAVE_MOVED)
    await anna.tap("Menu")
    await anna.tap("Moves")
    assert anna.last.text.splitlines()[-2:] == ["1. ⚪ 3-1: 8/5 6/5", "2. 🔴 4-2: 17/21 19/21"]
    await anna.tap("Back to the board", anna.last)
    assert anna.last is anna.board
    asked = ShowHistory((await anna.table()).id).data
    assert "somebody else" in await boris.press(await boris.say("/start"), asked)


async def test_a_long_game_is_listed_from_its_end_a_page_at_a_time(anna):
    def numbers():
        return [int(line.split(".")[0]) for line in anna.last.text.splitlines() if line[:1].isdigit()]

    await anna.say("/play two long")
    await anna.set_game(*lines_until(Terms(Variant.LONG), lambda match: len(match.events) > PAGE + 5))
    await anna.tap("Menu")
    await anna.tap("Moves")
    latest = numbers()
    await anna.tap("Earlier")
    assert len(latest) == PAGE and numbers() == list(range(1, latest[0]))
    await anna.tap("Later")
    assert numbers() == latest and "Later ›" not in labels(anna.last)
