"""Backgammon positions as they are pasted: XGIDs and GNU Backgammon's IDs.

Side 0 is the player at the bottom of those programs' boards.
"""

import re
from base64 import b64decode
from dataclasses import dataclass
from enum import StrEnum

from engine.match.match import Match, Phase, Score
from engine.match.terms import LONGEST_MATCH, Scoring, Terms
from engine.rules.position import InvalidPosition, Position, Variant
from engine.rules.steps import BAR
from engine.rules.turn import Dice

_XG_BOARD = r"[-a-oA-O]{26}"
_XG_START = re.compile(rf"(?i:XGID) ?[=:] ?(\S*)|(?<![\w-])({_XG_BOARD}:\S*)")
_XG = re.compile(
    rf"({_XG_BOARD}):(1?\d):(-1|0|1):(-1|1):([1-6]{{2}}|00?|[DBR]):(\d{{1,5}}):(\d{{1,5}}):([0-3]):(\d{{1,5}})"
)
_LETTER = "[A-Za-z0-9+/]"
_BOARD_ID, _MATCH_ID = (f"(?<!{_LETTER}){_LETTER}{{{length}}}(?!{_LETTER})" for length in (14, 12))
_PAIR = re.compile(f"({_BOARD_ID}) ?: ?({_MATCH_ID})")
_LABELLED = {name: re.compile(rf"(?i:{name} ?ID) ?[:=] ?({_LETTER}*)") for name in ("position", "match")}
_MONEY_GAME = "cAkAAAAAAAAE"
"""The match ID of a position that came without one."""


class IdCause(StrEnum):
    MALFORMED = "malformed"
    BAD_POSITION = "bad-position"
    GAME_OVER = "game-over"
    BAD_SCORE = "bad-score"
    BAD_CUBE = "bad-cube"


_REASONS = {
    IdCause.MALFORMED: "the ID is cut short or mistyped",
    IdCause.BAD_POSITION: "the checkers cannot stand like that",
    IdCause.GAME_OVER: "a side has no checker left on the board",
    IdCause.BAD_SCORE: f"the match is over, or is to more than {LONGEST_MATCH} points",
    IdCause.BAD_CUBE: "the cube is offered by a player who may not double, or is beavered",
}


class BadId(ValueError):
    def __init__(self, cause: IdCause) -> None:
        super().__init__(_REASONS[cause])
        self.cause = cause


@dataclass(frozen=True)
class _Setting:
    """What either kind of ID tells beside the checkers."""

    mover: int
    dice: Dice | None
    doubled: bool
    cube: int
    owner: int | None
    length: int
    score: Score
    crawford: bool
    jacoby: bool


def read_id(text: str) -> Match | None:
    """The position of the first ID in the text, or None if it holds none. Raises BadId."""
    text = " ".join(text.split())
    # Chats and word processors turn two or three hyphens into a dash.
    for dash in ("--", "---"):
        if (start := _XG_START.search(text.replace("—", dash))) and (
            xgid := _XG.match(start[1] or start[2] or "")
        ):
            return _from_xgid(xgid)
    if start:
        raise BadId(IdCause.MALFORMED)
    if board := _LABELLED["position"].search(text):
        setting = _LABELLED["match"].search(text) or re.compile(f":({_LETTER}+)").match(text, board.end())
        return _from_gnu(board[1], setting[1] if setting else _MONEY_GAME)
    if pair := _PAIR.search(text):
        return _from_gnu(pair[1], pair[2])
    return _from_unlabelled(text)


def write_xgid(match: Match) -> str:
    """An XGID cannot say that there is no cube, so it stands for the same position with one."""
    if match.terms.variant.is_long:
        raise ValueError("long nardy has no XGID")
    bottom = match.seen_by(0)
    counts = [
        -bottom.theirs[BAR],
        *(bottom.mine[point] - bottom.opposing(point) for point in range(1, BAR + 1)),
    ]
    board = "".join(chr(ord("@" if count > 0 else "`") + abs(count)) if count else "-" for count in counts)
    dice = (
        "D" if match.phase is Phase.ANSWER else "".join(map(str, sorted(match.dice or (0, 0), reverse=True)))
    )
    signs = {0: 1, 1: -1, None: 0}
    rule = match.crawford if match.terms.length else match.terms.jacoby_rule
    cube = match.cube.bit_length() - 1, signs[match.cube_owner]
    fields = board, *cube, signs[match.mover], dice, *match.score, int(rule), match.terms.length, 10
    return "XGID=" + ":".join(map(str, fields))


