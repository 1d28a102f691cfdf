"""The part of a table's dice that may be shown."""

from dataclasses import dataclass, replace

from bot.domain.play.table import Seats
from bot.words import Words
from bot.words.text import Text
from engine.dice import Cup, Numbers, dice_from, recipe, sha256
from engine.rules.turn import Dice

ROWS_A_PAGE = 100
CHANGE = 3
"""The rows that a change of numbers takes."""


@dataclass(frozen=True)
class CheckedRoll:
    count: int
    numbers: Numbers
    line: str
    """What is hashed."""
    played: Dice

    @property
    def computed(self) -> Dice:
        return dice_from(self.line)


@dataclass(frozen=True)
class RollCheck:
    """One page of the rolls that one revealed secret made."""

    secret: str
    hashings: int
    """That lead from it to the fingerprint."""
    fingerprint: str
    throws: tuple[CheckedRoll, ...]
    earlier: int | None = None
    later: int | None = None
    """The first rolls of the pages beside it."""


def first_roll_of_last_secret(cup: Cup) -> int:
    return next(run.first for run in cup.runs if run.secret == cup.runs[-1].secret)


def is_revealed(cup: Cup, roll: int) -> bool:
    return any(roll in counts for _, counts in cup.revealed_runs())


def roll_check(cup: Cup, played: list[Dice], roll: int) -> RollCheck:
    """The page with a revealed roll. `played` are all the match's rolls, as its record has them."""
    pages = _pages(cup)
    at = next(at for at, (_, rolls) in enumerate(pages) if roll in rolls)
    earlier, later = (min(pages[other][1]) if 0 <= other < len(pages) else None for other in (at - 1, at + 1))
    return replace(_check(cup, played, *pages[at]), earlier=earlier, later=later)


def game_checks(cup: Cup, played: list[Dice]) -> list[RollCheck]:
    """All the pages of the game that has just ended, whose rolls are `played`."""
    return [_check(cup, played, *page) for page in _pages(cup, after=cup.thrown - len(played))]


def _check(cup: Cup, played: list[Dice], index: int, rolls: dict[int, Numbers]) -> RollCheck:
    secret, place = cup.revealed(index), index % cup.chain
    # They are counted from the last, as a game from a position may begin with a roll that was only named.
    throws = (
        CheckedRoll(n, numbers, recipe(secret, numbers, n), played[n - cup.thrown - 1])
        for n, numbers in rolls.items()
    )
    return RollCheck(secret, place + 1, sha256(cup.revealed(index - place)), tuple(throws))


def _pages(cup: Cup, after: int = 0) -> list[tuple[int, dict[int, Numbers]]]:
    pages: list[tuple[int, dict[int, Numbers]]] = []
    rows = 0
    for run, counts in cup.revealed_runs():
        rows += CHANGE
        for count in range(max(counts.start, after + 1), counts.stop):
            if not pages or pages[-1][0] != run.secret or rows >= ROWS_A_PAGE:
                pages.append((run.secret, {}))
                rows = 0
            pages[-1][1][count], rows = run.numbers, rows + 1
    return pages


def strength_promise(seats: Seats, words: Words) -> Text | None:
    """Whoever doubts the dice also suspects a rung of easing off, or of trying harder."""
    pr = next((seat.level.pr for seat in seats if seat.level), None)
    return words("strength-is-fixed", pr=pr) if pr else None
