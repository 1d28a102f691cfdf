"""The check of a review's sentences: a few games pass it, and it knows a contradiction when it sees one."""

import pytest

from tests.bench import contradictions, sentences
from tests.bench.contradictions import Side

ANNA = Side("Anna", "4.0", "World class", "95%", "−0.40", (1, 0, 0))
BORIS = Side("Boris", "9.0", "Strong play", "90%", "−2.00", (1, 1, 0))
MISSED_DOUBLE = """Played: No double. That is a mistake, and cost 0.050 points.
After a take the opponent wins 36% of games. Here a take needs about 37% of wins.
1. Double · best
2. No double ◂ · −0.050
Chance to win if it is played out: 64.0%.
Double, and it should be taken."""


def test_no_sentence_contradicts_its_figures(judges):
    read, faults, examples = sentences.check(judges, count=4, seed=1)
    assert not faults, examples
    assert read["cube decisions"] and read["plays"] and read["short"] and read["long"]


@pytest.mark.parametrize(
    ("heading", "anna", "fault"),
    [
        ("The dice decided this game: Anna had the better rolls.", ANNA, "won by the dice without luck"),
        ("Neither play nor dice had decided this game when it ended.", ANNA, "undecided, but played out"),
        ("Play decided this game.", ANNA._replace(band="Too few moves"), "too few moves beside a PR"),
        ("Play decided this game.", ANNA._replace(pr="5.0"), "a band beside another's PR"),
    ],
)
def test_a_false_summary_is_found(heading, anna, fault):
    assert [*contradictions.in_summary(heading, [anna, BORIS], True, 1)] == [fault]


def test_a_false_take_point_is_found():
    assert [*contradictions.in_decision(MISSED_DOUBLE)] == ["a take point against the answer"]
    assert not [*contradictions.in_decision(MISSED_DOUBLE.replace("37%", "33%"))]


def test_a_false_price_is_found():
    text = "Your play costs you 6% of wins.\n1. 8/5 · best · 54.0% (10/9)\n2. 6/3 ◂ · −0.100 · 50.0% (10/9)"
    assert [*contradictions.in_decision(text)] == ["a price beside other chances"]
    assert not [*contradictions.in_decision(text.replace("6%", "4%"))]
