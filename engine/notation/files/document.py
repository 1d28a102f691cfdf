"""The document that gvformat makes of a .bgf or an .ogxm file. Side 0 is its White."""

from datetime import date, timedelta
from typing import Any

from engine.notation.mat.marker import signed_position
from engine.notation.mat.refusal import BadMatchFile, FileCause
from engine.notation.mat.sheet import NO_LINE, Entry, EntryKind, Sheet, SheetPage
from engine.rules.position import InvalidPosition, Position, Variant
from engine.rules.steps import BAR, OFF

EPOCH = date(1970, 1, 1)
ROLLS, ENDINGS, SET_POSITION = range(21), range(24, 31), 31
"""The ids of a ply's action."""

_CUBES = {
    21: EntryKind.DOUBLE,
    22: EntryKind.TAKE,
    23: EntryKind.DROP,
    32: EntryKind.BEAVER,
    33: EntryKind.BEAVER,
}

Fields = dict[str, Any]


def sheet_of(document: Fields) -> Sheet:
    if document.get("variant"):
        raise BadMatchFile(FileCause.UNKNOWN_RULES)
    sheet = Sheet(_headers(document), document["match_length"])
    names, score = (
        (document["player_white"], document["player_black"]),
        [*document.get("score_start", (0, 0))],
    )
    if min(document["match_length"], *score) < 0:
        raise BadMatchFile(FileCause.DAMAGED)
    for game in document["games"]:
        if game.get("initial_cube_value", 1) > 1 or game.get("auto_doubles"):
            raise BadMatchFile(FileCause.UNKNOWN_RULES)
        sheet.pages.append(SheetPage(NO_LINE, names, (score[0], score[1])))
        for ply in game["plies"]:
            _add(sheet, ply)
        if (winner := game["winner"]) in (0, 1) and (points := game["points_won"]) > 0:
            sheet.add(Entry(NO_LINE, winner, EntryKind.WIN, "", str(points)))
            score[winner] += points
    return sheet


def _headers(document: Fields) -> dict[str, str]:
    """A site may leave out a match's Crawford flag, so its absence is left for the games to show."""
    headers = {"variation": "backgammon"}
    if document.get("crawford"):
        headers["crawford"] = "on"
    if document.get("crawford_before_start"):
        headers["postcrawford"] = "on"
    if document.get("jacoby") and not document["match_length"]:
        headers["jacoby"] = "on"
    if 0 < (seconds := document.get("timestamp") or 0) < (date.max - EPOCH).total_seconds():
        headers["date"] = (EPOCH + timedelta(seconds=seconds)).isoformat()
    return headers


def _add(sheet: Sheet, ply: Fields) -> None:
    action, side = ply["action_id"], 1 - ply["color"]
    if action in _CUBES:
        sheet.add(Entry(NO_LINE, side, _CUBES[action], "", ""))
    elif action in ROLLS:
        starts = [(step["from"] if side else BAR - step["from"], step["pips"]) for step in ply["moves"]]
        legs = " ".join(f"{start}/{max(start - pips, OFF)}" for start, pips in starts)
        sheet.add(Entry(NO_LINE, side, EntryKind.ROLL, _roll(ply), legs))
    elif action == SET_POSITION and ply.get("d1"):  # What an illegal play left.
        left = _position(ply)
        sheet.add(Entry(NO_LINE, side, EntryKind.ROLL, _roll(ply), "", left.turned if side else left))
    elif action == SET_POSITION and not sheet.pages[-1].entries:
        if _position(ply) != Position.start(Variant.SHORT):
            raise BadMatchFile(FileCause.UNKNOWN_RULES)
    elif action not in ENDINGS:
        raise BadMatchFile(FileCause.UNKNOWN_RULES)


def _roll(ply: Fields) -> str:
    if not {ply["d1"], ply.get("d2")} <= set(range(1, 7)):
        raise BadMatchFile(FileCause.DAMAGED)
    return f"{ply['d1']}{ply['d2']}:"


def _position(ply: Fields) -> Position:
    try:
        return signed_position(Variant.SHORT, ply["set_position"][::-1])
    except InvalidPosition:
        raise BadMatchFile(FileCause.DAMAGED) from None
