"""The pictures of a review and of progress, judged by their pixels."""

import math
import random
from dataclasses import replace

import numpy as np
import pytest

from render.paint.palette import BLUE, BRASS, ORANGE, VIOLET, YELLOW
from render.progress import GRID, ProgressChart, Series, draw_progress
from render.review import CARDS, CHANCES, LANES, PINS, Card, Labels, Moment, ReviewChart, draw_review
from render.scene import Colour
from tests.render.pixels import area, decoded, differ, patch, where

LIGHT, RED = Colour
CARD = Card("Anna", "91%", "6.4", "Expert", "+0.82", (4, 2, 1))
WORDS = Labels("Шансы на победу", "Удача", "Точность", "PR", ("Неточности", "Ошибки", "Грубые ошибки"))
EVEN = Moment(0.5, (0, 0), LIGHT)
BANDS = ((5, "World class"), (15, "Advanced"), (30, "Beginner"), (math.inf, "Novice"))


def review(*moments, light=CARD):
    return draw_review(ReviewChart("Anna wins", "Long nardy", moments, light, CARD, WORDS))


def progress(*series, bands=BANDS):
    chart = ProgressChart("PR", tuple(Series("Games", tuple(values)) for values in series), bands)
    return decoded(draw_progress(chart)).crop(GRID.grown(20))


def height_of(picture, ink):
    """How far up the picture an ink mostly lies, from 0 to 1."""
    return 1 - np.median(where(picture, ink)[1]) / picture.height


@pytest.mark.parametrize("chance", [0.2, 0.9])
def test_the_curve_stands_at_lights_chance(chance):
    picture = decoded(review(*[Moment(chance, (0, 0), RED)] * 3)).crop(CHANCES)
    assert height_of(picture, BRASS) == pytest.approx(chance, abs=0.02)


@pytest.mark.parametrize(("colour", "other"), [(LIGHT, RED), (RED, LIGHT)])
@pytest.mark.parametrize(("severity", "ink"), [(1, YELLOW), (2, ORANGE), (3, VIOLET)])
def test_a_mark_stands_clear_of_the_curve_on_the_side_that_erred(colour, other, severity, ink):
    picture = decoded(review(EVEN, Moment(0.5, (0, 0), colour, severity), EVEN))
    own, others = (patch(picture, (CHANCES.centre[0], LANES[side]), 40) for side in (colour, other))
    assert area(own, ink) > 150
    assert not area(others, ink)


def test_of_many_marks_only_a_sides_worst_are_pinned():
    worst = {3 * n: 0.9 - n / 100 for n in range(PINS)}
    many = [replace(EVEN, severity=3, cost=worst.get(n, 0.2)) for n in range(30)]
    few = [moment if n in worst else EVEN for n, moment in enumerate(many)]
    assert review(*many) == review(*few) != review(*[EVEN] * 30)


def test_a_long_match_has_a_bar_for_each_game():
    def match(*wins):
        return review(*[replace(EVEN, win=win, new_game=not n) for n, win in enumerate(wins)] * 50)

    assert match(0.5, 1, 0.75) == match(0.75, 0.75, 0.75) != match(0.25, 0.25, 0.25)


def test_a_new_game_is_ruled_off():
    assert differ(*(decoded(review(EVEN, Moment(0.5, (0, 0), RED, new_game=new))) for new in (False, True)))


def test_long_words_stay_on_their_card():
    wordy = Card("Щ" * 99, "100,00 %", "1234,5", "Щ" * 99, "−123,45", (100, 100, 100), "Щ" * 99)
    assert not differ(*(decoded(review(light=card)).crop(CARDS[RED].grown(16)) for card in (CARD, wordy)))


@pytest.mark.parametrize("count", [0, 1, 700, 3000])
def test_a_review_of_any_length_can_be_sent(count):
    rng = random.Random(count)
    moments = (
        Moment(
            rng.random(), (n / 40, -n / 9), rng.choice([*Colour]), rng.choice((0, 0, 1, 2, 3)), n % 60 == 0
        )
        for n in range(count)
    )
    jpeg = review(*moments)
    assert len(jpeg) < 150_000
    assert decoded(jpeg).size == (1080, 880)


def test_the_better_series_runs_higher_and_inside_its_band():
    picture = progress([2.5] * 20, [22] * 100)
    assert 0.25 < height_of(picture, BLUE) < 0.5 < 0.75 < height_of(picture, YELLOW)


def test_the_running_mean_smooths_single_games():
    _, ys = where(progress([8, 12] * 20), YELLOW)
    assert np.percentile(ys, 85) - np.percentile(ys, 15) < 25


@pytest.mark.parametrize("bands", [BANDS, BANDS[:-1], ()])
@pytest.mark.parametrize("pr", [0, 30, 250])
def test_a_single_game_is_on_the_scale_however_it_went(pr, bands):
    assert area(progress([pr], bands=bands), YELLOW) > 400
