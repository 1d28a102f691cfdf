"""Reviewed games in the hands of one reader."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bot.domain.person import Person
from bot.domain.play.moves import choice_of, move_of
from bot.domain.review.game import FinishedGame, what_decided
from bot.views.names import Names, names_of, roll_of
from bot.views.verdicts import Aid, loss_of, verdict_on
from bot.views.viewpoint import Viewpoint
from bot.views.why import Whose, Why
from bot.words import Words
from engine.match.actions import Action, AutomaticPlay, Cube, Play, Roll
from engine.match.match import Match
from engine.review.reviewer import outcome_of
from engine.review.totals import LUCK_DIGITS, PR_DIGITS, Totals
from engine.review.verdicts import Decision, Kind, Mark, Review
from engine.rules.steps import OFF

SIGNS = {Mark.NONE: "", Mark.INACCURACY: "?!", Mark.MISTAKE: "?", Mark.BLUNDER: "??"}
NO_FIGURE = "–"


@dataclass(frozen=True)
class ReviewView:
    """One game. Its decisions are known by their number in the review."""

    game: FinishedGame
    reader: Person

    @property
    def review(self) -> Review:
        assert self.game.review is not None
        return self.game.review

    @property
    def words(self) -> Words:
        return Words(self.reader.language)

    @property
    def names(self) -> Names:
        return names_of(self.game.seats, self.words, self.reader.id)

    @property
    def sides(self) -> list[int]:
        return self.game.sides_of(self.reader.id)

    @property
    def light(self) -> int:
        return self.sides[0]

    @cached_property
    def mistakes(self) -> list[int]:
        """Those of the reader's sides, worst first."""
        sides, decisions = self.sides, self.review.decisions
        marked = [n for n, made in enumerate(decisions) if made.side in sides and made.mark and made.counted]
        return sorted(marked, key=lambda number: -decisions[number].loss)

    @cached_property
    def best_move(self) -> int | None:
        """Of the reader's plays that were the best, the one whose nearest rival would have cost the most."""
        found = [number for number, made in enumerate(self.review.decisions) if made.side in self.sides]
        number = max(found, key=lambda number: _lead_of(self.decision(number)), default=None)
        return number if number is not None and Mark.of(_lead_of(self.decision(number))) else None

    @cached_property
    def moves(self) -> list[int]:
        """All but the routine no-doubles."""
        return [
            number
            for number, made in enumerate(self.review.decisions)
            if made.played.action is not None or made.mark
        ]

    def decision(self, number: int) -> Decision:
        return self.review.decisions[number]

    def before(self, number: int) -> Match:
        return self._moments[self.decision(number).index][0]

    def view(self, number: int) -> Viewpoint:
        """A player keeps the numbers of their own board. Who holds both seats gets the mover's."""
        counting = self.light if len(self.sides) == 1 else self.decision(number).side
        return Viewpoint(self.reader, self.game.transcript.terms.variant, self.light, counting)

    def was_stopped(self, number: int) -> bool:
        """By the tutor."""
        return self.decision(number).index in dict(self.game.transcript.first_tries)

    def was_hinted(self, number: int) -> bool:
        """A hint after the tutor's warning comes too late to excuse the first choice."""
        return self.decision(number).index in self.game.transcript.hinted and not self.was_stopped(number)

    def why(self, number: int) -> Why | None:
        made = self.decision(number)
        whose = Whose.OWN if self.sides == [made.side] else Whose.OTHER
        return Why.of(made, self.before(number), self.view(number), whose)

    def verdict(self, number: int) -> list[str]:
        def judge(aid: Aid = Aid.NONE) -> list[str]:
            said = verdict_on(self.decision(number), self.before(number), self.view(number), aid)
            return [*said, *(why.told() if (why := self.why(number)) else ())]

        if self.was_hinted(number):
            is_automatic = isinstance(self._moments[self.decision(number).index][1], AutomaticPlay)
            return [*judge(Aid.HINT), self.words("played-automatically" if is_automatic else "hint-taken")]
        if not self.was_stopped(number):
            return judge()
        then, move = self._after_tutor(number)
        return [*judge(Aid.TUTOR), self.words("tutor-stopped", then=then, move=move)]

    def move_number(self, number: int) -> int:
        return 1 + sum(made.kind is Kind.PLAY for made in self.review.decisions[:number])

    def notation(self, number: int) -> str:
        """Like `6-3: 24/15`."""
        match = self.before(number)
        dice = f"{roll_of(match.dice)}: " if match.dice else ""
        return dice + self.view(number).choice(match, self.decision(number).played.action)

    def sign(self, number: int) -> str:
        return "💡" if self.was_hinted(number) else SIGNS[self.decision(number).mark]

    def played(self, number: int) -> str:
        """Like `⚪ 12. 6-3: 24/15 ?? −0.210`."""
        made = self.decision(number)
        parts = [
            f"{self.view(number).disc(made.side)} {self.move_number(number)}.",
            self.notation(number),
            self.sign(number),
            loss_of(made.loss, self.words, signed=True) if made.mark else "",
            *(("🎓", self._after_tutor(number)[1]) if self.was_stopped(number) else ()),
        ]
        return " ".join(filter(None, parts))

    def _after_tutor(self, number: int) -> tuple[str, str]:
        """What the player did once they were stopped, and the move if they made another."""
        made = self.decision(number)
        match, action = self._moments[made.index]
        if not isinstance(action, Play | Cube | Roll):
            return "ended", ""
        choice = choice_of(move_of(action))
        if outcome_of(match, choice) == outcome_of(match, made.played.action):
            return "insisted", ""
        return "changed", self.view(number).choice(match, choice)

    @cached_property
    def _moments(self) -> list[tuple[Match, Action]]:
        return list(self.game.transcript.game.moments())


