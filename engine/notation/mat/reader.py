"""Reading a match file of any dialect. docs/files.md lists them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date

from engine.match.actions import Ending, Forfeit, Resign
from engine.match.match import Match
from engine.match.record import Fault, FaultKind, Game, Record
from engine.match.terms import LONGEST_MATCH, Scoring, Terms, can_have_koks
from engine.notation.mat.help import with_help
from engine.notation.mat.moves import read_game, refusal_of
from engine.notation.mat.names import column_name, one_line, without_rating
from engine.notation.mat.refusal import BadMatchFile, FileCause
from engine.notation.mat.sheet import EntryKind, Sheet, SheetPage
from engine.notation.vocabulary import FILE_VARIANTS
from engine.rules.position import Variant

MOST_FAULTS = 0.25
"""The share of a match's plays that may be illegal or skipped, without the file's saying so."""

_FORFEITS = {ending.value: ending for ending in Ending if ending.is_forfeit}
_DATES = (
    r"(?P<year>[0-9]{4})[-./](?P<month>[0-9]{1,2})[-./](?P<day>[0-9]{1,2})",
    r"(?P<day>[0-9]{1,2})\.(?P<month>[0-9]{1,2})\.(?P<year>[0-9]{4})",
)


@dataclass(frozen=True)
class _Reading:
    """A sheet's games under one set of terms."""

    games: list[Game]
    faults: list[Fault]

    @property
    def breaches(self) -> list[Fault]:
        return [fault for fault in self.faults if fault.kind is not FaultKind.WRONG_SCORE]


def record_of(sheet: Sheet) -> Record:
    """Raises BadMatchFile."""
    reading = _by_best_scoring(sheet, _by_best_variant(sheet))
    games = reading.games
    *played, last = games[-1].actions
    if isinstance(last, Resign | Forfeit) and (ending := _FORFEITS.get(_header(sheet, "forfeit"))):
        games[-1] = replace(games[-1], actions=(*played, Forfeit(last.side, ending)))
    return Record((_name(sheet, 0), _name(sheet, 1)), tuple(games), _date(sheet), tuple(reading.faults))


def _by_best_variant(sheet: Sheet) -> _Reading:
    """Where no header names the game, it is the one with fewer faults, or in which the file gets further."""
    readings, refusals = [], []
    for terms in _possible_terms(sheet):
        try:
            readings.append(_read(sheet, terms))
        except BadMatchFile as refusal:
            refusals.append(refusal)
        if readings and not readings[-1].breaches:
            break
    if not readings:
        raise max(refusals, key=lambda refusal: (refusal.game or 0, refusal.move or 0))
    return min(readings, key=lambda reading: len(reading.breaches))


def _by_best_scoring(sheet: Sheet, reading: _Reading) -> _Reading:
    """A rule that no header names is on if the file's own scores then come out right."""
    for key in "jacoby", "koks":
        terms = reading.games[0].terms
        matters = can_have_koks(terms.variant, terms.scoring) if key == "koks" else not terms.length
        if matters and not _header(sheet, key) and reading.faults != reading.breaches:
            ruled = replace(terms, koks=True) if key == "koks" else replace(terms, jacoby_rule=True)
            reading = min(reading, _read(sheet, ruled), key=lambda reading: len(reading.faults))
    return reading


def _possible_terms(sheet: Sheet) -> list[Terms]:
    if sheet.length is None:
        raise BadMatchFile(FileCause.NOT_A_MATCH)
    if sheet.length > LONGEST_MATCH:
        raise BadMatchFile(FileCause.TOO_LONG)
    named = _header(sheet, "variation")
    try:
        variants = [Variant(FILE_VARIANTS.meaning_of(named) or "")] if named else list(Variant)
        scoring = Scoring(_header(sheet, "scoring") or Scoring.CUBE)
    except ValueError:
        raise BadMatchFile(FileCause.UNKNOWN_RULES) from None
    koks, jacoby = _is_on(sheet, "koks"), _is_on(sheet, "jacoby")
    crawford = _is_on(sheet, "crawford") or not _header(sheet, "crawford")
    return [Terms(variant, scoring, sheet.length, koks, crawford, jacoby) for variant in variants]


def _read(sheet: Sheet, terms: Terms) -> _Reading:
    reading, rolls = _Reading([], []), sum(page.rolls for page in sheet.pages)
    for number, page, following, crawford in _pages(sheet, terms):
        game = read_game(page, Match.start(terms, page.score, crawford), len(reading.games) + 1, following)
        if game.actions:
            hints, tries = _header(sheet, f"hints {number}"), _header(sheet, f"tried {number}")
            reading.games.append(with_help(Game(terms, page.score, crawford, game.actions), hints, tries))
            reading.faults.extend(game.faults)
    if not reading.games:
        raise BadMatchFile(FileCause.NO_GAMES)
    if len(unmarked := [fault for fault in reading.breaches if fault.rule]) > MOST_FAULTS * rolls:
        raise refusal_of(unmarked[0])
    return reading


def _pages(sheet: Sheet, terms: Terms) -> Iterator[tuple[int, SheetPage, SheetPage | None, bool]]:
    """Each that has entries: its number, itself, the next, and whether it is the Crawford game."""
    crawford_to_come = terms.crawford_rule and not _is_on(sheet, "postcrawford")
    names = [[without_rating(name) for name in page.names] for page in sheet.pages]
    pages = [
        _swapped(page) if its == names[0][::-1] != names[0] else page
        for page, its in zip(sheet.pages, names, strict=True)
    ]
    for number, (page, following) in enumerate(zip(pages, [*pages[1:], None], strict=False), 1):
        if not page.entries:
            continue
        if 0 < terms.length <= max(page.score):
            raise BadMatchFile(FileCause.BAD_SCORE, page.line)
        crawford = crawford_to_come and terms.can_be_crawford(page.score)
        crawford_to_come &= not crawford
        # Where the file does not show that this is the Crawford game, a double shows that it is not.
        if number == 1 or not _header(sheet, "crawford"):
            crawford &= not any(entry.kind is EntryKind.DOUBLE for entry in page.entries)
        yield number, page, following, crawford and page.crawford is not False


def _swapped(page: SheetPage) -> SheetPage:
    entries = [replace(entry, side=1 - entry.side) for entry in page.entries]
    return replace(page, score=(page.score[1], page.score[0]), entries=entries)


def _name(sheet: Sheet, side: int) -> str:
    """The column's, or the header's where that is the same name unabridged."""
    column, header = sheet.pages[0].names[side], sheet.headers.get(f"player {side + 1}")
    unabridged = header is not None and column_name(header, side) == column
    return one_line(str(header) if unabridged else without_rating(column))


def _date(sheet: Sheet) -> date | None:
    for pattern in _DATES:
        if found := re.match(pattern, _header(sheet, "eventdate") or _header(sheet, "date")):
            with suppress(ValueError):
                return date(int(found["year"]), int(found["month"]), int(found["day"]))
    return None


def _header(sheet: Sheet, key: str) -> str:
    return sheet.headers.get(key, "").strip().lower()


def _is_on(sheet: Sheet, key: str) -> bool:
    return _header(sheet, key) in ("on", "yes", "true", "1")
