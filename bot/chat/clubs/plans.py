"""What `/tournament` understands, in any language."""

import re
from dataclasses import replace
from itertools import pairwise

from bot.chat.kit.request import Notice
from bot.chat.lobby.choices import clash, read_terms
from bot.domain.clock import DAY, HOUR, MINUTE
from bot.domain.clubs.formats import FORMATS, Format, Swiss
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
_SWISS = re.compile(
    rf"(?:\b(?:{OPTION_WORDS['until']}) )?(?<![0-9.,+])([0-9]{{1,6}}) ?"
    rf"(?:(?P<lives>{OPTION_WORDS['lives']})|{OPTION_WORDS['rounds']})\b"
)
_NAME = re.compile('["«“„]([^"«»“”„]*)["»”“]')


def split_name(text: str) -> tuple[str, str]:
    """The name, which stands in quotes, and the rest."""
    found = _NAME.search(text)
    return (found[1].strip(), text.replace(found[0], " ", 1)) if found else ("", text)


def has_terms(text: str) -> bool:
    return bool(OPTION_WORDS.without("tournament-filler", plain(text)).strip())


def read_plan(text: str, setup: Setup) -> Plan:
    """The terms are typed as for `/play`."""
    plan, text = Plan(setup=setup), plain(text)
    if boards := OPTION_WORDS.find("boards", text):
        plan, text = plan.for_real_boards(), OPTION_WORDS.without("boards", text)
    if online := OPTION_WORDS.find("online", text):
        if boards:
            raise clash(boards, online)
        text = OPTION_WORDS.without("online", text)
    kind, text = _read_format(text)
    plan = replace(plan, format=kind or plan.format)
    if periods := list(_PERIOD.finditer(text)):
        if boards:
            raise clash(boards, periods[0][0])
        plan = replace(plan, round_time=_round_time(periods))
    terms = _PERIOD.sub(" ", OPTION_WORDS.without("tournament-filler", text))
    try:
        return replace(plan, setup=read_terms(terms, plan.setup))
    except Notice as notice:
        if notice.key != "play-unknown-word":
            raise
        raise Notice("tournament-unknown-word", word=notice.values["word"]) from None


def _read_format(text: str) -> tuple[Format | None, str]:
    """With the rest of the text. Lives or a number of rounds mean a Swiss."""
    counts, text = list(_SWISS.finditer(text)), _SWISS.sub(" ", text)
    named: dict[str, Format] = {}
    for name, kind in FORMATS.items():
        if word := OPTION_WORDS.find(name, text):
            text = OPTION_WORDS.without(name, text)
            if not (counts and isinstance(kind, Swiss)):
                named[word] = kind
    for count in counts:
        swiss = named[count[0]] = Swiss(int(count[1])) if count["lives"] else Swiss(0, int(count[1]))
        if swiss not in swiss.variations():
            raise Notice("swiss-refused", lives=max(Swiss.LIVES), rounds=max(Swiss.ROUNDS))
    if len(named) > 1:
        raise clash(*list(named)[:2])
    return next(iter(named.values()), None), text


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
