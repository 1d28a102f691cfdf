"""The bear-off table, against values that are known exactly."""

from functools import cache

import numpy as np
import pytest

from engine.rules.plays import ROLL_CHANCES, ROLLS
from engine.rules.turn import Turn
from engine.search import bearoff
from engine.search.evaluator import LOSE, with_known_results
from tests.engine.setups import long, results_of, short

evaluate = with_known_results(lambda boards: np.full((len(boards), 6), 1 / 6, np.float32))


def rolls_needed(mine):
    return bearoff.tables()[0][bearoff.rank(short(mine, {}).board, 0)]


def mean_rolls(mine):
    return rolls_needed(mine) @ np.arange(bearoff.MOST_ROLLS)


def test_every_home_position_has_a_row_that_sums_to_one():
    for table in bearoff.tables():
        assert len(table) == 54_264
        assert np.allclose(table.sum(axis=1), 1, atol=1e-5)


@pytest.mark.parametrize(
    ("mine", "throws"),
    [({6: 1}, 27), ({5: 1}, 31), ({4: 1}, 34), ({2: 2}, 26), ({5: 1, 2: 1}, 19), ({6: 2}, 4), ({1: 4}, 6)],
)
def test_the_last_roll_gets_off_with_its_known_number_of_throws(mine, throws):
    assert rolls_needed(mine)[1] == pytest.approx(throws / 36)


def test_long_bear_offs_take_their_known_mean_number_of_rolls():
    assert mean_rolls({6: 15}) == pytest.approx(12.266, abs=0.001)
    assert mean_rolls({6: 7, 5: 5, 4: 3}) * 49 / 6 == pytest.approx(79 + 7.069, abs=0.002)


def test_the_table_agrees_with_a_plain_search():
    @cache
    def searched(position):
        if position.won:
            return 0
        turns = (Turn.begin(position, tuple(roll)) for roll in ROLLS.tolist())
        return 1 + ROLL_CHANCES @ [min(map(searched, results_of(turn))) for turn in turns]

    assert mean_rolls({6: 1, 4: 2, 1: 1}) == pytest.approx(searched(short({6: 1, 4: 2, 1: 1}, {})))


@pytest.mark.parametrize(
    ("position", "chances"),
    [
        (short({1: 4}, {1: 4}), [31 / 36, 0, 0, 5 / 36, 0, 0]),
        (long({6: 1}, {1: 1}), [27 / 36, 0, 0, 9 / 36, 0, 0]),
        (short({6: 1}, {1: 15}), [9 / 36, 27 / 36, 0, 0, 0, 0]),
        (short({6: 15}, {1: 1}), [0, 0, 0, 17 / 36, 19 / 36, 0]),
        (short({20: 15}, {}), [0, 0, 0, 0, 0, 1]),
    ],
)
def test_known_results_overrule_the_net(position, chances):
    assert evaluate(position.board[None])[0] == pytest.approx(chances, abs=1e-6)


def test_a_side_with_a_checker_off_cannot_lose_a_mars():
    assert evaluate(short({20: 14}, {13: 15}).board[None])[0, LOSE:] == pytest.approx([0.5, 0, 0])


def test_a_koks_is_over_once_the_last_checker_is_out_and_safe():
    safe, exposed = evaluate(np.array([short({18: 15}, theirs).board for theirs in ({6: 15}, {8: 15})]))
    assert safe[LOSE:] == pytest.approx([1 / 6, 2 / 6, 0])
    assert exposed[LOSE:] == pytest.approx([1 / 6] * 3)


def test_a_race_that_the_best_rolls_cannot_turn_is_certain():
    # Two rolls at the most, against two at the least: it depends on who starts.
    close, clear = long({1: 4}, {7: 1, 1: 3}), long({1: 4}, {7: 1, 1: 7})
    boards = np.array([close.board, close.turned.board, clear.turned.board])
    assert evaluate(boards)[:, :LOSE].sum(axis=1) == pytest.approx([1, 0.5, 0])
