"""Practice: an exercise's question, and its verdict."""

from dataclasses import replace

from bot.actions import coach, position
from bot.dialogs.codes import Count
from bot.dialogs.command import Actor, Command, Place, Reply
from bot.dialogs.dialog import Choice, Dialog, Rows
from bot.dialogs.lessons import DrillOpenings, OpenLesson, ShowCourse, title_of_lesson
from bot.dialogs.puzzle import to_other_puzzle
from bot.dialogs.review import Explanation, TryAgain
from bot.domain.coach import Drill, Topic
from bot.views.board import ExerciseView, PracticeView
from bot.views.lessons import TaskView
from bot.views.puzzle import PuzzleView
from bot.views.verdicts import best_of, verdict_on
from bot.words import Words
from engine.rules.position import Variant


class Practise(Command, code="drill"):
    """In one topic of one game, if those are named."""

    variant: Variant | None = None
    topic: Topic | None = None

    async def run(self, me: Actor) -> Reply:
        drill = Drill(self.variant, self.topic) if self.variant and self.topic else None
        return Reply(Place("exercise", await coach.practise(me.tx, me.id, drill)))


class GiveUp(Command, code="give-up"):
    exercise: Count

    async def run(self, me: Actor) -> None:
        await coach.give_up(me.tx, me.id, self.exercise)


class DropExercise(Command, code="drop-exercise"):
    exercise: Count

    async def run(self, me: Actor) -> Reply:
        await coach.drop(me.tx, me.id, self.exercise)
        return Reply(note=me.words("exercise-dropped"))


class AnalyseExercise(Command, code="ask-exercise"):
    exercise: Count

    async def run(self, me: Actor) -> Reply:
        return Reply(Place("analysis", await position.ask_about_exercise(me.tx, me.id, self.exercise)))


def exercise_question(exercise: ExerciseView, puzzle: PuzzleView | None) -> Dialog:
    """Its choices are the board's menu."""
    words = exercise.words
    give_up = GiveUp(exercise.id).choice(words("key-show-answer"))
    if task := exercise.task:
        rows = [[choice] for choice in (give_up, *_ways_out(task, words))]
        return Dialog([None if task.number else task.idea, task.asked], rows)
    if puzzle:
        return Dialog(
            [words("puzzle-intro"), puzzle.standing(words)], [[give_up], [to_other_puzzle(puzzle, words)]]
        )
    return Dialog([words("opening-intro" if exercise.is_opening else "drill-intro")], [[give_up]])


def exercise_verdict(exercise: ExerciseView, state: PracticeView, puzzle: PuzzleView | None) -> Explanation:
    words, key, match, view, source = (
        exercise.words,
        exercise.key,
        exercise.match,
        exercise.viewpoint,
        exercise.source,
    )
    assert key
    if exercise.task:
        return _task_verdict(exercise, exercise.task, state)
    said = replace(Explanation.of(key, match, view, exercise.is_answered), heading=best_of(key, match, view))
    if exercise.is_answered:
        heading = words("drill-wrong" if key.mark else "drill-right")
        if puzzle:
            heading = words("puzzle-missed" if key.mark else "puzzle-solved")
        said = replace(said, heading=heading, lines=verdict_on(key, match, view))
    said = said.with_why(exercise)
    analyse = AnalyseExercise(exercise.id).choice(words("key-analyse"))
    if puzzle:
        legend = [*said.legend, puzzle.standing(words), words("puzzle-next")]
        return replace(said, legend=legend, rows=[[to_other_puzzle(puzzle, words)], [analyse]])
    days, is_right = state.returns_in, exercise.is_answered and not key.mark
    again = TryAgain(source.game, source.decision) if source and not is_right else None
    more = Practise(state.drill.variant, state.drill.topic) if state.drill else Practise()
    onward = more.choice(words("key-practise", count=state.due), "primary") if state.due else None
    if exercise.is_opening:
        onward = DrillOpenings(match.terms.variant).choice(words("key-next-opening"), "primary")
    rows: Rows = [
        [
            again.choice(words("key-try-again")) if again else None,
            None if days is None else DropExercise(exercise.id).choice(words("key-drop-exercise")),
        ],
        [onward],
        [Place("review", source.game).choice(words("key-summary")) if source else analyse],
    ]
    returns = [] if days is None else [words("exercise-returns", days=days)]
    return replace(said, legend=[*said.legend, *returns], rows=rows)


def kept(is_new: bool, words: Words) -> Dialog:
    return Dialog([words("kept" if is_new else "kept-already")])


def back_to_game(task: TaskView, words: Words) -> Choice | None:
    return Place("table", task.table).choice(words("key-leave-lesson")) if task.table else None


def _ways_out(task: TaskView, words: Words) -> list[Choice | None]:
    return [ShowCourse(task.lesson.variant).choice(words("key-all-lessons")), back_to_game(task, words)]


def _task_verdict(exercise: ExerciseView, task: TaskView, state: PracticeView) -> Explanation:
    """A wrong answer does not give the right one away, and only doing the thing leads on."""
    words, key, lesson = exercise.words, exercise.key, task.lesson
    assert key
    again = OpenLesson(lesson.variant, lesson.name, task.table, task.number)
    action, back = key.played.action, [back_to_game(task, words)]
    said = Explanation(words("task-right"), [task.explained], plays=(None, action), side=key.side)
    if not exercise.is_answered:
        heading = words("task-answer", answer=exercise.viewpoint.choice(exercise.match, action))
        return replace(said, heading=heading, rows=[[again.choice(words("key-do-task"), "primary")], back])
    if key.mark:
        tries = [
            GiveUp(exercise.id).choice(words("key-show-answer")),
            again.choice(words("key-retry-task"), "primary"),
        ]
        heading, reminder = words("task-wrong"), [task.asked, task.idea]
        return replace(said, heading=heading, lines=reminder, rows=[tries, back], plays=(action, None))
    if not task.is_last:
        onward = replace(again, task=task.number + 1).choice(words("key-next-task"), "primary")
        return replace(said, rows=[[onward], back])
    following = state.progress.after(lesson)
    heading = words("task-last-right" if following else "course-finished")
    return replace(said, heading=heading, rows=[*_after_lesson(task, state, words), _ways_out(task, words)])


def _after_lesson(task: TaskView, state: PracticeView, words: Words) -> Rows:
    variant, drill = task.lesson.variant, state.drill
    onward = DrillOpenings(variant).choice(words("key-openings"), "primary")
    if following := state.progress.after(task.lesson):
        label = words("key-next-lesson", title=title_of_lesson(following, words))
        onward = OpenLesson(variant, following.name, task.table).choice(label, "primary")
    if not (drill and state.due):
        return [[onward]]
    return [[onward], [Practise(variant, drill.topic).choice(words("key-own-mistakes", count=state.due))]]
