"""The daily puzzle in a group."""

import pytest

from bot.domain.clock import DAY, HOUR
from tests.bot.chat.clubs.members import Hall
from tests.bot.chat.puzzle.test_puzzle import BEST, set_puzzle


def polls(hall):
    return [message.poll for message in hall.posts if message.poll]


def uploads(club):
    sent = [call.params["photo"] for call in club.stand_in.calls if call.method == "sendPhoto"]
    return [photo for photo in sent if not isinstance(photo, str)]


async def test_the_puzzle_comes_with_its_quiz_once_a_day_until_it_is_turned_off(club, hall, four):
    await set_puzzle(club)
    await hall.say(four[1], "/puzzle")
    assert not polls(hall)
    await hall.tap(four[0], "Turn on: Backgammon")
    await hall.say(four[0], "/puzzle on short")
    (poll,) = polls(hall)
    assert [poll.options[option] for option in poll.correct] == [BEST] and BEST in poll.explanation.plain
    assert len(hall.pictures) == 1 and BEST not in hall.pictures[0].text
    await club.wait(DAY - HOUR)
    await set_puzzle(club)
    await club.restart()
    await club.wait(HOUR - 1)
    assert len(polls(hall)) == 1
    await club.wait(1)
    assert len(polls(hall)) == 2
    await hall.say(four[0], "/puzzle off")
    await club.wait(DAY)
    await club.settle(jobs=True)
    assert len(polls(hall)) == 2


async def test_the_picture_is_uploaded_once_for_all_groups_also_after_a_restart(club, hall, four):
    await set_puzzle(club)
    halls = [hall, Hall(club), Hall(club)]
    for other in halls:
        other.chat.admins.add(four[0].id)
    for other in halls[:2]:
        four[0].user.send("/puzzle on", chat=other.chat)
    await club.settle()
    await club.restart()
    await halls[2].say(four[0], "/puzzle on")
    assert [len(other.pictures) for other in halls] == [1, 1, 1] and len(uploads(club)) == 1


async def test_a_puzzle_that_nobody_has_asked_for_yet_is_found_first(club, hall):
    (anna,) = await hall.admit("Анна", language="ru")
    await hall.say(anna, "/puzzle вкл длинные")
    await club.settle(jobs=True)
    (poll,) = polls(hall)
    assert "Длинные нарды" in poll.question and len(set(poll.options)) == 4


@pytest.mark.faulty
async def test_a_group_that_forbids_polls_is_told_so(club, hall, four):
    await set_puzzle(club)
    hall.chat.forbidden.add("polls")
    await hall.say(four[0], "/puzzle on")
    assert hall.saw("does not let me send polls") and hall.pictures


@pytest.mark.faulty
async def test_a_group_that_forbids_photos_gets_the_position_in_words(club, hall, four):
    await set_puzzle(club)
    hall.chat.forbidden.add("photos")
    await hall.say(four[0], "/puzzle on")
    position, quiz = hall.posts[-2:]
    assert "Light (moving from 24 to 1): 24×2, 13×5, 8×3, 6×5" in position.text
    assert "Red (moving from 1 to 24): 1×2, 12×5, 17×3, 19×5" in position.text and quiz.poll


@pytest.mark.faulty
@pytest.mark.parametrize("forbidden", [{"text", "photos"}, {"text", "photos", "polls"}])
async def test_a_quiz_waits_for_its_position(club, hall, four, forbidden):
    await set_puzzle(club)
    hall.chat.forbidden = forbidden
    await four[0].say("/puzzle on", chat=hall.chat)
    assert not hall.posts
    hall.chat.forbidden = set()
    await club.wait(8 * HOUR)
    picture, quiz = hall.posts
    assert picture.photo and quiz.poll


async def test_on_and_off_together_are_asked_about(hall, four):
    assert "/puzzle" in (await hall.say(four[0], "/puzzle on off")).text and not hall.saw(": off.")
