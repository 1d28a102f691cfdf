"""The review, practice, hints, and files."""

import re
import threading

import pytest

from bot.domain import limits
from bot.workers.review import judging, reviews
from engine.notation.ids import read_id
from engine.notation.mat.refusal import LARGEST_FILE
from tests.bot.club import labels, on_turn, seat_friends
from tests.bot.situations import POOR_START

XGID = "XGID=-b----E-C---eE---c-e----B-:0:0:1:{}:0:0:0:0:10"


async def resign_after_a_poor_start(club, anna, button="Resign the game"):
    await anna.set_game(*POOR_START)
    await anna.say("/resign")
    await anna.tap(button)
    await club.settle(jobs=True)
    return anna.last


@pytest.fixture
async def review(club, anna):
    await anna.say("/play short easy")
    return await resign_after_a_poor_start(club, anna)


async def send_file(club, person, data):
    person.user.send_file("match.mat", data)
    await club.settle(jobs=True)
    return person.last


async def test_the_review_comes_by_itself_as_one_silent_picture_with_my_mistakes_worst_first(anna, review):
    assert review.photo and review.silent and anna.inbox[-2] is anna.saw("secret:")
    assert "decided this game" in review.text.splitlines()[0]
    assert re.search(r"1\. 3-1: 6/2 \?\? −0\.\d\d", " ".join(labels(review))) and "3-1" not in review.text
    assert "Easy bot wins 3 points" in review.text and labels(review)[-3:] == ["Rematch", "New game", "Share"]
    mistakes = [label for label in labels(review) if "??" in label]
    assert len(mistakes) == 2 and all(label.startswith("⚪") for label in mistakes)
    assert mistakes == sorted(mistakes, key=lambda label: label[-5:], reverse=True)


async def test_a_move_shows_its_choices_its_reason_and_its_xgid(anna, review):
    await anna.tap("1. 3-1")
    assert "Best: 8/5 6/5" in review.text and "Make good points" in review.text
    assert "\n1. 8/5 6/5 · best" in review.text and "\n… 6/2 ◂" in review.text
    (copied,) = [key["copy_text"]["text"] for key in review.keyboard[-1] if "copy_text" in key]
    assert read_id(copied).dice in ((3, 1), (1, 3))
    await anna.tap("Next ›")
    assert "17/21 19/21 is the best choice" in review.text
    await anna.tap("Next mistake")
    assert "Move 3." in review.text
    await anna.tap("Summary")
    await anna.tap("All moves")
    assert [label[0] for label in labels(review)[:4]] == ["⚪", "🔴", "⚪", "🔴"]


async def test_a_match_that_was_given_up_is_not_put_down_to_play_or_dice(club, anna):
    await anna.say("/play short easy mars 11")
    await resign_after_a_poor_start(club, anna)
    await anna.tap("Next game")
    review = await resign_after_a_poor_start(club, anna, "Resign the whole match")
    assert review.text.startswith("Neither play nor dice had decided this match")
    assert not anna.saw("resign?") and anna.saw("You have resigned")
    assert ["#2" in label for label in labels(await anna.say("/games"))] == [True, False]


async def test_practice_serves_a_blunder_until_it_is_got_right(anna, review):
    answers = {}
    for dice in ("6-1", "3-1"):
        await anna.press(review, "review:1:0:1")
        await anna.tap(dice)
        answers[dice] = re.search("Best: (.*)", review.text)[1]
    await anna.tap("Try again")
    for key in ("6", "2", "Done"):
        await anna.tap(key)
    assert "Not yet" in anna.last.text and "Next position (2 due)" in labels(anna.last)
    for _ in answers:
        drill = await anna.say("/practice")
        await anna.say(next(play for dice, play in answers.items() if dice in drill.text))
        assert "Right!" in anna.last.text
    assert "Nothing is due" in (await anna.say("/practice")).text


async def test_an_answer_that_the_review_does_not_list_gets_a_row_of_its_own(anna, review):
    await anna.tap("1. 3-1")
    await anna.tap("Try again")
    await anna.say("8/4")
    assert "\n1. 8/5 6/5 · best" in anna.last.text and "\n… 8/4 ◂" in anna.last.text


async def test_a_forgotten_persons_practice_board_loses_its_keys(anna, review):
    assert "Done" in labels(await anna.say("/practice"))
    await anna.say("/forget")
    await anna.tap("Erase me")
    assert not any("Done" in labels(message) for message in anna.inbox)


