"""Scoring decisions against a file of judged positions: 500 times the mean equity lost."""

import gzip
import json
import time
from itertools import islice

from bot.cli.questions import Question, write_sides
from engine.duel import Estimate
from engine.rules.turn import Turn

SCALE = 500


def read_cases(path, most=None, kind=None):
    """Each line as a question with its reference."""
    with gzip.open(path) as lines:
        wanted = (line for line in lines if json.loads(line).get("kind") == kind)
        return [(Question.read(line), json.loads(line)["reference"]) for line in islice(wanted, most)]


def listed_loss(reference, result):
    sides = write_sides(*result)
    return next((play["loss"] for play in reference if sides.items() <= play.items()), None)


def play_loss(reference, result):
    """A play that is not listed is charged the worst listed loss."""
    loss = listed_loss(reference, result)
    return max(play["loss"] for play in reference) if loss is None else loss


def cube_loss(reference, action):
    """The doubler's loss and the taker's, added."""
    double, accept = action
    stay, take, drop = reference["no_double"], reference["take"], reference["drop"]
    doubled = min(take, drop)
    return max(stay, doubled) - (doubled if double else stay) + (take if accept else drop) - doubled


def chosen_result(player, question):
    turn = Turn.begin(question.position, question.dice)
    return turn.results[player.play(turn, question.stakes)].tolist()


def score(cases, decide, loss):
    """The score, and the processor time of one decision, as a table's cell."""
    decide(cases[0][0])  # Loading is not thinking.
    started = time.process_time()
    decisions = [decide(question) for question, _ in cases]
    milliseconds = 1000 * (time.process_time() - started) / len(cases)
    losses = [SCALE * loss(reference, made) for (_, reference), made in zip(cases, decisions, strict=True)]
    return f"{written(losses)} {milliseconds:8.2f} ms"


def written(losses, digits=2):
    estimate = Estimate.of(list(map(float, losses)))
    return f"{estimate.mean:6.{digits}f} ± {estimate.error:.{digits}f}"
