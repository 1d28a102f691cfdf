"""What terms can say."""

import pytest

from engine.match.terms import Scoring, Terms
from engine.notation.files.reader import read_match
from engine.notation.mat.writer import write_match
from engine.rules.position import Variant
from tests.engine.notation.games import random_record


@pytest.mark.parametrize(
    ("variant", "scoring", "is_kept", "highest"),
    [
        (Variant.LONG, Scoring.MARS, True, 3),
        (Variant.LONG, Scoring.CUBE, True, 3),
        (Variant.LONG, Scoring.SIMPLE, False, 1),
        (Variant.SHORT, Scoring.MARS, False, 3),
    ],
)
def test_a_koks_is_a_choice_only_in_long_nardy_with_marses(variant, scoring, is_kept, highest):
    terms = Terms(variant, scoring, koks=True)
    assert (terms.koks, terms.highest_margin) == (is_kept, highest)


@pytest.mark.parametrize(
    ("score", "can_be"), [((4, 0), True), ((3, 4), True), ((4, 4), False), ((3, 0), False)]
)
def test_the_crawford_game_needs_a_cube_and_one_side_at_match_point(score, can_be):
    assert Terms(Variant.SHORT, Scoring.CUBE, 5).can_be_crawford(score) == can_be
    assert not Terms(Variant.SHORT, Scoring.MARS, 5).can_be_crawford(score)


def test_a_files_koks_is_kept_when_only_its_plays_tell_the_game():
    terms = Terms(Variant.LONG, koks=True)
    lines = write_match(random_record(terms, 1)).splitlines()
    unnamed = "\n".join(line for line in lines if "Variation" not in line)
    assert read_match(unnamed.encode()).games[0].terms == terms
