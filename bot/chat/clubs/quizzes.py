"""The daily puzzle in a group: its switch, its picture and its poll."""

from functools import partial
from random import Random

from bot.actions.clubs import quizzes
from bot.actions.core import Transaction
from bot.chat.clubs.admins import AdminButton
from bot.chat.kit import on
from bot.chat.kit.pages import Page, Recipe, Sources, TextPage
from bot.chat.kit.posting import post, read_content
from bot.chat.kit.request import Notice, Request
from bot.chat.kit.scenes import scene_of
from bot.chat.kit.screen import Quiz, Screen, keyboard
from bot.chat.lobby.choices import variant_named
from bot.dialogs.clubs.rights import as_admin
from bot.dialogs.codes import Count
from bot.domain.clubs.quiz import QuizSet
from bot.domain.puzzle import Puzzle, day_of
from bot.store.chat.outgoing import Destination, Outgoing
from bot.views.clubs.names import time_of_day
from bot.views.names import roll_of
from bot.views.puzzle import PuzzleView
from bot.views.viewpoint import Viewpoint
from bot.words.text import lines
from bot.words.typed import OPTION_WORDS
from engine.notation.spelling import plain
from engine.rules.position import POINTS, Checkers, Variant

OPTIONS = 4


class SetQuiz(AdminButton, code="quiz"):
    variant: Variant
    is_on: bool


class QuizBoardPage(Page, code="quiz-board"):
    day: Count
    variant: Variant


class QuizPollPage(TextPage, code="quiz-poll"):
    day: Count
    variant: Variant


@on.group_command("puzzle")
async def _puzzle(request: Request, text: str) -> None:
    """Without a game, it is turned on for the admin's own, and off for both."""
    if text := plain(text):
        admin = as_admin(request)
        is_on = not OPTION_WORDS.find("off", text)
        game = OPTION_WORDS.without("on", OPTION_WORDS.without("off", text))
        named = variant_named(game)
        if (game and named is None) or (OPTION_WORDS.find("on", text) and not is_on):
            raise Notice("quiz-which")
        for variant in [named or request.person.setup.variant] if named or is_on else Variant:
            await quizzes.switch(admin, await request.venue(), variant, is_on)
    await _show_switches(request)


@on.group_press
async def _switch(request: Request, button: SetQuiz) -> None:
    await quizzes.switch(as_admin(request), await request.venue(), button.variant, button.is_on)
    await _show_switches(request)


async def _show_switches(request: Request) -> None:
    subscriptions = await request.tx.store.clubs.subscriptions((await request.venue()).club)
    times = {one.variant: time_of_day(one.due) for one in subscriptions}
    words, states, keys = request.chat_words, [], []
    for variant in Variant:
        game, time = words("variant", variant=variant), times.get(variant)
        states.append(words("quiz-is-on", game=game, time=time) if time else words("quiz-is-off", game=game))
        label = words("key-quiz-off" if time else "key-quiz-on", game=game)
        keys.append([SetQuiz(variant, not time).key(label)])
    await request.show(Screen(lines(words("quiz-explained"), *states), keyboard(*keys), silent=True))


@on.event
async def _quiz_set(tx: Transaction, event: QuizSet) -> None:
    venue, puzzle = event.venue, event.puzzle
    await _post(tx, venue.club, venue.topic, QuizBoardPage(puzzle.day, puzzle.variant))


async def follow_up(tx: Transaction, delivered: Outgoing) -> None:
    """A quiz is posted only once its position has arrived."""
    if isinstance(page := read_content(delivered.content), QuizBoardPage):
        to = delivered.destination
        await _post(tx, to.chat, to.topic, QuizPollPage(page.day, page.variant))


async def _post(tx: Transaction, group: int, topic: int | None, page: QuizBoardPage | QuizPollPage) -> None:
    await post(tx, Destination(group, f"#{page.code}:{page.variant}", topic=topic), page)


@on.page
async def _quiz_page(given: Sources, page: QuizBoardPage | QuizPollPage) -> Recipe:
    """One that has waited for days, in a group that the bot could not write to, is dropped."""
    puzzle = await given.store.puzzles.find(page.day, page.variant)
    if puzzle is None or puzzle.day < day_of(given.now) - 1:
        return None
    view = Viewpoint(given.reader, puzzle.variant, 0, 0)
    if isinstance(page, QuizPollPage):
        return partial(_poll, puzzle, view)
    takes_photos = (await given.store.chats.get(given.outgoing.destination.chat)).takes_photos(given.now)
    return partial(_board if takes_photos else _board_in_words, puzzle, view)


def _board(puzzle: Puzzle, view: Viewpoint) -> Screen:
    words, match = view.words, puzzle.position.match
    names = words("colour", side=0), words("colour", side=1)
    title = PuzzleView(puzzle.day, puzzle.variant, 0, 0, 0).title(words)
    scene = scene_of(match, view, names, tag=title)
    return Screen(words("quiz-board", dice=roll_of(match.turn.dice)), picture=scene, is_shared=True)


def _board_in_words(puzzle: Puzzle, view: Viewpoint) -> Screen:
    """For a group that forbids photos. The points have the numbers that the quiz uses."""
    words, match = view.words, puzzle.position.match
    sides = (
        words(
            "quiz-checkers",
            disc=view.disc(side),
            colour=words("colour", side=side),
            points=_points(checkers, side, view),
            start=view.name(side, POINTS[-1]),
            end=view.name(side, POINTS[0]),
        )
        for side, checkers in enumerate((match.position.mine, match.position.theirs))
    )
    return Screen(lines(words("quiz-board", dice=roll_of(match.turn.dice)), words("quiz-in-words"), *sides))


def _poll(puzzle: Puzzle, view: Viewpoint) -> Screen:
    """The best play and its nearest rivals, in the same order in every group."""
    words, match = view.words, puzzle.position.match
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
