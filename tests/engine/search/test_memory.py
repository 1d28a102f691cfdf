"""Remembered evaluations."""

import numpy as np
import pytest

from engine.rules.plays import ROLLS, expand
from engine.rules.position import Position, Variant
from engine.search.memory import remembering

BOARDS, _ = expand(False, Position.start(Variant.SHORT).board[None].repeat(len(ROLLS), axis=0), ROLLS)
MIXTURE = np.random.default_rng(1).integers(-9, 9, (BOARDS[0].size, 6)).astype(np.float32)


def opinion(boards):
    return boards.reshape(len(boards), BOARDS[0].size) @ MIXTURE


@pytest.mark.parametrize("slots", [1, 7, 1024])
def test_the_answers_are_the_same_however_crowded_the_memory(slots):
    evaluate, random = remembering(opinion, slots), np.random.default_rng(1)
    for size in 300, 1, 0, 50, 900:
        boards = BOARDS[random.integers(len(BOARDS), size=size)]
        assert (evaluate(boards) == opinion(boards)).all()


def test_a_board_is_evaluated_once_within_a_batch_and_after_it():
    asked = []
    evaluate = remembering(lambda boards: asked.append(len(boards)) or opinion(boards))
    for indices in [0, 0, 0], [0, 1], [1, 0, 1]:
        evaluate(BOARDS[indices])
    assert asked == [1, 1]


def test_changing_an_answer_does_not_change_the_memory():
    evaluate = remembering(opinion)
    for _ in range(2):
        evaluate(BOARDS[:3])[:] = 0
    assert (evaluate(BOARDS[:3]) == opinion(BOARDS[:3])).all()
