"""The rollouts that judge the benchmarks. They share no loop with the product's, which they measure."""

import json
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np

from engine.match.stakes import Stakes
from engine.rules.plays import ROLL_CHANCES, ROLLS, best_of_each, expand
from engine.rules.steps import CHECKERS, MINE, OFF, THEIRS, in_contact, make_step
from engine.search.equity import equities_lost, payoffs
from engine.search.evaluator import with_known_results
from engine.search.judge import Judge
from engine.search.lookahead import Lookahead
from engine.trials import dice_for
from nets.puretd import exclusive
from tests.bench.peers import GNUBG

SLICE = 48
GNUBG_PROCESSES = 36
"""Each of its answers takes 10 ms, nearly all of them asleep."""

_GNUBG_SCRIPT = """
import json, sys, gnubg
gnubg.command("set jacoby off")
gnubg.command("new session")
cube = gnubg.cubeinfo(1, -1, 1, 0, (0, 0), 0)
for line in sys.stdin:
    name, depth, questions = json.loads(line)
    context = dict(gnubg.evalcontext(), plies=depth, cubeful=0, prune=1)
    answers = [getattr(gnubg, name)(board, cube, context, *map(tuple, dice)) for board, *dice in questions]
    print("\\nanswers", json.dumps(answers))
    sys.stdout.flush()
"""


@dataclass(frozen=True)
class Gnubg:
    """GNU Backgammon's cubeless plays and chances."""

    processes: list[subprocess.Popen]

    @classmethod
    @contextmanager
    def running(cls, count=GNUBG_PROCESSES):
        with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
            (script := Path(folder) / "answers.py").write_text(_GNUBG_SCRIPT)
            command, pipe = [GNUBG, "--tty", "--quiet", "--no-rc", "--python", script], subprocess.PIPE
            started = (subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) for _ in range(count))
            yield cls([*map(stack.enter_context, started)])

    def play(self, boards, dice):
        """The results at depth 0, turned to the opponent."""
        results = boards.copy()
        for board, points in zip(results, self._ask("findbestmove", 0, boards, dice), strict=True):
            for start, end in zip(points[::2], points[1::2], strict=True):
                if start:
                    make_step(False, board, start, start - end)
        return np.ascontiguousarray(results[:, ::-1])

    def evaluate(self, boards, depth=0):
        def asked(boards):
            return exclusive(np.float32(self._ask("evaluate", depth, boards))[:, :5])

        return with_known_results(asked)(boards)

    def _ask(self, name, depth, boards, *dice):
        sides = boards[:, [THEIRS, MINE], 1:].tolist()
        questions = list(zip(sides, *(np.asarray(each).tolist() for each in dice), strict=True))
        answers, step = [None] * len(questions), len(self.processes)
        for first, process in enumerate(self.processes):
            print(json.dumps((name, depth, questions[first::step])), file=process.stdin, flush=True)
        for first, process in enumerate(self.processes):
            line = next(line for line in process.stdout if line.startswith("answers"))
            answers[first::step] = json.loads(line.removeprefix("answers"))
        return answers


@dataclass(frozen=True)
class Ours:
    """The same of our own judge."""

    judge: Judge
    stakes: Stakes

    def play(self, boards, dice):
        results, bounds = expand(self.stakes.terms.variant.is_long, boards, dice)
        values = self.judge.evaluate(results) @ equities_lost(self.stakes)
        return results[best_of_each(values.astype(np.float64), bounds)]

    def evaluate(self, boards, depth=0):
        return self._lookahead.rolling(boards, [self.stakes], depth).chances

    def luck(self, boards, rolls):
        distinct, which = np.unique(boards, axis=0, return_inverse=True)
        slices = np.split(distinct, range(SLICE, len(distinct), SLICE))
        after = (self._lookahead.after_each_roll(some, [self.stakes], 0) for some in slices)
        by_roll = np.concatenate([each.values[self.stakes] for each in after])
        return by_roll[which, rolls] - (by_roll @ ROLL_CHANCES)[which]

    @property
    def _lookahead(self):
        return Lookahead(self.judge, self.stakes.terms.variant.is_long)


def play_out(player, referee, board, trials, turns, seed):
    """The cubeless points of the side on roll in each trial.

    `player` makes every play, and gives the result once contact is over or `turns` have passed. `referee`
    only says how lucky each roll was. That averages nil, so it changes the noise and never the mean.
    """
    stakes = referee.stakes
    long, points, sign = stakes.terms.variant.is_long, np.zeros(trials), 1
    boards, playing, ends = board[None].repeat(trials, axis=0), np.arange(trials), []
    for rolls in islice(dice_for(trials, seed), turns):
        points[playing] -= sign * referee.luck(boards, rolls[playing])
        boards, sign = player.play(boards, ROLLS[rolls[playing]]), -sign
        goes_on = np.array([in_contact(long, each) for each in boards]) & (boards[:, THEIRS, OFF] < CHECKERS)
        ends.append((playing[~goes_on], boards[~goes_on], sign))
        boards, playing = boards[goes_on], playing[goes_on]
        if not len(playing):
            break
    ends.append((playing, boards, sign))
    last = np.concatenate([boards for _, boards, _ in ends])
    signs = np.concatenate([np.full(len(boards), sign) for _, boards, sign in ends])
    points[np.concatenate([trial for trial, *_ in ends])] += signs * (player.evaluate(last) @ payoffs(stakes))
    return points
