"""Pages: messages that only name what they show, and are composed when they are sent."""

from typing import ClassVar

from bot.dialogs.codes import Coded, Count


class Page(Coded):
    has_picture: ClassVar[bool] = True


class TextPage(Page):
    has_picture: ClassVar[bool] = False


class BoardPage(Page, code="table-board"):
    table: Count
    game: Count
    menu: bool = False
    aloud: bool = False


class SpectatorsPage(Page, code="spectators"):
    table: Count


class ReachPage(TextPage, code="reach"):
    """Whether the opponent can be reached."""

    table: Count


class ExercisePage(Page, code="exercise"):
    exercise: Count
    version: Count
    menu: bool = False


class ProgressPage(Page, code="progress"):
    game: Count
    percent: Count


class StatisticsPage(Page, code="statistics"):
    chart: bool
