"""The coach's page: where a person's points go, and what to do about it."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial

from bot.actions.review import reviews
from bot.chat.kit import on
from bot.chat.kit.buttons import Button, Go, ShowCoach, ShowMove, Target
from bot.chat.kit.pages import Page, Recipe, Sources
from bot.chat.kit.request import Request
from bot.chat.kit.screen import Key, Screen, keyboard
from bot.dialogs.coach import Practise
from bot.dialogs.codes import Count
from bot.dialogs.review import TryAgain
from bot.domain.jobs import FileReviewJob, SortJob, ZipReviewJob
from bot.views.coach import Coaching
from bot.views.names import dotted, roll_of
from bot.views.review import ReviewView
from bot.views.verdicts import loss_of
from bot.words import Words
from bot.words.text import Text, lines, paragraphs
from bot.workers.pool import Lane
from engine.review.leaks import FEWEST_GAMES, TREND_GAMES, Finding, Heading, Trend
from engine.review.themes import Category, Theme
from engine.review.verdicts import LOSS_DIGITS
from engine.rules.position import Variant
from render import leaks as picture

_ARROWS = {Trend.IMPROVING: picture.TrendLine.BETTER, Trend.WORSENING: picture.TrendLine.WORSE}


class ShowExample(Button, code="example"):
    game: Count
    decision: Count


def coach(
    coaching: Coaching, study: ReviewView | None, due: int, played: Sequence[Variant], words: Words
) -> Screen:
    """`study` has the example, `due` counts the drill, and `played` are the games that have reviews."""
    variant = coaching.variant
    others = [ShowCoach(other).key(words("variant", variant=other)) for other in played if other != variant]
    finding, example, drill = coaching.finding, coaching.example, coaching.drill
    if not (finding and example and drill and study):
        return _too_early(coaching, others, words)
    leak, made = finding.leak, study.decision(example.decision)
    before, view = study.before(example.decision), study.view(example.decision)
    is_checkers = leak.category is Category.CHECKER_PLAY
    name = words("topic", topic=leak.theme) if is_checkers else words("category", category=leak.category)
    text = paragraphs(
        lines(
            words("coach-leak", leak=name.lower()),
            words(
                "coach-cost",
                loss=words.decimal(leak.loss / finding.games, LOSS_DIGITS),
                share=words.percent(leak.share),
                mistakes=coaching.practised,
                inaccuracies=leak.mistakes - coaching.practised,
                phase=leak.phase,
            ),
            _trend(finding, words),
            words("coach-passed-over") if coaching.has_longer_bar else None,
        ),
        words(
            "coach-example",
            opponent=study.names[1 - made.side],
            what=roll_of(before.dice) if before.dice else words("topic", topic=drill.topic).lower(),
            played=view.choice(before, made.played.action),
            best=view.choice(before, made.choices[0].action),
            cost=loss_of(made.loss, words),
        ),
        words("coach-drill", topic=drill.topic, due=due) if due else None,
    )
    # With nothing due, as in a leak of inaccuracies alone, the example is the drill.
    again = TryAgain(example.game, example.decision)
    start = Practise(variant, drill.topic) if due else again
    keys = keyboard(
        [start.choice(words("key-drill"), "primary")],
        [ShowExample(example.game, example.decision).key(words("key-example")), *others],
    )
    return Screen(text, keys, _chart(coaching, finding, words))


@on.command("coach")
async def coach_command(request: Request, _: str) -> ShowCoach:
    return ShowCoach()


@on.press
async def show_coach(request: Request, page: ShowCoach) -> Page:
    return page


@on.press
async def show_example(request: Request, button: ShowExample) -> None:
    """Below the coach's page, whose drill is still wanted."""
    await reviews.own_game(request.tx, request.id, button.game)
    await request.send(ShowMove(button.game, button.decision))


@on.slow_page
async def coach_page(given: Sources, page: ShowCoach) -> Recipe:
    """Unless a game is named: the one played last, or the other if only that has a leak to show."""
    mistakes, me = given.store.mistakes, given.reader.id
    played = await mistakes.variants(me)
    variants = [page.variant] if page.variant else played or [given.reader.setup.variant]
    coachings = [
        await given.pool.run(Lane.REQUEST, Coaching.of, v, await mistakes.recent(me, v)) for v in variants
    ]
    coaching = next((coaching for coaching in coachings if coaching.finding), coachings[0])
    if not coaching.finding and await given.store.jobs.count(me, SortJob, FileReviewJob, ZipReviewJob):
        return partial(
            Screen, given.words("coach-sorting"), keyboard([ShowCoach().key(given.words("key-coach"))])
        )
    studies = await given.reviewed(coaching.example.game) if coaching.example else []
    due = await given.store.exercises.count_due(me, coaching.drill, given.now)
    return partial(coach, coaching, next(iter(studies), None), due, played, given.words)


def _too_early(coaching: Coaching, others: list[Key], words: Words) -> Screen:
    games = len(coaching.games)
    text = words("coach-no-habit", games=games, variant=coaching.variant)
    if games < FEWEST_GAMES:
        text = words("coach-too-few", games=games, least=FEWEST_GAMES, variant=coaching.variant)
    return Screen(text, keyboard([Go(Target.START).key(words("key-new-game"), "primary"), *others]))


def _trend(finding: Finding, words: Words) -> Text:
    earlier, later = (words.decimal(loss, LOSS_DIGITS) for loss in (finding.earlier, finding.later))
    return words("coach-trend", trend=finding.trend, earlier=earlier, later=later, least=TREND_GAMES)


def _chart(coaching: Coaching, finding: Finding, words: Words) -> picture.LeakChart:
    def bars(
        by: Callable[[Heading], StrEnum | None], label: Callable[[str], str]
    ) -> tuple[picture.LeakBar, ...]:
        return tuple(
            picture.LeakBar(
                label(key),
                loss,
                words.decimal(loss, LOSS_DIGITS),
                highlighted=key is biggest,
                trend=_ARROWS.get(finding.trend) if key is biggest else None,
            )
            for key, loss in coaching.losses(by)
        )

    biggest = finding.leak.category if finding.leak.theme is Theme.NONE else finding.leak.theme
    kinds = bars(lambda heading: heading.category, lambda key: words("category", category=key))
    themes = bars(
        lambda heading: heading.theme if heading.category is Category.CHECKER_PLAY else None,
        lambda key: words("topic", topic=key),
    )
    phases = bars(lambda heading: heading.phase, lambda key: words("game-phase", phase=key))
    return picture.LeakChart(
        words("coach-title"),
        dotted(words("variant", variant=coaching.variant), words("coach-games", games=finding.games)),
        (
            picture.LeakGroup(words("coach-kinds"), kinds),
            picture.LeakGroup(words("coach-themes"), themes),
            picture.LeakGroup(words("coach-phases"), phases),
        ),
    )
