"""An exercise: its question on the keypad, and the verdict."""

from bot.chat.draft import Draft
from bot.chat.markup import lines, markup, paragraphs
from bot.chat.screens.buttons import GiveUp, Go, Place, ShowReview, TryAgain
from bot.chat.screens.game.board import scene_with_draft
from bot.chat.screens.game.caption import prompt
from bot.chat.screens.game.keys import close_menu, keypad
from bot.chat.screens.review.move import choices, scene_with_plays, verdict_on
from bot.chat.screens.screen import Screen, keyboard
from bot.views.board import ExerciseView


def question(exercise: ExerciseView, draft: Draft, menu: bool) -> Screen:
    words, html = exercise.words, markup(exercise.words)
    turn, scene = scene_with_draft(exercise, draft)
    is_mine = exercise.side == exercise.viewpoint.light
    who = words("your-turn") if is_mine else words("their-turn", who=exercise.who(exercise.side))
    keys = keypad(exercise, draft, scene, turn)
    if menu:
        keys = keyboard([GiveUp(exercise.id).key(words("key-show-answer"))], [close_menu(exercise)])
    return Screen(lines(html("drill-intro"), prompt(exercise, who, turn)), keys, scene, silent=True)


def verdict(exercise: ExerciseView, left_to_practise: int) -> Screen:
    words, html, source = exercise.words, markup(exercise.words), exercise.source
    key, match, view = exercise.key, exercise.match, exercise.viewpoint
    assert key
    heading = html("best-was", best=view.choice(match, key.choices[0].action))
    if exercise.is_answered:
        heading = lines(html("drill-wrong" if key.mark else "drill-right"), verdict_on(key, match, view))
    is_right = exercise.is_answered and not key.mark
    keys = keyboard(
        [
            TryAgain(source.game, source.decision).key(words("key-try-again"))
            if source and not is_right
            else None
        ],
        [
            Go(Place.PRACTICE).key(words("key-practise", count=left_to_practise), "primary")
            if left_to_practise
            else None
        ],
        [ShowReview(source.game, in_place=True).key(words("key-summary")) if source else None],
    )
    text = paragraphs(heading, choices(key, match, view, mark_played=exercise.is_answered))
    return Screen(
        text, keys, scene_with_plays(key, match, view, exercise.names, exercise.is_answered), silent=True
    )
