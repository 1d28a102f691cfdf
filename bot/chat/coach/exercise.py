"""An exercise, which may be the day's puzzle: its question on the keypad, and the verdict."""

from dataclasses import replace

from bot.chat.kit.buttons import ListTopics
from bot.chat.kit.dialogs import explained
from bot.chat.kit.draft import Draft
from bot.chat.kit.scenes import scene_with_plays
from bot.chat.kit.screen import Screen, keyboard
from bot.chat.play.board import scene_with_draft
from bot.chat.play.caption import prompt_line
from bot.chat.play.keys import close_menu, keypad
from bot.dialogs.coach import exercise_question, exercise_verdict
from bot.views.board import ExerciseView, PracticeView
from bot.views.names import dotted
from bot.views.puzzle import PuzzleView
from bot.words.text import lines


def question(exercise: ExerciseView, puzzle: PuzzleView | None, draft: Draft, menu: bool) -> Screen:
    words, asked = exercise.words, exercise_question(exercise, puzzle)
    turn, scene = scene_with_draft(exercise, draft, puzzle.title(words) if puzzle else "")
    topics = None if puzzle else ListTopics().key(words("key-by-theme"))
    keys = (
        keyboard(*asked.rows, [topics], [close_menu(exercise)])
        if menu
        else keypad(exercise, draft, scene, turn)
    )
    return Screen(lines(asked.text, prompt_line(exercise, turn)), keys, scene, silent=True)


def verdict(exercise: ExerciseView, puzzle: PuzzleView | None, practice: PracticeView) -> Screen:
    words, said = exercise.words, exercise_verdict(exercise, practice, puzzle)
    scene = scene_with_plays(said, exercise.match, exercise.viewpoint, exercise.names)
    if puzzle:
        scene = replace(scene, title=dotted(scene.title, puzzle.title(words)))
    topics = (
        ListTopics().key(words("key-by-theme")) if not puzzle and (practice.due or practice.drill) else None
    )
    return Screen(explained(said), keyboard(*said.rows[:-1], [*said.rows[-1], topics]), scene, silent=True)
