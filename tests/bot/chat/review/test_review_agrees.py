"""A review never contradicts itself."""

import re
from dataclasses import replace

import pytest

from bot.domain import limits
from engine.match.actions import Resign
from engine.match.record import Record
from engine.notation.mat.writer import write_match
from tests.bot.club import labels, resign
from tests.bot.running.samples import a_game
from tests.bot.situations import BOTH_POOR, POOR_START


async def review_of(club, anna, lines, **start):
    await anna.say("/play short easy")
    await anna.set_game(*lines, **start)
    await resign(anna)
    await club.settle(jobs=True)
    return anna.last


async def upload(club, person, data):
    person.user.send_file("match.mat", data)
    await club.settle(jobs=True)
    return next(message for message in reversed(person.inbox) if message.photo)


async def test_the_best_play_that_a_wrong_answer_is_told_is_then_right(club, anna):
    review = await review_of(club, anna, POOR_START)
    await anna.tap("1. 3-1")
    best = re.search("Best: (.*)", review.text)[1]
    await anna.tap("Try again")
    await anna.say("24/23 8/5")
    assert "Not yet" in anna.last.text and f"Best: {best}" in anna.last.text
    await anna.tap("Try again")
    await anna.say(best)
    assert "Right!" in anna.last.text


async def test_the_opponents_move_is_tried_on_the_board_as_it_was_shown(club, anna):
    review = await review_of(club, anna, BOTH_POOR)
    await anna.tap("All moves")
    await anna.tap("2. 4-2")
    best = re.search("Best: (.*)", review.text)[1]
    await anna.tap("Try again")
    assert best == "17/21 19/21" and "Easy bot to play" in anna.board.text
    await anna.say(best)
    assert "Right!" in anna.last.text


async def test_a_game_with_hints_comes_back_from_its_export_with_the_same_figures(club, anna, boris):
    review = await review_of(club, anna, POOR_START, hinted=frozenset({1}))
    assert sum("??" in label for label in labels(review)) == 1
    await anna.tap("Export")
    assert (await upload(club, boris, anna.last.document.data)).photo == review.photo


async def test_a_list_of_both_sides_errors_is_not_called_mine(club, anna, boris):
    await review_of(club, anna, BOTH_POOR)
    await anna.tap("Export")
    review = await upload(club, boris, anna.last.document.data)
    await boris.press(review, "moves:2:1:0")
    assert review.text.startswith("Both sides' mistakes")


async def test_every_game_of_a_long_file_has_a_button(club, anna):
    game = a_game(2)
    game = replace(game, actions=(*game.actions, Resign(0, 1)))
    games = tuple(replace(game, score=(0, points)) for points in range(limits.GAMES_IN_A_FILE))
    review = await upload(club, anna, write_match(Record(("A", "B"), games)).encode())
    await anna.tap("All 50 games")
    first_page = labels(review)
    await anna.tap("Next ›")
    assert {f"Game {number}" for number in range(1, 51)} <= {*first_page, *labels(review)}


@pytest.mark.parametrize(
    ("position", "verdict"),
    [
        ("-BB----------------ccc----", "Double, and it should be dropped"),
        ("-BB---------o-------------", "Too good"),
    ],
)
async def test_only_a_position_with_gammons_to_win_is_too_good_to_double(club, anna, position, verdict):
    await anna.say(f"XGID={position}:0:0:1:00:0:0:0:0:10")
    await club.settle(jobs=True)
    assert verdict in anna.last.text


async def test_a_match_of_one_game_has_no_button_for_the_whole_match(club, anna):
    await anna.say("/play short easy mars 3")
    await anna.set_game(*POOR_START)
    await resign(anna)
    await club.settle(jobs=True)
    assert "wins the match" in anna.last.text and "Whole match" not in labels(anna.last)


async def test_after_the_answer_is_shown_practice_goes_on(club, anna):
    await review_of(club, anna, POOR_START)
    first = (await anna.say("/practice")).text
    await anna.tap("Menu")
    await anna.tap("Show the answer")
    assert "Best: " in anna.last.text
    await anna.tap("Next position")
    assert anna.last is anna.board and anna.last.text != first
