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


class FileCause(StrEnum):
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
    FileCause.TOO_LARGE: f"the file is larger than {LARGEST_FILE // MEGABYTE} MB",
    FileCause.NOT_A_MATCH: (
        "not a match file: no .xg, .sgf, .bgf, .ogxm, .gam, or .mat with its '7 point match'"
    ),
    FileCause.NO_GAMES: "the file holds no game with a move in it",
    FileCause.SEVERAL_MATCHES: "a second match begins: give each a file of its own",
    FileCause.TOO_LONG: f"the match is to more than {LONGEST_MATCH} points",
    FileCause.ENDLESS_GAME: f"a game has more than {LONGEST_GAME:,} plays",
    FileCause.UNKNOWN_RULES: "only backgammon and long nardy are read, with their usual start and scoring",
    FileCause.UNREADABLE_LINE: "this is neither a row of moves nor a score",
    FileCause.BAD_SCORE: "a game starts at a score at which the match is over",
    FileCause.OPENING_DOUBLE: "a game cannot open with a double",
    FileCause.OUT_OF_TURN: "a move out of turn",
    FileCause.ILLEGAL_DOUBLE: "this player may not double now",
    FileCause.ILLEGAL_PLAY: "an illegal play",
    FileCause.TOO_LARGE_UNPACKED: f"the file unpacks to more than {LARGEST_UNPACKED // MEGABYTE} MB",
    FileCause.TOO_MANY_MATCHES: f"the zip holds more than {MOST_MATCHES} matches, or too many other files",
    FileCause.TOO_MANY_MOVES: f"the file holds more than {MOST_MOVES:,} moves, or too much beside them",
    FileCause.DAMAGED: "the file is damaged or cut short",
    FileCause.LOCKED: "the zip has a password or an unusual compression: pack it again as a plain zip",
    FileCause.TEXT_EXPORT: "this is GNU Backgammon's text export: save the match as .sgf or .mat instead",
    FileCause.TOO_MUCH_ANALYSIS: "the file holds too much analysis: save the match as .mat instead",
    FileCause.POSITION: "this is a position, not a match",
    FileCause.SEVERAL_POSITIONS: "the file holds several positions, and no match",
    FileCause.BAD_POSITION: "the position in the file is damaged or impossible",
    FileCause.PASTE_CUT: "a part of the pasted match is missing, or it was cut where that changes its sense",
}


class BadMatchFile(ValueError):
    def __init__(
        self,
        cause: FileCause,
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
