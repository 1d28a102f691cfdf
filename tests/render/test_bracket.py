"""The picture of a knockout, judged by its pixels."""

from dataclasses import replace

import pytest

from render.bracket import Bracket, BracketBox, BracketLine, Round, draw_bracket
from render.paint.palette import BRASS
from tests.render.pixels import area, changed, decoded, differ

OPEN = BracketBox(BracketLine("Anna", 1), BracketLine("Boris", 2))
PLAYED = BracketBox(BracketLine("Anna", 1, "5", won=True), BracketLine("Boris", 2, "3"))
RENAMED = replace(PLAYED, second=BracketLine("Щ" * 99, 2, "3"))


def rounds(depth, over):
    """The pairings of each round, of which `over` have been played."""
    return [
        [PLAYED if n < over else OPEN if n == over else BracketBox()] * 2 ** (depth - 1 - n)
        for n in range(depth)
    ]


def drawn(pairings):
    return decoded(
        draw_bracket(Bracket("Cup", "To 5", tuple(Round("Round", tuple(one)) for one in pairings)))
    )


@pytest.mark.parametrize("depth", range(1, 7))
def test_a_bracket_of_any_size_can_be_sent_and_names_a_champion_only_at_its_end(depth):
    pictures = [drawn(rounds(depth, over)) for over in (0, depth)]
    assert max(side for picture in pictures for side in picture.size) <= 1280
    assert [area(picture, BRASS) > 50_000 for picture in pictures] == [False, True]


def test_the_halves_of_a_large_round_stand_on_either_side():
    plain, first, last = (rounds(6, 0) for _ in range(3))
    first[0][0] = last[0][-1] = RENAMED
    first, last = (changed(drawn(plain), drawn(pairings)) for pairings in (first, last))
    assert first.right < 300 < 780 < last.left
    assert first.bottom < 300 < 1100 < last.top


@pytest.mark.parametrize(("depth", "shown"), [(4, True), (5, False)])
def test_only_a_large_round_is_left_out_once_it_is_over(depth, shown):
    other = rounds(depth, 1)
    other[0][0] = RENAMED
    assert differ(drawn(rounds(depth, 1)), drawn(other)) == shown


def test_a_pairing_that_both_players_missed_does_not_hold_the_picture_back():
    missed = rounds(5, 5)
    missed[0][0] = OPEN
    assert not differ(drawn(missed), drawn(rounds(5, 5)))


@pytest.mark.parametrize("pairings", [[], [[OPEN] * 3, [OPEN]], [[OPEN] * 2], rounds(7, 0)])
def test_rounds_that_do_not_halve_to_a_final_are_refused(pairings):
    with pytest.raises(ValueError, match="halve"):
        drawn(pairings)
