"""Sorting mistakes, and finding the costliest kind."""

from dataclasses import replace
from random import Random

import pytest

from engine.duel import play_game
from engine.match.actions import Cube, Play
from engine.match.match import Match, Phase
from engine.match.terms import Scoring, Terms
from engine.notation.plays import read_legs, readings
from engine.review.leaks import Cost, Heading, Trend, find_leak, sort_mistakes, tally_of
from engine.review.reviewer import review_game
from engine.review.themes import Category, GamePhase, Theme, category_of, phase_of, theme_of
from engine.review.verdicts import Alternative, Decision, Kind
from engine.rules.position import Variant
from engine.search.players import Medium
from tests.engine.setups import OPENING, long, short

HITTING = Heading(Category.CHECKER_PLAY, GamePhase.OPENING, Theme.HITTING)
LATE_HITTING = HITTING._replace(phase=GamePhase.MIDDLE_GAME)
UNNAMED = HITTING._replace(theme=Theme.NONE)
TAKE = Heading(Category.WRONG_TAKE, GamePhase.RACE, Theme.NONE)

BLOT = {24: 2, 13: 5, 8: 3, 6: 4, 5: 1}
ANCHORED = {20: 2, 13: 5, 8: 3, 6: 5}
THEMES = [
    (short(OPENING, BLOT), (4, 2), "13/7", "24/20 13/11", "opening hitting"),
    (short(OPENING, BLOT), (4, 2), "24/20 13/11", "8/4 6/4", "opening hitting"),
    (short(ANCHORED, OPENING), (5, 2), "20/13", "13/6", "opening anchors"),
    (short({13: 1, 12: 2}, {18: 1}), (1, 1), "12/10(2)", "13/12 12/11(3)", "middle-game safety"),
    (short({13: 6, 8: 4, 6: 5}, OPENING), (3, 3), "13/10(4)", "6/3(2) 13/10(2)", "opening primes"),
    (short(OPENING, OPENING), (2, 1), "24/21", "24/23 24/22", "opening none"),
    (short({8: 1, 7: 1, 6: 5}, {3: 5}), (2, 1), "6/3", "8/6 7/6", "race race"),
    (short({6: 2, 2: 2, 1: 2}, {3: 5}), (2, 1), "6/3", "2/off 1/off", "bear-off bear-off"),
    (long({24: 14, 15: 1}, {24: 15}), (4, 2), "15/9", "24/18", "opening head"),
    (long({24: 10, 15: 3}, {24: 15}), (4, 2), "24/20 15/13", "24/22 15/11", "opening points"),
    (long({17: 1, 10: 1, 9: 1, 8: 1}, {24: 15}), (4, 2), "17/13 10/8", "17/11", "middle-game blocks"),
    (long({17: 1, 5: 2}, {9: 1, 8: 1}), (3, 1), "17/13", "5/1", "middle-game playable-dice"),
]


def mistake(position, dice, played, best, marses=(0, 0)):
    match = Match(Terms(position.variant), position, phase=Phase.PLAY, dice=dice)
    plays = (Play(readings(match.turn, read_legs(text))[0].steps) for text in (best, played))
    choices = tuple(map(Alternative, plays, (0, 0.1), (0.5, 0.5), ((0, mars) for mars in marses)))
    return match, Decision(0, 0, Kind.PLAY, choices[1], choices, True)


@pytest.mark.parametrize("case", THEMES, ids=lambda case: case[-1])
def test_a_mistake_has_its_phase_and_theme(case):
    match, made = mistake(*case[:-1])
    assert f"{phase_of(match)} {theme_of(match, made)}" == case[-1]


def test_a_mars_is_the_theme_only_where_it_counts_and_makes_the_loss():
    case = long({8: 1, 7: 1, 6: 13}, {3: 3}), (2, 1), "6/3", "8/6 7/6"
    match, made = mistake(*case, marses=(0.1, 0.2))
    assert theme_of(match, made) is Theme.MARS
    assert theme_of(replace(match, terms=Terms(Variant.LONG, Scoring.SIMPLE)), made) is Theme.RACE
    assert theme_of(*mistake(*case, marses=(0.1, 0.11))) is Theme.RACE


def test_the_cubes_mistakes_are_told_apart_and_a_takers_phase_is_their_own():
    decisions = [
        Decision(0, 0, Kind.DOUBLE, Alternative(action, 0.1, 0.5), (), True) for action in (None, *Cube)
    ]
    assert list(map(category_of, decisions)) == ["missed-double", "wrong-double", "wrong-take", "wrong-drop"]
    match = Match(Terms(Variant.SHORT, Scoring.CUBE), short({3: 5}, {8: 1}), phase=Phase.ROLL)
    assert [phase_of(match), phase_of(match.after(Cube.DOUBLE))] == ["bear-off", "race"]


def test_a_tally_holds_all_of_a_sides_mistakes_that_count(judges):
    game = play_game(Terms(Variant.SHORT, Scoring.CUBE), [Medium()] * 2, Random(2))
    first, *_ = marked = [
        made for made in review_game(judges(Variant.SHORT), game, 0).decisions if made.side == 1 and made.mark
    ]
    review = review_game(judges(Variant.SHORT), game, 0, hinted=[first.index])
    found = {review.decisions[number]: heading for number, heading in sort_mistakes(game, review, [1])}
    assert list(found) == marked[1:] != []
    tally = tally_of((heading, made.loss) for made, heading in found.items())
    for heading, cost in tally.items():
        losses = [made.loss for made in found if found[made] == heading]
        assert cost == pytest.approx((sum(losses), len(losses)))
    assert set(tally) == set(found.values())


def test_the_costliest_leak_is_summed_over_the_phases():
    game = {TAKE: Cost(0.25, 1), HITTING: Cost(0.1, 2), LATE_HITTING: Cost(0.2, 1), UNNAMED: Cost(0.45, 9)}
    finding = find_leak([game] * 6)
    leak = finding.leak
    assert (leak.theme, leak.phase, leak.mistakes) == (Theme.HITTING, GamePhase.MIDDLE_GAME, 18)
    assert (leak.loss, leak.share, finding.later) == pytest.approx((1.8, 0.3, 0.3))
    assert [leak.loss for leak in finding.leaks] == pytest.approx([2.7, 1.8, 1.5])
    assert finding.trend is Trend.UNKNOWN


def test_one_disaster_is_no_leak():
    assert find_leak([{TAKE: Cost(2, 1)}, *[{HITTING: Cost(0.05, 1)}] * 5]).leak.theme is Theme.HITTING


@pytest.mark.parametrize("tallies", [[], [{TAKE: Cost(1, 1)}] * 4, [{}] * 30, [{UNNAMED: Cost(1, 9)}] * 30])
def test_too_few_games_or_mistakes_tell_nothing(tallies):
    assert find_leak(tallies) is None


@pytest.mark.parametrize(
    ("losses", "trend"),
    [
        ([0.4, 0.6] * 3 + [0.1, 0.2] * 3, Trend.IMPROVING),
        ([0.1, 0.2] * 3 + [0.4, 0.6] * 3, Trend.WORSENING),
        ([0.1, 0.9] * 3 + [0.1, 0.6] * 3, Trend.STEADY),
        ([0.9] * 400 + [0.1] * 100, Trend.STEADY),
    ],
)
def test_a_trend_is_a_change_in_recent_games_that_chance_does_not_explain(losses, trend):
    assert find_leak([{TAKE: Cost(loss, 1)} for loss in losses]).trend is trend
