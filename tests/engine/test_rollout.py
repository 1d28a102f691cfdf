"""Rollouts, against endings whose values are known."""

import numpy as np
import pytest

from engine.match.stakes import Stakes
from engine.match.terms import Terms
from engine.rollout import roll_out
from engine.rules.position import Variant
from engine.search.equity import payoffs
from engine.search.evaluator import with_known_results
from engine.search.judge import Judge
from tests.engine.setups import long

CLUELESS = Judge(with_known_results(lambda boards: np.full((len(boards), 6), 1 / 6, np.float32)))


def rolled_out(judge, *results, trials=36, turns=1000):
    boards = np.array([result.board for result in results])
    return roll_out(judge, Terms(Variant.LONG), boards, trials, turns, np.random.default_rng(1))


def test_a_finished_game_and_a_bear_off_are_not_played_out():
    points = rolled_out(CLUELESS, long({}, {24: 15}), long({1: 1}, {6: 1}))
    assert points == pytest.approx(np.array([[2] * 36, [-0.5] * 36]))


def test_luck_is_taken_away_entirely_where_the_judge_is_exact():
    # A checker seven pips from the edge gets off with 23 throws.
    points = rolled_out(CLUELESS, long({1: 1}, {7: 1}), trials=10)
    assert points == pytest.approx(np.full((1, 10), (13 - 23) / 36), abs=1e-6)


def test_a_poor_judge_adds_noise_but_no_bias(judges):
    race = long({10: 1}, {14: 1})
    poor, good = rolled_out(CLUELESS, race, trials=720), rolled_out(judges(Variant.LONG), race, trials=720)
    assert poor.mean() == pytest.approx(good.mean(), abs=0.05)


def test_a_trial_cut_short_ends_with_the_judges_opinion(judges):
    judge = judges(Variant.LONG)
    race = long({12: 2, 6: 5, 5: 4, 4: 4}, {11: 2, 6: 5, 5: 4, 4: 4})
    opinion = -judge.evaluate(race.turned.board[None])[0] @ payoffs(Stakes(Terms(Variant.LONG)))
    at_once, after_one, after_two = (rolled_out(judge, race, turns=turns) for turns in range(3))
    assert at_once == pytest.approx(np.full((1, 36), opinion), abs=1e-5)
    assert after_one.std() < 1e-5 < after_two.std()
    assert [after_one.mean(), after_two.mean()] == pytest.approx([opinion] * 2, abs=0.05)


def test_every_result_meets_the_same_dice(judges):
    race = long({12: 2, 6: 3}, {11: 2, 6: 3})
    first, _, again = rolled_out(judges(Variant.LONG), race, long({7: 1}, {11: 2}), race)
    assert first.std() > 0
    assert first == pytest.approx(again, abs=1e-4)
