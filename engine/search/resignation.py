"""Whether the computer lets a game be given up for less than it could still bring."""

from engine.match.match import Match, Phase
from engine.search.evaluator import LOSE, WIN
from engine.search.judge import Judge
from engine.search.players import Searcher

NEGLIGIBLE = 0.01


def accepts_resignation(judge: Judge, match: Match, side: int, margin: int) -> bool:
    """`side` offers to lose by `margin`. Dice already rolled count, as if played well."""
    board, on_roll = match.position.board, match.mover
    if match.phase is Phase.PLAY:
        turn = match.turn
        board, on_roll = turn.results[Searcher(judge).play(turn, match.stakes), ::-1], 1 - on_roll
    first = LOSE if side == on_roll else WIN
    more = judge.evaluate(board[None].copy())[0, first + margin : first + 3].sum()
    return margin >= match.most_to_lose(side) or float(more) < NEGLIGIBLE
