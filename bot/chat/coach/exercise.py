"""An exercise, which may be a puzzle or a lesson's task: its question on the keypad, and the verdict."""

from dataclasses import replace
from functools import partial

from bot.actions.core import Transaction
from bot.chat.coach.topics import ListTopics
from bot.chat.kit import on
from bot.chat.kit.dialogs import explained, screen_of
from bot.chat.kit.draft import Draft
from bot.chat.kit.languages import words_of
from bot.chat.kit.pages import ExercisePage, Recipe, Sources
from bot.chat.kit.posting import post, post_or_hold
from bot.chat.kit.scenes import arrows_of, scene_of, scene_with_plays
from bot.chat.kit.screen import Screen, keyboard
from bot.chat.play.board import prompt_line, scene_with_draft
from bot.chat.play.keys import close_menu, keypad
from bot.chat.play.showing import board_destination, is_in_chat
from bot.dialogs.coach import back_to_game, exercise_question, exercise_verdict, kept
from bot.domain import events
from bot.store.chat.outgoing import Destination
from bot.views.board import ExerciseView, PracticeView, exercise_view, practice_view
from bot.views.names import dotted
from bot.views.puzzle import PuzzleView, puzzle_view
from bot.words.text import lines, paragraphs
from render.scene import ArrowKind


def question(exercise: ExerciseView, puzzle: PuzzleView | None, draft: Draft, menu: bool) -> Screen:
    words, asked = exercise.words, exercise_question(exercise, puzzle)
    turn, scene = scene_with_draft(exercise, draft, puzzle.title(words) if puzzle else "")
    task = exercise.task
    topics = None if puzzle or task or exercise.is_opening else ListTopics().key(words("key-by-theme"))
    keys = (
        keyboard(*asked.rows, [topics], [close_menu(exercise)])
        if menu
        else keyboard(*keypad(exercise, draft, scene, turn), [back_to_game(task, words) if task else None])
    )
    if task:
        heading = dotted(words("heading", text=task.title), task.place)
        text = paragraphs(
            lines(heading, *asked.lines[:-1]), lines(asked.lines[-1], prompt_line(exercise, turn))
        )
        return Screen(text, keys, scene, silent=True)
    return Screen(lines(asked.text, prompt_line(exercise, turn)), keys, scene, silent=True)


def verdict(exercise: ExerciseView, puzzle: PuzzleView | None, practice: PracticeView) -> Screen:
    words, said = exercise.words, exercise_verdict(exercise, practice, puzzle)
    scene = scene_with_plays(said, exercise.match, exercise.viewpoint, exercise.names)
    if made := exercise.made:
        arrows = arrows_of(exercise.viewpoint, exercise.side, made.steps, ArrowKind.LAST)
        scene = replace(scene_of(exercise.match, exercise.viewpoint, exercise.names, made), arrows=arrows)
    if puzzle:
        scene = replace(scene, title=dotted(scene.title, puzzle.title(words)))
    has_topics = not (puzzle or exercise.task or exercise.is_opening) and (practice.due or practice.drill)
    topics = ListTopics().key(words("key-by-theme")) if has_topics else None
    keys = keyboard(*said.further, *said.rows[:-1], [*said.rows[-1], topics])
    return Screen(explained(said), keys, scene, silent=True)


@on.page
async def exercise_page(given: Sources, page: ExercisePage) -> Recipe:
    found = await given.store.exercises.find(page.exercise)
    if found is None or found.version != page.version or (found.answer and not found.verdict):
        return None
    shown, puzzle = exercise_view(found, given.reader), await puzzle_view(given.store, found.id)
    if not found.is_open:
        return partial(verdict, shown, puzzle, await practice_view(given.store, found, given.now))
    draft = Draft.read(await given.store.drafts.find(found.id, found.version))
    return given.with_app(partial(question, shown, puzzle, draft, page.menu), "exercise", found.id)


@on.event
async def draw_exercise(
    tx: Transaction, event: events.ExerciseBegun | events.ExerciseEnded | events.ExerciseDropped
) -> None:
    """One that is worked in the app from start to end leaves no trace in the chat."""
    person, exercise, version = event.exercise.person, event.exercise.id, event.exercise.version
    to = board_destination(person, exercise, version)
    if not tx.presence.is_at(person, exercise) or await is_in_chat(tx, to):
        await post_or_hold(tx, to, ExercisePage(exercise, version))


@on.event
async def exercise_kept(tx: Transaction, event: events.ExerciseKept) -> None:
    if not tx.presence.is_in_app(event.person):
        words = await words_of(tx.store, event.person)
        await post(tx, Destination(event.person), screen_of(kept(event.is_new, words), silent=True))