@dataclass(frozen=True)
class Summary:
    """One game, or the games of a match."""

    studies: list[ReviewView]

    @cached_property
    def totals(self) -> list[Totals]:
        return [Totals.of([study.review for study in self.studies], side) for side in (0, 1)]

    @property
    def worst(self) -> list[tuple[ReviewView, int]]:
        found = [(study, number) for study in self.studies for number in study.mistakes]
        return sorted(found, key=lambda mistake: -mistake[0].decision(mistake[1]).loss)

    @property
    def best(self) -> tuple[ReviewView, int] | None:
        found = [(study, study.best_move) for study in self.studies if study.best_move is not None]
        return max(found, key=lambda move: _lead_of(move[0].decision(move[1])), default=None)

    def verdict(self) -> str:
        """On what decided it."""
        words = self.studies[0].words
        decided = what_decided([study.game for study in self.studies], self.totals)
        what = "match" if len(self.studies) > 1 else "game"
        if decided is None:
            return words("decided-nothing", what=what)
        (decider, winner), names = decided, self.studies[0].names
        luck = "good" if self.totals[winner].was_lucky else "bad"
        return words(
            "decided-by", decider=decider, name=names[winner], loser=names[1 - winner], what=what, luck=luck
        )


class Figures(NamedTuple):
    """One side's, as the caption, the picture and the touch board all give them."""

    pr: str
    band: str
    accuracy: str
    luck: str
    inaccuracies: str
    mistakes: str
    blunders: str


def figures_of(totals: Totals, words: Words) -> Figures:
    return Figures(
        words.decimal(totals.pr, PR_DIGITS) if totals.is_rated else NO_FIGURE,
        words("band", band=totals.band),
        words.percent(totals.shown_accuracy / 100) if totals.is_rated else NO_FIGURE,
        words.decimal(totals.luck, LUCK_DIGITS, signed=True),
        *map(str, totals.marks),
    )


def prs_apart(reviews: Sequence[Review], side: int, words: Words) -> tuple[str, str] | None:
    """For the checkers and for the cube. None where no decision about the cube counts for either side."""
    decisions = [made for review in reviews for made in review.decisions if made.counted]
    plays = [made for made in decisions if made.kind is Kind.PLAY]
    cubes = [made for made in decisions if made.kind is not Kind.PLAY]
    checkers, cube = (
        words.decimal(totals.pr, PR_DIGITS) if totals.is_rated else NO_FIGURE
        for totals in (Totals.of([Review.of(part)], side) for part in (plays, cubes))
    )
    return (checkers, cube) if cubes else None


def figure_names(words: Words) -> Figures:
    marks = (words("marks", mark=mark.value) for mark in Mark if mark)
    return Figures("PR", "", words("chart-accuracy"), words("chart-luck"), *marks)


def _lead_of(made: Decision) -> float:
    """What the next best play would have lost, if the player found the best by themselves.

    To bear off leads by much and takes no finding.
    """
    play = made.played.action
    if not isinstance(play, Play) or any(step.end == OFF for step in play.steps):
        return 0
    return made.choices[1].loss if made.counted and not made.loss and len(made.choices) > 1 else 0
