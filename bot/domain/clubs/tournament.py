"""A tournament, from its draft to its winner. All times are the clock's running time."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from itertools import count

from bot.domain.clock import DAY, HOUR, MINUTE
from bot.domain.clubs.formats import Format, Knockout, Swiss
from bot.domain.clubs.pairing import Pairing, Verdict
from bot.domain.clubs.scorecard import Scorecard, scorecards
from bot.domain.events import Event
from bot.domain.person import Setup
from bot.domain.play.table import Venue
from bot.domain.play.timer import TimeControl


class Stage(StrEnum):
    DRAFT = "draft"
    SIGN_UP = "sign-up"
    PLAYING = "playing"
    FINISHED = "finished"
    CANCELLED = "cancelled"


UNDER_WAY = Stage.SIGN_UP, Stage.PLAYING
FEWEST_PLAYERS = 2
AT_A_TIME = 3
"""Tournaments that are under way in one club."""
EVENING_LENGTH = 5
STEPS = 3
"""Of setting one up."""
LATE_ROUNDS = 2
"""During so many a member may still join by themselves."""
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
    at_boards: bool = False
    """It is played at real boards, where the players report their scores and no round has a deadline."""

    @property
    def is_quick(self) -> bool:
        return self.setup.clock.is_quick

    def for_real_boards(self) -> "Plan":
        """With what suits an evening, in place of the defaults: nobody goes home after one game."""
        if self.at_boards:
            return self
        clock = self.setup.clock if self.setup.clock.setting else TimeControl.NONE
        setup = replace(self.setup, length=self.setup.length or EVENING_LENGTH, clock=clock)
        return Plan(Swiss() if self.format.is_knockout else self.format, setup, self.round_time, True)


@dataclass(frozen=True)
class Entrant:
    person: int | None
    """None for a guest, and once they are forgotten."""
    name: str = ""
    has_left: bool = False
    is_removed: bool = False
    """They have left by an admin's decision."""
    guest: int | None = None

    @property
    def who(self) -> int | None:
        """A club knows its players by one number: a person's id, or a guest's with a minus."""
        return -self.guest if self.guest else self.person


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
    name: str = ""
    number: int = 1
    """Among the club's. It tells apart those that have no name."""
    step: int = 1
    """The one that its draft shows."""
    organiser: int | None = None
    """The admin who started it, and is told of what waits for one."""
    began: float | None = None
    """In real time."""
    last_round: int = 0
    """Where an admin has cut a Swiss short."""

    @cached_property
    def cards(self) -> list[Scorecard]:
        return scorecards((one.has_left for one in self.entrants), self.pairings, self.plan.format.lives)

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
        return self.last_round or self.plan.format.rounds(len(self.entrants))

    @property
    def awaits_draw(self) -> bool:
        """Its next round is for a worker to pair."""
        return self.stage is Stage.PLAYING and not any(pairing.is_open for pairing in self.pairings)

    @property
    def can_redraw(self) -> bool:
        """As long as nothing has come of the round, as far as the bot knows."""
        is_touched = any(b.table or b.report or not b.is_walkover for b in self.pairings_of(self.round))
        return self.stage is Stage.PLAYING and self.plan.format.follows_results and not is_touched

    @property
    def early_ends(self) -> list[int]:
        """The rounds that can be made a Swiss's last: this one, and the one before until this has begun."""
        if self.stage is not Stage.PLAYING or not self.plan.format.follows_results:
            return []
        is_unplayed = self.can_redraw and not self.awaits_draw
        return [n for n in range(self.round - is_unplayed, self.round + 1) if n > 0 and n != self.rounds]

    @property
    def takes_latecomers(self) -> bool:
        """A Swiss does while it has another round. In any first round they can take the place of a bye."""
        if self.stage is not Stage.PLAYING:
            return False
        has_more = self.plan.format.follows_results and not 0 < self.rounds <= self.round
        return has_more or self._bye_to_fill() is not None

    def pairings_of(self, number: int) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.round == number]

    def draw(self, number: int, earlier: Iterable[Pairing]) -> list[Pairing]:
        return [Pairing(number, pair) for pair in self.plan.format.pairs(self.cards, number, list(earlier))]

    def next_draw(self) -> list[Pairing]:
        return self.draw(self.round + 1, self.pairings)

    def player_of(self, who: int) -> int | None:
        return next((n for n, entrant in enumerate(self.entrants) if entrant.who == who), None)

    def pairing_of(self, player: int | None, number: int) -> Pairing | None:
        return next((b for b in self.pairings_of(number) if player is not None and player in b.players), None)

    def people_in(self, pairing: Pairing) -> list[int]:
        """Those who have not left."""
        present = (self.entrants[player] for player in pairing.players if player is not None)
        return [entrant.person for entrant in present if entrant.person and not entrant.has_left]

    def has_guest(self, pairing: Pairing) -> bool:
        return any(self.entrants[player].guest for player in pairing.players if player is not None)

    def awaits_admin(self, pairing: Pairing) -> bool:
        return pairing.is_disputed or (pairing.report is not None and self.has_guest(pairing))

    def is_in(self, player: int) -> bool:
        """Neither knocked out nor gone. Whom a correction knocks out still plays a match that is paired."""
        card = self.cards[player]
        return card.is_alive or (card.is_paired and not card.has_left)

    def is_ready(self, pairing: Pairing, side: int, now: float) -> bool:
        since = pairing.ready[side]
        return since is not None and (not self.plan.is_quick or now - since < READY_FOR)

    def can_rule(self, pairing: Pairing) -> bool:
        """A knockout's result can be changed until its winner's next pairing is decided.

        At real boards a mistyped last result ends the tournament, which so stays open to corrections.
        """
        is_open = self.stage is Stage.PLAYING or (self.stage is Stage.FINISHED and self.plan.at_boards)
        if not is_open or not pairing.is_between_two:
            return False
        following = self._following(pairing)
        return following is None or following.is_open

    def started(self, rating_of: Callable[[Entrant], float], now: float) -> "Tournament":
        """Of equal ratings, the first to join is the better seed."""
        seeded = tuple(sorted(self.entrants, key=rating_of, reverse=True))
        return replace(self, stage=Stage.PLAYING, entrants=seeded).advanced(now)

    def with_pairing(self, old: Pairing, new: Pairing) -> "Tournament":
        return replace(self, pairings=tuple(new if pairing is old else pairing for pairing in self.pairings))

    def with_round(self, drawn: Iterable[Pairing], now: float) -> "Tournament":
        return replace(self, pairings=(*self.pairings, *drawn))._timed_from(now)

    def without_round(self) -> "Tournament":
        return replace(self, pairings=tuple(one for one in self.pairings if one.round < self.round))

    def ending_after(self, number: int) -> "Tournament":
        return replace(self if number == self.round else self.without_round(), last_round=number)

    def with_boards(self, taken: Collection[int]) -> "Tournament":
        """Each new pairing gets the lowest number that is free in its round, and not `taken` by others."""
        used = {*taken, *(pairing.board for pairing in self.pairings_of(self.round))}
        free = (number for number in count(1) if number not in used)
        numbered = (replace(b, board=next(free)) if b.is_open and not b.board else b for b in self.pairings)
        return replace(self, pairings=tuple(numbered))

    def with_entrant(self, entrant: Entrant) -> "Tournament":
        """A latecomer meets whoever has the bye, or another who waits. Else they wait for the next round."""
        joined, new = replace(self, entrants=(*self.entrants, entrant)), len(self.entrants)
        if self.stage is not Stage.PLAYING or self.awaits_draw or self._is_round_ending:
            return joined
        if bye := self._bye_to_fill():
            return joined.with_pairing(bye, Pairing(bye.round, (bye.players[0], new)))
        waiting = [n for n, card in enumerate(self.cards) if card.is_alive and not card.last_round]
        met = [Pairing(self.round, (player, new)) for player in waiting[:1]]
        return replace(joined, pairings=(*self.pairings, *met))

    def ruled(self, pairing: Pairing, winner: int, now: float) -> "Tournament":
        return self.corrected(pairing, pairing.decided(Verdict.RULED, winner), now)

    def corrected(self, old: Pairing, new: Pairing, now: float) -> "Tournament":
        """In a bracket the new winner moves up, and has a round's whole time. Other pairings stand."""
        ruled = replace(self.with_pairing(old, new), stage=Stage.PLAYING)
        if (following := self._following(old)) is None or old.winner == new.winner:
            return ruled
        first, second = (new.winner if player == old.winner else player for player in following.players)
        moved_up = Pairing(following.round, (first, second), board=following.board)
        return ruled.with_pairing(following, moved_up)._timed_from(now)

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
        """Give every bye and walkover, and begin each round that is due, up to a match or a worker's draw."""
        state = self
        while state.stage is Stage.PLAYING:
            state = replace(state, pairings=tuple(map(state._uncontested, state.pairings)))
            if any(pairing.is_open for pairing in state.pairings):
                break
            if 0 < state.last_round <= state.round or state.plan.format.is_over(state.cards, state.round):
                return replace(state, stage=Stage.FINISHED, alarm=None)
            if state.plan.format.follows_results:
                break
            state = state.with_round(state.next_draw(), now)
        return state

    def cancelled(self) -> "Tournament":
        return replace(self, stage=Stage.CANCELLED, alarm=None)

    def _timed_from(self, now: float) -> "Tournament":
        if self.plan.at_boards:
            return self
        time = self.plan.round_time
        return replace(self, deadline=now + time, alarm=now + time * (1 - REMINDED))

    @property
    def _is_round_ending(self) -> bool:
        """Online, once its reminder has gone out. A new pairing would only be lost by whoever is away."""
        return self.alarm is not None and self.alarm >= self.deadline

    def _bye_to_fill(self) -> Pairing | None:
        """The worst seed's. Where the rounds are fixed from the start, only in the first."""
        if self.round > 1 and not self.plan.format.follows_results:
            return None
        byes = {b.players[0]: b for b in self.pairings_of(self.round) if b.is_bye}
        alive = [player for player in byes if player is not None and self.cards[player].is_alive]
        return byes[max(alive)] if alive else None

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
        return pairing.decided(Verdict.BYE, present[0] if present and self.plan.format.bye_wins else None)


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
