"""A judged decision, and what can be done with one of a review."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.actions import coach, position
from bot.dialogs.codes import Count
from bot.dialogs.command import Actor, Command, Place, Reply
from bot.dialogs.dialog import Choice, Rows
from bot.dialogs.why import ShowRolls, further, why_of_exercise
from bot.views.board import ExerciseView
from bot.views.review import ReviewView
from bot.views.verdicts import CandidateRow, candidates, legend_of, plays_to_draw, question_of
from bot.views.viewpoint import Viewpoint
from bot.words import Words
from engine.match.actions import Action
from engine.match.match import Match
from engine.notation.ids import write_id
from engine.review.verdicts import Decision


@dataclass(frozen=True)
class Explanation:
    """What is said about a position, with the plays that are drawn on it."""

    heading: str
    lines: Sequence[str]
    candidates: Sequence[CandidateRow] = ()
    legend: Sequence[str] = ()
    rows: Rows = ()
    plays: tuple[Action | None, Action | None] = None, None
    """The played one if it was worse, and the best."""
    side: int = 0
    further: Rows = ()
    """What follows from the reason that its lines give."""

    @classmethod
    def of(cls, made: Decision, match: Match, view: Viewpoint, was_played: bool = True) -> "Explanation":
        listed, legend = candidates(made, match, view, was_played), legend_of(made, match, view.words)
        return cls("", (), listed, legend, (), plays_to_draw(made, was_played), made.side)

    def with_why(self, exercise: ExerciseView) -> "Explanation":
        """A play that it is compared with is drawn too."""
        if (why := why_of_exercise(exercise)) is None:
            return self
        return replace(
            self,
            lines=[*self.lines, *why.told()],
            plays=(why.reason.worse.action, why.reason.best.action),
            further=further(why, ShowRolls("exercise", exercise.id, exercise.version)),
        )


class TryAgain(Command, code="try"):
    game: Count
    decision: Count

    async def run(self, me: Actor) -> Reply:
        await coach.try_again(me.tx, me.id, self.game, self.decision)
        return Reply(Place("exercise"))


class KeepMove(Command, code="keep-move"):
    game: Count
    decision: Count

    async def run(self, me: Actor) -> None:
        await coach.keep_move(me.tx, me.id, self.game, self.decision)


class AnalyseMove(Command, code="ask-move"):
    game: Count
    decision: Count

    async def run(self, me: Actor) -> Reply:
        await position.ask_about_move(me.tx, me.id, self.game, self.decision)
        return Reply(Place("analysis"))


def to_copy_id(match: Match, words: Words) -> Choice:
    return Choice(words("key-copy-id", variant=match.terms.variant), copy=write_id(match))


def reviewed_move(study: ReviewView, number: int) -> Explanation:
    made, match, view, words = study.decision(number), study.before(number), study.view(number), study.words
    game, who = study.game.id, f"{view.disc(made.side)} {study.names[made.side]}"
    choices = [
        TryAgain(game, number).choice(words("key-try-again"), "primary") if made.mark else None,
        KeepMove(game, number).choice(words("key-keep")) if len(made.choices) > 1 else None,
        AnalyseMove(game, number).choice(words("key-analyse")),
    ]
    heading = words("move-heading", move=study.move_number(number), who=who, what=question_of(match, view))
    return replace(
        Explanation.of(made, match, view),
        heading=heading,
        lines=study.verdict(number),
        rows=[choices],
        further=further(study.why(number), ShowRolls("review", game, number)),
    )
