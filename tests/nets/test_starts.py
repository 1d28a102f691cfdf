"""Rare positions, and where training games begin."""

import numpy as np
import pytest

from engine.rules.position import Position, Variant
from nets.training.rarity import Rarity, rarities
from nets.training.starts import SHARES, Starts
from tests.engine.setups import long, short

BACK_GAME = short({24: 2, 22: 2, 13: 5, 8: 3, 6: 3}, {8: 5, 6: 5, 5: 5})
PRIME = dict.fromkeys(range(4, 9), 3)


@pytest.mark.parametrize(
    ("position", "kinds"),
    [
        (Position.start(Variant.SHORT), []),
        (Position.start(Variant.LONG), []),
        (BACK_GAME, [Rarity.BACK_GAME]),
        (short({24: 2, 22: 2, 2: 11}, {13: 5, 8: 5, 6: 5}), []),
        (short({22: 3, 6: 12}, PRIME), [Rarity.DEEP_PRIME]),
        (short({22: 2, 16: 1, 6: 12}, PRIME), []),
        (short({25: 1, 2: 5}, {6: 15}), [Rarity.CONTAINMENT]),
        (long({24: 3, 1: 12}, {12 - pips: 2 for pips in range(1, 8)} | {1: 1}), [Rarity.DEEP_PRIME]),
        (long({24: 3, 1: 12}, {12 - pips: 2 for pips in range(1, 7)} | {1: 3}), []),
    ],
)
def test_a_rare_position_is_known_from_either_side(position, kinds):
    found = rarities(position.variant, np.array([position.board, position.turned.board]))
    assert [(kind, each.tolist()) for kind, each in found.items() if each.any()] == [
        (k, [True] * 2) for k in kinds
    ]


def test_games_start_from_the_opening_and_from_peoples_rare_and_disputed_positions():
    ordinary, disputed = short({13: 15}, {8: 15}), short({13: 15}, {6: 15})
    people = np.array([ordinary.board] * 9000 + [BACK_GAME.board] * 1000)
    starts = Starts(Variant.SHORT, np.random.default_rng(1), people)
    starts.add_disputed(np.array([disputed.board] * 1000))
    drawn = starts.draw(5000)
    positions = Position.start(Variant.SHORT), ordinary, BACK_GAME, disputed
    shares = [(drawn == position.board).all(axis=(1, 2)).mean() for position in positions]
    opening, others, rare, rest = SHARES[Variant.SHORT]
    assert shares == pytest.approx([opening, 0.9 * others, 0.1 * others + rare, rest], abs=0.02)


def test_a_watched_game_gives_further_starts(judges):
    starts = Starts(Variant.LONG, np.random.default_rng(1))
    starts.watch_a_game(judges(Variant.LONG))
    assert len(np.unique(starts.draw(1000), axis=0)) > 40
