"""Positions as they are pasted: XGIDs, GNU Backgammon's IDs, OGIDs, Snowie's text, and long nardy's own.

Side 0 is the player at the bottom of those programs' boards.
"""

import re
from base64 import b64decode
from collections import Counter
from dataclasses import dataclass, replace
from enum import StrEnum
from zlib import crc32

from gvformat import parse_ogid

from engine.match.match import Match, Phase, Score
from engine.match.terms import LONGEST_MATCH, Scoring, Terms
from engine.notation.vocabulary import FILE_LABELS
from engine.rules.position import POINTS, InvalidPosition, Position, Variant
from engine.rules.steps import BAR, CHECKERS
from engine.rules.turn import Dice

_XG_BOARD = r"[-a-oA-O]{26}"
_XG_START = re.compile(rf"(?i:XGID) ?[=:] ?(\S*)|(?<![\w-])({_XG_BOARD}:\S*)")
_XG = re.compile(
    rf"({_XG_BOARD}):(1?\d):(-1|0|1):(-1|1):([1-6]{{2}}|00?|[DBR]):(\d{{1,5}}):(\d{{1,5}}):([0-3]):(\d{{1,5}})"
)
_LETTER = "[A-Za-z0-9+/]"
_BOARD_ID, _MATCH_ID = (f"(?<!{_LETTER}){_LETTER}{{{length}}}(?!{_LETTER})" for length in (14, 12))
_PAIR = re.compile(f"({_BOARD_ID}) ?: ?({_MATCH_ID})")
_LABELLED = {name: re.compile(rf"(?i:{name}[\W_]?ID) ?[:=] ?({_LETTER}*)") for name in ("position", "match")}
_SOUND_MATCH_ID = re.compile(f"(?={_LETTER}{{4}}A{_LETTER}A){_MATCH_ID}")
"""Those two letters hold the high bits of the length and of a score."""
_ANY_LABEL = re.compile(rf"\b{FILE_LABELS['id']}\b[^:]{{0,20}}:")
_OG_START = re.compile(
    r"(?i:OGID) ?[=:] ?([\w:?]*)|(?<!\w)([0-9a-p]{0,30}:[0-9a-p]{0,30}:[BWND?]\d[OTPN]:[\w:]*)"
)
_OG = re.compile(
    r"([0-9a-p]*):([0-9a-p]*):[BWND?][0-6][OTPN]:(?:[1-6]{2})?:[WB]"
    r"(?::[A-Z]*(?::[0-9]{0,5}:[0-9]{0,5}:(?:[0-9]{1,5}(?:[CL]|G[0-9]{1,5})?)?(?::[0-9]{0,5}){0,2})?)?"
)
_LONG_START = re.compile(r"LNID ?[=:] ?([\w:]*)", re.IGNORECASE)
_LONG = re.compile(
    r"(([a-x]*):([a-x]*):([12]):([1-6]{2}|00|d):([0-9]{1,2}):([012]):([0-9]{1,9}):([0-9]{1,9}):([0-9]{1,2})"
    r":([smc]k?j?n?r?)):([0-9a-f]{4})"
)
_SNOWIE_START = re.compile(r"(?<![\w(;])[0-9]{1,5};(?: ?[01];){4}")
"""After a bracket it is a match file's mark of an illegal play."""
_SNOWIE = re.compile(r"(?:[^;]*;){2}((?: ?-?[0-9]{1,9} ?;){31} ?[0-6] ?; ?[0-6])(?![0-9]|; ?[-0-9]+;)")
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
class Situation:
    """What any kind of ID tells beside the checkers."""

    mover: int
    dice: Dice | None
    doubled: bool
    cube: int
    owner: int | None
    length: int
    score: Score
    crawford: bool
    jacoby: bool
    terms: Terms = Terms(Variant.SHORT, Scoring.CUBE)
    """But for the length and the Jacoby rule."""


def read_id(text: str) -> Match | None:
    """The position of the first ID in the text, or None if it holds none. Raises BadId."""
    text = " ".join(text.split())
    if start := _SNOWIE_START.search(text):
        return _from_snowie(start)
    if start := _LONG_START.search(text):
        return _from_long(start[1].lower())
    if start := _OG_START.search(text):
        return _from_ogid((start[1] or start[2] or "").rstrip("?"))
    # Chats and word processors turn two or three hyphens into a dash.
    for dash in ("--", "---"):
        if (start := _XG_START.search(text.replace("—", dash))) and (
            xgid := _XG.match(start[1] or start[2] or "")
        ):
            return _from_xgid(xgid)
    if start:
        raise BadId(IdCause.MALFORMED)
    if board := _LABELLED["position"].search(text):
        return _from_gnu(board[1], _match_id(text, board.start(), board.end()))
    if pair := _PAIR.search(text):
        return _from_gnu(pair[1], pair[2])
    return _from_unlabelled(text)


