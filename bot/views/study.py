"""Reviewed games in the hands of one reader."""

from dataclasses import dataclass
from functools import cached_property

from bot.domain.person import Person
from bot.domain.study.deciders import what_decided
from bot.domain.study.game import FinishedGame
from bot.views.names import Names, names_of, roll_of
from bot.views.viewpoint import Viewpoint
from bot.words import Words
from engine.match.match import Match
from engine.review.totals import Totals
from engine.review.verdicts import Decision, Kind, Mark, Review

SIGNS = {Mark.NONE: "", Mark.INACCURACY: "?!", Mark.MISTAKE: "?", Mark.BLUNDER: "??"}


@dataclass(frozen=True)
class Study:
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
        return self._states[self.decision(number).index]

    def view(self, number: int) -> Viewpoint:
        """A player keeps the numbers of their own board. Who holds both seats gets the mover's."""
        counting = self.light if len(self.sides) == 1 else self.decision(number).side
        return Viewpoint(self.reader, self.game.transcript.terms.variant, self.light, counting)

    def was_stopped(self, number: int) -> bool:
        """By the tutor."""
        return self.decision(number).index in dict(self.game.transcript.first_tries)

    def move_number(self, number: int) -> int:
        return 1 + sum(made.kind is Kind.PLAY for made in self.review.decisions[:number])

    def played(self, number: int) -> str:
        """Like `⚪ 12. 6-3: 24/15 ?? −0.21`."""
        made, match, view = self.decision(number), self.before(number), self.view(number)
        dice = f"{roll_of(match.dice)}: " if match.dice else ""
        mark = f" {SIGNS[made.mark]} {self.words.decimal(-made.loss, 2)}" if made.mark else ""
        choice = view.choice(match, made.played.action)
        return f"{view.disc(made.side)} {self.move_number(number)}. {dice}{choice}{mark}"

    @cached_property
    def _states(self) -> list[Match]:
        return [match for match, _ in self.game.transcript.game.moments()]


@dataclass(frozen=True)
class Summary:
    """One game, or the games of a match."""

    studies: list[Study]

    @cached_property
    def totals(self) -> list[Totals]:
        return [Totals.of([study.review for study in self.studies], side) for side in (0, 1)]

    @property
    def worst(self) -> list[tuple[Study, int]]:
        found = [(study, number) for study in self.studies for number in study.mistakes]
        return sorted(found, key=lambda mistake: -mistake[0].decision(mistake[1]).loss)

    def verdict(self, words: Words) -> str:
        """On what decided it."""
        decided = what_decided([study.game for study in self.studies], self.totals)
        if decided is None:
            return words("decided-nothing")
        name, what = self.studies[0].names[decided[1]], "match" if len(self.studies) > 1 else "game"
        return words("decided-by", decider=decided[0], name=name, what=what)
