"""Cheap stand-ins for what takes long: games to review, and judges."""

from dataclasses import replace
from random import Random

import numpy as np

from engine import duel
from engine.match.record import Record
from engine.match.terms import Scoring, Terms
from engine.notation.mat.writer import write_match
from engine.rules.position import Variant
from engine.search.evaluator import LOSE, WIN, with_known_results
from engine.search.judge import Judge
from engine.search.players import Medium

WEIGHTS = np.random.default_rng(0).normal(0, 0.03, 52).astype(np.float32)


def a_game(actions=None):
    game = duel.play_game(Terms(Variant.SHORT, Scoring.MARS, 0), (Medium(), Medium()), Random(3))
    return replace(game, actions=game.actions[:actions])


def a_match_file(actions=24):
    return write_match(Record(("Anna", "Boris"), (a_game(actions),))).encode()


def cheap_judges(variant):
    """They know nothing of the game, but do tell plays apart, and so find blunders."""
    return Judge(with_known_results(_guess), _guess)


def _guess(boards):
    chances = np.zeros((len(boards), 6), np.float32)
    chances[:, WIN] = 0.5 + 0.4 * np.tanh(boards.reshape(-1, 52) @ WEIGHTS)
    chances[:, LOSE] = 1 - chances[:, WIN]
    return chances
