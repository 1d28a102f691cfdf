"""A tournament, from its draft to its winner. All times are the clock's running time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.domain.clock import DAY, HOUR, MINUTE
from bot.domain.clubs.formats import Format, Knockout
from bot.domain.clubs.pairing import Pairing, Verdict
from bot.domain.events import Event
from bot.domain.person import Setup
from bot.domain.play.table import Venue


class Stage(StrEnum):
    DRAFT = "draft"
    SIGN_UP = "sign-up"
    PLAYING = "playing"
    FINISHED = "finished"
    CANCELLED = "cancelled"


UNDER_WAY = Stage.SIGN_UP, Stage.PLAYING
FEWEST_PLAYERS = 2
ROUND_TIMES = (30 * MINUTE, HOUR, 3 * HOUR, DAY, 3 * DAY, 7 * DAY)
"""Those of the menu. Any between the shortest and the longest can be typed."""
SHORTEST_ROUND, LONGEST_ROUND = 10 * MINUTE, 14 * DAY
REMINDED = 1 / 4
"""The share of a round that is left at its reminder."""
READY_FOR = 10 * MINUTE
"""On a quick clock, whoever said so longer ago may have walked away, and would lose on time."""
GRACE = 10 * MINUTE
"""After the deadline a match goes on until it has stood still for this long."""


@dataclass(frozen=True)
class Plan:
    """What the admin picks."""

    format: Format = Knockout()
    setup: Setup = Setup()
    round_time: int = DAY

    @property
    def is_quick(self) -> bool:
        return self.setup.clock.is_quick


@dataclass(frozen=True)
class Entrant:
    person: int | None
    """None once they are forgotten."""
    name: str = ""
    has_left: bool = False
    is_removed: bool = False
    """They have left by an admin's decision."""


