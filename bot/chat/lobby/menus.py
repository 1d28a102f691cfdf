"""The menu of commands, the first screen, and some short questions."""

from bot.chat.kit import buttons
from bot.chat.kit.buttons import PickGame, Target
from bot.chat.kit.screen import Screen, keyboard
from bot.dialogs.lobby import NewGame, ways_to_play
from bot.dialogs.online import to_find
from bot.domain.person import Person, Setup
from bot.domain.play.table import Seating
from bot.views.names import terms_of
from bot.words import Words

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
    words, variant = Words(person.language), person.setup.variant
    game = PickGame(variant.other).key(words("key-pick-game", game=words("variant", variant=variant)))
    ways = ([choice] for choice in ways_to_play(person).values())
    return Screen(words("welcome"), keyboard(*ways, [to_find(variant, words), game]))


def anonymous_invite(setup: Setup, words: Words) -> Screen:
    """A press carries the person whom an anonymous message hides."""
    key = NewGame.of(Seating.FRIEND, setup, start=True).choice(words("key-invite-as-me"), "primary")
    return Screen(words("anonymous-play", terms=terms_of(setup.terms, words, setup.clock)), keyboard([key]))


def feedback_question(text: str, words: Words) -> Screen:
    return Screen(text, keyboard([buttons.Go(Target.NOWHERE).key(words("key-cancel"))]))


def forget_question(words: Words, now: float) -> Screen:
    keys = [
        buttons.Forget(int(now)).key(words("key-forget"), "danger"),
        buttons.Go(Target.NOWHERE).key(words("key-cancel")),
    ]
    return Screen(words("forget-question"), keyboard(keys))
