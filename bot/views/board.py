"""A board that may wait for the viewer's move: a table's, or an exercise's."""

from dataclasses import dataclass
from functools import cached_property

from bot.domain.coach import Drill, Exercise, Source, Subject, days_until
from bot.domain.lessons.courses import CourseProgress, assigned_lesson
from bot.domain.person import Person
from bot.domain.play.table import sides_of
from bot.store.database import Store
from bot.views.lessons import TaskView, task_view
from bot.views.names import Names, colours, names_of
from bot.views.viewpoint import Viewpoint
from bot.words import Words
from engine.match.actions import Play
from engine.match.match import Match, Phase
from engine.review.verdicts import Decision
from engine.rules.turn import Turn


@dataclass(frozen=True)
class BoardView:
    id: int
    version: int
    match: Match
    viewpoint: Viewpoint
    names: Names
    side: int
    """The one that the viewer moves."""
    is_deciding: bool

    @property
    def words(self) -> Words:
        return self.viewpoint.words

    @cached_property
    def turn(self) -> Turn | None:
        """If the viewer is to play one."""
        return self.match.turn if self.is_deciding and self.match.phase is Phase.PLAY else None

    @property
    def fills_in(self) -> bool:
        """Whether the forced rest of a play is made for the viewer."""
        return True

    def notation(self, side: int) -> Viewpoint:
        """In whose numbers that side's plays are told."""
        return self.viewpoint

    def who(self, side: int) -> str:
        return f"{self.viewpoint.disc(side)} {self.names[side]}"


@dataclass(frozen=True)
class ExerciseView(BoardView):
    source: Source | None
    key: Decision | None
    """Once the exercise is over. Its played choice is the answer, if there was one."""
    is_answered: bool
    is_marked: bool
    """Between an answer and its marking it is neither open nor marked."""
    task: TaskView | None
    is_opening: bool

    @property
    def fills_in(self) -> bool:
        return self.task is None

    @cached_property
    def made(self) -> Turn | None:
        """A lesson's right play stays on the board, since what is said is about its result."""
        if not (self.task and self.key and self.is_answered) or self.key.mark:
            return None
        play = self.key.played.action
        return self.match.turn.through(play.steps) if isinstance(play, Play) else None


@dataclass(frozen=True)
class PracticeView:
    """Where practice stands, once an exercise is over."""

    returns_in: int | None
    """Days. None for an exercise that is not practised."""
    drill: Drill | None
    """The topic in which practice goes on."""
    due: int
    """How many exercises wait there, counted up to a hundred."""
    progress: CourseProgress


async def practice_view(store: Store, exercise: Exercise, now: float) -> PracticeView:
    returns_in = None if exercise.due is None else days_until(exercise.due, now)
    lesson = assigned_lesson(exercise)
    drill = lesson.drill if lesson else exercise.drill
    due = await store.exercises.count_due(exercise.person, drill, now)
    return PracticeView(returns_in, drill, due, await store.lessons.progress(exercise.person))


def exercise_view(exercise: Exercise, viewer: Person) -> ExerciseView:
    """The board lies as it did in the review, whoever's move it is."""
    words, source, side = Words(viewer.language), exercise.source, exercise.key.side
    own = sides_of(source.seats, viewer.id) if source else [side]
    task, names = task_view(exercise, viewer), colours(side, words)
    if (is_opening := exercise.topic is Subject.OPENINGS) or task:
        names = (words("opponent"), words("you")) if side else (words("you"), words("opponent"))
    return ExerciseView(
        exercise.id,
        exercise.version,
        exercise.match,
        Viewpoint(viewer, exercise.position.terms.variant, own[0], side if side in own else own[0]),
        names_of(source.seats, words, viewer.id) if source else names,
        side,
        exercise.is_open,
        source,
        key=None if exercise.is_open else exercise.verdict or exercise.key,
        is_answered=exercise.verdict is not None,
        is_marked=not exercise.is_open and bool(exercise.verdict or not exercise.answer),
        task=task,
        is_opening=is_opening,
    )
