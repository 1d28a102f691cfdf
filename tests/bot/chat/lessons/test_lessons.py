"""Learning in the chat."""

from tests.bot.club import labels, seat_friends


async def test_a_beginner_errs_tries_again_and_finishes_a_lesson_which_forget_erases(club, anna):
    assert "13 lessons" in (await anna.say("/learn backgammon")).text
    await anna.tap("Hitting and the bar")
    assert "A lone checker is a blot" in anna.last.text
    wrong = await anna.say("8/5 6/5")
    assert "Not quite" in wrong.text and "13/9" not in wrong.text
    await anna.tap("Show the answer")
    assert "The answer: 13/9*" in anna.last.text
    await anna.tap("Now do it yourself")
    for play in "13/9", "13/11/7", "bar/22 13/7":
        assert "Right!" in (await anna.say(play)).text
        await anna.tap("Next")
    await anna.tap("Bar", anna.board)
    await anna.tap("20")
    assert await anna.tap("Done") == "Still to play: 2."  # The forced rest is theirs to make.
    assert "The lesson is finished" in (await anna.say("bar/23")).text
    assert "Next: Play both dice" in labels(anna.last)
    await anna.tap("All lessons")
    assert "You have finished 1 of 13" in anna.last.text

    await anna.say("/forget")
    await anna.tap("Erase me")
    await club.settle(jobs=True)
    assert "13 lessons" in (await anna.say("/learn backgammon")).text


async def test_the_opening_trainer_marks_a_play_and_goes_on(anna):
    await anna.say("/learn long")
    await anna.tap("Opening trainer")
    await anna.say("1/10")
    await anna.club.settle(jobs=True)
    assert "Right!" in anna.last.text
    await anna.tap("Next opening")
    assert "6-4" in anna.last.text
    await anna.tap("Menu")
    assert not any("theme" in label for label in labels(anna.last))  # Those are of one's own mistakes.
    await anna.tap("Show the answer")
    assert "The other play costs" in anna.last.text


async def test_key_rolls_give_no_reply_in_a_running_game_against_a_person(anna, boris):
    await anna.say("/learn backgammon")
    await anna.tap("Opening trainer")
    await anna.say("6/3")
    await anna.club.settle(jobs=True)
    verdict = anna.last
    await anna.tap("Key rolls", verdict)
    assert "After 6/3" in anna.last.text
    await seat_friends(boris, anna, "short")
    await boris.set_game("roll 2 1", "play 6 2 4 1", "roll 6 2")
    await anna.tap("Key rolls", verdict)
    assert "playing against a person" in anna.last.text and not anna.last.photo


async def test_a_newcomer_is_offered_the_course_once_and_a_refusal_leads_to_its_lesson_and_back(anna):
    await anna.say("/play long")
    await anna.say("/play long")
    assert ["New to long nardy?" in message.text for message in anna.inbox].count(True) == 1
    await anna.set_game("roll 6 5", "play 24 6 18 5", "roll 2 1", "play 24 2 22 1", "roll 4 2")
    assert labels(await anna.say("1/5 1/3")) == ["📚 Lesson: One from the head"]
    await anna.say("1/5")
    assert (await anna.tap("1")).endswith("may leave the head. Menu has a lesson on this.")
    begun = (await anna.draft()).taps
    await anna.tap("Menu", anna.board)
    await anna.tap("Lesson: One from the head", anna.last)
    assert "The stack from which your checkers start" in anna.last.text
    assert not (await anna.say("1/5 1/3")).keyboard
    await anna.tap("Back to my game")
    assert "1/5" in anna.last.text and (await anna.draft()).taps == begun
