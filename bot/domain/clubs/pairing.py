"""A pairing: the match that two players of a tournament owe each other."""

from dataclasses import dataclass, replace
from enum import StrEnum

from engine.match.match import Score

Pair = tuple[int | None, int | None]


class Verdict(StrEnum):
    """How a pairing was decided."""

    PLAYED = "played"
    BYE = "bye"
    WITHDRAWAL = "withdrawal"
    REMOVAL = "removal"
    """An admin has taken the loser out of the tournament."""
    NO_SHOW = "no-show"
    LAPSED = "lapsed"
    """Both came, at different times, and only the winner was still ready at the deadline."""
    UNPLAYED = "unplayed"
    """Neither came, or they came at different times and neither stayed."""
    OVERDUE = "overdue"
    """It stood still after the deadline."""
    RULED = "ruled"
    """By an admin."""


@dataclass(frozen=True)
class Pairing:
    round: int
    players: Pair
    """Their places among the tournament's entrants, by side."""
    ready: tuple[float | None, float | None] = (None, None)
    """When each side last said that it was, in running time."""
    table: int | None = None
    verdict: Verdict | None = None
    winner: int | None = None
    """A player, not a side."""
    score: Score | None = None
    """As it stood when the match ended, if that had begun. It need not favour the winner."""
    board: int | None = None
    """The number of the real board at which it is played."""
    report: Score | None = None
    """What the side `reporter` says that it ended in, until that is confirmed or an admin decides."""
    reporter: int | None = None
    is_disputed: bool = False

    @property
    def is_open(self) -> bool:
        return self.verdict is None

    @property
    def is_between_two(self) -> bool:
        return None not in self.players

    @property
    def is_bye(self) -> bool:
        return self.verdict is Verdict.BYE

    @property
    def is_walkover(self) -> bool:
        """It was neither played nor decided by an admin."""
        return self.score is None and self.verdict not in (Verdict.PLAYED, Verdict.RULED)

    @property
    def counted_score(self) -> Score | None:
        """A lead counts only for the winner: whoever forfeits the match forfeits that too."""
        if self.score is None or self.winner is None:
            return None
        side = self.side_of(self.winner)
        return self.score if self.score[side] > self.score[1 - side] else None

    def side_of(self, player: int) -> int:
        return self.players.index(player)

    def opponent_of(self, player: int) -> int | None:
        return self.players[1 - self.side_of(player)]

    def with_ready(self, side: int, since: float | None) -> "Pairing":
        return replace(self, ready=(self.ready[0], since) if side else (since, self.ready[1]))

    def decided(self, verdict: Verdict, winner: int | None) -> "Pairing":
        return replace(self, verdict=verdict, winner=winner, report=None, reporter=None, is_disputed=False)

    def left_by(self, player: int) -> "Pairing":
        """Their loss stands if it has been reported and not disputed."""
        side = self.side_of(player)
        if self.report and not self.is_disputed and self.report[side] < self.report[1 - side]:
            return self.played(self.report)
        return self

    def played(self, score: Score) -> "Pairing":
        return replace(self.decided(Verdict.PLAYED, self.players[score[1] > score[0]]), score=score)
