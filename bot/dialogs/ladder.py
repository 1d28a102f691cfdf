"""Choosing how strong the computer is."""

from collections.abc import Callable

from bot.dialogs.codes import Coded
from bot.dialogs.dialog import Choice, Dialog, Option, in_rows
from bot.domain.ladder import MY_LEVEL, RUNGS, ChosenLevel
from bot.views.names import rated_name
from bot.words import Words
from engine.search.players import CLASSIC, Level


def level_options(chosen: ChosenLevel, words: Words) -> list[Option]:
    """A PR between the rungs can only be typed, and is listed for as long as it is chosen."""
    levels: list[ChosenLevel] = [MY_LEVEL, *RUNGS, *CLASSIC, chosen]
    return [_option(level, words) for level in dict.fromkeys(levels)]


def level_list(chosen: ChosenLevel, pick: Callable[[ChosenLevel], Coded], words: Words) -> Dialog:
    def key(level: ChosenLevel) -> Choice:
        return Choice(_option(level, words).label, pick(level), "primary" if level == chosen else None)

    pairs = in_rows([key(level) for level in (*RUNGS, *CLASSIC)], 2)
    return Dialog([words("level-list")], [[key(MY_LEVEL)], *pairs])


def _option(level: ChosenLevel, words: Words) -> Option:
    if not isinstance(level, Level):
        return Option(level, words("my-level"), words("my-level-explained"))
    meaning = words("rung-explained") if level.pr else words("level-explained", level=level)
    return Option(level, rated_name(level, words), meaning)
