"""A table: two seats, the game on the board, the dice and the clock."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.domain.play.moves import Move, Throw, is_decision
from bot.domain.play.recording import Recording
from bot.domain.play.resignation import Offer
from bot.domain.play.timer import WARNED, Alarm, Timer
from bot.domain.play.transcript import Transcript
from engine.dice import Cup
from engine.match.actions import Action, AutomaticPlay, Ending, Play, Roll
from engine.match.match import Match, Phase
from engine.match.terms import Terms
from engine.review.verdicts import Reason
from engine.rules.position import Position
from engine.rules.turn import Steps
from engine.search.players import Level, Medium


class Seating(StrEnum):
    COMPUTER = "computer"
    FRIEND = "friend"
    """Any two people, each in their own chat."""
    SCREEN = "screen"


@dataclass(frozen=True)
class Seat:
    """A person, or the computer at a level. With neither, somebody who asked to be forgotten."""

    person: int | None = None
    name: str = ""
    level: Level | None = None
    namesake: int = 1
    """Their number among the people of this name whom the opponent has met."""
    rating: float | None = None
    """At a rated table: as they sat down, and then as the result left it."""
    rating_change: float | None = None
    serial: int | None = None
    """Which of the person's tables this is, from 1 on."""


Seats = tuple[Seat, Seat]


def seating_of(seats: Seats) -> Seating:
    first, second = seats
    if first.level or second.level:
        return Seating.COMPUTER
    return Seating.SCREEN if first.person and first.person == second.person else Seating.FRIEND


def sides_of(seats: Seats, person: int) -> list[int]:
    """Both, for two on one screen and for the sender of a file."""
    return [side for side in (0, 1) if seats[side].person == person]


class Origin(StrEnum):
    MENU = "menu"
    INVITE = "invite"
    SEARCH = "search"
    TOURNAMENT = "tournament"
    FILE = "file"
    POSITION = "position"
    """Its first game goes on from a position that was analysed. It counts in no statistics."""
    RECORDING = "recording"
    """It is played at a real board. Only the upload that is made of it counts."""
    OWN_DICE = "own-dice"
    """Against the computer, with rolls that the person enters."""


@dataclass(frozen=True)
class Venue:
    """The club in which a match was arranged, and where it is watched."""

    club: int
    topic: int | None = None


@dataclass(frozen=True)
class Outcome:
    """How a match ended. One that was called off has neither winner nor ending."""

    winner: int | None = None
    ending: Ending | None = None
    walkover: bool = False
    """It was given up before the loser had decided anything in a new game, so that no game came of it."""