def _from_xgid(xgid: re.Match[str]) -> Match:
    board, cube, owner, mover, dice, bottom_score, top_score, rules, length = xgid.groups()
    if dice in "BR":
        raise BadId(IdCause.BAD_CUBE)
    bottom = {point: ord(letter) - ord("@") for point, letter in enumerate(board) if letter.isupper()}
    top = {BAR - point: ord(letter) - ord("`") for point, letter in enumerate(board) if letter.islower()}
    sides = {"1": 0, "-1": 1}
    setting = _Setting(
        mover=sides[mover],
        dice=None if dice[0] in "0D" else (int(dice[0]), int(dice[1])),
        doubled=dice == "D",
        cube=2 ** int(cube),
        owner=sides.get(owner),
        length=int(length),
        score=(int(bottom_score), int(top_score)),
        crawford=rules == "1",
        jacoby=rules in "13",
    )
    return _match(*((top, bottom) if setting.mover else (bottom, top)), setting)


def _from_unlabelled(text: str) -> Match | None:
    """Any word of fourteen letters looks like a position ID, so only a sound one counts."""
    for found in re.finditer(_BOARD_ID, text):
        if found[0][-1] in "AQgw" and not found[0][1:].islower():
            setting = re.search(_MATCH_ID, text[max(found.start() - 13, 0) : found.end() + 13])
            try:
                return _from_gnu(found[0], setting[0] if setting and "AA" in setting[0] else _MONEY_GAME)
            except BadId:
                continue
    return None


def _from_gnu(board_id: str, match_id: str) -> Match:
    if (len(board_id), len(match_id)) != (14, 12):
        raise BadId(IdCause.MALFORMED)
    # Each point is a 1 for every checker on it and then a 0; the mover's 25 points come second.
    counts = [len(run) for run in _bits(board_id).split("0")]
    if len(counts) <= 2 * BAR or any(counts[2 * BAR :]):
        raise BadId(IdCause.BAD_POSITION)
    theirs, mine = (dict(enumerate(counts[first : first + BAR], 1)) for first in (0, BAR))
    return _match(mine, theirs, _gnu_setting(_bits(match_id)))


def _gnu_setting(bits: str) -> _Setting:
    def field(first: int, width: int = 1) -> int:
        return int(bits[first : first + width][::-1], 2)

    dice = field(15, 3), field(18, 3)
    if any(dice) and not 1 <= min(dice) <= max(dice) <= 6:
        raise BadId(IdCause.MALFORMED)
    return _Setting(
        mover=1 - field(6),
        dice=dice if any(dice) else None,
        doubled=bool(field(12)),
        cube=2 ** field(0, 4),
        owner={0: 1, 1: 0}.get(field(4, 2)),
        length=field(21, 15),
        score=(field(51, 15), field(36, 15)),
        crawford=bool(field(7)),
        jacoby=not field(66),
    )


def _bits(letters: str) -> str:
    """The lowest of each byte first."""
    return "".join(f"{byte:08b}"[::-1] for byte in b64decode(letters + "=="))


def _match(mine: dict[int, int], theirs: dict[int, int], setting: _Setting) -> Match:
    try:
        position = Position.of(Variant.SHORT, mine, theirs)
    except InvalidPosition:
        raise BadId(IdCause.BAD_POSITION) from None
    length, score = setting.length, setting.score
    if position.won or position.turned.won:
        raise BadId(IdCause.GAME_OVER)
    if length > LONGEST_MATCH or 0 < length <= max(score):
        raise BadId(IdCause.BAD_SCORE)
    match = Match(
        Terms(Variant.SHORT, Scoring.CUBE, length, jacoby_rule=setting.jacoby and not length),
        position,
        score,
        crawford=setting.crawford and max(score) == length - 1,
        phase=Phase.ANSWER if setting.doubled else Phase.PLAY if setting.dice else Phase.ROLL,
        mover=setting.mover,
        dice=setting.dice,
        cube=setting.cube,
        cube_owner=setting.owner,
    )
    if setting.doubled and (setting.dice or not match.stakes.has_cube):
        raise BadId(IdCause.BAD_CUBE)
    return match
