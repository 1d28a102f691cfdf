"""A reason in words, and its rolls on a board."""

from dataclasses import replace
from itertools import product

import pytest

from bot.domain.person import Person, Preferences
from bot.store.review.verdicts import PackedReview, pack_review
from bot.views.viewpoint import Viewpoint
from bot.views.why import Whose, Why
from bot.words import LANGUAGES, Words
from engine.match.actions import Cube
from engine.review.facts import FactKind
from engine.review.principles import Principle
from engine.review.reviewer import weigh_and_explain
from engine.review.verdicts import KeyRoll, KeyRolls, Review, Sequel, TakeOutlook
from engine.rules.position import Variant
from tests.engine.review.test_why import CASES, at, cube_mistake, mistake, play
from tests.engine.setups import short


def why_of(match, made, language="en", whose=Whose.OWN):
    reader = Person(1, settings=Preferences(chosen_language=language))
    return Why.of(made, match, Viewpoint(reader, match.terms.variant, made.side, made.side), whose)


def test_it_gives_the_principle_the_fact_and_the_price():
    case = mistake(*CASES["staying on the head"][0])
    assert why_of(*case).told() == [
        "Take a checker off the head every turn while you can."
        " Only one may leave in a turn, and 10 are still there after your play."
        " Your play costs you 5% of wins."
    ]
    assert why_of(*case, "ru").told()[0].endswith("их там ещё 10. Ваш ход стоит вам 5% побед.")
    assert why_of(*case, whose=Whose.OTHER).told()[0].endswith("The play made costs 5% of wins.")
    assert replace(why_of(*case), tells_answer=False).told() == [
        "Take a checker off the head every turn while you can. Your play costs you 5% of wins."
    ]


def test_points_are_named_as_the_board_prints_them():
    assert (
        "point 17 is one"
        in why_of(*mistake(*CASES["a point given up before the opponent's head"][0])).told()[0]
    )


def test_a_right_answer_is_compared_with_another_play():
    match, made = mistake(*CASES["a hit missed"][0])
    made = replace(made, played=made.choices[0], reason=why_of(match, made).reason)
    compare, told = why_of(match, made).told()
    assert compare == "Compare: 13/7" and told.endswith("The other play costs 5% of wins.")


def test_without_a_principle_it_names_the_rolls_and_without_those_only_the_price():
    why = why_of(*mistake(*CASES["a matter of judgement"][0]))
    assert why.told() == ["Your play costs you 5% of wins."]
    sequels = tuple(Sequel(why.reason.best.action, win, (0, 0)) for win in (0.3, 0.5))
    rolls = KeyRolls(False, tuple(KeyRoll(dice, sequels) for dice in [(3, 3), *product([6], range(1, 7))]))
    assert replace(why, reason=replace(why.reason, rolls=rolls)).told() == [
        "Most of the difference lies in 12 of the opponent's 36 replies: any 6 and 3-3."
        " With those, the best play wins 50% of games, and the other 30%. Your play costs you 5% of wins."
    ]


@pytest.mark.parametrize(
    ("played", "win", "should_take", "drops", "ending"),
    [
        (None, 0.74, True, 40, "it is too late about 40% of the time"),
        (None, 0.85, False, 70, "could take about 30% of the time"),
        (Cube.DOUBLE, 0.55, True, 3, "still be taken about 97% of the time"),
        (Cube.DOUBLE, 0.45, True, 0, "still be taken nearly always"),
        (Cube.TAKE, 0.15, False, 70, "the taker usually wins between 10% and 35%."),
    ],
)
def test_the_cube_is_told_by_the_chances_the_need_and_the_next_exchange(
    played, win, should_take, drops, ending
):
    why = why_of(*cube_mistake(7, played, win, (0, 0), should_take))
    outlook = TakeOutlook(should_take, 26, 9, 24, drops, (10, 35))
    (told,) = replace(why, reason=replace(why.reason, fact=outlook)).told()
    assert "wins 26% of games, and loses 9% by a gammon. At this score a take needs about 24%" in told
    assert ending in told


def test_a_stored_key_roll_is_shown_after_each_of_the_two_plays(judges):
    match = at(short({8: 2, 6: 5, 5: 4, 4: 4}, {24: 2, 6: 4, 5: 3, 4: 3, 3: 3}), (2, 1))
    review = Review((weigh_and_explain(judges(Variant.SHORT), match, play(match, "8/5")),), ())
    (made,) = PackedReview(pack_review(review)).decisions
    assert made.reason == review.decisions[0].reason
    why, roll = why_of(match, made), made.reason.rolls.rolls[0]
    for after_best in False, True:
        shown = why.match_at(roll, after_best)
        assert (shown.mover, shown.dice) == (1, roll.dice)
        assert any(shown.turn.through(roll.sequels[after_best].play.steps).hits) != after_best
        assert ("*" in why.sequel(roll, after_best)) != after_best


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_principle_has_its_own_words(language):
    told = {Words(language)("principle", principle=each, variant=Variant.SHORT) for each in Principle}
    assert len(told) == len(Principle)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("count", [0, 1, 3, 7])
def test_every_fact_is_a_whole_sentence(language, count):
    figures = dict.fromkeys(("worse", "best", "mine", "theirs", "gap"), count)
    told = {Words(language)("why-fact", kind=kind, point=5, play="8/5", **figures) for kind in FactKind}
    assert len(told) == len(FactKind)
    assert all(line.endswith(".") and "\n" not in line and "  " not in line for line in told)
