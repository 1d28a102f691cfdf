"""What `/tournament` understands, in either language."""

import re
from dataclasses import replace

from bot.chat.handlers.play.choices import read_choices
from bot.chat.handlers.request import Notice
from bot.domain.clock import DAY, HOUR, MINUTE
from bot.domain.clubs.tournament import LONGEST_ROUND, SHORTEST_ROUND, Format, Plan
from bot.domain.person import Setup

_FORMATS = {
    Format.KNOCKOUT: r"knock[ -]?out|ko|play-?offs?|(на )?(выбывание|вылет)|олимпий\w+( систем\w+)?",
    Format.ROUND_ROBIN: r"round[ -]?robin|rr|league|(по )?кругу|кругов\w+( систем\w+)?|лига",
}
_UNITS = {
    MINUTE: r"m|min|mins|minutes?|м|мин|минут\w*",
    HOUR: r"h|hrs?|hours?|ч|час\w*",
    DAY: r"d|days?|д|дн\w*|день|сут\w*",
    7 * DAY: r"w|weeks?|нед\w*",
}
_FILLER = r"\b(new|новый|(a |per |each )?rounds?|(на )?(тур|раунд))\b"


def read_plan(text: str, setup: Setup) -> Plan:
    """The terms are typed as for `/play`."""
    plan, text = Plan(), text.lower()
    for named, spelt in _FORMATS.items():
        text, found = re.subn(rf"\b({spelt})\b", " ", text)
        plan = replace(plan, format=named) if found else plan
    for seconds, spelt in _UNITS.items():
        if period := re.search(rf"(?<![\w.,])([0-9]{{1,6}}) ?({spelt})\b", text):
            plan, text = replace(plan, round_time=int(period[1]) * seconds), text.replace(period[0], " ")
    if not SHORTEST_ROUND <= plan.round_time <= LONGEST_ROUND:
        raise Notice("round-time-refused", minutes=SHORTEST_ROUND // MINUTE, days=LONGEST_ROUND // DAY)
    try:
        return replace(plan, setup=read_choices(re.sub(_FILLER, " ", text), setup)[1])
    except Notice as unknown:
        raise Notice("tournament-unknown-word", word=unknown.values["word"]) from None
