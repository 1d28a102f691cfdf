"""What a review singles out: the best move, and PR for the checkers and the cube apart."""

from bot.domain.person import Person
from bot.domain.play.table import Seat
from bot.domain.play.transcript import Transcript
from bot.domain.review.game import FinishedGame
from bot.views.review import ReviewView, prs_apart
from bot.words import Words
from engine.match.actions import Play
from engine.match.terms import Terms
from engine.review.verdicts import Alternative, Decision, Kind, Review
from engine.rules.position import Variant
from engine.rules.turn import Step


def decision(loss=0.0, lead=0.0, side=0, kind=Kind.PLAY, counted=True, start=13):
    action = Play((Step(start, 5),)) if kind is Kind.PLAY else None
    choices = Alternative(action, 0, 0.5), Alternative(action, loss or lead, 0.5)
    return Decision(0, side, kind, choices[bool(loss)], choices, counted)


def best_move(*decisions):
    seats, transcript = (Seat(1), Seat(2)), Transcript(Terms(Variant.SHORT))
    return ReviewView(
        FinishedGame(1, 1, 1, 1, seats, transcript, None, 0, Review.of(decisions)), Person(1)
    ).best_move


def test_the_best_move_is_the_readers_own_that_stood_out_most():
    assert best_move(decision(lead=0.05), decision(lead=0.1), decision(lead=0.3, side=1)) == 1


def test_a_hinted_wrong_or_indifferent_play_or_a_bear_off_is_no_best_move():
    hinted, take = decision(lead=0.3, counted=False), decision(lead=0.5, kind=Kind.ANSWER)
    assert (
        best_move(hinted, take, decision(loss=0.2), decision(lead=0.01), decision(lead=0.3, start=5)) is None
    )


def test_the_cube_has_a_pr_of_its_own_once_enough_decisions_about_it_count():
    plays, words = [decision(loss=0.01, side=side) for side in (0, 1)] * 5, Words("en")
    assert prs_apart([Review.of([*plays, decision(kind=Kind.DOUBLE, counted=False)])], 0, words) is None
    reviews = [Review.of([*plays, decision(loss=0.1, kind=Kind.DOUBLE), decision(kind=Kind.ANSWER)])]
    assert [prs_apart(reviews, side, words) for side in (0, 1)] == [("5.0", "–"), ("5.0", "–")]
    assert [prs_apart(reviews * 3, side, words) for side in (0, 1)] == [("5.0", "25.0"), ("5.0", "–")]
