"""A refusal names the rule that really forbids the move, and the rule book is the reader's own."""

import re

import pytest

from bot.words import LANGUAGES
from tests.bot.club import seat_friends
from tests.bot.situations import arranged
from tests.engine.setups import OPENING, long, short


async def given(anna, position, dice):
    await anna.say(f"/play {position.variant} easy")
    await anna.set_game(arranged(position), f"roll {dice}")


async def test_a_closed_target_of_a_checker_with_one_way_is_refused_as_closed(anna):
    await given(anna, short(OPENING, OPENING), "5 1")
    await anna.tap("6")
    assert await anna.tap("1") == "That point is closed: the opponent holds 1. Menu has a lesson on this."
    assert "6/5" not in anna.board.text


async def test_the_sixth_point_of_a_block_is_refused_as_a_block(anna):
    await given(anna, long({24: 8, 11: 1, 10: 2, 9: 1, 8: 2, 7: 1}, {24: 15}), "4 1")
    await anna.tap("15")
    assert "six-point block" in await anna.tap("19")
    assert not (await anna.draft()).taps


async def test_a_step_that_would_waste_a_die_is_refused_by_the_both_dice_rule(anna):
    """Her only six is from 9, so the one may not take that checker to 8."""
    await given(anna, short({24: 1, 9: 1, 4: 13}, {7: 2, 8: 2, 23: 2, 6: 9}), "6 1")
    await anna.tap("9")
    assert "Both dice must be played" in await anna.tap("8")
    assert not (await anna.draft()).taps


async def test_the_true_target_of_the_last_die_is_no_mistake(anna):
    await given(anna, short(OPENING, OPENING), "5 3")
    assert [await anna.tap(key) for key in ("13", "8", "13", "10")] == [""] * 4
    assert "13/8 13/10. Press Done" in anna.board.text


async def test_an_empty_point_behind_closed_ones_is_not_called_closed(anna):
    await given(anna, short(OPENING, {6: 5, 4: 2, 13: 5, 24: 3}), "5 3")
    answer = await anna.say("24/16")
    assert re.fullmatch(r"The way is closed: the opponent holds (21, 19|19, 21)\.", answer.text)


async def test_a_play_that_a_dice_rule_forces_says_which(anna):
    await anna.say("/play two short")
    position = short({24: 1, 3: 4, 2: 5, 1: 5}, {12: 2, 5: 4, 4: 4, 3: 3, 2: 2})
    await anna.set_game(arranged(position), "roll 6 5", "play 24 6", "roll 2 1")
    assert "1/7 (forced: the larger die must be played)" in anna.board.text


async def test_the_crawford_game_says_why_it_has_no_cube(anna, boris):
    await seat_friends(anna, boris, "short cube 3")
    await anna.set_game("roll 5 3", score=(0, 2), crawford=True)
    for person in (anna, boris):
        assert "No cube in this game: Boris needs one point" in person.board.text


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_rule_book_names_its_source(club, language):
    assert "2024" in (await club.person("Reader", language).say("/rules")).text


@pytest.mark.parametrize("setting", ["Long: 1→24", "Long: 24→1"])
async def test_the_example_in_the_help_can_be_typed_under_either_numbering(anna, setting):
    await anna.say("/settings")
    await anna.tap("More settings")
    await anna.tap(setting)
    example = re.search(r"backgammon, (.*) in long nardy", (await anna.say("/help")).text)[1]
    await anna.say("/play long easy")
    await anna.set_game("roll 6 5")
    await anna.say(example)
    assert (await anna.table()).transcript.lines[1] == "play 24 6 18 5"


async def test_the_rule_book_follows_the_numbering_and_the_side_of_the_home(anna):
    async def page():
        book = await anna.say("/rules")
        await anna.tap("Long nardy", book)
        return book.text, book.photo

    before = await page()
    await anna.say("/settings")
    await anna.tap("More settings")
    await anna.tap("Home left")
    mirrored = await page()
    await anna.tap("Long: 24→1")
    assert mirrored[0] == before[0] and mirrored[1] != before[1]
    assert "point 1," in before[0] and "point 24," in (await page())[0]
