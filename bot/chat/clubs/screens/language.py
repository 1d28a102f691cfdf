"""The choice of a group's language."""

from bot.chat.kit.buttons import Button
from bot.chat.kit.screen import Screen, keyboard
from bot.words import LANGUAGES, Words


class SetLanguage(Button, code="group-language"):
    language: str


def language_menu(words: Words) -> Screen:
    keys = [
        SetLanguage(code).key("✓ " * (code == words.language) + Words(code).language_name)
        for code in LANGUAGES
    ]
    return Screen(words("group-language"), keyboard(keys), silent=True)