@dataclass(frozen=True)
class Table:
    id: int
    seats: Seats
    transcript: Transcript
    """Of the present game. The earlier ones are stored apart."""
    cup: Cup
    timer: Timer = Timer()
    origin: Origin = Origin.MENU
    venue: Venue | None = None
    is_rated: bool = False
    game: int = 1
    earlier_actions: int = 0
    offers: frozenset[Offer] = frozenset()
    """Those that wait for an answer: one of each side at most."""
    offered: frozenset[Offer] = frozenset()
    """All that were made since the last action."""
    hint: Move | None = None
    held: Move | None = None
    """A move that the tutor is looking at, or has questioned."""
    reason: Reason | None = None
    """For the hint, or else for the tutor's warning."""
    outcome: Outcome | None = None
    wants_rematch: frozenset[int] = frozenset()
    recording: Recording | None = None
    likely: tuple[Steps, ...] | None = None
    """In a recording, the likeliest plays of the roll, once they are found."""
    has_waived_cube: bool = False
    """The computer does not double now, and waits for its roll to be entered."""
    automatic: frozenset[int] = frozenset()
    """The sides whose race is being finished for them."""

    @property
    def match(self) -> Match:
        return self.transcript.match

    @property
    def terms(self) -> Terms:
        return self.transcript.terms

    @property
    def seating(self) -> Seating:
        return seating_of(self.seats)

    @property
    def version(self) -> int:
        """The count of its actions. A move names the version that it answers."""
        return self.earlier_actions + len(self.transcript.lines)

    @property
    def is_running(self) -> bool:
        return self.outcome is None

    @property
    def is_in_game(self) -> bool:
        return self.is_running and self.match.in_game

    @property
    def has_begun(self) -> bool:
        """Whether each side has decided something, or a game is over. Until then nobody loses on time."""
        return self.game > 1 or not self.match.in_game or (self.has_decided(0) and self.has_decided(1))

    @property
    def is_on_the_clock(self) -> bool:
        return self.timer.is_on and self.is_in_game and self.has_begun

    @property
    def people(self) -> list[int]:
        return list(dict.fromkeys(seat.person for seat in self.seats if seat.person))

    @property
    def decider(self) -> int | None:
        """The person who owes a move, or a roll of their own dice."""
        if self.awaits_roll:
            return self.people[0]
        return self.seats[self.match.decider].person if self.is_in_game else None

    @property
    def takes_rolls(self) -> bool:
        """The person enters them, and the cup is never thrown."""
        return self.origin in (Origin.RECORDING, Origin.OWN_DICE)

    @property
    def awaits_roll(self) -> bool:
        if not (self.takes_rolls and self.is_in_game and self.match.phase in (Phase.OPENING, Phase.ROLL)):
            return False
        return self.has_waived_cube or not (self.seats[self.match.mover].level and self.match.offers_cube)

    @property
    def offers_choice(self) -> bool:
        """More than to roll."""
        if self.awaits_roll and self.seats[self.match.mover].level:
            return False
        return self.match.phase not in (Phase.OPENING, Phase.ROLL) or self.match.offers_cube

    @property
    def is_hinted(self) -> bool:
        """A hint was asked for at the present decision."""
        return len(self.transcript.lines) in self.transcript.hinted

    @property
    def wants_hint(self) -> bool:
        return self.is_hinted and self.hint is None

    @property
    def awaits_tutor(self) -> bool:
        return self.held is not None and self.transcript.first_try is None

    @property
    def questioned(self) -> Move | None:
        """The move that the tutor has called a blunder, until the player answers."""
        return None if self.awaits_tutor else self.held

    @property
    def awaits_computer(self) -> bool:
        if self.recording:
            return self.is_in_game and self.match.phase is Phase.PLAY and self.likely is None
        if self.seating is not Seating.COMPUTER or not self.is_in_game:
            return False
        return bool(self.decider is None or self.offers or self.wants_hint or self.awaits_tutor)

    @property
    def next_alarm(self) -> tuple[float, Alarm] | None:
        return min((due for due in self._alarms() if due[1] not in self.timer.rung), default=None)

    def awaits_delivery(self, person: int) -> bool:
        return self.is_on_the_clock and self.decider == person and self.timer.running_from is None

    def side_of(self, person: int) -> int:
        """Who holds both seats acts for the side that must decide."""
        if self.seating is Seating.SCREEN:
            return self.match.decider
        return int(self.seats[1].person == person)

    def opponent_of(self, person: int) -> int | None:
        return next((other for other in self.people if other != person), None)

    def has_decided(self, side: int) -> bool:
        """In the present game. A forced play makes itself, and is nobody's decision."""
        return any(is_decision(event, side) for event in self.match.events)

    def can_claim(self, side: int, now: float) -> bool:
        may_lose = self.has_begun or not self.timer.is_on
        return self._is_kept_waiting(side) and may_lose and now >= self.timer.due(Alarm.CLAIM)

    def can_call_off(self, side: int, now: float) -> bool:
        return self._is_kept_waiting(side) and not self.has_begun and now >= self.timer.due(Alarm.NO_SHOW)

    def after(self, action: Action | Throw) -> "Table":
        if not isinstance(action, Throw):
            return self.with_transcript(self.transcript.after(action))
        if self.takes_rolls:
            return replace(self, has_waived_cube=True)
        cup, dice = self.cup.throw()
        return self.with_transcript(self.transcript.after(Roll(dice)), cup)

    def with_transcript(self, transcript: Transcript, cup: Cup | None = None) -> "Table":
        """Without all that belonged to the decision before."""
        return replace(
            self,
            transcript=transcript,
            cup=cup or self.cup,
            likely=None,
            has_waived_cube=False,
            offers=frozenset(),
            offered=frozenset(),
            hint=None,
            held=None,
            reason=None,
        )

    def after_automatic_play(self) -> "Table":
        """Medium's rule of thumb is no engine's help. Like a hinted play, it counts in nobody's figures."""
        turn = self.match.turn
        play = AutomaticPlay(turn.ending(Medium().play(turn, self.match.stakes)).steps)
        return replace(self, transcript=self.transcript.with_hint()).after(play)

    def advanced(self, rolling_by_hand: Collection[int], newcomers: Collection[int] = ()) -> "Table":
        """Make every roll, forced play and automatic play, up to the next decision.

        A newcomer makes their first play themselves, even if it is forced.
        """
        table = self
        while True:
            match = table.match
            person, is_automatic = table.seats[match.mover].person, match.mover in table.automatic
            by_hand = person in rolling_by_hand and not (is_automatic or match.position.is_closed_out)
            if table.takes_rolls and match.phase is not Phase.PLAY:
                return table
            if match.phase is Phase.OPENING or (
                match.phase is Phase.ROLL and not (match.offers_cube or by_hand)
            ):
                table = table.after(Throw.ROLL)
            elif match.phase is not Phase.PLAY or (person in newcomers and table._is_at_first_play):
                return table
            elif (turn := match.turn).choices == 1:
                table = table.after(Play(turn.ending(0).steps))
            elif is_automatic:
                table = table.after_automatic_play()
            else:
                return table

    def at_next_game(self) -> "Table":
        start = self.match.next_game()
        transcript = Transcript(start.terms, start.score, start.crawford)
        return replace(
            self,
            transcript=transcript,
            game=self.game + 1,
            earlier_actions=self.version,
            automatic=frozenset(),
        )

    @property
    def _is_at_first_play(self) -> bool:
        """Of the mover, in the table's first game."""
        return self.game == 1 and self.match.position.mine == Position.start(self.terms.variant).mine

    def _is_kept_waiting(self, side: int) -> bool:
        return self.seating is Seating.FRIEND and self.is_in_game and side != self.match.decider

    def _alarms(self) -> list[tuple[float, Alarm]]:
        timer = self.timer
        if self.seating is not Seating.FRIEND or not self.is_running:
            return []
        if not self.is_in_game:
            return [(timer.due(Alarm.NEXT_GAME), Alarm.NEXT_GAME)] if timer.is_on else []
        nudge = timer.due(Alarm.NUDGE), Alarm.NUDGE
        if (deadline := timer.deadline(self.match.decider)) is not None:
            warning = [(deadline - WARNED[timer.control.kind], Alarm.WARNING)] * timer.can_warn(
                self.match.decider
            )
            return [nudge, *warning, (deadline, Alarm.TIME_OUT)]
        later = (Alarm.NO_SHOW,) if timer.is_on and not self.has_begun else (Alarm.LAST_CALL, Alarm.CLAIM)
        return [nudge, *((timer.due(alarm), alarm) for alarm in later)]
