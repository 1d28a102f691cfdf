"""What the buttons of a club carry."""

from enum import StrEnum

from bot.chat.kit.buttons import Button
from bot.chat.kit.pages import Page, TextPage
from bot.dialogs.codes import Count
from engine.rules.position import Variant


class Link(StrEnum):
    """The payloads of `/start` that lead from a group to the private chat."""

    TOURNAMENT = "tournament"
    MANAGE = "manage"
    WATCH = "watch"

    def to(self, bot_link: str) -> str:
        return f"{bot_link}?start={self}"


class ShowStandings(Button, Page, code="season"):
    season: Count
    variant: Variant
    language: str
    page: Count = 0


class ExportStandings(Button, TextPage, code="season-csv"):
    season: Count
    variant: Variant
    language: str


class AskNewSeason(Button, code="new-season?"):
    pass


class NewSeason(Button, code="new-season"):
    after: Count
    is_sure: bool


class SetQuiz(Button, code="quiz"):
    variant: Variant
    is_on: bool


class ListLive(Button, TextPage, code="live"):
    language: str
    page: Count = 0


class Watch(Button, code="watch"):
    watched: Count


# A tournament's players.


class Join(Button, code="join"):
    tournament: Count


class Unjoin(Button, code="unjoin"):
    """Before the start, when it costs nothing."""

    tournament: Count


# Its admins.


class Replan(Button, code="plan"):
    """It carries one choice only, so that quick taps on a menu that lags behind all count."""

    tournament: Count
    option: str
    value: str


class OpenSignUp(Button, code="sign-up"):
    tournament: Count


class StartTournament(Button, code="draw"):
    tournament: Count


class CancelTournament(Button, code="scrap"):
    tournament: Count
    is_sure: bool = False


class Manage(Button, code="manage"):
    tournament: Count


class ListPairings(Button, code="bouts"):
    tournament: Count
    page: Count = 0


class SetResult(Button, code="result"):
    """Until `is_sure` it asks which of the two has won."""

    tournament: Count
    round: Count
    winner: Count
    loser: Count
    is_sure: bool = False


class ListEntrants(Button, code="entrants"):
    tournament: Count
    page: Count = 0


class RemoveEntrant(Button, code="remove"):
    tournament: Count
    person: int
    is_sure: bool = False


Organising = (
    Replan
    | OpenSignUp
    | StartTournament
    | CancelTournament
    | Manage
    | ListPairings
    | SetResult
    | ListEntrants
    | RemoveEntrant
)
"""For the admins of that tournament's group, wherever they press."""
Administering = AskNewSeason | NewSeason | SetQuiz
"""For the admins of the group in which they are pressed."""