async def test_a_wrong_double_is_reviewed_and_can_be_tried_again(club, anna):
    await anna.say("/play short easy cube")
    await anna.set_game("roll 1 3", "play 8 3 6 1", "double", "take", "roll 4 2")
    await anna.say("/resign")
    await anna.tap("Resign the game")
    await anna.say("/review")
    await anna.tap("Easy bot")
    await club.settle(jobs=True)
    await anna.tap("Double ??")
    await anna.tap("Try again")
    await anna.tap("🎲 Roll")
    assert "Right!" in anna.last.text and "No double is the best choice" in anna.last.text


async def test_a_hinted_decision_does_not_count(club, anna, boris):
    await anna.say("/play short easy")
    await anna.set_game("roll 3 1")
    await anna.tap("Menu")
    await anna.tap("Hint")
    assert "Best: 8/5 6/5" in anna.board.text
    await anna.say("6/2")
    await anna.say("/resign")
    await anna.tap("Resign the game")
    await club.settle(jobs=True)
    assert "Anna: nothing to decide" in anna.last.text
    await seat_friends(anna, boris)
    mover, _ = await on_turn(anna, boris)
    table = await mover.table()
    assert "against the computer" in await mover.press(mover.board, f"c:{table.id}:{table.version}:hint")
    assert "no blunders" in (await anna.say("/practice")).text


async def test_in_a_match_the_review_waits_behind_a_button_and_the_totals_come_at_the_end(club, anna):
    boris = club.person("Борис", "ru")
    await seat_friends(anna, boris, "short 5")
    assert not (await resign_after_a_poor_start(club, anna)).photo
    await anna.tap("Review")
    assert "this game" in anna.last.text
    await anna.tap("Next game")
    totals = await resign_after_a_poor_start(club, anna, "Resign the whole match")
    assert "this match" in totals.text and sum("??" in label for label in labels(totals)) == 3
    assert "выигрывает матч" in boris.last.text and {"Партия 1", "Партия 2"} <= set(labels(boris.last))


async def test_a_review_survives_a_restart_and_a_long_wait_shows_progress(club, anna, monkeypatch):
    release, judge_moment = threading.Event(), judging.judge_moment
    monkeypatch.setattr(judging, "judge_moment", lambda *given: release.wait(60) and judge_moment(*given))
    monkeypatch.setattr(reviews, "PATIENCE", 0.01)
    await club.restart()
    await anna.say("/play short easy")
    await anna.set_game(*POOR_START)
    await anna.say("/resign")
    await anna.tap("Resign the game")
    waiting = await club.stand_in.until(lambda: anna.saw("Reviewing:"))
    await anna.say("/play long easy")
    await anna.decide()
    await club.stop()
    release.set()
    await club.start()
    await club.settle(jobs=True)
    assert "Costliest decisions" in waiting.text


async def test_an_exported_game_gets_the_same_review_when_sent_back(club, anna, boris, review):
    await anna.tap("Export")
    name, data = anna.last.document
    assert name.endswith(".mat")
    again = await send_file(club, boris, data)
    assert again.photo == review.photo
    assert "No results yet" in (await boris.say("/stats")).text


async def test_a_file_that_is_no_match_is_refused_with_its_cause(club, anna):
    illegal = b"1 point match\n\n Game 1\n A : 0          B : 0\n  1) 53: 24/19 13/10\n"
    assert "See line 5. That point is closed" in (await send_file(club, anna, illegal)).text
    assert "not a match file" in (await send_file(club, anna, b"\x89PNG")).text
    assert "larger than 5 MB" in (await send_file(club, anna, bytes(LARGEST_FILE + 1))).text


@pytest.mark.faulty
async def test_a_file_is_refused_while_too_many_wait(club, anna):
    held = club.stand_in.fail("getFile", times=None, status=None, delay=600)
    for _ in range(limits.WAITING_FILES + 1):
        anna.user.send_file("match.mat", b"nothing")
    await club.settle()
    assert f"{limits.WAITING_FILES} of your files" in anna.last.text
    held.lift()


async def test_a_pasted_position_gets_its_best_plays_or_cube_action(club, anna):
    for text, answer in (
        (XGID.format("31"), "1. 8/5 6/5"),
        (XGID.format("00"), "No double: it would be taken"),
        ("4HPwATDgc/ABMA:cIkKAAAAAAAA", "To decide: 5-2"),
        ("XGID=-b----E-C", "cut short"),
    ):
        await anna.say(text)
        await club.settle(jobs=True)
        assert answer in anna.last.text
