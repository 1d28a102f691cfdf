"""The forms for a new game and for the settings, and the fields that forms are made of."""

from collections.abc import Iterable
from dataclasses import asdict

from bot.domain.person import LENGTHS, Person
from bot.domain.play.seat import Seating
from bot.domain.play.timer import TimeControl
from bot.views.online import online_terms
from bot.webapp.frames.parts import Json, button
from bot.words import LANGUAGES, Words
from engine.match.terms import Scoring
from engine.rules.position import Variant
from engine.search.players import Level


def new_game(person: Person, seating: Seating) -> Json:
    words = Words(person.language)
    levels = ((level, words("level", level=level), words("level-explained", level=level)) for level in Level)
    clocks = (
        (
            clock,
            words("key-clock", clock=clock),
            "" if clock is TimeControl.NONE else words("clock-explained", clock=clock),
        )
        for clock in TimeControl
    )
    fields = [
        field("variant", words, ((variant, words("variant", variant=variant), "") for variant in Variant)),
        field("level", words, levels) if seating is Seating.COMPUTER else None,
        *(scoring_field(variant, words) for variant in Variant),
        length_field(LENGTHS, words),
        koks_field(words),
        field("clock", words, clocks) if seating is Seating.FRIEND else None,
    ]
    return {
        "title": words("key-seating", seating=seating),
        "values": asdict(person.setup),
        "fields": list(filter(None, fields)),
        "submit": button(words("key-start", seating=seating), "start", "main", seating=seating),
    }


def search(person: Person) -> Json:
    words = Words(person.language)
    games = ((each, words("variant", variant=each), online_terms(each, words)) for each in Variant)
    return {
        "title": words("key-find"),
        "values": {"variant": person.setup.variant},
        "fields": [field("variant", words, games)],
        "submit": button(words("key-find"), "search", "main"),
    }


def settings(person: Person) -> Json:
    words = Words(person.language)

    def pair(name: str, off: str, on: str) -> Json:
        return field(name, words, [(False, off, ""), (True, on, "")])

    fields = [
        field("language", words, ((code, Words(code).language_name, "") for code in LANGUAGES)),
        field("home_left", words, [(True, words("key-home-left"), ""), (False, words("key-home-right"), "")]),
        pair("rolls_by_hand", words("key-roll-itself"), words("key-roll-by-hand")),
        pair("counts_down", words("key-count-up"), words("key-count-down")),
        pair("shortcut", words("key-two-taps"), words("key-shortcut")),
        pair("has_tutor", words("key-tutor-off"), words("key-tutor-on")),
        pair("hears_talk", words("key-talk-off"), words("key-talk-on")),
    ]
    return {
        "title": words("key-settings"),
        "values": {each["name"]: getattr(person.settings, each["name"]) for each in fields[1:]}
        | {"language": person.language},
        "fields": fields,
        "submit": button(words("app-save"), "change_settings", "main"),
    }


def scoring_field(variant: Variant, words: Words) -> Json:
    options = (
        (
            scoring,
            words("key-scoring", scoring=scoring, variant=variant),
            words("scoring-explained", scoring=scoring, variant=variant),
        )
        for scoring in Scoring
    )
    return field("scoring", words, options, variant=[variant])


def length_field(lengths: Iterable[int], words: Words) -> Json:
    return field("length", words, ((length, words("key-length", length=length), "") for length in lengths))


def koks_field(words: Words) -> Json:
    options = [(False, words("app-no-koks"), ""), (True, words("key-koks"), "")]
    return field("koks", words, options, variant=[Variant.LONG], scoring=[Scoring.MARS, Scoring.CUBE])


def field(
    name: str, words: Words, options: Iterable[tuple[object, str, str]], **when: Iterable[object]
) -> Json:
    """Each option is a value, its label and what it means. `when` has the values that the field is for."""
    return {
        "name": name,
        "label": words("app-field", name=name),
        "options": list(options),
        "when": {other: list(values) for other, values in when.items()},
    }
