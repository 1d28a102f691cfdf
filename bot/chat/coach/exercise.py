"""An exercise: its question on the keypad, and the verdict."""

from bot.chat.coach.buttons import DropExercise, ListTopics, Practise
from bot.chat.kit.buttons import GiveUp, Go, ShowReview, Target, TryAgain
from bot.chat.kit.draft import Draft
from bot.chat.kit.screen import Screen, keyboard
from bot.chat.play.board import scene_with_draft
from bot.chat.play.caption import prompt
from bot.chat.play.keys import close_menu, keypad
from bot.chat.review.move import choices, scene_with_plays
from bot.views.board import ExerciseView, PracticeView
from bot.views.verdicts import best_of, verdict_on
from bot.words.text import lines, paragraphs


def question(exercise: ExerciseView, draft: Draft, menu: bool) -> Screen:
    words = exercise.words
    turn, scene = scene_with_draft(exercise, draft)
    is_mine = exercise.side == exercise.viewpoint.light
    who = words("your-turn") if is_mine else words("their-turn", who=exercise.who(exercise.side))
    keys = keypad(exercise, draft, scene, turn)
    if menu:
        give_up = GiveUp(exercise.id).key(words("key-show-answer"))
        keys = keyboard([give_up, ListTopics().key(words("key-by-theme"))], [close_menu(exercise)])
    return Screen(lines(words("drill-intro"), prompt(exercise, who, turn)), keys, scene, silent=True)


def verdict(exercise: ExerciseView, practice: PracticeView) -> Screen:
    words, source = (exercise.words, exercise.source)
    key, match, view = exercise.key, exercise.match, exercise.viewpoint
    assert key
    heading = best_of(key, match, view, words)
    if exercise.is_answered:
        heading = lines(
            words("drill-wrong" if key.mark else "drill-right"), *verdict_on(key, match, view, words)
        )
    is_right = exercise.is_answered and not key.mark
    again = TryAgain(source.game, source.decision) if source and not is_right else None
    onward = Practise(drill.variant, drill.topic) if (drill := practice.drill) else Go(Target.PRACTICE)
    days = practice.returns_in
    keys = keyboard(
        [
            again.key(words("key-try-again")) if again else None,
            None if days is None else DropExercise(exercise.id).key(words("key-drop-exercise")),
        ],
        [onward.key(words("key-practise", count=practice.due), "primary") if practice.due else None],
        [
            ShowReview(source.game, in_place=True).key(words("key-summary")) if source else None,
            ListTopics().key(words("key-by-theme")) if practice.due or drill else None,
        ],
    )
    text = paragraphs(
        heading,
        choices(key, match, view, was_played=exercise.is_answered),
        None if days is None else words("exercise-returns", days=days),
    )
    return Screen(
        text, keys, scene_with_plays(key, match, view, exercise.names, exercise.is_answered), silent=True
    )
