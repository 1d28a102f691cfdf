"""The menus: where to start, a new table's terms, the settings."""

from dataclasses import replace

from bot import limits
from bot.screens import buttons
from bot.screens.buttons import Choose, Place, Setting, Toggle
from bot.screens.screen import Key, Screen, in_rows, keyboard
from bot.screens.viewpoint import terms_of
from bot.table.person import LENGTHS, Person, Seating, Setup
from bot.words import LANGUAGES, Words, lines
from engine.match.terms import Scoring
from engine.rules.position import Variant
from engine.search.players import Level

COMMANDS = (
    "play",
    "games",
    "review",
    "practice",
    "dice",
    "rules",
    "settings",
    "stats",
    "resign",
    "feedback",
    "help",
)
"""Those in Telegram's menu."""


def start(person: Person, words: Words) -> Screen:
    rows = (
        [Choose.of(seating, person.setup).key(words.plain("key-seating", seating=seating))]
        for seating in Seating
    )
    return Screen(words("welcome"), keyboard(*rows))


def new_table(seating: Seating, setup: Setup, words: Words) -> Screen:
    def option(label: str, changed: Setup) -> Key:
        return _option(Choose.of(seating, changed), label, changed == setup)

    def switch(label: str, on: bool, changed: Setup) -> Key:
        return _option(Choose.of(seating, changed), label, on)

    levels = [option(words.plain("level", level=level), replace(setup, level=level)) for level in Level]
    scorings = [
        option(
            words.plain("key-scoring", scoring=scoring, variant=setup.variant),
            replace(setup, scoring=scoring),
        )
        for scoring in Scoring
    ]
    koks = switch(words.plain("key-koks"), setup.koks, replace(setup, koks=not setup.koks))
    clock = switch(words.plain("key-clock"), setup.clock, replace(setup, clock=not setup.clock))
    keys = keyboard(
        [
            option(words.plain("variant", variant=variant), replace(setup, variant=variant))
            for variant in Variant
        ],
        *in_rows(levels if seating is Seating.COMPUTER else [], 2),
        scorings,
        [
            option(words.plain("key-length", length=length), replace(setup, length=length))
            for length in LENGTHS
        ],
        [
            koks if setup.variant.is_long and setup.scoring is not Scoring.SIMPLE else None,
            clock if seating is Seating.FRIEND else None,
        ],
        [Choose.of(seating, setup, start=True).key(words.plain("key-start", seating=seating), "success")],
    )
    text = lines(
        words(
            "new-table",
            seating=seating,
            terms=terms_of(setup.terms, words, setup.clock and seating is Seating.FRIEND),
        ),
        words("level-explained", level=setup.level) if seating is Seating.COMPUTER else None,
        words("scoring-explained", scoring=setup.scoring, variant=setup.variant),
    )
    return Screen(text, keys)


def settings(person: Person) -> Screen:
    words = Words(person.language)

    def pair(setting: Setting, on: bool, off_label: str, on_label: str) -> list[Key]:
        return [
            _option(Toggle(setting, "0"), words.plain(off_label), not on),
            _option(Toggle(setting, "1"), words.plain(on_label), on),
        ]

    keys = keyboard(
        [
            _option(Toggle(Setting.LANGUAGE, code), name, code == person.language)
            for code, name in LANGUAGES.items()
        ],
        pair(Setting.HOME_LEFT, person.home_left, "key-home-right", "key-home-left")[::-1],
        pair(Setting.ROLLS_BY_HAND, person.rolls_by_hand, "key-roll-itself", "key-roll-by-hand"),
        pair(Setting.COUNTS_DOWN, person.counts_down, "key-count-up", "key-count-down"),
    )
    return Screen(words("settings"), keys)


def feedback_question(words: Words, too_long: bool) -> Screen:
    text = words("feedback-too-long" if too_long else "feedback-prompt", most=limits.FEEDBACK_LENGTH)
    return Screen(text, keyboard([buttons.Go(Place.NOWHERE).key(words.plain("key-cancel"))]))


def forget_question(words: Words, now: float) -> Screen:
    keys = [
        buttons.Forget(int(now)).key(words.plain("key-forget"), "danger"),
        buttons.Go(Place.NOWHERE).key(words.plain("key-cancel")),
    ]
    return Screen(words("forget-question"), keyboard(keys))


def _option(button: buttons.Button, label: str, chosen: bool) -> Key:
    return button.key(f"✓ {label}", "primary") if chosen else button.key(label)