@dataclass(frozen=True)
class Tournament:
    id: int
    venue: Venue
    plan: Plan
    stage: Stage = Stage.DRAFT
    entrants: tuple[Entrant, ...] = ()
    """As they joined, and from the start on by seed. A player is a place in this list."""
    pairings: tuple[Pairing, ...] = ()
    """Of the rounds so far. Each round's are in the order of its draw."""
    deadline: float = 0.0
    alarm: float | None = None
    """For the reminder, then the deadline, then each look at the matches that outlast it."""

    @property
    def is_knockout(self) -> bool:
        return self.plan.format.is_knockout

    @property
    def is_over(self) -> bool:
        return self.stage in (Stage.FINISHED, Stage.CANCELLED)

    @property
    def round(self) -> int:
        return self.pairings[-1].round if self.pairings else 0

    @property
    def rounds(self) -> int:
        return self.plan.format.rounds(len(self.entrants))

    def pairings_of(self, number: int) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.round == number]

    def draw(self, number: int, earlier: Sequence[Pairing]) -> list[Pairing]:
        return [Pairing(number, pair) for pair in self.plan.format.pairs(len(self.entrants), number, earlier)]

    def player_of(self, person: int) -> int | None:
        return next((n for n, entrant in enumerate(self.entrants) if entrant.person == person), None)

    def pairing_of(self, player: int | None, number: int) -> Pairing | None:
        return next((b for b in self.pairings_of(number) if player is not None and player in b.players), None)

    def people_in(self, pairing: Pairing) -> list[int]:
        """Those who have not left."""
        present = (self.entrants[player] for player in pairing.players if player is not None)
        return [entrant.person for entrant in present if entrant.person and not entrant.has_left]

    def is_in(self, player: int) -> bool:
        """Neither knocked out nor gone."""
        lost = any(player in b.players and not b.is_open and b.winner != player for b in self.pairings)
        return not (self.entrants[player].has_left or (self.is_knockout and lost))

    def is_ready(self, pairing: Pairing, side: int, now: float) -> bool:
        since = pairing.ready[side]
        return since is not None and (not self.plan.is_quick or now - since < READY_FOR)

    def can_rule(self, pairing: Pairing) -> bool:
        """A knockout's result can be changed until its winner's next pairing is decided."""
        if self.stage is not Stage.PLAYING or not pairing.is_between_two:
            return False
        following = self._following(pairing)
        return following is None or following.is_open

    def started(self, rating_of: Callable[[Entrant], float], now: float) -> "Tournament":
        """Of equal ratings, the first to join is the better seed."""
        seeded = tuple(sorted(self.entrants, key=rating_of, reverse=True))
        return replace(self, stage=Stage.PLAYING, entrants=seeded).advanced(now)

    def with_pairing(self, old: Pairing, new: Pairing) -> "Tournament":
        return replace(self, pairings=tuple(new if pairing is old else pairing for pairing in self.pairings))

    def ruled(self, pairing: Pairing, winner: int, now: float) -> "Tournament":
        """A pair that comes of it has a round's whole time."""
        ruled = self.with_pairing(pairing, pairing.decided(Verdict.RULED, winner))
        if (following := self._following(pairing)) is None or pairing.winner == winner:
            return ruled
        first, second = (winner if player == pairing.winner else player for player in following.players)
        return ruled.with_pairing(following, Pairing(following.round, (first, second)))._timed_from(now)

    def without(self, player: int, is_removed: bool = False) -> "Tournament":
        """Once it has started they keep their place and their results, and lose the rest."""
        entrants = list(self.entrants)
        if self.stage is Stage.SIGN_UP:
            del entrants[player]
        else:
            entrants[player] = replace(entrants[player], has_left=True, is_removed=is_removed)
        return replace(self, entrants=tuple(entrants))

    def unplayed(self, pairing: Pairing) -> Pairing:
        """What the deadline makes of a pairing that has no table."""
        came = [side for side in (0, 1) if pairing.ready[side] is not None]
        stayed = [side for side in came if self.is_ready(pairing, side, self.deadline)]
        if len(came) == 1:
            return pairing.decided(Verdict.NO_SHOW, pairing.players[came[0]])
        if len(stayed) == 1:
            return pairing.decided(Verdict.LAPSED, pairing.players[stayed[0]])
        better_seed = min(player for player in pairing.players if player is not None)
        return pairing.decided(Verdict.UNPLAYED, better_seed if self.is_knockout else None)

    def advanced(self, now: float) -> "Tournament":
        """Give every bye and walkover, and begin each round that is due, up to a match to be played."""
        state = self
        while state.stage is Stage.PLAYING:
            state = replace(state, pairings=tuple(map(state._uncontested, state.pairings)))
            if any(pairing.is_open for pairing in state.pairings):
                break
            if state.round == state.rounds:
                return replace(state, stage=Stage.FINISHED, alarm=None)
            drawn = state.draw(state.round + 1, state.pairings)
            state = replace(state, pairings=(*state.pairings, *drawn))._timed_from(now)
        return state

    def cancelled(self) -> "Tournament":
        return replace(self, stage=Stage.CANCELLED, alarm=None)

    def _timed_from(self, now: float) -> "Tournament":
        time = self.plan.round_time
        return replace(self, deadline=now + time, alarm=now + time * (1 - REMINDED))

    def _following(self, pairing: Pairing) -> Pairing | None:
        return self.pairing_of(pairing.winner, pairing.round + 1) if self.is_knockout else None

    def _uncontested(self, pairing: Pairing) -> Pairing:
        present = [p for p in pairing.players if p is not None and not self.entrants[p].has_left]
        if not pairing.is_open or len(present) == 2:
            return pairing
        if pairing.is_between_two:
            is_removal = any(self.entrants[p].is_removed for p in pairing.players if p is not None)
            verdict = Verdict.REMOVAL if is_removal else Verdict.WITHDRAWAL
            return pairing.decided(verdict, next(iter(present), None))
        return pairing.decided(Verdict.BYE, present[0] if present and self.is_knockout else None)


class TournamentChanged(Event):
    before: Tournament
    tournament: Tournament
    removed: int | None = None
    """The person whom an admin has taken out of it."""


class PlayerReadied(Event):
    """And waits for their opponent."""

    tournament: Tournament
    pairing: Pairing
    side: int


class DeadlineNeared(Event):
    tournament: Tournament
