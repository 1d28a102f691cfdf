"""Why a file is not read as a match."""

from enum import StrEnum

from engine.match.record import LONGEST_GAME
from engine.match.terms import LONGEST_MATCH
from engine.rules.steps import Rule

LARGEST_FILE = 256 * 1024
"""In bytes."""


class Cause(StrEnum):
    TOO_LARGE = "too-large"
    NOT_A_MATCH = "not-a-match"
    NO_GAMES = "no-games"
    SEVERAL_MATCHES = "several-matches"
    TOO_LONG = "too-long"
    ENDLESS_GAME = "endless-game"
    UNKNOWN_RULES = "unknown-rules"
    UNREADABLE_LINE = "unreadable-line"
    BAD_SCORE = "bad-score"
    OPENING_DOUBLE = "opening-double"
    OUT_OF_TURN = "out-of-turn"
    ILLEGAL_DOUBLE = "illegal-double"
    ILLEGAL_PLAY = "illegal-play"
    """The one cause that comes with a rule."""


_REASONS = {
    Cause.TOO_LARGE: f"the file is larger than {LARGEST_FILE // 1024} KiB",
    Cause.NOT_A_MATCH: "not a match file: it has no line like '7 point match' before its games",
    Cause.NO_GAMES: "the file holds no game with a move in it",
    Cause.SEVERAL_MATCHES: "a second match begins: give each a file of its own",
    Cause.TOO_LONG: f"the match is to more than {LONGEST_MATCH} points",
    Cause.ENDLESS_GAME: f"a game has more than {LONGEST_GAME:,} plays",
    Cause.UNKNOWN_RULES: "only backgammon and long nardy are read, with their usual start and scoring",
    Cause.UNREADABLE_LINE: "this is neither a row of moves nor a score",
    Cause.BAD_SCORE: "a game starts at a score at which the match is over",
    Cause.OPENING_DOUBLE: "a game cannot open with a double",
    Cause.OUT_OF_TURN: "a move out of turn",
    Cause.ILLEGAL_DOUBLE: "this player may not double now",
    Cause.ILLEGAL_PLAY: "an illegal play",
}


class BadMatchFile(ValueError):
    def __init__(self, cause: Cause, line: int | None = None, rule: Rule | None = None) -> None:
        super().__init__(cause, line, rule)
        self.cause, self.line, self.rule = cause, line, rule

    def __str__(self) -> str:
        where = f"line {self.line}: " if self.line else ""
        broken = f" ({self.rule.name.lower().replace('_', ' ')})" if self.rule else ""
        return where + _REASONS[self.cause] + broken
