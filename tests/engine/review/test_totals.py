"""Adding a review up."""

import pytest

from engine.review.totals import Band, Decider, Totals, decided_by
from engine.review.verdicts import Alternative, Decision, Kind, Luck, Mark, Review, shown_loss


def decision(loss, side=0, counted=True):
    return Decision(0, side, Kind.DOUBLE, Alternative(None, loss, 0.5), (), counted)


def totals(loss, luck=0.0, games=1):
    return Totals(games, 100, loss, 100, luck, (0, 0, 0))


def test_marks_start_at_their_thresholds():
    assert [Mark.of(loss) for loss in (0, 0.0199, 0.02, 0.0399, 0.04, 0.0799, 0.08, 9)] == [
        0,
        0,
        1,
        1,
        2,
        2,
        3,
        3,
    ]


def test_totals_hold_one_sides_counted_decisions_of_all_games():
    first = Review.of([decision(0), decision(0.04), decision(1, side=1), Luck(0, 0, 0.5), Luck(2, 1, 9)])
    second = Review.of([decision(0.08), decision(0.28), decision(1, counted=False), Luck(0, 0, -0.25)])
    found = Totals.of([first, second], 0)
    assert (found.games, found.decisions, found.marks, found.luck) == (2, 4, (0, 1, 2), 0.25)
    assert (found.loss, found.pr, found.accuracy) == pytest.approx((0.4, 50, 100 * (1 + 0.75 + 0.5 + 0) / 4))


def test_a_side_with_nothing_to_decide_is_unrated():
    found = Totals.of([Review((), ())], 0)
    assert (found.pr, found.accuracy, found.band) == (0, 100, Band.UNRATED)


@pytest.mark.parametrize(
    ("pr", "band"),
    [
        (0, Band.WORLD_CHAMPION),
        (2.46, Band.WORLD_CLASS),
        (2.5, Band.WORLD_CLASS),
        (10, Band.ADVANCED),
        (29, Band.BEGINNER),
        (99, Band.NOVICE),
    ],
)
def test_a_pr_falls_in_its_band(pr, band):
    assert totals(pr / 5).band is band


@pytest.mark.parametrize(
    ("winner", "loser", "decider"),
    [
        (totals(0.1, 0.1), totals(1.1, 0), Decider.PLAY),
        (totals(0.1, -1), totals(2.1, 0), Decider.PLAY),
        (totals(0.3, 0.6), totals(0.4, -0.3), Decider.DICE),
        (totals(2, 3), totals(0, 0), Decider.DICE),
        (totals(0.1, 0.6), totals(0.5, 0), Decider.BOTH),
        (totals(0, 0.1), totals(0.05, 0), Decider.NEITHER),
        (totals(2, 1), totals(0, 0), Decider.NEITHER),
        (totals(2, 1, games=5), totals(0, 0, games=5), Decider.DICE),
        (totals(1, 0.1, games=5), totals(1, 0, games=5), Decider.UNCLEAR),
    ],
)
def test_a_win_is_put_down_to_the_edge_that_made_it(winner, loser, decider):
    assert decided_by(winner, loser) is decider


@pytest.mark.parametrize(
    ("decisions", "band"), [(1, Band.UNRATED), (4, Band.UNRATED), (5, Band.WORLD_CHAMPION)]
)
def test_a_band_takes_five_decisions(decisions, band):
    assert Totals.of([Review.of([decision(0)] * decisions)], 0).band is band


def test_a_winner_with_the_worse_pr_never_made_the_better_moves():
    winner, loser = Totals(1, 5, 0.5, 50, 0.0, (0, 0, 5)), Totals(1, 30, 1.5, 70, 0.0, (0, 0, 9))
    assert winner.pr > loser.pr and decided_by(winner, loser) is Decider.NEITHER


def test_a_game_that_was_played_out_is_never_still_to_be_decided():
    assert decided_by(totals(2, 1), totals(0, 0), played_out=True) is Decider.DICE
    assert decided_by(totals(0, 0.1), totals(0.05, 0), played_out=True) is Decider.UNCLEAR


def test_a_loss_is_not_rounded_up_to_a_mark_that_it_has_not_earned():
    assert [shown_loss(loss) for loss in (0.0187, 0.0197, 0.0399, 0.08)] == [0.019, 0.019, 0.039, 0.08]
    assert all(Mark.of(shown_loss(n / 10000)) is Mark.of(n / 10000) for n in range(1000))
