"""What `/tournament` understands, in any language."""

import re
from dataclasses import replace
from itertools import pairwise

from bot.chat.kit.request import Notice
from bot.chat.lobby.choices import clash, read_terms
from bot.domain.clock import DAY, HOUR, MINUTE
from bot.domain.clubs.formats import FORMATS
from bot.domain.clubs.tournament import LONGEST_ROUND, SHORTEST_ROUND, Plan
from bot.domain.person import Setup
from bot.words.typed import OPTION_WORDS, TIME_WORDS
from engine.notation.spelling import plain

_UNITS = {"minute": MINUTE, "hour": HOUR, "day": DAY, "week": 7 * DAY}
_AMOUNTS = {"half": 0.5, "one-and-a-half": 1.5}
_AMOUNT = "|".join(TIME_WORDS[amount] for amount in _AMOUNTS)
_PERIOD = re.compile(
    rf"((?<![0-9.,])[0-9]{{1,6}}(?:[.,][0-9]{{1,3}})?|\b(?:{_AMOUNT})) ?"
    rf"(?:{'|'.join(f'(?P<{unit}>{TIME_WORDS[unit]})' for unit in _UNITS)})(?![^\W\d])"
)


def read_plan(text: str, setup: Setup) -> Plan:
    """The terms are typed as for `/play`."""
    plan, text = Plan(), plain(text)
    named: list[str] = []
    for name in reversed(FORMATS):  # The words for a later one may hold those for the one that it varies.
        if word := OPTION_WORDS.find(name, text):
            named.insert(0, word)
            plan, text = replace(plan, format=FORMATS[name]), OPTION_WORDS.without(name, text)
    if len(named) > 1:
        raise clash(*named)
    if periods := list(_PERIOD.finditer(text)):
        plan = replace(plan, round_time=_round_time(periods))
    terms = _PERIOD.sub(" ", OPTION_WORDS.without("tournament-filler", text))
    try:
        return replace(plan, setup=read_terms(terms, setup))
    except Notice as notice:
        if notice.key != "play-unknown-word":
            raise
        raise Notice("tournament-unknown-word", word=notice.values["word"]) from None


def _round_time(periods: list[re.Match[str]]) -> int:
    """Parts add up if they stand together with the larger unit first, as in `1h 30m`."""
    for first, second in pairwise(periods):
        if _unit(first) <= _unit(second) or first.string[first.end() : second.start()].strip(" ,"):
            raise clash(first[0], second[0])
    seconds = sum(_unit(part) * _amount(part[1]) for part in periods)
    if not SHORTEST_ROUND <= seconds <= LONGEST_ROUND:
        raise Notice("round-time-refused", minutes=SHORTEST_ROUND // MINUTE, days=LONGEST_ROUND // DAY)
    return round(seconds / MINUTE) * MINUTE


def _unit(period: re.Match[str]) -> int:
    return _UNITS[str(period.lastgroup)]


def _amount(written: str) -> float:
    return _AMOUNTS[word] if (word := TIME_WORDS.meaning_of(written)) else float(written.replace(",", "."))
