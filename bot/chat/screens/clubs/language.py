"""The choice of a group's language."""

from bot.chat.markup import markup
from bot.chat.screens.buttons import Button
from bot.chat.screens.screen import Screen, keyboard
from bot.words import LANGUAGES, Words


class SetLanguage(Button, code="group-language"):
    language: str


def language_menu(words: Words) -> Screen:
    html = markup(words)
    keys = [
        SetLanguage(code).key(f"✓ {name}" if code == words.language else name)
        for code, name in LANGUAGES.items()
    ]
    return Screen(html("group-language"), keyboard(keys), silent=True)
