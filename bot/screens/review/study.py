"""A reviewed game in the hands of one reader."""

from dataclasses import dataclass, replace
from functools import cached_property

from bot.screens.buttons import ShowMove
from bot.screens.screen import Key
from bot.screens.viewpoint import Viewpoint, names_of, roll_of
from bot.table.finished import FinishedGame
from bot.table.person import Person
from bot.words import Words
from engine.match.actions import Play
from engine.match.match import Match
from engine.review.verdicts import Choice, Decision, Kind, Mark, Review

SIGNS = {Mark.NONE: "", Mark.INACCURACY: "?!", Mark.MISTAKE: "?", Mark.BLUNDER: "??"}


@dataclass(frozen=True)
class Study:
    """Decisions are known by their number in the review."""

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
    def names(self) -> tuple[str, str]:
        return names_of(self.game.seats, self.words)

    @property
    def light(self) -> int:
        return self.game.sides_of(self.reader.id)[0]

    @cached_property
    def mistakes(self) -> list[int]:
        """The reader's own, worst first."""
        sides, decisions = self.game.sides_of(self.reader.id), self.review.decisions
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
        sides = self.game.sides_of(self.reader.id)
        counting = sides[0] if len(sides) == 1 else self.decision(number).side
        return Viewpoint(self.reader, self.game.sheet.terms.variant, self.light, counting)

    def as_reviewed(self, number: int, answer: Decision) -> Decision:
        """A second answer keeps the review's figures where the review has judged it too."""
        made, match = self.decision(number), self.before(number)

        def outcome(choice: Choice) -> object:
            return match.after(choice.action).position if isinstance(choice.action, Play) else choice.action

        same = (
            choice for choice in (*made.choices, made.played) if outcome(choice) == outcome(answer.played)
        )
        return next((replace(made, played=choice) for choice in same), answer)

    def move_number(self, number: int) -> int:
        return 1 + sum(made.kind is Kind.PLAY for made in self.review.decisions[:number])

    def played(self, number: int) -> str:
        """Like `⚪ 12. 6-3: 24/15 ??`."""
        made, match, view = self.decision(number), self.before(number), self.view(number)
        dice = f"{roll_of(match.dice)}: " if match.dice else ""
        choice = view.choice(match, made.played.action)
        return f"{view.disc(made.side)} {self.move_number(number)}. {dice}{choice} {SIGNS[made.mark]}".strip()

    def key(self, number: int) -> Key:
        made = self.decision(number)
        loss = f" {self.words.decimal(-made.loss, 2)}" if made.mark else ""
        return ShowMove(self.game.id, number).key(self.played(number) + loss)

    @cached_property
    def _states(self) -> list[Match]:
        return [match for match, _ in self.game.sheet.game.moments()]
