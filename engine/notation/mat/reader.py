"""Reading a match file of any dialect. docs/files.md lists them."""

import re
from collections.abc import Iterator
from dataclasses import replace

from engine.match.actions import Ending, Forfeit, Resign
from engine.match.match import Match
from engine.match.record import Game, Record
from engine.match.terms import LONGEST_MATCH, Scoring, Terms
from engine.notation.mat.moves import actions_of
from engine.notation.mat.names import column_name, one_line
from engine.notation.mat.refusal import LARGEST_FILE, BadMatchFile, Cause
from engine.notation.mat.sheet import Deed, Page, Sheet, scan
from engine.rules.position import Variant

_VARIANTS = {
    "backgammon": Variant.SHORT,
    "standard": Variant.SHORT,
    "short nardy": Variant.SHORT,
    "короткие нарды": Variant.SHORT,
    "long nardy": Variant.LONG,
    "длинные нарды": Variant.LONG,
}
_FORFEITS = {ending.value: ending for ending in (Ending.LEFT, Ending.TIMED_OUT, Ending.CLAIMED)}


def read_match(data: bytes) -> Record:
    """Raises BadMatchFile, and nothing else."""
    if len(data) > LARGEST_FILE:
        raise BadMatchFile(Cause.TOO_LARGE)
    sheet = scan(data)
    games = list(_games(sheet, _terms(sheet)))
    if not games:
        raise BadMatchFile(Cause.NO_GAMES)
    *played, last = games[-1].actions
    if isinstance(last, Resign | Forfeit) and (ending := _FORFEITS.get(_header(sheet, "forfeit"))):
        games[-1] = replace(games[-1], actions=(*played, Forfeit(last.side, ending)))
    return Record((_name(sheet, 0), _name(sheet, 1)), tuple(games))


def _terms(sheet: Sheet) -> Terms:
    if sheet.length is None:
        raise BadMatchFile(Cause.NOT_A_MATCH)
    if sheet.length > LONGEST_MATCH:
        raise BadMatchFile(Cause.TOO_LONG)
    try:
        variant = _VARIANTS[_header(sheet, "variation") or "backgammon"]
        scoring = Scoring(_header(sheet, "scoring") or Scoring.CUBE)
    except (KeyError, ValueError):
        raise BadMatchFile(Cause.UNKNOWN_RULES) from None
    return Terms(
        variant,
        scoring,
        sheet.length,
        koks=_is_on(sheet, "koks"),
        crawford_rule=_is_on(sheet, "crawford") or not _header(sheet, "crawford"),
        jacoby_rule=_is_on(sheet, "jacoby"),
    )


def _games(sheet: Sheet, terms: Terms) -> Iterator[Game]:
    ruled = terms.crawford_rule and terms.scoring is Scoring.CUBE
    crawford_to_come = ruled and not _is_on(sheet, "postcrawford")
    for number, written in enumerate(sheet.pages, 1):
        names = sheet.pages[0].names
        page = _swapped(written) if written.names == names[::-1] != names else written
        if not page.entries:
            continue
        if 0 < terms.length <= max(page.score):
            raise BadMatchFile(Cause.BAD_SCORE, page.line)
        crawford = crawford_to_come and min(page.score) < max(page.score) == terms.length - 1
        crawford_to_come &= not crawford
        # Where the file does not show that this is the Crawford game, a double shows that it is not.
        if written is sheet.pages[0] or not _header(sheet, "crawford"):
            crawford &= not any(entry.deed is Deed.DOUBLE for entry in page.entries)
        if actions := actions_of(page, Match.start(terms, page.score, crawford)):
            hinted = frozenset(map(int, re.findall(r"[0-9]{1,9}", _header(sheet, f"hints {number}"))))
            yield Game(terms, page.score, crawford, actions, hinted)


def _swapped(page: Page) -> Page:
    entries = [replace(entry, side=1 - entry.side) for entry in page.entries]
    return replace(page, score=(page.score[1], page.score[0]), entries=entries)


def _name(sheet: Sheet, side: int) -> str:
    """The column's, or the header's where that is the same name unabridged."""
    column, header = sheet.pages[0].names[side], sheet.headers.get(f"player {side + 1}")
    return one_line(header if header is not None and column_name(header, side) == column else column)


def _header(sheet: Sheet, key: str) -> str:
    return sheet.headers.get(key, "").strip().lower()


def _is_on(sheet: Sheet, key: str) -> bool:
    return _header(sheet, key) in ("on", "yes", "true", "1")
