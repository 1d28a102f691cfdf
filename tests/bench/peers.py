"""Other backgammon engines, asked the same questions on one thread."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from engine.match.stakes import Owner
from engine.rules.position import POINTS
from engine.rules.steps import BAR

GNUBG = shutil.which("gnubg") or shutil.which("/usr/games/gnubg")

_GNUBG_SCRIPT = """
import time, gnubg
gnubg.command("new session")
context = dict(gnubg.evalcontext(), plies={depth}, cubeful=1, prune=1)
questions = [(board, gnubg.cubeinfo(*cube), context, dice) for board, cube, dice in {questions}]
started = time.process_time()
for question in questions:
    gnubg.findbestmove(*question)
print("seconds", time.process_time() - started, flush=True)
"""


class Sage:
    """It counts plies from 1, and writes a board as 26 counts with the opponent's negative."""

    def __init__(self, depth):
        from bgsage import BgBotAnalyzer

        self._analyzer = BgBotAnalyzer(eval_level=f"{depth + 1}ply", cubeful=True, parallel_threads=1)

    def result(self, question):
        moves = self._analyzer.checker_play(self._board(question), *question.dice, **self._stakes(question))
        board = moves.moves[0].board
        mine = [0, *(max(board[point], 0) for point in POINTS), board[BAR]]
        return mine, [0, *(max(-board[BAR - point], 0) for point in POINTS), abs(board[0])]

    def cube_action(self, question):
        action = self._analyzer.cube_action(self._board(question), **self._stakes(question))
        return action.should_double, action.should_take

    @staticmethod
    def _board(question):
        position = question.position
        points = (position.mine[point] - position.opposing(point) for point in POINTS)
        return [position.theirs[BAR], *points, position.mine[BAR]]

    @staticmethod
    def _stakes(question):
        stakes = question.stakes
        mine, theirs = stakes.away or (0, 0)
        owner = {Owner.CENTRE: "centered", Owner.MINE: "player", Owner.THEIRS: "opponent"}[stakes.owner]
        match = {"away1": mine, "away2": theirs, "is_crawford": stakes.crawford}
        return {"cube_value": stakes.cube, "cube_owner": owner, "jacoby": False, "beaver": False, **match}


def gnubg_milliseconds(questions, depth):
    """For one play, by GNU Backgammon's own processor time."""
    asked = repr([_for_gnubg(question) for question in questions])
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder) / "plays.py"
        script.write_text(_GNUBG_SCRIPT.format(depth=depth, questions=asked))
        command = [GNUBG, "--tty", "--quiet", "--no-rc", "--python", script]
        run = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=True)
    if "seconds" not in run.stdout:
        raise RuntimeError(f"gnubg did not finish: {run.stderr}")
    return 1000 * float(run.stdout.rpartition("seconds")[2].split()[0]) / len(questions)


def _for_gnubg(question):
    """The side on roll is its player 1."""
    position, stakes = question.position, question.stakes
    mine, theirs = stakes.away or (0, 0)
    length = max(mine, theirs)
    owner = {Owner.CENTRE: -1, Owner.MINE: 1, Owner.THEIRS: 0}[stakes.owner]
    cube = stakes.cube, owner, 1, length, (length - theirs, length - mine), int(stakes.crawford)
    return (position.theirs[1:], position.mine[1:]), cube, question.dice
