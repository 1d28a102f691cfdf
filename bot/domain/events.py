"""What actions announce. Each event holds things as they were when it happened."""

from dataclasses import dataclass
from typing import dataclass_transform

from bot.domain.coach import Exercise
from bot.domain.jobs import Job, ReviewJob
from bot.domain.lobby import Invite
from bot.domain.online import Phrase, Search, SearchEnding
from bot.domain.person import Person
from bot.domain.play.resignation import Offer
from bot.domain.play.table import Table
from bot.domain.play.timer import Alarm
from bot.domain.refusals import Refusal
from engine.notation.mat.refusal import BadMatchFile


@dataclass_transform(frozen_default=True)
class Event:
    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


class TableEvent(Event):
    table: Table


class TableOpened(TableEvent):
    pass


class TableMoved(TableEvent):
    """To its next decision, or to a game's end."""


class HintAsked(TableEvent):
    pass


class HintGiven(TableEvent):
    pass


class RaceTakenBack(TableEvent):
    """A player who had left it to a rule makes their own plays again."""


class GameFinished(TableEvent):
    game: int


class MatchFinished(TableEvent):
    """Follows the last game's GameFinished, unless the match ended in a walkover or was called off."""

    last_game: int | None


class OfferMade(TableEvent):
    offer: Offer


class OfferDeclined(TableEvent):
    offer: Offer


class RematchAsked(TableEvent):
    side: int


class RematchDeclined(TableEvent):
    side: int


class SecretRevealed(TableEvent):
    """On the request of `side`, in the middle of a game."""

    side: int


class FingerprintRenewed(TableEvent):
    pass


class NumberChosen(TableEvent):
    side: int


class ClockStarted(TableEvent):
    pass


class ClockStopped(TableEvent):
    """Because the player on turn cannot be reached."""


class AlarmRang(TableEvent):
    alarm: Alarm


class PhraseSaid(TableEvent):
    """Only what the listener wants to hear."""

    listener: int
    phrase: Phrase


class BoardLeft(Event):
    """The person's app no longer shows it, or they have turned to the chat."""

    person: int
    board: int


class SearchEvent(Event):
    search: Search


class SearchBegun(SearchEvent):
    pass


class ReadyAsked(SearchEvent):
    pass


class SearchHeld(SearchEvent):
    """Until the opponent who has been found is ready."""


class SearchResumed(SearchEvent):
    """That opponent has fallen away."""


class SearchEnded(SearchEvent):
    ending: SearchEnding


class InviteOpened(Event):
    invite: Invite


class InviteClosed(Event):
    invite: Invite


class SettingsChanged(Event):
    before: Person
    person: Person


class FeedbackLeft(Event):
    text: str


class PersonLeft(Event):
    """They have asked to be forgotten, and are about to leave these tables."""

    person: int
    tables: tuple[Table, ...]


class PersonForgotten(Event):
    person: Person


class JobQueued(Event):
    job: Job


class JobFailed(Event):
    job: Job
    error: Exception


class ReviewProgressed(Event):
    job_id: int
    job: ReviewJob
    share: float


class GameReviewed(Event):
    game: int
    match_id: int


class ReviewFinished(Event):
    job_id: int
    job: ReviewJob


class ExerciseEvent(Event):
    exercise: Exercise


class ExerciseBegun(ExerciseEvent):
    pass


class ExerciseEnded(ExerciseEvent):
    pass


class ExerciseDropped(ExerciseEvent):
    """Out of practice."""


class ExerciseKept(Event):
    person: int
    is_new: bool


class MoveHeld(TableEvent):
    """For the tutor to look at."""


class MoveQuestioned(TableEvent):
    """The tutor calls the held move a blunder."""


class MoveTakenBack(TableEvent):
    """To think again."""


class FileRead(Event):
    person: int
    file: int
    is_zip: bool
    kept: tuple[int, ...]
    """The new matches."""
    repeats: tuple[int, ...]
    """Those that the person had already."""
    refused: tuple[tuple[str, BadMatchFile | Refusal], ...]
    """A zip's other members, by name."""


class ZipProgressed(Event):
    person: int
    file: int
    is_done: bool


class UploadsSettled(Event):
    """It is now known whose some matches of these files are."""

    person: int
    files: tuple[int, ...]
