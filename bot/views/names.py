"""What seats, terms and tables are called."""

from bot.domain.ladder import RUNGS
from bot.domain.play.table import Seat, Seats, sides_of
from bot.domain.play.timer import TimeControl
from bot.words import Words
from bot.words.text import Text, lines
from engine.match.terms import Scoring, Terms
from engine.rules.turn import Dice
from engine.search.players import Level

Names = tuple[str, str]


def name_of(seat: Seat, side: int, words: Words, to_opponent: bool = True) -> str:
    if seat.level:
        return words("computer", level=level_name(seat.level, words))
    if not seat.name:
        return words("colour", side=side) if seat.person else words("forgotten")
    return f"{seat.name} ({seat.namesake})" if to_opponent and seat.namesake > 1 else seat.name


def level_name(level: Level, words: Words) -> str:
    return words("rung", pr=level.pr) if level.pr else words("level", level=level)


def rated_name(level: Level, words: Words) -> str:
    """A rung's comes with its PR."""
    name = level_name(level, words)
    return f"{name} (PR\u00a0{level.pr})" if level in RUNGS else name


def names_of(seats: Seats, words: Words, viewer: int = 0) -> Names:
    """No two alike. A player's namesakes among their opponents are numbered as they met them."""
    own = sides_of(seats, viewer)
    first, second = (name_of(seats[side], side, words, own == [1 - side]) for side in (0, 1))
    return first, f"{second} (2)" if first == second else second


def colours(light: int, words: Words) -> Names:
    """For a position that has no players."""
    return words("colour", side=light), words("colour", side=1 - light)


def title_of(terms: Terms, words: Words, crawford: bool = False) -> str:
    return dotted(
        words("variant", variant=terms.variant),
        words("length", length=terms.length) if terms.length else "",
        words("crawford") if crawford and terms.scoring is Scoring.CUBE else "",
    )


def terms_of(terms: Terms, words: Words, clock: TimeControl = TimeControl.NONE) -> str:
    return dotted(
        words("variant", variant=terms.variant),
        words("length", length=terms.length),
        words("scoring", scoring=terms.scoring, variant=terms.variant),
        words("with-koks") if terms.koks else "",
        _clock_name(clock, words),
    )


def _clock_name(clock: TimeControl, words: Words) -> str:
    if clock.setting:
        return words("with-set-clock", bank=clock.setting[0], delay=clock.setting[1])
    return "" if clock is TimeControl.NONE else words("with-clock", clock=clock)


def tag_of(seats: Seats, viewer: int) -> str:
    """Tells apart a person's tables. A file's match has none, nor has a table for those who watch it."""
    return next((f"№{seat.serial}" for seat in seats if seat.person == viewer and seat.serial), "")


def roll_of(dice: Dice) -> str:
    return f"{max(dice)}-{min(dice)}"


def dotted(*parts: str) -> Text:
    return lines(*parts, between=" · ")
