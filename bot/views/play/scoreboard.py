"""Who has won a game or a match, how, and what the score is."""

from dataclasses import dataclass, replace

from bot.domain.play.table import Origin, Outcome, Seats, Table
from bot.domain.review.game import FinishedGame
from bot.views.names import Names
from bot.views.online import ratings_of
from bot.words import Words
from engine.match.actions import Ending
from engine.match.match import Result, Score
from engine.match.terms import Terms


@dataclass(frozen=True)
class Scoreboard:
    terms: Terms
    names: Names
    first: int
    """The side whose points come first."""
    score: Score
    game: Result | None
    outcome: Outcome | None = None
    rated: Seats | None = None
    """The seats, once the result has changed their ratings."""
    is_pairing: bool = False
    """A tournament may yet give a match that is called off to one of the two."""

    @classmethod
    def of_table(cls, table: Table, names: Names, first: int) -> "Scoreboard":
        match, outcome = table.match, table.outcome
        game = None if match.in_game or (outcome and outcome.walkover) else match.results[-1]
        rated = table.seats if any(seat.rating_change is not None for seat in table.seats) else None
        return cls(
            table.terms, names, first, match.score, game, outcome, rated, table.origin is Origin.TOURNAMENT
        )

    @classmethod
    def of_game(cls, game: FinishedGame, names: Names, first: int) -> "Scoreboard":
        return cls(game.transcript.terms, names, first, game.score_after, game.result)

    @classmethod
    def of_finish(cls, game: FinishedGame, names: Names, first: int) -> "Scoreboard":
        """A match's last game stands for the match, which may have been given up after it."""
        board = cls.of_game(game, names, first)
        if game.match_winner is None:
            return board
        is_decisive = game.result is not None and game.result.ending is game.match_ending
        outcome = Outcome(game.match_winner, game.match_ending)
        return replace(board, game=game.result if is_decisive else None, outcome=outcome)

    @property
    def winner(self) -> int | None:
        """Of the match if that is over, else of the game."""
        last = self.outcome or self.game
        return last.winner if last else None

    def told(self, words: Words) -> list[str]:
        """In full."""
        if self.outcome and self.outcome.winner is None:
            return [words("pairing-called-off" if self.is_pairing else "called-off")]
        told = self._match(words), self._game(words), self._how(words), self._score(words)
        return [line for line in (*told, self._ratings(words)) if line]

    def in_brief(self, words: Words) -> list[str]:
        """With how it ended only where the score does not explain the result."""
        is_forfeit = (
            self.terms.length and self.outcome and self.outcome.ending and self.outcome.ending.is_forfeit
        )
        told = (
            self._match(words) or self._game(words),
            self._how(words) if is_forfeit else "",
            self._score(words),
        )
        return [line for line in (*told, self._ratings(words)) if line]

    def _ratings(self, words: Words) -> str:
        return ratings_of(self.rated, self.names, self.first, words) if self.rated else ""

    def _match(self, words: Words) -> str:
        winner = self.outcome.winner if self.outcome and self.terms.length else None
        return "" if winner is None else words("match-won", name=self.names[winner])

    def _game(self, words: Words) -> str:
        return (
            words("game-won", name=self.names[self.game.winner], points=self.game.points) if self.game else ""
        )

    def _how(self, words: Words) -> str:
        last = self.game or self.outcome
        if last is None or last.winner is None or last.ending is None:
            return ""
        if self.game and last.ending is Ending.BORNE_OFF:
            return words("game-margin", variant=self.terms.variant, margin=self.game.margin)
        ending = Ending.RESIGNED if last.ending is Ending.LEFT and not self.terms.length else last.ending
        return words("game-ending", ending=ending, name=self.names[1 - last.winner])

    def _score(self, words: Words) -> str:
        if not self.terms.length:
            return ""
        first, second = self.first, 1 - self.first
        score = f"{self.score[first]} : {self.score[second]}"
        return words(
            "match-score",
            first=self.names[first],
            second=self.names[second],
            score=score,
            length=self.terms.length,
        )


def has_won(game: FinishedGame, side: int) -> bool:
    """A match's last game stands for the match."""
    if game.match_winner is not None:
        return game.match_winner == side
    return game.result is not None and game.result.winner == side


def result_of(game: FinishedGame, side: int, words: Words) -> str:
    """The game's points, or on a match's last game the match's result. Empty for a game that just stops."""
    if game.forfeit:
        return words("forfeit-won" if has_won(game, side) else "forfeit-lost", ending=game.forfeit)
    if game.match_winner is not None:
        return words("listed-won" if has_won(game, side) else "listed-lost", score=_score(game, side))
    return f"{'+' if has_won(game, side) else '−'}{game.result.points}" if game.result else ""


def score_of(game: FinishedGame, side: int, words: Words) -> str:
    """After the game. Where that would hide who has won the match, or how, the result stands for it."""
    winner, score = game.match_winner, game.score_after
    is_telling = winner is None or (score[winner] > score[1 - winner] and not game.forfeit)
    return _score(game, side) if is_telling else result_of(game, side, words)


def _score(game: FinishedGame, side: int) -> str:
    return f"{game.score_after[side]}:{game.score_after[1 - side]}"
