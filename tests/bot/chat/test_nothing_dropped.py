"""Nothing that a person does is dropped without a word."""

import pytest

from tests.bot.club import data_of, invite, labels, resign, seat_friends
from tests.bot.situations import BOTH_HAVE_MOVED, arranged
from tests.engine.setups import short


@pytest.fixture
async def seated(anna, boris):
    await seat_friends(anna, boris, "short")
    await anna.set_game(*BOTH_HAVE_MOVED)


async def offer(person, points):
    await person.say("/resign")
    await person.tap(f"Offer {points} point")


async def test_a_second_offer_is_a_new_message_with_sound(seated, anna, boris):
    await offer(anna, 1)
    first = boris.last
    await boris.say("/help")
    await offer(anna, 2)
    assert "for 2 points" in boris.last.text and not boris.last.silent and not first.keyboard


@pytest.mark.parametrize("accepter", [0, 1])
async def test_with_offers_from_both_sides_either_can_be_accepted(seated, anna, boris, accepter):
    await offer(anna, 1)
    await offer(boris, 1)
    person = (anna, boris)[accepter]
    assert await person.tap("Accept") == ""
    assert anna.saw(f"{person.user.name} wins 1 point")


@pytest.mark.parametrize("then", ["tap", "command"])
async def test_whatever_else_one_does_ends_the_wait_for_feedback_aloud(seated, anna, then):
    await anna.say("/feedback")
    await (anna.tap("13") if then == "tap" else anna.say("/help"))
    assert anna.saw("No feedback was sent")
    assert "Resign the game" in str(labels(await anna.say("resign")))


async def test_a_mark_out_of_ten_is_feedback_and_one_that_is_also_a_move_is_asked_about(seated, anna):
    await anna.say("/feedback")
    assert "Thank you" in (await anna.say("10/10")).text
    await anna.say("/feedback")
    assert "Is that your feedback" in (await anna.say("8/5")).text
    await anna.tap("Send it as feedback")
    assert "Thank you" in anna.last.text and not (await anna.draft()).taps
    await anna.say("/feedback")
    await anna.say("8/5")
    await anna.tap("backgammon")
    assert (await anna.draft()).taps and anna.saw("No feedback was sent")


async def test_a_command_word_after_the_prompt_for_feedback_is_asked_about(seated, anna):
    await anna.say("/feedback")
    await anna.say("resign")
    await anna.tap("/resign")
    assert "Resign the game" in str(labels(anna.last))


async def test_an_unknown_command_gets_out_of_feedback(anna):
    await anna.say("/feedback")
    assert "No feedback was sent" in (await anna.say("/cancel")).text
    assert "Thank you" not in (await anna.say("Bigger numbers")).text


async def test_an_unknown_command_gets_out_of_any_other_question(anna):
    await anna.say("/record short")
    await anna.say("Anna, Timur")
    for label in ("I am Anna", "Menu", "Players"):
        await anna.tap(label)
    assert "nothing has changed" in (await anna.say("/cancel")).text
    await anna.say("Vera, Oleg")
    assert not any("Vera" in message.text for message in anna.inbox)


@pytest.mark.faulty
async def test_news_that_a_friend_is_away_is_taken_back_or_never_told(club, seated, anna, boris):
    held = club.stand_in.fail("sendMessage", anna.user.chat, status=None, delay=600)
    anna.user.send("/help")
    await club.stand_in.until(lambda: held.hits)
    boris.user.block()
    boris.user.unblock()
    await club.stand_in.until(lambda: not club.stand_in.unconfirmed)
    held.lift()
    await club.settle()
    assert not anna.saw("can't reach")
    boris.user.block()
    await club.settle()
    news = anna.saw("can't reach Boris")
    boris.user.unblock()
    await club.settle()
    assert "Boris is here" in news.text


@pytest.mark.parametrize("commands", [("/games", "Invite", "Withdraw"), ("/forget", "Erase me")])
async def test_an_invite_that_is_no_more_loses_its_buttons_wherever_it_is_shown(anna, boris, commands):
    await boris.say(f"/start {await invite(anna)}")
    await anna.say(commands[0])
    for label in commands[1:]:
        await anna.tap(label)
    assert "withdrawn" in boris.last.text
    live = {label for person in (anna, boris) for message in person.inbox for label in labels(message)}
    assert live.isdisjoint({"Accept", "Withdraw", "Share with a friend"})


async def test_the_dice_check_goes_on_past_ones_own_number_and_a_rematch_keeps_it(anna):
    await anna.say("/play short easy")
    await anna.say("/dice 1987")
    await anna.decide()
    rolls = len((await anna.table()).transcript.rolls)
    await resign(anna)
    await anna.tap("Check the rolls")
    check = anna.saw("all agree")
    assert check.text.count("✓") == rolls and "A = 1987" in check.text
    await anna.tap("Rematch")
    assert "A (Anna) = 1987" in anna.saw("Nobody can choose a roll").text


async def test_on_one_screen_the_side_that_is_not_on_turn_can_resign(anna):
    await anna.say("/play two short")
    await anna.set_game("roll 5 3")
    await anna.say("/resign")
    await anna.tap("Red resigns instead")
    await anna.tap("Resign the game")
    assert anna.saw("Light wins")


async def test_a_pasted_invite_link_opens_the_invite(anna, boris):
    code = await invite(anna)
    answer = await boris.say(f"Play with me! https://t.me/Nardy_Test_Bot?start={code}.")
    assert "Anna invites you" in answer.text


@pytest.mark.parametrize(
    ("word", "answer"), [("«Правила»", "How to play"), ("help!", "/play —"), ("/настройки", "Settings")]
)
async def test_a_plain_word_does_what_its_command_does(anna, word, answer):
    assert answer in (await anna.say(word)).text


@pytest.mark.parametrize("label", ["Rules", "Settings"])
async def test_rules_and_settings_lead_back_to_the_board(seated, anna, label):
    await anna.tap("Menu")
    await anna.tap(label)
    await anna.press(anna.last, data_of(anna.last, "Show the board"))
    assert anna.last is anna.board


@pytest.mark.parametrize("scoring", ["mars", "cube"])
async def test_a_closed_out_player_has_nothing_to_press(anna, boris, scoring):
    await boris.say("/settings")
    await boris.tap("More settings")
    await boris.tap("I press Roll")
    await seat_friends(anna, boris, f"short {scoring}")
    closed_home = dict.fromkeys(range(1, 7), 2)
    await anna.set_game(arranged(short({20: 3, **closed_home}, {25: 1, 6: 14})), "roll 2 1")
    await anna.say("20/17")
    assert (await anna.table()).decider == anna.id and "cannot enter" in anna.board.text
