"""What the buttons of the search, the list of the best and table talk carry."""

from bot.chat.screens.buttons import Button
from bot.chat.screens.pages import Page
from engine.rules.position import Variant


class ShowTop(Button, Page, code="best"):
    variant: Variant


class SetListed(Button, code="listed"):
    variant: Variant
    is_listed: bool
