"""What a release made public stays importable."""

from render import review


def test_the_first_releases_layout_of_a_review_can_still_be_imported():
    assert {"LUCK", "LANE_HEIGHT", "LANES", "CROWD"} <= set(vars(review))
