"""The picture of a player's leaks, judged by its pixels."""

import pytest

from render.leaks import (
    BARS_LEFT,
    BARS_WIDTH,
    MOST_LINES,
    LeakBar,
    LeakChart,
    LeakGroup,
    TrendLine,
    draw_leaks,
)
from render.paint.palette import CORAL, LIME, ORANGE
from render.paint.wood import STAINED
from tests.render.pixels import area, decoded, where


def drawn(*groups):
    chart = LeakChart("Where my points go", "20 games", tuple(LeakGroup("Cube", group) for group in groups))
    return decoded(draw_leaks(chart))


def test_the_bars_of_all_groups_share_one_scale():
    picture = drawn((LeakBar("Takes", 3, "3"),), (LeakBar("Race", 1, "1", highlighted=True),))
    bars = picture.crop((BARS_LEFT, 160, BARS_LEFT + BARS_WIDTH + 4, picture.height))
    lengths = [where(bars, ink)[0].max() for ink in (STAINED.pale, ORANGE)]
    assert lengths == pytest.approx([BARS_WIDTH, BARS_WIDTH / 3], abs=4)


@pytest.mark.parametrize(
    ("trend", "inks"), [(None, []), (TrendLine.BETTER, [LIME]), (TrendLine.WORSE, [CORAL])]
)
def test_a_trend_is_green_when_better_and_red_when_worse(trend, inks):
    picture = drawn((LeakBar("Takes", 1, "1", trend=trend),))
    assert [ink for ink in (LIME, CORAL) if area(picture, ink) > 100] == inks


@pytest.mark.parametrize("count", [0, 1, MOST_LINES - 1])
def test_a_chart_can_be_sent_even_when_nothing_was_lost(count):
    assert max(drawn((LeakBar("Щ" * 99, 0, "0"),) * count).size) <= 1280


def test_too_many_bars_are_refused():
    with pytest.raises(ValueError, match="room for 28"):
        drawn((LeakBar("Takes", 1, "1"),) * MOST_LINES)
