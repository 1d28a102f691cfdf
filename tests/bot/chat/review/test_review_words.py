"""What a review says of a game, given its figures."""

from dataclasses import replace
from pathlib import Path

import pytest

from bot.cli.reports import MatchReport
from bot.domain.person import Person
from bot.domain.play.table import Seat
from bot.domain.play.transcript import Transcript
from bot.domain.review.game import FinishedGame
from bot.views.review import ReviewView, Summary, figures_of
from bot.views.verdicts import legend_of
from bot.words import Words
from engine.match.actions import Cube, Ending, read_action
from engine.match.match import Result
from engine.match.record import Record
from engine.match.terms import Scoring, Terms
from engine.review.totals import Totals
from engine.review.verdicts import Alternative, Decision, Kind, Luck, Review
from engine.rules.position import Variant

ENGLISH = Words("en")
TERMS = Terms(Variant.SHORT, Scoring.CUBE)
GOOD, POOR = "play 8 3 6 1", "play 6 3 3 1"


def study(last=POOR, loss=0.2, win=0.5, luck=(0, 0), ending=Ending.RESIGNED, **aids):
    """Anna wins, after one judged play: 6/2 with an opening 3-1."""
    best, poor = Alternative(read_action(GOOD), 0, win), Alternative(read_action(POOR), loss, win)
    review = Review.of(
        [Decision(1, 0, Kind.PLAY, poor, (best, poor), True), *map(Luck, (0, 0), (0, 1), luck)]
    )
    transcript = Transcript(TERMS, lines=("roll 3 1", last), **aids)
    seats = Seat(1, "Anna"), Seat(2, "Boris")
    return ReviewView(
        FinishedGame(1, 1, 1, 1, seats, transcript, Result(0, 1, 1, ending), 0, review), Person(1)
    )


@pytest.mark.parametrize(
    ("given", "heading"),
    [
        ({"luck": (0.4, -2)}, "The dice decided this game: Anna had the better rolls"),
        ({"luck": (-0.4, -2)}, "Nobody was lucky in this game, but Boris had the worse rolls"),
        ({"luck": (0.004, -2)}, "Nobody was lucky"),
        ({"ending": Ending.BORNE_OFF}, "The figures show no clear cause"),
        ({"ending": Ending.DROPPED, "luck": (0.3, 0)}, "The dice decided"),
        ({"ending": Ending.OVERDUE, "luck": (0.4, -2)}, "Neither play nor dice had decided"),
        ({"ending": Ending.TIMED_OUT, "win": 0.99}, "This game was not played to the end"),
    ],
)
def test_the_heading_follows_the_luck_the_ending_and_the_curve(given, heading):
    assert heading in Summary([study(**given)]).verdict()


@pytest.mark.parametrize(
    ("loss", "verdict"),
    [
        (0.0003, "6/2 is as good as the best choice"),
        (0.0197, "nearly as good, and cost 0.019"),
        (0.0376, "an inaccuracy, and cost 0.038"),
    ],
)
def test_a_verdict_agrees_with_the_loss_as_it_is_shown(loss, verdict):
    assert verdict in study(loss=loss).verdict(0)[0]


def test_a_hinted_play_has_its_loss_but_no_mark():
    hinted = study(hinted=frozenset({1}))
    verdict = " ".join(hinted.verdict(0))
    assert hinted.played(0) == "⚪ 1. 3-1: 6/2 💡 −0.200"
    assert "blunder" not in verdict and "does not count" in verdict


@pytest.mark.parametrize(
    ("last", "label", "sentence"),
    [
        (GOOD, "🎓 8/5 6/5", "the move really made was 8/5 6/5"),
        ("play 6 1 5 3", "🎓", "played anyway"),
        ("resign 0 1", "🎓", "ended before a move was made"),
    ],
)
def test_the_tutors_review_has_the_first_choice_and_what_followed(last, label, sentence):
    stopped = study(last, first_tries=((1, POOR),))
    first, *_, then = stopped.verdict(0)
    assert stopped.played(0) == f"⚪ 1. 3-1: 6/2 ?? −0.200 {label}"
    assert "First choice: 6/2" in first and sentence in then


def test_a_double_that_gains_nothing_is_neither_advised_nor_warned_against():
    choices = Alternative(None, 0, 1), Alternative(Cube.DOUBLE, 0.0002, 1)
    made = Decision(0, 0, Kind.DOUBLE, choices[0], choices, True, should_take=False)
    advice = legend_of(made, study().before(0), ENGLISH)[-1]
    assert advice == "Doubling and playing on are equally good. A double should be dropped."


def test_too_few_moves_have_no_pr_and_a_mark_no_full_accuracy():
    totals = Totals(1, 4, 0.02, 99.8, 0, (1, 0, 0))
    assert figures_of(totals, ENGLISH) == ("–", "Too few moves", "–", "+0.00", "1", "0", "0")
    assert figures_of(replace(totals, decisions=50), ENGLISH).accuracy == "99%"


def test_the_command_judges_a_first_choice_and_gives_the_move_that_was_made(judges):
    game = study(GOOD, first_tries=((1, POOR),)).game.transcript.game
    report = MatchReport.of(Path("match.mat"), Record(("Anna", "Boris"), (game,)), judges, depth=0)
    (slip,) = report.as_json()["games"][0]["marked"]
    assert (slip["played"], slip["mark"], slip["after_tutor"]) == ("6/2", "blunder", "8/5 6/5")
