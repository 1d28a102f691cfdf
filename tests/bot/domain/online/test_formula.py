"""The rating formula."""

from random import Random

import pytest

from bot.domain.online import Rating


def test_two_newcomers_win_and_lose_ten_points_in_a_single_game():
    assert [Rating().after(Rating(), 1, has_won) for has_won in (True, False)] == [
        Rating(1510, 1),
        Rating(1490, 1),
    ]


@pytest.mark.parametrize(("favourite_wins", "change"), [(True, 12 * 0.33386), (False, -12 * 0.66614)])
def test_an_upset_moves_more_points_and_the_loser_loses_alike(favourite_wins, change):
    """Over 200 points in a match to 9, the underdog's chance is 1 / (10^0.3 + 1)."""
    favourite, underdog = Rating(1700, 400), Rating(1500, 900)
    assert favourite.after(underdog, 9, favourite_wins).points == pytest.approx(1700 + change, abs=1e-3)
    assert underdog.after(favourite, 9, not favourite_wins).points == pytest.approx(1500 - change, abs=1e-3)


@pytest.mark.parametrize(("experience", "gain"), [(0, 10), (250, 5), (399, 2.02), (400, 2), (5000, 2)])
def test_the_changes_shrink_with_experience(experience, gain):
    assert Rating(1500, experience).after(Rating(), 1, True).points == pytest.approx(1500 + gain)


@pytest.mark.parametrize("seed", range(3))
def test_players_of_known_strength_come_out_in_its_order(seed):
    """Who wins is drawn by the ratio of the strengths, which the formula knows nothing of."""
    random, strengths = Random(seed), [1, 2, 4, 8, 16, 32]
    ratings = dict.fromkeys(strengths, Rating())
    for _ in range(3000):
        one, other = random.sample(strengths, 2)
        has_won = random.random() < one / (one + other)
        ratings[one], ratings[other] = (
            ratings[one].after(ratings[other], 1, has_won),
            ratings[other].after(ratings[one], 1, not has_won),
        )
    assert sorted(strengths, key=lambda strength: ratings[strength].points) == strengths
