"""Rollouts, against endings whose values are known."""

from dataclasses import replace
from itertools import islice

import numpy as np
import pytest

from engine.analysis import analyse_cube
from engine.match.stakes import Owner, Stakes
from engine.match.terms import Scoring, Terms
from engine.review.verdicts import CubeAdvice
from engine.rollout import LONGER_LOOK, CubeRollout, Ending, PlaysRollout, RolloutPlan
from engine.rules.position import Variant
from engine.rules.turn import IllegalMove, Step
from engine.search.equity import payoffs
from engine.search.evaluator import with_known_results
from engine.search.judge import Judge
from engine.trials import VALUE, Trials, dice_for
from tests.engine.setups import long, opening, short

CLUELESS = Judge(with_known_results(lambda boards: np.full((len(boards), 6), 1 / 6, np.float32)))
MONEY = Stakes(Terms(Variant.SHORT, Scoring.CUBE))
POINT, RUN, SPLIT = (Step(8, 3), Step(6, 1)), (Step(6, 3), Step(3, 1)), (Step(24, 3), Step(24, 1))


def cube_after(judge, position, stakes, trials, seed=0):
    return CubeRollout.of(position, stakes, RolloutPlan(trials, trials, seed=seed)).finished(judge).figures


def rolled_out(judge, *results, trials=36, turns=1000):
    """The mover's points after each result, by trial."""
    points = []
    for result in results:
        games = Trials(judge, result.turned.board, Stakes(Terms(Variant.LONG)), trials)
        games.play(islice(dice_for(trials, 1), turns))
        points.append(-games.outcomes[:, VALUE])
    return np.array(points)


def with_outcomes(rollout, *values):
    """As if the trials of each start had ended with these values for its side on roll."""
    rows = (np.column_stack((np.full((len(each), 6), 1 / 6), each)) for each in values)
    return replace(rollout, outcomes=tuple(rows))


def around(mean, spread, trials=72):
    return mean + spread * np.resize([1, -1], trials)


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
    judge = Judge(judges(Variant.LONG).evaluate)  # No scout, whose slips would leave some luck.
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
    cube = cube_after(CLUELESS, short({5: 1, 2: 1}, {1: 1}), MONEY, trials=10)
    assert (cube.no_double, cube.take, cube.odds.win) == pytest.approx((2 / 36, 4 / 36, 19 / 36), abs=1e-5)
    assert cube.advice is CubeAdvice.DOUBLE_TAKE and cube.take_error < 1e-5


def test_the_opponent_redoubles_in_a_trial():
    # Jacoby's paradox: after a miss the opponent, with 19 winning throws, doubles only if given the cube.
    position, owned = short({5: 1, 2: 1}, {5: 1, 2: 1}), Stakes(MONEY.terms, None, 2, Owner.MINE)
    cube = cube_after(CLUELESS, position, owned, trials=720)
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
        cube_after(CLUELESS, position, stakes, 216),
    )
    assert cube.no_double == pytest.approx(exact.no_double, abs=3 * cube.no_double_error + 0.005)
    assert cube.take == pytest.approx(exact.take, abs=3 * cube.take_error + 0.005)
    assert cube.odds.win == pytest.approx(exact.odds.win, abs=0.01)


def test_the_figures_grow_round_by_round_and_put_the_better_play_first(judges):
    judge = judges(Variant.SHORT)
    begun = PlaysRollout.of(opening(3, 1), MONEY, [RUN, POINT], RolloutPlan(40, 40, turns=3)).advanced(judge)
    whole = begun.advanced(judge)
    assert (begun.trials, begun.share, begun.ending, whole.trials) == (36, 0.9, None, 40) and whole.ending
    first, second = whole.figures
    assert (first.steps, first.loss, first.loss_error) == (POINT, 0, 0)
    assert (
        second.loss == pytest.approx(first.equity - second.equity) and second.loss > 3 * second.loss_error > 0
    )
    assert first.odds.win > 0.5 > second.odds.win and first.odds.win_mars > first.odds.win_koks > 0


