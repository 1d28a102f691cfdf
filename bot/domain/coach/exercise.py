"""An exercise: one decision, with the key by which an answer is marked."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.domain.coach.practice import NEW, Drill, Memory, Topic, after_test, days_until
from bot.domain.play.moves import Move
from bot.domain.play.seat import Seats
from bot.domain.play.transcript import Transcript
from bot.domain.refusals import Cause, Refusal
from bot.domain.review.game import FinishedGame
from engine.match.actions import Action, Play
from engine.match.match import Match
from engine.match.record import Game
from engine.review.verdicts import Decision


@dataclass(frozen=True)
class Source:
    """The decision of a review that an exercise was made from."""

    game: int
    decision: int
    seats: Seats


@dataclass(frozen=True)
class Exercise:
    id: int
    """No table has the same."""
    person: int
    position: Transcript
    key: Decision
    source: Source | None = None
    version: int = 0
    """Rises with each attempt."""
    is_open: bool = False
    answer: Move | None = None
    verdict: Decision | None = None
    """The key, with the answer as its played choice."""
    due: float | None = None
    """When practice is to serve it. None for one that is not practised."""
    shelved: float | None = None
    """Its due time, put aside while its side of an upload is not the person's."""
    topic: Topic | None = None
    """None until it has been in practice. With one, and neither due nor shelved, it was dropped."""
    memory: Memory | None = None
    is_drilled: bool = False
    """It was last served for its topic, in which practice is to go on."""

    @property
    def match(self) -> Match:
        return self.position.match

    def begun(self) -> "Exercise":
        return replace(self, version=self.version + 1, is_open=True, answer=None, verdict=None)

    @property
    def drill(self) -> Drill | None:
        return Drill(self.position.terms.variant, self.topic) if self.is_drilled and self.topic else None

    def in_practice(self, topic: Topic | None) -> "Exercise":
        """With the schedule that it has, or had."""
        return replace(self, topic=topic, due=self.due or self.shelved or NEW, shelved=None)

    def dropped(self) -> "Exercise":
        return replace(self, due=None, shelved=None, memory=None)

    def tested(self, is_right: bool, now: float) -> "Exercise":
        """To be right again before it is due proves nothing new."""
        if self.due is None or (is_right and days_until(self.due, now)):
            return self
        memory, due = after_test(self.memory, is_right, now)
        return replace(self, memory=memory, due=due)


def exercise_of(games: Sequence[FinishedGame], person: int, decision: int) -> Exercise:
    """Of a decision of the first game, if that is still there."""
    for game in games:
        if game.review and decision < len(game.review.decisions):
            key = game.review.decisions[decision]
            position = position_before(list(game.transcript.game.moments()), key.index)
            return Exercise(0, person, position, key, Source(game.id, decision, game.seats))
    raise Refusal(Cause.GONE)


def position_before(moments: Sequence[tuple[Match, Action]], index: int) -> Transcript:
    """The state before an action, with only as much history as shows the last play."""
    plays = [at for at in range(index) if isinstance(moments[at][1], Play)]
    first = plays[-1] if plays else 0
    start = moments[first][0]
    actions = (*(start.arrangement if plays else ()), *(action for _, action in moments[first:index]))
    return Transcript.of(Game(start.terms, start.score, start.crawford, actions))
