"""The menus: where to start, a new table's terms, the settings."""

from dataclasses import replace

from bot.chat.kit import buttons
from bot.chat.kit.buttons import Choose, Setting, Target, Toggle
from bot.chat.kit.screen import Key, Screen, in_rows, keyboard
from bot.chat.online.buttons import FindOpponent, PickGame
from bot.chat.online.search import other_game
from bot.chat.play.keys import way_back
from bot.domain.person import LENGTHS, Person, Setup
from bot.domain.play.seat import Seating
from bot.domain.play.timer import TimeControl
from bot.views.names import terms_of
from bot.words import LANGUAGES, Words
from bot.words.text import lines
from engine.match.terms import Scoring
from engine.rules.position import Variant
from engine.search.players import Level

COMMANDS = (
    "play",
    "games",
    "review",
    "coach",
    "practice",
    "position",
    "puzzle",
    "dice",
    "rules",
    "settings",
    "stats",
    "top",
    "resign",
    "feedback",
    "help",
    "privacy",
)
"""Those in Telegram's menu."""
GROUP_COMMANDS = ("play", "games", "top", "tournament", "puzzle", "language", "help")


def start(person: Person) -> Screen:
    words = Words(person.language)
    rows = (
        [Choose.of(seating, person.setup).key(words("key-seating", seating=seating))] for seating in Seating
    )
    variant = person.setup.variant
    online = [
        FindOpponent(variant).key(words("key-find")),
        PickGame(other_game(variant)).key(words("key-pick-game", game=words("variant", variant=variant))),
    ]
    return Screen(words("welcome"), keyboard(*rows, online))


def new_table(seating: Seating, setup: Setup, words: Words) -> Screen:
    def option(label: str, changed: Setup) -> Key:
        return _option(Choose.of(seating, changed), label, changed == setup)

    clock = setup.clock if seating is Seating.FRIEND else TimeControl.NONE
    levels = [option(words("level", level=level), replace(setup, level=level)) for level in Level]
    clocks = [option(words("key-clock", clock=other), replace(setup, clock=other)) for other in TimeControl]
    koks = _option(Choose.of(seating, replace(setup, koks=not setup.koks)), words("key-koks"), setup.koks)
    keys = keyboard(
        [option(words("variant", variant=variant), replace(setup, variant=variant)) for variant in Variant],
        *in_rows(levels if seating is Seating.COMPUTER else [], 2),
        [
            option(
                words("key-scoring", scoring=scoring, variant=setup.variant), replace(setup, scoring=scoring)
            )
            for scoring in Scoring
        ],
        [option(words("key-length", length=length), replace(setup, length=length)) for length in LENGTHS],
        [koks if setup.variant.is_long and setup.scoring is not Scoring.SIMPLE else None],
        *in_rows(clocks if seating is Seating.FRIEND else [], 2),
        [Choose.of(seating, setup, start=True).key(words("key-start", seating=seating), "success")],
    )
    text = lines(
        words("new-table", seating=seating, terms=terms_of(setup.terms, words, clock)),
        words("level-explained", level=setup.level) if seating is Seating.COMPUTER else None,
        words("scoring-explained", scoring=setup.scoring, variant=setup.variant),
        None if clock is TimeControl.NONE else words("clock-explained", clock=clock),
    )
    return Screen(text, keys)


def anonymous_invite(setup: Setup, words: Words) -> Screen:
    """A press carries the person whom an anonymous message hides."""
    key = Choose.of(Seating.FRIEND, setup, start=True).key(words("key-invite-as-me"), "primary")
    return Screen(words("anonymous-play", terms=terms_of(setup.terms, words, setup.clock)), keyboard([key]))


def settings(person: Person, running_table: int | None) -> Screen:
    words = Words(person.language)

    def pair(setting: Setting, on: bool, off_label: str, on_label: str) -> list[Key]:
        return [_option(Toggle(setting, "0"), off_label, not on), _option(Toggle(setting, "1"), on_label, on)]

    keys = keyboard(
        [
            _option(Toggle(Setting.LANGUAGE, code), Words(code).language_name, code == person.language)
            for code in LANGUAGES
        ],
        pair(Setting.HOME_LEFT, person.settings.home_left, words("key-home-right"), words("key-home-left"))[
            ::-1
        ],
        pair(
            Setting.ROLLS_BY_HAND,
            person.settings.rolls_by_hand,
            words("key-roll-itself"),
            words("key-roll-by-hand"),
        ),
        pair(
            Setting.COUNTS_DOWN, person.settings.counts_down, words("key-count-up"), words("key-count-down")
        ),
        pair(Setting.SHORTCUT, person.settings.shortcut, words("key-two-taps"), words("key-shortcut")),
        pair(Setting.TUTOR, person.settings.has_tutor, words("key-tutor-off"), words("key-tutor-on")),
        pair(Setting.TALK, person.settings.hears_talk, words("key-talk-off"), words("key-talk-on"))[::-1],
        [way_back(running_table, words)],
    )
    return Screen(lines(words("settings"), words("settings-tutor")), keys)


def feedback_question(text: str, words: Words) -> Screen:
    return Screen(text, keyboard([buttons.Go(Target.NOWHERE).key(words("key-cancel"))]))


def forget_question(words: Words, now: float) -> Screen:
    keys = [
        buttons.Forget(int(now)).key(words("key-forget"), "danger"),
        buttons.Go(Target.NOWHERE).key(words("key-cancel")),
    ]
    return Screen(words("forget-question"), keyboard(keys))


def _option(button: buttons.Button, label: str, chosen: bool) -> Key:
    return button.key(f"✓ {label}", "primary") if chosen else button.key(label)
