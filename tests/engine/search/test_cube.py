"""The cube's mathematics and the match equity tables."""

from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest

from engine.match.stakes import Owner, Stakes
from engine.match.terms import Scoring, Terms
from engine.rules.position import Variant
from engine.search.decisions import weigh_cube
from engine.search.equity import equity_of, payoffs, rolling_values
from engine.search.evaluator import LOSE, WIN
from tests.engine.setups import short

MONEY = Terms(Variant.SHORT, Scoring.CUBE)


def take_point(stakes, efficiency):
    """The taker's least winning chance, in a game with no mars."""
    chances = np.zeros((1001, 6), np.float32)
    chances[:, LOSE] = np.linspace(0, 1, 1001)
    chances[:, WIN] = 1 - chances[:, LOSE]
    taken = equity_of(rolling_values(chances, np.full(1001, efficiency), stakes.doubled), stakes)
    return chances[(taken < 1).argmax(), LOSE]


def match_chance(terms, mine, theirs):
    """After a win that leaves the score so."""
    return (1 + payoffs(Stakes(terms, (mine + 1, theirs)))[WIN]) / 2


@pytest.mark.parametrize(
    ("away", "efficiency", "point"),
    [
        (None, 0.0, 0.25),
        (None, 1.0, 0.2),
        (None, 0.68, 0.5 / 2.34),
        ((2, 2), 0.68, 0.3226),
        ((3, 3), 0.0, (0.4005 - 0.2492) / (0.7508 - 0.2492)),
        ((4, 2), 0.68, (0.5995 - 0.5) / (1 - 0.5)),
    ],
)
def test_take_points_are_the_known_ones(away, efficiency, point):
    assert take_point(Stakes(MONEY, away), efficiency) == pytest.approx(point, abs=0.002)


def test_owning_the_cube_is_worth_something():
    even, live = np.array([[0.5, 0, 0, 0.5, 0, 0]], np.float32), np.ones(1)
    values = [rolling_values(even, live, Stakes(MONEY, owner=owner))[0] for owner in Owner]
    assert values == pytest.approx([0, 0.25, -0.25], abs=0.002)


def test_long_nardys_cube_is_livelier_for_the_side_that_is_near_to_doubling():
    """For a 70% favourite with no mars: the cube in the centre, with the opponent, and their own."""
    stakes, chances = Stakes(Terms(Variant.LONG, Scoring.CUBE)), np.float32([[0.7, 0, 0, 0.3, 0, 0]])

    def efficiency(cube):
        dead, ours = (rolling_values(chances, np.array([each]), cube)[0] for each in (0, 0.68))
        live = rolling_values(chances, np.ones(1), replace(cube, terms=MONEY))[0]
        return (ours - dead) / (live - dead)

    cubes = stakes, stakes.doubled, stakes.doubled.turned
    assert [*map(efficiency, cubes)] == pytest.approx([0.89, 0.67, 0.85], abs=0.03)


@pytest.mark.parametrize(("away", "chance"), [((1, 2), 0.691), ((2, 4), 0.677), ((3, 5), 0.654)])
def test_long_nardys_table_is_near_to_its_rollouts(away, chance):
    assert match_chance(Terms(Variant.LONG, Scoring.CUBE), *away) == pytest.approx(chance, abs=0.005)


def test_the_last_roll_is_doubled_by_any_favourite(judges):
    def verdict(mine):
        return weigh_cube(judges(Variant.SHORT), short(mine, {1: 1}), Stakes(MONEY), 1)

    favourite = verdict({5: 1, 2: 1})
    assert (favourite.no_double, favourite.take) == pytest.approx((2 / 36, 4 / 36), abs=1e-5)
    assert (favourite.double, favourite.accept) == (True, True)
    assert (verdict({4: 1}).double, verdict({4: 1}).accept) == (True, False)
    assert not verdict({4: 1, 3: 1}).double


def test_a_certain_mars_is_too_good_to_double(judges):
    assert not weigh_cube(judges(Variant.SHORT), short({1: 2}, {6: 15}), Stakes(MONEY), 0).double


def test_the_trailer_doubles_at_once_after_the_crawford_game(judges):
    assert weigh_cube(judges(Variant.SHORT), short({6: 8}, {6: 7}), Stakes(MONEY, (2, 1)), 0).double


def test_backgammon_with_the_cube_uses_the_standard_table():
    chances = [match_chance(MONEY, *away) for away in [(1, 2), (2, 4), (5, 3), (7, 7)]]
    assert chances == pytest.approx([0.67736, 0.6687, 0.35205, 0.5])
    after_crawford = (1 + payoffs(Stakes(MONEY, (3, 1), crawford=True))[WIN]) / 2
    assert after_crawford == pytest.approx(0.488, abs=0.001)


def test_the_standard_table_agrees_with_its_source(shared):
    text = (shared / "backgammon" / "Kazaross-XG2.xml").read_text("latin-1")
    rows = ElementTree.fromstring(text[text.index("<met>") :]).findall("pre-crawford-table/row")
    for mine, row in enumerate(rows[:24], 1):
        for theirs, cell in enumerate(row[1:], 2):
            assert match_chance(MONEY, mine, theirs) == pytest.approx(float(cell.text), abs=1e-4)


def test_without_a_mars_the_table_is_that_of_tossing_coins():
    simple = Terms(Variant.LONG, Scoring.SIMPLE)
    assert [match_chance(simple, *away) for away in [(1, 2), (1, 3), (2, 3)]] == [3 / 4, 7 / 8, 11 / 16]


@pytest.mark.parametrize("scoring", Scoring)
@pytest.mark.parametrize("variant", Variant)
def test_a_point_always_helps(variant, scoring):
    terms = Terms(variant, scoring)
    table = np.array([[match_chance(terms, a, b) for b in range(2, 26)] for a in range(2, 26)])
    assert np.allclose(table + table.T, 1, atol=1e-4)
    assert (np.diff(table, axis=1) > 0).all()
