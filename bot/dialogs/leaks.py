"""The coach's page: where a person's points go, and what to do about it."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial

from bot.dialogs.coach import Practise
from bot.dialogs.codes import Count
from bot.dialogs.command import Archive, Gathered, Report
from bot.dialogs.dialog import Choice, Dialog
from bot.dialogs.figures import Bar, Bars, Diagram
from bot.dialogs.lessons import lesson_link
from bot.dialogs.lobby import to_new_game
from bot.dialogs.review import TryAgain, reviewed_move
from bot.domain.jobs import FileReviewJob, SortJob, ZipReviewJob
from bot.domain.lessons.courses import lesson_for
from bot.domain.person import Person
from bot.views.coach import Coaching
from bot.views.names import dotted, roll_of
from bot.views.review import ReviewView
from bot.views.verdicts import loss_of
from bot.words import Words
from bot.words.text import Text, lines, paragraphs
from engine.review.leaks import FEWEST_GAMES, TREND_GAMES, Finding, Heading
from engine.review.themes import Category, Theme
from engine.review.verdicts import LOSS_DIGITS
from engine.rules.position import Variant


class ShowCoach(Report, code="coach"):
    variant: Variant | None = None

    has_picture = True

    async def gather(self, given: Archive) -> Gathered:
        """Unless a game is named: the one played last, or the other if only that has a leak to show."""
        mistakes, me = given.store.mistakes, given.reader.id
        played = await mistakes.variants(me)
        variants = [self.variant] if self.variant else played or [given.reader.setup.variant]
        coachings: list[Coaching] = [
            await given.compute(partial(Coaching.of, v, await mistakes.recent(me, v))) for v in variants
        ]
        coaching = next((coaching for coaching in coachings if coaching.finding), coachings[0])
        if not coaching.finding and await given.store.jobs.count(me, SortJob, FileReviewJob, ZipReviewJob):
            return partial(
                Dialog, [given.words("coach-sorting")], [[to_coach(given.words)]], given.words("key-coach")
            )
        studies = await given.reviewed(coaching.example.game) if coaching.example else []
        due = await given.store.exercises.count_due(me, coaching.drill, given.now)
        return partial(coach, coaching, next(iter(studies), None), due, played, given.reader)


class ShowExample(Report, code="example"):
    game: Count
    decision: Count

    async def gather(self, given: Archive) -> Gathered:
        return partial(_example, await given.reviewed(self.game), self.decision)


def to_coach(words: Words) -> Choice:
    return ShowCoach().choice(words("key-coach"))


def coach(
    coaching: Coaching, study: ReviewView | None, due: int, played: Sequence[Variant], reader: Person
) -> Dialog:
    """`study` has the example, `due` counts the drill, and `played` are the games that have reviews."""
    variant, words = coaching.variant, Words(reader.language)
    others = [
        ShowCoach(other).choice(words("variant", variant=other)) for other in played if other != variant
    ]
    finding, example, drill = coaching.finding, coaching.example, coaching.drill
    if not (finding and example and drill and study):
        return _too_early(coaching, others, reader)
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
    rows = (
        [start.choice(words("key-drill"), "primary")],
        [lesson_link(lesson_for(drill), words)],
        [ShowExample(example.game, example.decision).choice(words("key-example")), *others],
    )
    return Dialog([text], rows, words("key-coach"), figure=_chart(coaching, finding, words))


def _example(studies: Sequence[ReviewView], number: int) -> Dialog | None:
    if not studies or number >= len(studies[0].review.decisions):
        return None
    study = studies[0]
    said, match = reviewed_move(study, number), study.before(number)
    back = ShowCoach(match.terms.variant).choice(study.words("key-previous"))
    figure = Diagram(match, study.view(number), study.names, said.plays)
    return Dialog([said.heading, *said.lines], [*said.further, *said.rows, [back]], figure=figure)


def _too_early(coaching: Coaching, others: list[Choice], reader: Person) -> Dialog:
    games, words = len(coaching.games), Words(reader.language)
    text = words("coach-no-habit", games=games, variant=coaching.variant)
    if games < FEWEST_GAMES:
        text = words("coach-too-few", games=games, least=FEWEST_GAMES, variant=coaching.variant)
    return Dialog([text], [[to_new_game(reader), *others]], words("key-coach"))


def _trend(finding: Finding, words: Words) -> Text:
    earlier, later = (words.decimal(loss, LOSS_DIGITS) for loss in (finding.earlier, finding.later))
    return words("coach-trend", trend=finding.trend, earlier=earlier, later=later, least=TREND_GAMES)


def _chart(coaching: Coaching, finding: Finding, words: Words) -> Bars:
    def bars(by: Callable[[Heading], StrEnum | None], label: Callable[[str], str]) -> list[Bar]:
        return [
            Bar(label(key), loss, words.decimal(loss, LOSS_DIGITS), finding.trend if key is biggest else None)
            for key, loss in coaching.losses(by)
        ]

    biggest = finding.leak.category if finding.leak.theme is Theme.NONE else finding.leak.theme
    kinds = bars(lambda heading: heading.category, lambda key: words("category", category=key))
    themes = bars(
        lambda heading: heading.theme if heading.category is Category.CHECKER_PLAY else None,
        lambda key: words("topic", topic=key),
    )
    phases = bars(lambda heading: heading.phase, lambda key: words("game-phase", phase=key))
    return Bars(
        words("coach-title"),
        dotted(words("variant", variant=coaching.variant), words("coach-games", games=finding.games)),
        {words("coach-kinds"): kinds, words("coach-themes"): themes, words("coach-phases"): phases},
    )
