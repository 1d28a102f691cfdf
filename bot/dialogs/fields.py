"""The fields for a match's terms, of which several forms are made."""

from collections.abc import Iterable
from dataclasses import replace

from bot.dialogs.dialog import Field, Option
from bot.domain.person import LENGTHS
from bot.domain.play.timer import TimeControl
from bot.words import Words
from engine.match.terms import Scoring, can_have_koks
from engine.rules.position import Variant


def field(name: str, words: Words, options: Iterable[Option], **when: Iterable[object]) -> Field:
    conditions = {other: list(values) for other, values in when.items()}
    return Field(name, words("field", name=name), list(options), conditions)


def variant_field(words: Words) -> Field:
    return field("variant", words, (Option(each, words("variant", variant=each)) for each in Variant))


def terms_fields(words: Words, lengths: Iterable[int] = LENGTHS) -> list[Field]:
    """Scoring, length and koks. The scoring has other names in each game."""

    def scoring(each: Scoring, variant: Variant) -> Option:
        meaning = words("scoring-explained", scoring=each, variant=variant)
        return Option(each, words("key-scoring", scoring=each, variant=variant), meaning)

    koks = [Option(False, words("key-no-koks")), Option(True, words("key-koks"))]
    return [
        *(
            field("scoring", words, (scoring(each, game) for each in Scoring), variant=[game])
            for game in Variant
        ),
        field("length", words, (Option(length, words("key-length", length=length)) for length in lengths)),
        *(
            replace(field("koks", words, koks, variant=[game], scoring=scorings), is_switch=True)
            for game in Variant
            if (scorings := [each for each in Scoring if can_have_koks(game, each)])
        ),
    ]


def clock_field(words: Words) -> Field:
    options = (
        Option(each, words("key-clock", clock=each), clock_explained(each, words)) for each in TimeControl
    )
    return field("clock", words, options)


def clock_explained(clock: TimeControl, words: Words) -> str:
    return "" if clock is TimeControl.NONE else words("clock-explained", clock=clock)
