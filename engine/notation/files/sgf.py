"""GNU Backgammon's .sgf files. Side 0 is White."""

import re
from collections import Counter
from dataclasses import replace
from itertools import islice

from sgfmill import sgf_grammar

from engine.match.match import Match
from engine.match.terms import Scoring, Terms
from engine.notation.files.position import PositionFile
from engine.notation.ids import BadId, Situation, match_at
from engine.notation.mat.refusal import BadMatchFile, FileCause
from engine.notation.mat.sheet import NO_LINE, Entry, EntryKind, Sheet, SheetPage
from engine.rules.position import InvalidPosition, Position, Variant
from engine.rules.steps import BAR, OFF

MOST_TOKENS = 250_000
"""The parser keeps them all. An analysed game has about 2,000."""
BACKGAMMON = "6"
UNPLAYED = "????"

_TOKEN = re.compile(rb"\[[^\]\\]*|[A-Za-z]{1,64}|[;()\\]")
_SIDES = {"W": 0, "B": 1}
_CUBES = {"double": EntryKind.DOUBLE, "take": EntryKind.TAKE, "drop": EntryKind.DROP}
_CUBE_VALUES = {str(2**power) for power in range(20)}
_USUAL_RULES = {"", "crawford", "crawfordgame", "jacoby", "nocube"}
_PLAY = re.compile(r"([1-6]{2})((?:[a-z]{2}){0,4})")
_RESULT = re.compile(r"([WB])\+([0-9]{1,9})")

Node = dict[str, list[bytes]]


def scan(text: str) -> Sheet:
    """Raises PositionFile for a saved position."""
    sheet, games = Sheet(), _games(text.replace("\xa0", " ").encode())
    for root, *nodes in games:
        _begin(sheet, root)
        if len(games) == 1 and _is_position([root, *nodes]):
            raise PositionFile(_position(sheet, [root, *nodes]))
        for node in root, *nodes:
            _add(sheet, node)
        if result := _RESULT.match(_text(root, "RE")):
            sheet.add(Entry(NO_LINE, _SIDES[result[1]], EntryKind.WIN, "", result[2]))
    return sheet


def _games(text: bytes) -> list[list[Node]]:
    if next(islice(_TOKEN.finditer(text), MOST_TOKENS, None), None):
        raise BadMatchFile(FileCause.TOO_MANY_MOVES)
    try:
        trees = sgf_grammar.parse_sgf_collection(text)
    except ValueError:
        raise BadMatchFile(FileCause.DAMAGED) from None
    return [list(sgf_grammar.main_sequence_iter(tree)) for tree in trees]


def _begin(sheet: Sheet, root: Node) -> None:
    rules = set(_text(root, "RU").lower().split(":"))
    if _text(root, "GM") != BACKGAMMON or rules - _USUAL_RULES:
        raise BadMatchFile(FileCause.UNKNOWN_RULES)
    fields = [re.fullmatch(rb"\s*(\w+):\s*([0-9]{1,9})\s*", value) for value in root.get("MI", [])]
    if not all(fields):
        raise BadMatchFile(FileCause.DAMAGED)
    numbers = {field[1].decode().lower(): int(field[2]) for field in fields if field}
    length = numbers.get("length", 0)
    if not sheet.pages:
        sheet.length = length
        sheet.headers = {
            "variation": "backgammon",
            "scoring": "mars" if "nocube" in rules else "cube",
            "crawford": "on" if "crawford" in rules or not length else "off",
            "jacoby": "on" if "jacoby" in rules and not length else "off",
            "date": _text(root, "DT"),
        }
    elif length != sheet.length or numbers.get("game") == 0:
        raise BadMatchFile(FileCause.SEVERAL_MATCHES)
    names = _text(root, "PW") or "White", _text(root, "PB") or "Black"
    score = numbers.get("ws", 0), numbers.get("bs", 0)
    sheet.pages.append(SheetPage(NO_LINE, names, score, crawford="crawfordgame" in rules))


def _is_position(nodes: list[Node]) -> bool:
    """A board that is set up, and at most the one move that its analysis is kept with."""
    kinds = ["move" if node.keys() & _SIDES else "board" for node in nodes if node.keys() & {*_SIDES, "AW"}]
    return kinds in (["board"], ["board", "move"])


