"""The puzzle of a day."""

import numpy as np
import pytest

from engine import puzzle
from engine.match.match import Match
from engine.puzzle import NoPuzzle, find_puzzle
from engine.review.reviewer import weigh
from engine.rules.position import Variant
from engine.search.judge import Judge
from engine.search.players import Medium, decide


@pytest.mark.parametrize("variant", Variant)
def test_the_best_play_is_clear_to_the_review_and_missed_by_medium(judges, variant):
    found = find_puzzle(1, variant, judges(variant))
    match, key = found.match, found.key
    assert len(key.choices) >= 3 and key.played == key.choices[0] and key.choices[1].loss >= puzzle.CLEAR
    review = weigh(judges(variant), match, key.choices[1].action)
    assert review.loss == pytest.approx(key.choices[1].loss, abs=0.001)
    assert match.after(decide(Medium(), match)).position != match.after(key.played.action).position
    assert Match.start(match.terms).replay(match.arrangement).turn == match.turn


def test_a_day_has_one_puzzle_and_the_next_another(judges):
    today, again, tomorrow = (find_puzzle(day, Variant.SHORT, judges(Variant.SHORT)) for day in (1, 1, 2))
    assert today == again and today.match != tomorrow.match


def test_the_search_ends_even_if_the_judge_sees_no_difference(monkeypatch):
    monkeypatch.setattr(puzzle, "MOST_TURNS", 60)
    with pytest.raises(NoPuzzle):
        find_puzzle(1, Variant.SHORT, Judge(lambda boards: np.full((len(boards), 6), 1 / 6, np.float32)))