def test_the_errors_are_those_that_other_seeds_show(judges):
    judge, stakes = judges(Variant.LONG), Stakes(Terms(Variant.LONG))
    race = long({12: 1, 9: 1, 6: 2}, {11: 2, 6: 2})
    cubes = [cube_after(judge, race, stakes, 12, seed=seed) for seed in [*range(12), 0]]
    assert cubes.pop() == cubes[0] and cubes[0].advice is None
    spread = np.std([cube.no_double for cube in cubes], ddof=1)
    assert 0.5 < spread / np.mean([cube.no_double_error for cube in cubes]) < 1.6


def test_a_clear_best_play_ends_the_rollout_as_soon_as_its_plan_allows(judges):
    plan = replace(LONGER_LOOK, turns=2)
    rollout = PlaysRollout.of(opening(3, 1), MONEY, [SPLIT, POINT], plan).finished(judges(Variant.SHORT))
    assert (rollout.trials, rollout.ending, rollout.figures[0].steps) == (72, Ending.CLEAR, POINT)


def test_a_rollout_ends_when_its_evaluations_are_spent(judges):
    plan = replace(LONGER_LOOK, turns=1, budget=1)
    rollout = PlaysRollout.of(opening(3, 1), MONEY, [SPLIT, POINT], plan).finished(judges(Variant.SHORT))
    assert (rollout.trials, rollout.ending, rollout.share) == (36, Ending.LIMIT, 1)


@pytest.mark.parametrize(
    ("values", "trials"),
    [
        # The values are the opponent's, so the lowest is the best play.
        ((around(0, 0), around(0.01, 0.1), around(0.2, 0.1)), [108, 108, 72]),
        ((around(0, 0, 144), around(0.2, 0.1, 144), around(0.01, 0.1)), [144, 144, 108]),
        ((around(0, 0.5), around(0, 0.5), around(0.2, 0.5)), None),
    ],
    ids=["a beaten play rests", "one in doubt again catches up", "plays that make no difference"],
)
def test_only_the_plays_in_doubt_get_more_trials(judges, values, trials):
    begun = PlaysRollout.of(opening(3, 1), MONEY, [POINT, RUN, SPLIT], replace(LONGER_LOOK, turns=0))
    rollout = with_outcomes(begun, *values)
    assert rollout.ending is (None if trials else Ending.CLEAR)
    if trials:
        assert [*map(len, rollout.advanced(judges(Variant.SHORT)).outcomes)] == trials


def test_a_play_that_rests_is_compared_on_the_dice_that_it_met():
    dice = np.repeat([-0.3, 0.3], 72)
    begun = PlaysRollout.of(opening(3, 1), MONEY, [RUN, POINT], LONGER_LOOK)
    best, rested = with_outcomes(begun, dice[:72] + 0.1, dice).figures
    assert best.steps == POINT and (best.equity, rested.equity, rested.loss) == pytest.approx((0, -0.1, 0.1))


@pytest.mark.parametrize(
    ("no_double", "take", "is_clear"),
    [(0.5, 0.7, True), (0.5, 0.51, False), (0.8, 0.99, False), (0.99, 1.4, False)],
)
def test_a_cube_is_clear_only_when_both_the_double_and_its_answer_are(no_double, take, is_clear):
    begun = CubeRollout.of(opening(3, 1).origin, MONEY, LONGER_LOOK)
    rollout = with_outcomes(begun, around(no_double, 0.1), around(take, 0.2))
    assert rollout.ending is (Ending.CLEAR if is_clear else None)


def test_an_illegal_play_is_not_rolled_out():
    with pytest.raises(IllegalMove):
        PlaysRollout.of(opening(3, 1), MONEY, [(Step(8, 3),)], LONGER_LOOK)
