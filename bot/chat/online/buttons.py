"""What the buttons of the search, the list of the best and table talk carry."""

from bot.chat.kit.buttons import Button
from bot.chat.kit.codes import Count
from bot.chat.kit.pages import Page
from bot.domain.online.talk import Phrase
from engine.rules.position import Variant


class ShowTop(Button, Page, code="best"):
    variant: Variant


class SetListed(Button, code="listed"):
    variant: Variant
    is_listed: bool


class PickGame(Button, code="game"):
    """On the first screen."""

    variant: Variant


class FindOpponent(Button, code="find"):
    variant: Variant


class Ready(Button, code="ready"):
    pass


class CancelSearch(Button, code="no-search"):
    pass


class PlayMeanwhile(Button, code="meanwhile"):
    variant: Variant


class Avoid(Button, code="avoid"):
    table: Count
    is_avoided: bool


class Say(Button, code="say"):
    table: Count
    phrase: Phrase


class Mute(Button, code="mute"):
    pass