def _position(sheet: Sheet, nodes: list[Node]) -> Match:
    """After a double, the side on roll is still the doubler."""
    node, page = {key: values for node in nodes for key, values in node.items()}, sheet.pages[0]
    move, cube = (_text(node, "W") or _text(node, "B") or _text(node, "DI")).lower(), _text(node, "CV") or "1"
    play, mover = _PLAY.fullmatch(move), _SIDES.get(_text(node, "PL").upper())
    if mover is None or cube not in _CUBE_VALUES or (move and not play and move not in _CUBES):
        raise BadMatchFile(FileCause.BAD_POSITION)
    situation = Situation(
        mover=1 - mover,  # As in its IDs, where Black is at the bottom.
        dice=(int(move[0]), int(move[1])) if play else None,
        doubled=move in ("take", "drop"),
        cube=int(cube),
        owner={"B": 0, "W": 1}.get(_text(node, "CP").upper()),
        length=sheet.length or 0,
        score=(page.score[1], page.score[0]),
        crawford=bool(page.crawford),
        jacoby=sheet.headers["jacoby"] == "on",
        terms=Terms(
            Variant.SHORT, Scoring(sheet.headers["scoring"]), crawford_rule=sheet.headers["crawford"] == "on"
        ),
    )
    sides = _checkers(node)
    try:
        return match_at(sides[mover], sides[1 - mover], situation)
    except BadId:
        raise BadMatchFile(FileCause.BAD_POSITION) from None


def _add(sheet: Sheet, node: Node) -> None:
    entries = sheet.pages[-1].entries
    if _text(node, "CV") not in ("", "1") or _text(node, "CP") not in ("", "c"):
        raise BadMatchFile(FileCause.UNKNOWN_RULES)
    if node.keys() & {"AE", "AW", "AB"}:
        _arrange(entries, node)
    moves = [(side, _text(node, colour).lower()) for colour, side in _SIDES.items() if colour in node]
    for side, move in moves:
        _put(sheet, _entry(side, move))
    if not moves and "DI" in node and _text(node, "PL").upper() in _SIDES:
        _put(sheet, replace(_entry(_SIDES[_text(node, "PL").upper()], _text(node, "DI")), rest=UNPLAYED))


def _put(sheet: Sheet, entry: Entry) -> None:
    page = sheet.pages[-1]
    last = page.entries[-1] if page.entries else None
    if last and (last.side, last.rest, last.left) == (entry.side, UNPLAYED, None):
        page.entries[-1] = entry  # The dice were set by hand, and then played or set again.
    elif last and entry.kind is EntryKind.DOUBLE and last.kind in (EntryKind.DOUBLE, EntryKind.BEAVER):
        sheet.add(replace(entry, kind=EntryKind.BEAVER))
    else:
        sheet.add(entry)


def _entry(side: int, move: str) -> Entry:
    if move in _CUBES:
        return Entry(NO_LINE, side, _CUBES[move], "", "")
    if not (play := _PLAY.fullmatch(move)):
        raise BadMatchFile(FileCause.DAMAGED)
    points = [_point(side, letter) for letter in play[2]]
    legs = " ".join(f"{start}/{end}" for start, end in zip(points[::2], points[1::2], strict=True))
    return Entry(NO_LINE, side, EntryKind.ROLL, f"{play[1]}:", legs)


def _arrange(entries: list[Entry], node: Node) -> None:
    """A board that is set after a roll is what the roll's play left. Any other is a set-up position."""
    try:
        position = Position.of(Variant.SHORT, *_checkers(node))
    except InvalidPosition:
        raise BadMatchFile(FileCause.DAMAGED) from None
    if entries and (last := entries[-1]).kind is EntryKind.ROLL:
        entries[-1] = replace(last, left=position.turned if last.side else position)
    elif entries or position != Position.start(Variant.SHORT):
        raise BadMatchFile(FileCause.UNKNOWN_RULES)


def _checkers(node: Node) -> list[dict[int, int]]:
    sides = (
        [_point(side, letter.decode(errors="replace")) for letter in node.get(f"A{colour}", [])]
        for colour, side in _SIDES.items()
    )
    return [Counter(point for point in side if point != OFF) for side in sides]


def _point(side: int, letter: str) -> int:
    """The letters a to x are White's points 1 to 24."""
    if not re.fullmatch("[a-z]", letter):
        raise BadMatchFile(FileCause.DAMAGED)
    point = ord(letter) - ord("a") + 1
    return {"y": BAR, "z": OFF}.get(letter, BAR - point if side else point)


def _text(node: Node, key: str) -> str:
    value: bytes = sgf_grammar.simpletext_value(node[key][0]) if key in node else b""
    return value.decode(errors="replace").strip()
