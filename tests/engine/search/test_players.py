"""How plays are ranked and chosen. All of it holds for any decent net."""

from random import Random

import numpy as np
import pytest

from engine.duel import play_game
from engine.match.actions import Cube
from engine.match.stakes import Stakes
from engine.match.terms import Scoring, Terms
from engine.notation.plays import write_plays
from engine.rules.plays import ROLL_CHANCES, ROLLS
from engine.rules.position import Position, Variant
from engine.rules.steps import OFF
from engine.rules.turn import Turn
from engine.search.decisions import Ranking, luck_of, rank_plays
from engine.search.players import Easy, Level, Medium, Searcher, player_at
from nets.habits import load_habits
from tests.engine.setups import long, opening, results_of, short

POINTS = Stakes(Terms(Variant.SHORT))
THINKING = [Level.MEDIUM, Level.STRONG, Level.MASTER, Level.at(25)]


def chosen(judges, level, position, dice, scoring):
    turn, player = (
        Turn.begin(position, dice),
        player_at(level, judges(position.variant), load_habits(), Random(1)),
    )
    return results_of(turn)[player.play(turn, Stakes(Terms(position.variant, scoring)))]


@pytest.mark.parametrize("level", THINKING)
def test_the_opening_three_one_makes_the_five_point(judges, level):
    turn = opening(3, 1)
    assert (
        write_plays(turn)[
            player_at(level, judges(Variant.SHORT), load_habits(), Random(1)).play(turn, POINTS)
        ]
        == "8/5 6/5"
    )


@pytest.mark.parametrize("scoring", [Scoring.SIMPLE, Scoring.MARS])
@pytest.mark.parametrize("level", THINKING)
class TestDecidedGames:
    @pytest.mark.parametrize("make", [short, long])
    @pytest.mark.parametrize("theirs", [{6: 14}, {12: 14}])
    def test_a_certain_win_is_borne_off_fast(self, judges, level, scoring, make, theirs):
        assert chosen(judges, level, make({3: 2, 2: 1, 1: 1}, theirs), (2, 1), scoring).mine[OFF] == 13

    def test_it_is_also_with_the_opponent_still_on_the_head(self, judges, level, scoring):
        assert chosen(judges, level, long({3: 1, 2: 2, 1: 1}, {24: 15}), (2, 1), scoring).mine[OFF] == 13

    @pytest.mark.parametrize("make", [short, long])
    def test_a_certain_loss_takes_a_checker_off_to_save_the_mars(self, judges, level, scoring, make):
        assert chosen(judges, level, make({8: 1, 6: 8, 5: 6}, {1: 2}), (5, 2), scoring).mine[OFF] == 1


@pytest.mark.parametrize("make", [short, long])
@pytest.mark.parametrize(
    ("level", "scoring"), [*((level, Scoring.SIMPLE) for level in THINKING), (Level.MASTER, Scoring.MARS)]
)
def test_a_certain_loss_hurries_home(judges, level, scoring, make):
    position = make({9: 1, 8: 1, 6: 5, 5: 4, 4: 4}, {1: 4})
    assert chosen(judges, level, position, (3, 2), scoring).rearmost == 6


@pytest.mark.parametrize("depth", [0, 1, 2])
def test_a_ranking_lists_every_play_with_the_deepest_first(judges, depth):
    plays = rank_plays(judges(Variant.SHORT), opening(6, 2), POINTS, depth)
    assert sorted(play.index for play in plays) == list(range(opening(6, 2).choices))
    assert plays == sorted(plays, key=lambda play: (-play.depth, -play.equity))
    assert plays[0].depth == depth
    assert 0.4 < plays[0].win < 0.6


@pytest.mark.parametrize("depth", [1, 2])
@pytest.mark.parametrize("dice", [(3, 1), (4, 1)])
def test_a_searcher_plays_what_it_ranks_first(judges, depth, dice):
    searcher, turn = Searcher(judges(Variant.SHORT), depth), opening(*dice)
    assert searcher.play(turn, POINTS) == searcher.rank(turn, POINTS)[0].index


def test_the_spread_of_a_ranking_does_not_change_with_depth(judges):
    ranking = Ranking(judges(Variant.SHORT), opening(6, 2), POINTS)
    plays = ranking.candidates()
    ranking.deepen(ranking.contenders())
    assert ranking.spread == plays[0].equity - plays[-1].equity


@pytest.mark.parametrize("depth", [0, 1, 2])
@pytest.mark.parametrize(("scoring", "equity"), [(Scoring.SIMPLE, 1), (Scoring.MARS, 2), (Scoring.CUBE, 2)])
def test_the_winning_play_is_worth_what_the_game_is(judges, depth, scoring, equity):
    turn = Turn.begin(short({2: 1, 1: 1}, {13: 15}), (2, 1))
    best = rank_plays(judges(Variant.SHORT), turn, Stakes(Terms(Variant.SHORT, scoring)), depth)[0]
    assert (results_of(turn)[best.index].won, best.equity, best.win) == (True, equity, 1)


def test_luck_averages_zero_and_favours_the_saving_double(judges):
    position = short({1: 4}, {1: 1})
    luck = [luck_of(judges(Variant.SHORT), position, tuple(roll), POINTS) for roll in ROLLS.tolist()]
    assert ROLL_CHANCES @ luck == pytest.approx(0, abs=1e-6)
    assert luck[0] == pytest.approx(5 / 3)


def test_winning_the_opening_roll_is_lucky_on_average(judges):
    start, rolls = Position.start(Variant.SHORT), [(a, b) for a, b in ROLLS.tolist() if a != b]
    assert 0 < np.mean([luck_of(judges(Variant.SHORT), start, roll, POINTS, True) for roll in rolls]) < 0.15


def test_medium_doubles_and_takes_by_the_race():
    assert not Medium().doubles(short({10: 10}, {10: 10}), POINTS)
    assert Medium().doubles(short({10: 10}, {10: 11}), POINTS)
    assert Medium().takes(short({10: 10}, {10: 11}), POINTS)
    assert not Medium().takes(short({10: 10}, {10: 12}), POINTS)


@pytest.mark.parametrize("variant", Variant)
def test_easy_takes_every_double_and_offers_none(judges, variant):
    players = Easy(Random(1)), Searcher(judges(variant))
    games = [play_game(Terms(variant, Scoring.CUBE), players, Random(seed)) for seed in range(8)]
    moments = [moment for game in games for moment in game.moments()]
    cube = {(match.decider, action) for match, action in moments if isinstance(action, Cube)}
    assert cube == {(1, Cube.DOUBLE), (0, Cube.TAKE)}
