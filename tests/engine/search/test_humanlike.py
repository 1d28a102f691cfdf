"""The player who errs as people do. All of it holds for any decent net that has been calibrated."""

import json
import pickle
from itertools import pairwise
from random import Random

import numpy as np
import pytest

from engine.calibration import calibrate
from engine.duel import play_game
from engine.match.actions import Play
from engine.match.stakes import Stakes
from engine.match.terms import Scoring, Terms
from engine.notation.plays import write_plays
from engine.rules.position import Position, Variant
from engine.rules.steps import MINE, OFF
from engine.rules.turn import Turn
from engine.search import medium
from engine.search.decisions import CubeVerdict, rank_plays
from engine.search.equity import equities_lost
from engine.search.humanlike import Humanlike, double_chance, take_chance
from engine.search.options import Options
from engine.search.players import PRS, Level, player_at
from engine.search.temptations import Temptations
from nets.habits import CALIBRATION, load_habits
from nets.inference import SHIPPED
from tests.engine.setups import long, opening, short

POINTS = Stakes(Terms(Variant.SHORT))


def possible(judges, turn, stakes):
    """The results that any strength can choose."""
    options = Options.of(judges(turn.origin.variant), turn, stakes)
    return np.array(options.indices)[
        np.isfinite(Temptations.of(options, load_habits().appeal).appeals)
    ].tolist()


@pytest.fixture(scope="module", params=Variant)
def decisions(request, judges):
    """Those of the weakest player's games."""
    player = Humanlike(judges(request.param), load_habits(), 25, Random(1))
    games = (play_game(Terms(request.param), (player, player), Random(seed)) for seed in range(3))
    played = (match for game in games for match, action in game.moments() if isinstance(action, Play))
    return [(turn, match.stakes) for match in played if (turn := match.turn).choices > 1]


@pytest.mark.parametrize(("dice", "play"), [((3, 1), "8/5 6/5"), ((6, 1), "13/7 8/7"), ((4, 2), "8/4 6/4")])
def test_no_strength_misses_an_opening_point(judges, dice, play):
    turn = opening(*dice)
    assert [write_plays(turn)[index] for index in possible(judges, turn, POINTS)] == [play]


@pytest.mark.parametrize("make", [short, long])
def test_no_strength_dawdles_in_a_bear_off(judges, make):
    turn = Turn.begin(make({6: 4, 5: 4, 3: 3, 2: 2}, {6: 5, 5: 4, 4: 4}), (3, 2))
    chosen = possible(judges, turn, Stakes(Terms(turn.origin.variant)))
    assert turn.results[chosen, MINE, OFF].tolist() == [4]


def test_no_strength_makes_a_blunder_that_the_simplest_judges_see(judges, decisions):
    errors = 0
    for turn, stakes in decisions:
        judge = judges(turn.origin.variant)
        best, *others = rank_plays(judge, turn, stakes, 0)
        scouted = judge.scout(np.ascontiguousarray(turn.results[:, ::-1])) @ equities_lost(stakes.turned)
        merits, allowed = (
            medium.merits(turn.origin.variant.is_long, turn.results),
            possible(judges, turn, stakes),
        )
        assert best.index in allowed
        for other in (other for other in others if other.index in allowed):
            loss, errors = best.equity - other.equity, errors + 1
            is_seen = (
                scouted[best.index] - scouted[other.index] > 0.161
                and merits[other.index] < merits[best.index]
            )
            assert loss < (0.16 if is_seen else 0.5)
    assert errors > len(decisions)


def test_each_strength_loses_more_than_the_one_above(judges, decisions):
    habits, terms = load_habits(), decisions[0][1].terms
    options = (Options.of(judges(terms.variant), turn, stakes) for turn, stakes in decisions)
    rolls = Temptations.stacked([Temptations.of(each, habits.appeal) for each in options])
    losses = [rolls.mean_loss(habits.temper(pr, terms).slack) for pr in PRS]
    assert all(stronger < weaker for stronger, weaker in pairwise(losses))
    assert losses[-1] > 8 * losses[0]


def test_a_weaker_player_misjudges_the_cube_more_but_never_ruinously():
    habits, terms = load_habits(), Terms(Variant.SHORT, Scoring.CUBE)
    strong, weak = (habits.temper(pr, terms).doubt for pr in (4, 20))
    good_double, early_double = CubeVerdict(0.7, 0.85, 0.72), CubeVerdict(0.6, 0.45, 0.65)
    assert double_chance(good_double, strong) > 0.9 > double_chance(good_double, weak)
    assert take_chance(good_double, strong) > take_chance(good_double, weak) > 0.5
    assert double_chance(early_double, strong) < double_chance(early_double, weak) < 0.3
    even, hopeless = CubeVerdict(0.0, -0.35, 0.5), CubeVerdict(0.6, 1.6, 0.9)
    assert (double_chance(even, weak), take_chance(even, weak)) == (0, 1)
    assert (double_chance(hopeless, weak), take_chance(hopeless, weak)) == (1, 0)


def test_it_never_drops_the_match(judges):
    player = Humanlike(judges(Variant.SHORT), load_habits(), 25, Random(1))
    stakes = Stakes(Terms(Variant.SHORT, Scoring.CUBE, 5), (1, 2))
    assert all(player.takes(short({6: 2}, {6: 5}), stakes) for _ in range(20))


def test_its_choice_rests_on_the_position_and_its_own_lots_alone(judges):
    player = player_at(Level.at(20), judges(Variant.SHORT), load_habits(), Random(1))
    twin, turn = pickle.loads(pickle.dumps(player)), Turn.begin(Position.start(Variant.SHORT), (4, 3))
    plays = [player.play(turn, POINTS) for _ in range(20)]
    assert plays == [twin.play(turn, POINTS) for _ in range(20)] and len(set(plays)) > 1


@pytest.mark.parametrize("variant", Variant)
def test_the_calibration_is_of_the_shipped_nets(judges, variant):
    known = json.loads((SHIPPED / CALIBRATION).read_text())[variant]
    assert known["judge"] == judges(variant).name, f"run: nardy calibrate --variant {variant}"


def test_a_fresh_calibration_comes_near_the_shipped_one(judges):
    habits = load_habits()
    scoring, tempers = next(calibrate(judges(Variant.SHORT), habits.appeal, Variant.SHORT, 2, Random(1)))
    assert tempers[2].slack == pytest.approx(habits.tempers[Variant.SHORT][scoring][2].slack, abs=0.5)
    assert tempers[0].slack < tempers[2].slack < tempers[-1].slack
