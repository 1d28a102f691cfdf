"""Why a file is not read as a match."""

from enum import StrEnum

from engine.match.record import LONGEST_GAME
from engine.match.terms import LONGEST_MATCH
from engine.rules.steps import Rule

MEGABYTE = 2**20
LARGEST_FILE = 5 * MEGABYTE
"""Also of a zip's member."""
LARGEST_UNPACKED = 50 * MEGABYTE
"""All the members of a zip together, or the records of one .xg file."""
MOST_MATCHES = 50
"""In a zip."""
MOST_MOVES = 15_000
"""In one match or session. The longest matches have a third as many."""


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
    """The one cause that may come with a rule."""
    TOO_LARGE_UNPACKED = "too-large-unpacked"
    TOO_MANY_MATCHES = "too-many-matches"
    TOO_MANY_MOVES = "too-many-moves"
    DAMAGED = "damaged"
    LOCKED = "locked"
    TEXT_EXPORT = "text-export"
    TOO_MUCH_ANALYSIS = "too-much-analysis"
    POSITION = "position"
    SEVERAL_POSITIONS = "several-positions"
    BAD_POSITION = "bad-position"
    PASTE_CUT = "paste-cut"


_REASONS = {
    Cause.TOO_LARGE: f"the file is larger than {LARGEST_FILE // MEGABYTE} MB",
    Cause.NOT_A_MATCH: "not a match file: no .xg, .sgf, .bgf, .ogxm, .gam, or .mat with its '7 point match'",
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
    Cause.TOO_LARGE_UNPACKED: f"the file unpacks to more than {LARGEST_UNPACKED // MEGABYTE} MB",
    Cause.TOO_MANY_MATCHES: f"the zip holds more than {MOST_MATCHES} matches, or too many other files",
    Cause.TOO_MANY_MOVES: f"the file holds more than {MOST_MOVES:,} moves, or too much beside them",
    Cause.DAMAGED: "the file is damaged or cut short",
    Cause.LOCKED: "the zip has a password or an unusual compression: pack it again as a plain zip",
    Cause.TEXT_EXPORT: "this is GNU Backgammon's text export: save the match as .sgf or .mat instead",
    Cause.TOO_MUCH_ANALYSIS: "the file holds too much analysis: save the match as .mat instead",
    Cause.POSITION: "this is a position, not a match",
    Cause.SEVERAL_POSITIONS: "the file holds several positions, and no match",
    Cause.BAD_POSITION: "the position in the file is damaged or impossible",
    Cause.PASTE_CUT: "a part of the pasted match is missing, or it was cut where that changes its sense",
}


class BadMatchFile(ValueError):
    def __init__(
        self,
        cause: Cause,
        line: int | None = None,
        rule: Rule | None = None,
        game: int | None = None,
        move: int | None = None,
        member: str | None = None,
    ) -> None:
        """`game` and `move` tell the place in a file without lines; `member` is its name in a zip."""
        super().__init__(cause, line, rule)
        self.cause, self.line, self.rule = cause, line or None, rule
        self.game, self.move, self.member = game, move, member

    def __str__(self) -> str:
        where = f"game {self.game}, move {self.move}: " if self.move else ""
        where = f"line {self.line}: " if self.line else where
        broken = f" ({self.rule.name.lower().replace('_', ' ')})" if self.rule else ""
        return where + _REASONS[self.cause] + broken
