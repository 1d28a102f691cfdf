"""Practice: an exercise's question, and its verdict."""

from dataclasses import replace

from bot.actions import coach, position
from bot.dialogs.codes import Count
from bot.dialogs.command import Actor, Command, Place, Reply
from bot.dialogs.dialog import Dialog, Rows
from bot.dialogs.puzzle import to_other_puzzle
from bot.dialogs.review import Explanation, TryAgain
from bot.domain.coach import Drill, Topic
from bot.views.board import ExerciseView, PracticeView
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
    if puzzle:
        return Dialog(
            [words("puzzle-intro"), puzzle.standing(words)], [[give_up], [to_other_puzzle(puzzle, words)]]
        )
    return Dialog([words("drill-intro")], [[give_up]])


def exercise_verdict(exercise: ExerciseView, state: PracticeView, puzzle: PuzzleView | None) -> Explanation:
    words, key, match, view, source = (
        exercise.words,
        exercise.key,
        exercise.match,
        exercise.viewpoint,
        exercise.source,
    )
    assert key
    said = replace(Explanation.of(key, match, view, exercise.is_answered), heading=best_of(key, match, view))
    if exercise.is_answered:
        heading = words("drill-wrong" if key.mark else "drill-right")
        if puzzle:
            heading = words("puzzle-missed" if key.mark else "puzzle-solved")
        said = replace(said, heading=heading, lines=verdict_on(key, match, view))
    analyse = AnalyseExercise(exercise.id).choice(words("key-analyse"))
    if puzzle:
        legend = [*said.legend, puzzle.standing(words), words("puzzle-next")]
        return replace(said, legend=legend, rows=[[to_other_puzzle(puzzle, words)], [analyse]])
    days, is_right = state.returns_in, exercise.is_answered and not key.mark
    again = TryAgain(source.game, source.decision) if source and not is_right else None
    onward = Practise(state.drill.variant, state.drill.topic) if state.drill else Practise()
    rows: Rows = [
        [
            again.choice(words("key-try-again")) if again else None,
            None if days is None else DropExercise(exercise.id).choice(words("key-drop-exercise")),
        ],
        [onward.choice(words("key-practise", count=state.due), "primary") if state.due else None],
        [Place("review", source.game).choice(words("key-summary")) if source else analyse],
    ]
    returns = [] if days is None else [words("exercise-returns", days=days)]
    return replace(said, legend=[*said.legend, *returns], rows=rows)


def kept(is_new: bool, words: Words) -> Dialog:
    return Dialog([words("kept" if is_new else "kept-already")])
