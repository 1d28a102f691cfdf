"""How a finished game went for one side, short enough for a list."""

from bot.domain.review.game import FinishedGame
from bot.words import Words


def has_won(game: FinishedGame, side: int) -> bool:
    """A match's last game stands for the match."""
    if game.match_winner is not None:
        return game.match_winner == side
    return game.result is not None and game.result.winner == side


def result_of(game: FinishedGame, side: int, words: Words) -> str:
    """The game's points, or on a match's last game the match's result. Empty for a game that just stops."""
    if game.match_winner is not None:
        return words("listed-won" if has_won(game, side) else "listed-lost", score=_score(game, side))
    return f"{'+' if has_won(game, side) else '−'}{game.result.points}" if game.result else ""


def score_of(game: FinishedGame, side: int, words: Words) -> str:
    """After the game. Where that would hide who has won the match, it comes with the result."""
    winner, score = game.match_winner, game.score_after
    is_telling = winner is None or score[winner] > score[1 - winner]
    return _score(game, side) if is_telling else result_of(game, side, words)


def _score(game: FinishedGame, side: int) -> str:
    return f"{game.score_after[side]}:{game.score_after[1 - side]}"