def write_id(match: Match) -> str:
    """An XGID for backgammon, and an LNID for long nardy. docs/files.md gives its fields."""
    terms = match.terms
    if not terms.variant.is_long:
        return write_xgid(match)
    sides = (
        "".join(chr(ord("`") + p) * match.seen_by(side).mine[p] for p in POINTS[::-1]) for side in (0, 1)
    )
    flags = {"k": terms.koks, "j": terms.jacoby_rule, "n": not terms.crawford_rule, "r": match.crawford}
    rules = terms.scoring[0] + "".join(letter for letter, on in flags.items() if on)
    cube = match.cube.bit_length() - 1, 0 if match.cube_owner is None else match.cube_owner + 1
    fields = *sides, match.mover + 1, _written_dice(match).lower(), *cube, *match.score, terms.length, rules
    body = ":".join(map(str, fields))
    return f"LNID={body}:{_check(body)}"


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
    dice = _written_dice(match)
    signs = {0: 1, 1: -1, None: 0}
    rule = match.crawford if match.terms.length else match.terms.jacoby_rule
    cube = match.cube.bit_length() - 1, signs[match.cube_owner]
    fields = board, *cube, signs[match.mover], dice, *match.score, int(rule), match.terms.length, 10
    return "XGID=" + ":".join(map(str, fields))


def _written_dice(match: Match) -> str:
    return "D" if match.phase is Phase.ANSWER else "{1}{0}".format(*sorted(match.dice or (0, 0)))


def _check(body: str) -> str:
    """Without it, a letter lost in copying would be a checker borne off."""
    return f"{crc32(body.encode()) & 0xFFFF:04x}"


def _from_long(text: str) -> Match:
    if not (found := _LONG.match(text)) or found[12] != _check(found[1]):
        raise BadId(IdCause.MALFORMED)
    _, first, second, mover, dice, cube, owner, first_score, second_score, length, rules, _ = found.groups()
    scoring = next(scoring for scoring in Scoring if scoring[0] == rules[0])
    situation = Situation(
        mover=int(mover) - 1,
        dice=None if dice in ("00", "d") else (int(dice[0]), int(dice[1])),
        doubled=dice == "d",
        cube=2 ** int(cube),
        owner={"1": 0, "2": 1}.get(owner),
        length=int(length),
        score=(int(first_score), int(second_score)),
        crawford="r" in rules,
        jacoby="j" in rules,
        terms=Terms(Variant.LONG, scoring, koks="k" in rules, crawford_rule="n" not in rules),
    )
    sides = [Counter(ord(letter) - ord("`") for letter in side) for side in (first, second)]
    return match_at(sides[situation.mover], sides[1 - situation.mover], situation)


def _from_ogid(text: str) -> Match:
    """Black is side 0."""
    if not (found := _OG.fullmatch(text)):
        raise BadId(IdCause.MALFORMED)
    if set(found[1]) & set(found[2]) or "p" in found[1] or "0" in found[2]:
        raise BadId(IdCause.BAD_POSITION)  # The library would let checkers on one point cancel out.
    state = parse_ogid(text)
    if state.nrof_checkers != CHECKERS:
        raise BadId(IdCause.BAD_POSITION)
    if state.cube_action == "P":
        raise BadId(IdCause.GAME_OVER)
    doubled = state.cube_action == "O"
    state = state.flipped() if doubled else state  # It is seen from the side that must answer.
    mover = int(state.mover_is_white)
    situation = Situation(
        mover=mover,
        dice=(max(state.die1, state.die2), min(state.die1, state.die2)) if state.die1 else None,
        doubled=doubled,
        cube=state.cube_value,
        owner={"player": mover, "opponent": 1 - mover}.get(state.cube_owner),
        length=state.match_length,
        score=(state.score_black, state.score_white),
        crawford=state.crawford,
        jacoby=False,
    )
    mine = {point: count for point, count in enumerate(state.board) if point and count > 0}
    theirs = {BAR - point: -count for point, count in enumerate(state.board) if count < 0}
    return match_at(mine, {**theirs, BAR: state.board[0]}, situation)


