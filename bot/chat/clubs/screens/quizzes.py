"""The daily puzzle in a group: its switch, its picture and its poll."""

from collections.abc import Sequence
from random import Random

from bot.chat.clubs.buttons import SetQuiz
from bot.chat.clubs.screens.times import time_of_day
from bot.chat.kit.scenes import scene_of
from bot.chat.kit.screen import Quiz, Screen, keyboard
from bot.domain.clubs.quiz import Subscription
from bot.domain.person import Person
from bot.domain.puzzle import Puzzle
from bot.views.names import roll_of
from bot.views.puzzle import PuzzleView
from bot.views.viewpoint import Viewpoint
from bot.words import Words
from bot.words.text import lines
from engine.rules.position import POINTS, Checkers, Variant

OPTIONS = 4


def switches(subscriptions: Sequence[Subscription], words: Words) -> Screen:
    times = {one.variant: time_of_day(one.due) for one in subscriptions}
    states, keys = [], []
    for variant in Variant:
        game, time = words("variant", variant=variant), times.get(variant)
        states.append(words("quiz-is-on", game=game, time=time) if time else words("quiz-is-off", game=game))
        keys.append(
            [SetQuiz(variant, not time).key(words("key-quiz-off" if time else "key-quiz-on", game=game))]
        )
    return Screen(lines(words("quiz-explained"), *states), keyboard(*keys), silent=True)


def board(puzzle: Puzzle, reader: Person) -> Screen:
    words, match = (Words(reader.language), puzzle.position.match)
    names = words("colour", side=0), words("colour", side=1)
    title = PuzzleView(puzzle.day, puzzle.variant, 0, 0, 0).title(words)
    scene = scene_of(match, _viewpoint(puzzle, reader), names, tag=title)
    return Screen(words("quiz-board", dice=roll_of(match.turn.dice)), picture=scene, is_shared=True)


def board_in_words(puzzle: Puzzle, reader: Person) -> Screen:
    """For a group that forbids photos. The points have the numbers that the quiz uses."""
    words, match, view = Words(reader.language), puzzle.position.match, _viewpoint(puzzle, reader)
    sides = (
        words(
            "quiz-checkers",
            disc=view.disc(side),
            colour=view.words("colour", side=side),
            points=_points(checkers, side, view),
            start=view.name(side, POINTS[-1]),
            end=view.name(side, POINTS[0]),
        )
        for side, checkers in enumerate((match.position.mine, match.position.theirs))
    )
    return Screen(lines(words("quiz-board", dice=roll_of(match.turn.dice)), words("quiz-in-words"), *sides))


def poll(puzzle: Puzzle, reader: Person) -> Screen:
    """The best play and its nearest rivals, in the same order in every group."""
    words, match, view = Words(reader.language), puzzle.position.match, _viewpoint(puzzle, reader)
    best, rival, *_ = choices = list(puzzle.key.choices[:OPTIONS])
    Random(f"{puzzle.day} {puzzle.variant}").shuffle(choices)
    explanation = words(
        "quiz-answer",
        best=view.choice(match, best.action),
        rival=view.choice(match, rival.action),
        loss=words.decimal(rival.loss, 3),
    )
    options = tuple(view.choice(match, choice.action) for choice in choices)
    question = words(
        "quiz-question", game=words("variant", variant=puzzle.variant), dice=roll_of(match.turn.dice)
    )
    return Screen(question, quiz=Quiz(options, choices.index(best), explanation), silent=True)


def _points(checkers: Checkers, side: int, view: Viewpoint) -> str:
    """Along the side's route."""
    stacks = reversed(list(enumerate(checkers)))
    return ", ".join(f"{view.name(side, point)}×{count}" for point, count in stacks if count)


def _viewpoint(puzzle: Puzzle, reader: Person) -> Viewpoint:
    return Viewpoint(reader, puzzle.variant, 0, 0)
