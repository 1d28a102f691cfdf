"""The fields for a match's terms, of which several forms are made."""

from collections.abc import Iterable
from dataclasses import replace

from bot.dialogs.dialog import Field, Option
from bot.domain.person import LENGTHS
from bot.domain.play.timer import FEDERATION_CLOCKS, TimeControl
from bot.words import Words
from bot.words.text import lines
from engine.match.terms import LONGEST_MATCH, Scoring, can_have_koks
from engine.rules.position import Variant

RARE_LENGTHS = [length for length in range(2, LONGEST_MATCH + 1) if length not in LENGTHS]
FIRST_RARE_LENGTH = 9
USUAL_BANKS, USUAL_DELAYS = (1, 5, 10, 14, 18, 30), (5, 8, 10, 12, 20)
"""In minutes and in seconds. Others can be typed."""


def field(name: str, words: Words, options: Iterable[Option], **when: Iterable[object]) -> Field:
    conditions = {other: list(values) for other, values in when.items()}
    return Field(name, words("field", name=name), list(options), conditions)


def variant_field(words: Words) -> Field:
    return field("variant", words, (Option(each, words("variant", variant=each)) for each in Variant))


def terms_fields(words: Words, lengths: Iterable[int] | None = None) -> list[Field]:
    """Scoring, which has other names in each game, length and koks. Any length, unless some are given."""

    def scoring(each: Scoring, variant: Variant) -> Option:
        meaning = words("scoring-explained", scoring=each, variant=variant)
        return Option(each, words("key-scoring", scoring=each, variant=variant), meaning)

    koks = [Option(False, words("key-no-koks")), Option(True, words("key-koks"))]
    return [
        *(
            field("scoring", words, (scoring(each, game) for each in Scoring), variant=[game])
            for game in Variant
        ),
        *([field("length", words, _lengths(lengths, words))] if lengths else _any_length(words)),
        *(
            replace(field("koks", words, koks, variant=[game], scoring=scorings), is_switch=True)
            for game in Variant
            if (scorings := [each for each in Scoring if can_have_koks(game, each)])
        ),
    ]


def clock_fields(now: TimeControl, words: Words) -> list[Field]:
    """The live clock's settings unfold once it is chosen. One that was typed stands among them."""

    def kind(clock: TimeControl) -> Option:
        meaning = "" if clock is TimeControl.LIVE else clock_explained(clock, words)
        return Option(now if clock is now.kind else clock, words("key-clock", clock=clock), meaning)

    live = dict.fromkeys([TimeControl.LIVE, *FEDERATION_CLOCKS.values(), *[now] * bool(now.setting)])
    adjusting = bank_and_delay_fields(now, words)
    any_live = [TimeControl.LIVE, *dict.fromkeys(clock for each in adjusting for clock in each.when["clock"])]
    presets = Field(
        "clock", words("field-bank"), [clock_option(each, words) for each in live], {"clock": any_live}
    )
    return [field("clock", words, map(kind, TimeControl)), presets, *adjusting]


def bank_and_delay_fields(now: TimeControl, words: Words) -> list[Field]:
    """They unfold under a preset. An option is a whole clock, so each delay has its own field of banks."""
    bank, delay = now.setting or (USUAL_BANKS[0], USUAL_DELAYS[0])
    banks, delays = sorted({*USUAL_BANKS, bank}), sorted({*USUAL_DELAYS, delay})
    clocks = {(bank, delay): TimeControl.live(bank, delay) for bank in banks for delay in delays}

    def offering(label: str, options: list[Option]) -> Field:
        return Field("clock", label, options, {"clock": [option.value for option in options]})

    minutes = {each: words("period-minutes", count=each) for each in banks}
    seconds = {each: words("period-seconds", count=each) for each in delays}
    return [
        *(
            offering(words("field-bank-minutes"), [Option(clocks[b, d], minutes[b]) for b in banks])
            for d in delays
        ),
        *(offering(words("field-delay"), [Option(clocks[b, d], seconds[d]) for d in delays]) for b in banks),
    ]


def clock_option(clock: TimeControl, words: Words) -> Option:
    """Among the settings of a live clock."""
    name = words("key-usual-clock") if clock is TimeControl.LIVE else words("key-clock", clock=clock)
    return Option(clock, "+".join(map(str, clock.setting or ())) or name, clock_explained(clock, words))


def clock_explained(clock: TimeControl, words: Words) -> str:
    if clock.setting is None:
        return "" if clock is TimeControl.NONE else words("clock-explained", clock=clock)
    uses = (words("federation-clock", use=use) for use, its in FEDERATION_CLOCKS.items() if its == clock)
    bank, delay = clock.setting
    return lines(words("set-clock-explained", bank=bank, delay=delay), *uses, between=" ")


def _any_length(words: Words) -> list[Field]:
    """The rare ones unfold behind the last option."""
    usual = [*_lengths(LENGTHS, words), Option(FIRST_RARE_LENGTH, "…")]
    rare = [Option(length, str(length)) for length in RARE_LENGTHS]
    return [field("length", words, usual), Field("length", "", rare, {"length": RARE_LENGTHS})]


def _lengths(lengths: Iterable[int], words: Words) -> list[Option]:
    return [Option(length, words("key-length", length=length)) for length in lengths]