def _from_snowie(start: re.Match[str]) -> Match:
    """The names, the scores, the cube's owner and the checkers are all told from the side on roll."""
    if not (rest := _SNOWIE.match(start.string, start.end())):
        raise BadId(IdCause.MALFORMED)
    length, jacoby, _, _, on_roll = map(int, start[0].split(";")[:-1])
    crawford, own, other, cube, owner, their_bar, *points, my_bar, first, second = map(
        int, rest[1].split(";")
    )
    if min(own, other) < 0 or cube < 1 or cube.bit_count() != 1 or bool(first) != bool(second):
        raise BadId(IdCause.MALFORMED)
    mover = 1 - on_roll
    situation = Situation(
        mover=mover,
        dice=(first, second) if first else None,
        doubled=False,
        cube=cube,
        owner={1: mover, -1: 1 - mover}.get(owner),
        length=length,
        score=(other, own) if mover else (own, other),
        crawford=bool(crawford),
        jacoby=bool(jacoby),
    )
    mine = {point: count for point, count in enumerate(points, 1) if count > 0}
    theirs = {BAR - point: -count for point, count in enumerate(points, 1) if count < 0}
    return match_at({**mine, BAR: abs(my_bar)}, {**theirs, BAR: abs(their_bar)}, situation)


def _from_xgid(xgid: re.Match[str]) -> Match:
    board, cube, owner, mover, dice, bottom_score, top_score, rules, length = xgid.groups()
    if dice in "BR":
        raise BadId(IdCause.BAD_CUBE)
    bottom = {point: ord(letter) - ord("@") for point, letter in enumerate(board) if letter.isupper()}
    top = {BAR - point: ord(letter) - ord("`") for point, letter in enumerate(board) if letter.islower()}
    sides = {"1": 0, "-1": 1}
    situation = Situation(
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
    return match_at(*((top, bottom) if situation.mover else (bottom, top)), situation)


def _from_unlabelled(text: str) -> Match | None:
    """Any word of fourteen letters looks like a position ID, so only a sound one counts."""
    for found in re.finditer(_BOARD_ID, text):
        if found[0][-1] in "AQgw" and not found[0][1:].islower():
            try:
                _from_gnu(found[0], _MONEY_GAME)
            except BadId:
                continue
            return _from_gnu(found[0], _match_id(text, *found.span()))
    return None


def _match_id(text: str, start: int, end: int) -> str:
    """The one that goes with the position ID at that place, under a label in any language or none."""
    if found := _LABELLED["match"].search(text) or re.compile(f":({_LETTER}+)").match(text, end):
        return found[1]
    if found := _SOUND_MATCH_ID.search(text, end) or _SOUND_MATCH_ID.search(text[:start]):
        return found[0]
    if _ANY_LABEL.search(text, end, end + 40):
        raise BadId(IdCause.MALFORMED)
    return _MONEY_GAME


def _from_gnu(board_id: str, match_id: str) -> Match:
    if (len(board_id), len(match_id)) != (14, 12):
        raise BadId(IdCause.MALFORMED)
    # Each point is a 1 for every checker on it and then a 0; the mover's 25 points come second.
    counts = [len(run) for run in _bits(board_id).split("0")]
    if len(counts) <= 2 * BAR or any(counts[2 * BAR :]):
        raise BadId(IdCause.BAD_POSITION)
    theirs, mine = (dict(enumerate(counts[first : first + BAR], 1)) for first in (0, BAR))
    return match_at(mine, theirs, _gnu_situation(_bits(match_id)))


def _gnu_situation(bits: str) -> Situation:
    def field(first: int, width: int = 1) -> int:
        return int(bits[first : first + width][::-1], 2)

    dice = field(15, 3), field(18, 3)
    if any(dice) and not 1 <= min(dice) <= max(dice) <= 6:
        raise BadId(IdCause.MALFORMED)
    return Situation(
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


def match_at(mine: dict[int, int], theirs: dict[int, int], situation: Situation) -> Match:
    """`mine` are the mover's checkers. Raises BadId."""
    try:
        position = Position.of(situation.terms.variant, mine, theirs)
    except InvalidPosition:
        raise BadId(IdCause.BAD_POSITION) from None
    length, score = situation.length, situation.score
    if position.is_over:
        raise BadId(IdCause.GAME_OVER)
    if length > LONGEST_MATCH or 0 < length <= max(score):
        raise BadId(IdCause.BAD_SCORE)
    match = Match(
        replace(situation.terms, length=length, jacoby_rule=situation.jacoby and not length),
        position,
        score,
        crawford=situation.crawford and max(score) == length - 1,
        phase=Phase.ANSWER if situation.doubled else Phase.PLAY if situation.dice else Phase.ROLL,
        mover=situation.mover,
        dice=situation.dice,
        cube=situation.cube,
        cube_owner=situation.owner,
    )
    if situation.doubled and (situation.dice or not match.stakes.has_cube):
        raise BadId(IdCause.BAD_CUBE)
    return match
