"""The buttons and pages of the library, the coach, practice and the tutor."""

from bot.chat.kit.buttons import Button, Side
from bot.chat.kit.codes import Count
from bot.chat.kit.pages import Page, TextPage
from bot.domain.coach.practice import Topic
from engine.rules.position import Variant


class FilePage(TextPage, code="file"):
    """The match that a file held, or a zip's matches together."""

    file: Count


class ShowUpload(Button, TextPage, code="upload"):
    match: Count
    deleting: bool = False


class ClaimSide(Button, code="i-am"):
    match: Count
    in_zip: bool
    side: Side | None = None
    """None is neither player, and in a zip none of those that are left."""


class DeleteUpload(Button, code="delete-upload"):
    match: Count


class ShowCoach(Button, Page, code="coach"):
    variant: Variant | None = None


class ShowExample(Button, code="example"):
    game: Count
    decision: Count


class ListTopics(Button, TextPage, code="topics"):
    pass


class Practise(Button, code="drill"):
    variant: Variant
    topic: Topic


class KeepMove(Button, code="keep-move"):
    game: Count
    decision: Count


class DropExercise(Button, code="drop-exercise"):
    exercise: Count


class AnswerTutor(Button, code="tutor"):
    table: Count
    actions: Count
    insists: bool
