"""What `/tournament` understands, in either language."""

import re
from dataclasses import replace
from itertools import pairwise

from bot.chat.kit.request import Notice
from bot.chat.lobby.choices import clash, read_terms
from bot.domain.clock import DAY, HOUR, MINUTE
from bot.domain.clubs.tournament import LONGEST_ROUND, SHORTEST_ROUND, Format, Plan
from bot.domain.person import Setup
from engine.notation.spelling import plain

_FORMATS = {
    Format.KNOCKOUT: r"knock[ -]?out|ko|play-?offs?|(на )?(выбывание|вылет)|олимпий\w+( систем\w+)?",
    Format.ROUND_ROBIN: r"round[ -]?robin|rr|league|(по )?кругу|кругов\w+( систем\w+)?|лига",
}
_UNITS = {
    MINUTE: r"m|min|mins|minutes?|м|мин|минут\w*",
    HOUR: r"h|hrs?|hours?|ч|час|часа|часов",
    DAY: r"d|days?|д|дн\w*|сут|суток|(?:(?<=1)|(?<=1 ))(?:день|сутки)",
    7 * DAY: r"w|weeks?|нед\w*",
}
_AMOUNTS = {"half an": 0.5, "half a": 0.5, "пол": 0.5, "полтора": 1.5, "полторы": 1.5}
_PERIOD = re.compile(
    rf"(?:(?<![0-9.,])([0-9]{{1,6}}(?:[.,][0-9]{{1,3}})?)|\b({'|'.join(_AMOUNTS)})) ?"
    rf"(?:{'|'.join(f'({spelt})' for spelt in _UNITS.values())})(?![^\W\d])"
)
_FILLER = r"\b(new|новый|(a |per |each )?round|(?<![0-9] )rounds|(на )?(тур|раунд))\b"
"""`3 rounds` is no match to 3."""


def read_plan(text: str, setup: Setup) -> Plan:
    """The terms are typed as for `/play`."""
    plan, text = Plan(), plain(text)
    formats = {
        each: found[0] for each, spelt in _FORMATS.items() if (found := re.search(rf"\b({spelt})\b", text))
    }
    if len(formats) > 1:
        raise clash(*formats.values())
    for named in formats:
        plan, text = replace(plan, format=named), re.sub(rf"\b({_FORMATS[named]})\b", " ", text)
    if periods := list(_PERIOD.finditer(text)):
        plan = replace(plan, round_time=_round_time(periods))
    try:
        return replace(plan, setup=read_terms(_PERIOD.sub(" ", re.sub(_FILLER, " ", text)), setup))
    except Notice as notice:
        if notice.key != "play-unknown-word":
            raise
        raise Notice("tournament-unknown-word", word=notice.values["word"]) from None


def _round_time(periods: list[re.Match[str]]) -> int:
    """Parts add up if they stand together with the larger unit first, as in `1h 30m`."""
    for first, second in pairwise(periods):
        if _unit(first) <= _unit(second) or first.string[first.end() : second.start()].strip(" ,"):
            raise clash(first[0], second[0])
    seconds = sum(
        _unit(part) * (_AMOUNTS[part[2]] if part[2] else float(part[1].replace(",", "."))) for part in periods
    )
    if not SHORTEST_ROUND <= seconds <= LONGEST_ROUND:
        raise Notice("round-time-refused", minutes=SHORTEST_ROUND // MINUTE, days=LONGEST_ROUND // DAY)
    return round(seconds / MINUTE) * MINUTE


def _unit(period: re.Match[str]) -> int:
    return next(seconds for seconds, word in zip(_UNITS, period.groups()[2:], strict=True) if word)
