"""What is typed goes to the game that the player sees, and games can be told apart."""

import pytest

from bot.domain.clock import DAY
from bot.views.names import tag_of
from tests.bot.club import invite, labels, resign, seat_friends
from tests.bot.situations import BOTH_HAVE_MOVED


async def against_the_computer(anna):
    await anna.say("/play short easy")
    await anna.set_game("roll 5 3")
    return await anna.table()


async def stored(club, table):
    async with club.store() as store:
        return await store.tables.find(table.id)


async def test_a_move_that_fits_two_waiting_games_asks_which(club, anna, boris):
    await seat_friends(anna, boris, "short")
    await anna.set_game(*BOTH_HAVE_MOVED)
    with_boris, other = await anna.table(), await against_the_computer(anna)
    await club.wait(60)  # The reminder puts the game with Boris lowest.
    question = await anna.say("13/5")
    assert labels(question) == ["Easy bot · backgammon · №2", "Boris · backgammon · №1"]
    assert (await stored(club, other)).version == other.version
    await anna.tap("Easy bot", question)
    assert (await stored(club, other)).transcript.lines[1].startswith("play 13")
    assert (await stored(club, with_boris)).version == with_boris.version and not question.keyboard


async def test_a_move_that_fits_only_the_lowest_game_or_is_a_reply_goes_there(club, anna):
    first = await against_the_computer(anna)
    board = anna.board
    await anna.say("/play short easy")
    await anna.set_game("roll 6 2")
    second = await anna.table()
    await anna.say("24/18")
    assert (await anna.draft()).taps
    await anna.say("13/5", reply_to=board)
    assert (await stored(club, first)).version > first.version
    assert (await stored(club, second)).version == second.version


async def test_a_play_meant_for_an_analysis_is_not_caught_by_a_reminder(club, anna, boris):
    await seat_friends(anna, boris, "short")
    await anna.set_game(*BOTH_HAVE_MOVED)
    await anna.say("/position 24:2 13:5 8:3 6:5 vs 24:2 13:4 7 8:3 6:5 roll 5-3")
    await club.settle(jobs=True)
    await club.wait(60)
    assert labels(await anna.say("13/5")) == ["Boris · backgammon · №1", "The analysis"]


async def test_the_help_for_a_mistyped_move_is_that_of_the_board_replied_to(anna):
    await anna.say("/play long easy")
    await anna.set_game("roll 6 5")
    board = anna.board
    await against_the_computer(anna)
    assert "like 1/12," in (await anna.say("1 / / 7", reply_to=board)).text


@pytest.mark.parametrize(
    "words",
    [
        ("Undo", "done!", "double", "/take", "roll", "drop"),
        ("отмена", "Готово", "удвоить", "беру", "бросок", "пас"),
    ],
)
async def test_the_controls_can_be_typed(anna, words):
    undo, done, double, take, roll, drop = words
    await anna.say("/play two short cube")
    await anna.set_game("roll 5 3")
    for point in ("13", "8", "13", "10"):
        await anna.tap(point)
    await anna.say(undo)
    assert "Still to play: 3" in (await anna.say(done)).text
    for point in ("24", "21"):
        await anna.tap(point)
    for word in (done, double, take, roll):
        await anna.say(word)
    lines = (await anna.table()).transcript.lines
    assert lines[1:4] == ("play 13 5 24 3", "double", "take") and lines[4].startswith("roll")
    await anna.set_game(*lines[:3])
    await anna.say(drop)
    assert anna.saw("wins 1 point")


async def test_a_roll_written_before_a_play_must_be_the_real_one(anna):
    await against_the_computer(anna)
    assert (await anna.say("62: 13/5")).text == "The roll is 5-3, not 6-2."
    await anna.say("53: 13/5")
    assert (await anna.table()).transcript.lines[1].startswith("play 13")


async def test_a_move_typed_under_a_newly_accepted_invite_never_goes_to_the_game_above(club, anna, boris):
    code = await invite(anna, "long")
    other = await against_the_computer(anna)
    await boris.say(f"/start {code}")
    await boris.tap("Accept")
    await anna.say("13/5")
    assert await stored(club, other) == other
    assert "against Boris" in (await anna.say("/resign")).text


async def test_a_board_that_arrives_while_a_move_is_on_its_way_does_not_catch_it(club, anna, boris):
    await boris.say(f"/start {await invite(anna, 'long')}")
    meant = await against_the_computer(anna)
    boris.user.press(boris.last, boris.last.keyboard[0][0]["callback_data"])
    await anna.say("13/5")
    assert (await stored(club, meant)).transcript.lines[1].startswith("play 13")


async def test_under_a_result_the_dice_are_that_games_and_a_move_goes_nowhere(club, anna):
    older = await against_the_computer(anna)
    await anna.say("/play long easy")
    ended = await anna.table()
    await resign(anna)
    await club.settle(jobs=True)
    assert f"{tag_of(ended.seats, anna.id)}." in (await anna.say("/dice")).text
    for text in ("13/5", "/resign", "/dice 7"):
        assert "That game is over" in (await anna.say(text)).text
    assert await stored(club, older) == older


async def test_a_reply_means_its_game_for_commands_too(anna):
    first = await against_the_computer(anna)
    board = anna.board
    await anna.say("/play long easy")
    for command in ("/resign", "/dice"):
        assert tag_of(first.seats, anna.id) in (await anna.say(command, reply_to=board)).text


async def test_a_reply_to_a_picture_of_no_game_moves_nothing(club, anna):
    book = await anna.say("/rules")
    table = await against_the_computer(anna)
    assert "which game" in (await anna.say("13/5", reply_to=book)).text
    assert await stored(club, table) == table


async def test_two_games_with_one_friend_and_two_friends_with_one_name_are_told_apart(club, anna, boris):
    for friend in (boris, boris, club.person("Boris")):
        await seat_friends(anna, friend, "short")
    await anna.say("/games")
    listed = [label.partition(" · ")[2] for label in labels(anna.saw("Your games"))]
    assert listed == ["Boris (2) · backgammon · №3", "Boris · backgammon · №2", "Boris · backgammon · №1"]
    for entry in listed:
        await anna.say("/games")
        await anna.tap(entry)
        await resign(anna)
    assert len(set(labels(await anna.say("/review")))) == 3
    await anna.say("/stats")
    assert anna.saw("Boris: won 0, lost 2") and anna.saw("Boris (2): won 0, lost 1")


async def test_offers_reminders_claims_and_rematches_name_their_game(club, anna, boris):
    for _ in range(2):
        await seat_friends(anna, boris, "short")
    await anna.set_game(*BOTH_HAVE_MOVED)
    await anna.say("/resign")
    await anna.tap("Offer 1 point")
    assert boris.saw("offers to resign game №2")
    await club.wait(7 * DAY)
    assert anna.saw("your move in game №2") and boris.saw("Anna has not moved in game №2")
    await resign(anna)
    await anna.tap("Rematch")
    assert "№2" in boris.saw("would like a rematch").text
