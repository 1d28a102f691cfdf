"""Positions that no game can reach."""

from random import Random

import pytest

from engine.duel import play_game
from engine.match.terms import Terms
from engine.rules.flaws import Flaw, flaw_of
from engine.rules.position import Variant
from engine.search.players import Medium
from tests.engine.setups import long, short

CLOSED_HOME = {**dict.fromkeys(range(1, 7), 2), 25: 1}
BLOCK = {24: 9, **dict.fromkeys(range(6, 12), 1)}


@pytest.mark.parametrize(
    ("position", "flaw"),
    [
        (short(CLOSED_HOME, CLOSED_HOME), Flaw.BOTH_CLOSED_OUT),
        (short(CLOSED_HOME, {**CLOSED_HOME, 6: 1}), None),
        (long(BLOCK, {24: 15}), Flaw.FORBIDDEN_BLOCK),
        (long(BLOCK, {24: 14, 17: 1}), None),
        (long({7: 1, 6: 13}, {24: 15}), Flaw.OFF_TOO_SOON),
        (short({7: 1, 6: 13}, {24: 15}), None),
    ],
)
def test_a_flaw_is_found_on_either_side(position, flaw):
    assert flaw_of(position) is flaw_of(position.turned) is flaw


@pytest.mark.parametrize("variant", Variant)
def test_no_position_of_a_real_game_has_one(variant):
    games = (play_game(Terms(variant), [Medium()] * 2, Random(seed)) for seed in range(5))
    assert {flaw_of(match.position) for game in games for match, _ in game.moments()} == {None}
