"""The tutor stops a blunder, which still counts."""

import re

import pytest

from tests.bot.chat.review.matches import tap
from tests.bot.club import labels, on_turn, seat_friends
from tests.bot.situations import arranged
from tests.engine.setups import short


@pytest.fixture
async def pupil(anna):
    await anna.say("/settings")
    await anna.tap("More settings")
    await anna.tap("Tutor on")
    await anna.say("/play short easy cube")
    await anna.set_game("roll 3 1")
    return anna


async def review_of(person):
    await person.say("/resign")
    await tap(person, "Resign the game")
    return " ".join(labels(person.last))


async def test_a_blunder_is_stopped_at_done_and_counts_as_first_played(club, pupil):
    board = pupil.board
    for key in ("6", "2"):
        await pupil.tap(key)
    done = board.keyboard[-1][-1]["callback_data"]
    await pupil.press(board, done)
    assert "6/2 is a blunder" in board.text and "8/5" not in board.text
    assert "Think again" in await pupil.press(board, done)
    await club.restart()
    await pupil.tap("Think again")
    assert not (await pupil.draft()).taps
    await pupil.say("8/5 6/5")
    assert (await pupil.table()).transcript.lines[1] == "play 8 3 6 1"
    assert re.search(r"3-1: 6/2 \?\? −[\d.]+ 🎓 8/5 6/5", await review_of(pupil))
    await pupil.tap("3-1")
    assert "First choice: 6/2" in pupil.last.text and "really made was 8/5 6/5" in pupil.last.text


async def test_the_player_may_insist_once(pupil):
    warning = await pupil.say("6/2")
    insist = warning.keyboard[0][1]["callback_data"]
    await pupil.press(warning, insist)
    assert await pupil.played() == "6/2" and await pupil.press(warning, insist)


async def test_the_principle_comes_before_the_answer_which_does_not_wipe_the_blunder_out(club, pupil):
    board = await pupil.say("6/2")
    assert re.search(r"Make good points.* costs you \d+% of wins", board.text) and "Point 5" not in board.text
    await pupil.tap("Think again")
    await club.restart()
    assert "Make good points" in board.text and "8/5" not in board.text
    await pupil.tap("Show the answer")
    assert re.search(r"Best: 8/5 6/5\nMake good points.* Point 5 can be made now.* Your play", board.text)
    assert "will not count" not in board.text
    await pupil.say("8/5 6/5")
    assert "Make good points" not in pupil.board.text
    assert "6/2 ??" in await review_of(pupil)


async def test_the_key_rolls_are_shown_on_the_board_to_their_player_alone(pupil, boris):
    blot = short({8: 2, 6: 5, 5: 4, 4: 4}, {24: 2, 6: 4, 5: 3, 4: 3, 3: 3})
    await pupil.set_game(arranged(blot), "roll 2 1")
    warning = await pupil.say("8/5")
    key = next(key["callback_data"] for row in warning.keyboard for key in row if "Key rolls" in key["text"])
    await pupil.press(warning, key)
    rolls = pupil.last
    assert rolls is not warning and re.match(r"🟠 After 8/5: 🔴 rolls \d-\d → 1/8\*", rolls.text)
    assert not any("best play" in label for label in labels(rolls))
    await pupil.tap("6-1")
    assert "🔴 rolls 6-1" in rolls.text
    await boris.say("/start")
    assert await boris.press(boris.last, key) and "After" not in boris.last.text


async def test_a_good_move_passes_and_a_wrong_double_does_not(pupil):
    await pupil.say("8/5 6/5")
    assert await pupil.played() == "8/5 6/5"
    await pupil.set_game("roll 1 3", "play 8 3 6 1")
    await pupil.tap("Double")
    assert "Double is a blunder" in pupil.last.text


async def test_there_is_no_tutor_against_a_person(pupil, boris):
    await seat_friends(pupil, boris, "short")
    await pupil.set_game("roll 3 1")
    mover, _ = await on_turn(pupil, boris)
    assert mover is pupil
    await pupil.say("6/2", reply_to=pupil.board)
    assert await pupil.played() == "6/2"
