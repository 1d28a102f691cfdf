"""eXtreme Gammon's .xg files. Side 0 is its player 1."""

import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from typing import Any

from gvformat.xg import read_xg

from engine.notation.mat.marker import signed_position
from engine.notation.mat.refusal import LARGEST_UNPACKED, BadMatchFile, FileCause
from engine.notation.mat.sheet import NO_LINE, Entry, EntryKind, Sheet, SheetPage
from engine.rules.position import InvalidPosition, Position, Variant

MAGIC = b"RGMH"
HEADER_BYTES, RECORD_BYTES = 8232, 2560
THUMBNAIL_SIZE = slice(20, 24)
BATCH = 64 * RECORD_BYTES
MONEY = 99999
"""The length of a money session."""
EPOCH = date(1899, 12, 30)

_ANSWERS = {0: EntryKind.DROP, 1: EntryKind.TAKE, 2: EntryKind.BEAVER}

Fields = dict[str, Any]


def scan(data: bytes) -> Sheet:
    records = _records(data)
    kind, header = next(records, ("", {}))
    if kind != "header_match" or header["match_length"] < 0:
        raise BadMatchFile(FileCause.DAMAGED)
    sheet = Sheet(_headers(header), header["match_length"] % MONEY)
    names = _name(header["player1"]), _name(header["player2"])
    for kind, fields in records:
        if kind == "header_game" and min(score := (fields["score1"], fields["score2"])) >= 0:
            sheet.pages.append(SheetPage(NO_LINE, names, score, crawford=fields["is_crawford"]))
        elif kind.startswith("header") or not sheet.pages:
            raise BadMatchFile(FileCause.DAMAGED)
        elif kind == "cube" and fields["doubled"] == 1:
            side = _side(fields["actif"])
            sheet.add(Entry(NO_LINE, side, EntryKind.DOUBLE, "", ""))
            if answer := _ANSWERS.get(fields["take"]):
                sheet.add(Entry(NO_LINE, 1 - side, answer, "", ""))
            cube = abs(fields["cube_b"])
        elif kind == "move" and all(1 <= die <= 6 for die in fields["dice"]):
            entries = sheet.pages[-1].entries
            # A raccoon shows only in the cube's height, which is stored as a power of two.
            if entries and entries[-1].kind is EntryKind.BEAVER and abs(fields["cube_a"]) > cube + 2:
                sheet.add(replace(entries[-1], side=1 - entries[-1].side))
            _add_move(sheet, fields)
        elif kind == "footer_game" and fields["winner"] and fields["points"] > 0:
            sheet.add(Entry(NO_LINE, _side(fields["winner"]), EntryKind.WIN, "", str(fields["points"])))
    return sheet


def _records(data: bytes) -> Iterator[tuple[str, Fields]]:
    """The library unpacks without a limit and keeps all the analysis, so it gets a batch at a time."""
    inflater = zlib.decompressobj()
    packed = data[HEADER_BYTES + int.from_bytes(data[THUMBNAIL_SIZE], "little") :]
    for _ in range(LARGEST_UNPACKED // BATCH):
        try:
            batch, packed = inflater.decompress(packed, BATCH), inflater.unconsumed_tail
        except zlib.error:
            raise BadMatchFile(FileCause.DAMAGED) from None
        yield from read_xg(MAGIC.ljust(HEADER_BYTES, b"\0") + zlib.compress(batch, 0))
        if inflater.eof:
            return
        if len(batch) < BATCH:
            raise BadMatchFile(FileCause.DAMAGED)
    raise BadMatchFile(FileCause.TOO_LARGE_UNPACKED)


def _headers(header: Fields) -> dict[str, str]:
    headers = {
        "variation": "backgammon",
        "crawford": "on" if header["crawford"] or header["match_length"] % MONEY == 0 else "off",
        "jacoby": "on" if header["jacoby"] and header["match_length"] % MONEY == 0 else "off",
    }
    if 1 <= header["date"] <= (date.max - EPOCH).days:
        headers["date"] = (EPOCH + timedelta(int(header["date"]))).isoformat()
    return headers


def _add_move(sheet: Sheet, move: Fields) -> None:
    """The position after a play is not always filled in, so the one before the next play overrules it."""
    try:
        before = signed_position(Variant.SHORT, move["pos_before"])
    except InvalidPosition:
        raise BadMatchFile(FileCause.DAMAGED) from None
    entries = sheet.pages[-1].entries
    last = next((i for i in reversed(range(len(entries))) if entries[i].kind is EntryKind.ROLL), None)
    if last is not None:
        entries[last] = replace(entries[last], left=before.turned if entries[last].side else before)
    elif before != Position.start(Variant.SHORT):
        raise BadMatchFile(FileCause.UNKNOWN_RULES)
    left = None
    with suppress(InvalidPosition):
        left = signed_position(Variant.SHORT, move["pos_after"]) if any(move["pos_after"]) else None
    sheet.add(Entry(NO_LINE, _side(move["actifp"]), EntryKind.ROLL, "{}{}:".format(*move["dice"]), "", left))


def _side(player: int) -> int:
    return int(player != 1)


def _name(units: str) -> str:
    """The library gives the halves of an emoji apart."""
    return units.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
