"""Rollouts, against endings whose values are known."""

import numpy as np
import pytest

from engine.analysis import analyse_cube
from engine.match.stakes import Owner, Stakes
from engine.match.terms import Scoring, Terms
from engine.review.verdicts import CubeAdvice
from engine.rollout import roll_out_cube, roll_out_plays
from engine.rules.position import Variant
from engine.rules.turn import IllegalMove, Step
from engine.search.equity import payoffs
from engine.search.evaluator import with_known_results
from engine.search.judge import Judge
from tests.bench.long_nardy import roll_out
from tests.engine.setups import long, opening, short

CLUELESS = Judge(with_known_results(lambda boards: np.full((len(boards), 6), 1 / 6, np.float32)))
MONEY = Stakes(Terms(Variant.SHORT, Scoring.CUBE))


def last(rollout):
    return list(rollout)[-1].figures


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


def test_a_last_roll_is_a_double_and_a_take():
    # 19 throws of 36 bear off both checkers.
    cube = last(roll_out_cube(CLUELESS, short({5: 1, 2: 1}, {1: 1}), MONEY, trials=10))
    assert (cube.no_double, cube.take, cube.odds.win) == pytest.approx((2 / 36, 4 / 36, 19 / 36), abs=1e-5)
    assert cube.advice is CubeAdvice.DOUBLE_TAKE and cube.take_error < 1e-5


def test_the_opponent_redoubles_in_a_trial():
    # Jacoby's paradox: after a miss the opponent, with 19 winning throws, doubles only if given the cube.
    position, owned = short({5: 1, 2: 1}, {5: 1, 2: 1}), Stakes(MONEY.terms, None, 2, Owner.MINE)
    cube = last(roll_out_cube(CLUELESS, position, owned, trials=720))
    assert cube.no_double == pytest.approx(19 / 36 - 17 / 36 * 2 / 36, abs=0.01)
    assert cube.take == pytest.approx(2 * (19 / 36 - 17 / 36 * 4 / 36), abs=0.01)


@pytest.mark.parametrize(
    "stakes",
    [
        MONEY,
        Stakes(MONEY.terms, None, 2, Owner.THEIRS),
        Stakes(MONEY.terms, (3, 5)),
        Stakes(MONEY.terms, (4, 2), 2, Owner.MINE),
        Stakes(MONEY.terms, (2, 1), crawford=True),
        Stakes(Terms(Variant.SHORT, Scoring.SIMPLE)),
    ],
)
def test_a_short_ending_rolls_out_to_what_a_search_to_its_end_finds(stakes):
    position = short({4: 1, 2: 1}, {3: 1, 2: 1})
    exact, cube = (
        analyse_cube(CLUELESS, position, stakes, 3),
        last(roll_out_cube(CLUELESS, position, stakes, 216)),
    )
    assert cube.no_double == pytest.approx(exact.no_double, abs=3 * cube.no_double_error + 0.005)
    assert cube.take == pytest.approx(exact.take, abs=3 * cube.take_error + 0.005)
    assert cube.odds.win == pytest.approx(exact.odds.win, abs=0.01)


def test_the_figures_grow_round_by_round_and_put_the_better_play_first(judges):
    judge, turn = judges(Variant.SHORT), opening(3, 1)
    worse, better = (Step(6, 3), Step(3, 1)), (Step(8, 3), Step(6, 1))
    steps = list(roll_out_plays(judge, turn, MONEY, [worse, better], trials=40, turns=3))
    assert [step.trials for step in steps] == [36, 40]
    first, second = steps[-1].figures
    assert (first.steps, first.loss, first.loss_error) == (better, 0, 0)
    assert (
        second.loss == pytest.approx(first.equity - second.equity) and second.loss > 3 * second.loss_error > 0
    )
    assert first.odds.win > 0.5 > second.odds.win and first.odds.win_mars > first.odds.win_koks > 0


def test_the_errors_are_those_that_other_seeds_show(judges):
    judge, stakes = judges(Variant.LONG), Stakes(Terms(Variant.LONG))
    race = long({12: 1, 9: 1, 6: 2}, {11: 2, 6: 2})
    cubes = [last(roll_out_cube(judge, race, stakes, 12, seed=seed)) for seed in [*range(12), 0]]
    assert cubes.pop() == cubes[0] and cubes[0].advice is None
    spread = np.std([cube.no_double for cube in cubes], ddof=1)
    assert 0.5 < spread / np.mean([cube.no_double_error for cube in cubes]) < 1.6


def test_a_rollout_goes_on_from_the_outcomes_of_its_last_round_as_if_it_had_not_stopped(judges):
    question = judges(Variant.SHORT), opening(3, 1), MONEY, [(Step(8, 3), Step(6, 1))], 40, 3
    first, whole = roll_out_plays(*question)
    (resumed,) = roll_out_plays(*question, after=first.outcomes)
    assert (resumed.trials, resumed.figures) == (whole.trials, whole.figures)


def test_an_illegal_play_is_not_rolled_out():
    with pytest.raises(IllegalMove):
        roll_out_plays(CLUELESS, opening(3, 1), MONEY, [(Step(8, 3),)])
