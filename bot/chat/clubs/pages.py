"""The pages of a club that no button shows."""

from bot.chat.kit.pages import Page, TextPage
from bot.dialogs.codes import Count
from engine.rules.position import Variant


class SignUpPage(TextPage, code="sign-up-sheet"):
    """The admin's menu, and then the list of those who have joined."""

    tournament: Count


class DrawPage(Page, code="draw-sheet"):
    """The bracket, or the table."""

    tournament: Count


class StatusPage(TextPage, code="tournament-status"):
    """What is going on now, in reply to the tournament's own message."""

    tournament: Count


class FinalePage(TextPage, code="finale"):
    tournament: Count


class PairingPage(TextPage, code="bout"):
    """A player's own. Round 0 is their entry."""

    tournament: Count
    round: Count
    is_reminder: bool = False
    silent: bool = False
    is_removal: bool = False
    """For one who is removed during the sign-up, of which the tournament keeps no trace."""


class WatchPage(Page, code="watched"):
    table: Count


class WatchedResultPage(TextPage, code="watched-result"):
    table: Count


class ResultsPage(TextPage, code="club-results"):
    since: Count
    """In running time."""


class QuizBoardPage(Page, code="quiz-board"):
    day: Count
    variant: Variant


class QuizPollPage(TextPage, code="quiz-poll"):
    day: Count
    variant: Variant
