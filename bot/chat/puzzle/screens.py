"""The day's puzzle: its question on the keypad, and the verdict."""

from dataclasses import replace

from bot.chat.kit.buttons import GiveUp
from bot.chat.kit.draft import Draft
from bot.chat.kit.screen import Key, Screen, keyboard
from bot.chat.play.board import scene_with_draft
from bot.chat.play.caption import prompt
from bot.chat.play.keys import close_menu, keypad
from bot.chat.position.buttons import AnalyseExercise, OpenPuzzle
from bot.chat.review.move import choices, scene_with_plays
from bot.views.board import ExerciseView
from bot.views.names import dotted
from bot.views.puzzle import PuzzleView
from bot.views.verdicts import best_of, verdict_on
from bot.words import Words
from bot.words.text import lines, paragraphs
from engine.rules.position import Variant


def question(exercise: ExerciseView, puzzle: PuzzleView, draft: Draft, menu: bool) -> Screen:
    words = exercise.words
    turn, scene = scene_with_draft(exercise, draft, puzzle.title(words))
    keys = keypad(exercise, draft, scene, turn)
    if menu:
        give_up = GiveUp(exercise.id).key(words("key-show-answer"))
        keys = keyboard([give_up], [_other_game(puzzle, words)], [close_menu(exercise)])
    text = lines(words("puzzle-intro"), puzzle.standing(words), prompt(exercise, words("your-turn"), turn))
    return Screen(text, keys, scene, silent=True)


def verdict(exercise: ExerciseView, puzzle: PuzzleView) -> Screen:
    words = exercise.words
    key, match, view = exercise.key, exercise.match, exercise.viewpoint
    assert key
    heading = best_of(key, match, view, words)
    if exercise.is_answered:
        heading = lines(
            words("puzzle-missed" if key.mark else "puzzle-solved"), *verdict_on(key, match, view, words)
        )
    text = paragraphs(
        heading,
        choices(key, match, view, was_played=exercise.is_answered),
        lines(puzzle.standing(words), words("puzzle-next")),
    )
    scene = scene_with_plays(key, match, view, exercise.names, exercise.is_answered)
    scene = replace(scene, title=dotted(scene.title, puzzle.title(words)))
    keys = keyboard([_other_game(puzzle, words)], [AnalyseExercise(exercise.id).key(words("key-analyse"))])
    return Screen(text, keys, scene, silent=True)


def _other_game(puzzle: PuzzleView, words: Words) -> Key:
    other = Variant.SHORT if puzzle.variant.is_long else Variant.LONG
    return OpenPuzzle(other).key(words("key-other-puzzle", variant=other))
