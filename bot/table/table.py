"""A table: two seats, the game on the board, the dice, and the play in the making."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from bot.table.draft import Draft
from bot.table.person import Seating
from bot.table.sheet import Sheet
from bot.table.waiting import Alarm, Waiting
from engine.dice import Cup
from engine.match.actions import Action, Play, Roll, read_action, write_action
from engine.match.match import Match, Phase
from engine.search.players import Level


@dataclass(frozen=True)
class Seat:
    """A person, or the computer at a level. With neither, somebody who asked to be forgotten."""

    person: int | None = None
    name: str = ""
    level: Level | None = None


Seats = tuple[Seat, Seat]


@dataclass(frozen=True)
class Answer:
    """A decision that is not on the sheet. Without a line, it is to roll."""

    line: str | None

    @classmethod
    def of(cls, action: Action | None) -> "Answer":
        return cls(None if action is None else write_action(action))

    @property
    def action(self) -> Action | None:
        return None if self.line is None else read_action(self.line)


@dataclass(frozen=True)
class Drill:
    """The table replays one decision of a reviewed game, and is cleared once the answer is judged."""

    game_id: int
    decision: int
    answer: Answer | None = None


@dataclass(frozen=True)
class Offer:
    """To resign for less than the game could still cost. It lapses with the next action."""

    side: int
    margin: int


@dataclass(frozen=True)
class Table:
    id: int
    seating: Seating
    seats: Seats
    sheet: Sheet
    cup: Cup
    game: int = 1
    earlier_actions: int = 0
    """Those of the finished games, which are stored apart."""
    draft: Draft = Draft()
    waiting: Waiting = Waiting()
    offer: Offer | None = None
    hinted: frozenset[int] = frozenset()
    """Indices into the sheet."""
    hint: Answer | None = None
    drill: Drill | None = None
    group: int | None = None
    group_language: str = "en"
    wants_rematch: frozenset[int] = frozenset()

    @property
    def match(self) -> Match:
        return self.sheet.match

    @property
    def actions(self) -> int:
        """Buttons carry this count, which tells a tap for this decision from one for an earlier one."""
        return self.earlier_actions + len(self.sheet.lines)

    @property
    def running(self) -> bool:
        return self.match.phase is not Phase.MATCH_OVER

    @property
    def people(self) -> list[int]:
        return list(dict.fromkeys(seat.person for seat in self.seats if seat.person))

    @property
    def wants_hint(self) -> bool:
        return len(self.sheet.lines) in self.hinted and self.hint is None

    @property
    def computer_to_act(self) -> bool:
        if self.drill:
            return self.drill.answer is not None
        if self.seating is not Seating.COMPUTER or not self.match.in_game:
            return False
        return bool(self.seats[self.match.decider].level or self.offer or self.wants_hint)

    @property
    def alarm(self) -> Alarm | None:
        return self.waiting.next_alarm if self.seating is Seating.FRIEND and self.match.in_game else None

    def side_of(self, person: int) -> int:
        """Who holds both seats acts for the side that must decide."""
        return next(s for s in (self.match.decider, 1 - self.match.decider) if self.seats[s].person == person)

    def may_claim(self, side: int, now: float) -> bool:
        if self.seating is not Seating.FRIEND or not self.match.in_game or side == self.match.decider:
            return False
        return now >= self.waiting.due(Alarm.CLAIM)

    def after(self, action: Action | None) -> "Table":
        """None is to roll."""
        if self.drill:
            return replace(self, drill=replace(self.drill, answer=Answer.of(action)))
        cup = self.cup
        if action is None:
            cup, dice = cup.throw()
            action = Roll(dice)
        return replace(self, sheet=self.sheet.after(action), cup=cup, draft=Draft(), offer=None, hint=None)

    def advanced(self, rolling_by_hand: Collection[int]) -> "Table":
        """Make every roll and forced play, up to the next decision."""
        table = self
        while not table.drill:
            match = table.match
            asks = match.offers_cube or table.seats[match.mover].person in rolling_by_hand
            if match.phase is Phase.OPENING or (match.phase is Phase.ROLL and not asks):
                table = table.after(None)
            elif match.phase is Phase.PLAY and (turn := match.turn).choices == 1:
                table = table.after(Play(turn.ending(0).steps))
            else:
                break
        return table

    def at_next_game(self) -> "Table":
        start = self.match.next_game()
        return replace(
            self,
            sheet=Sheet(start.terms, start.score, start.crawford),
            game=self.game + 1,
            earlier_actions=self.actions,
            waiting=Waiting(self.waiting.clock),
            hinted=frozenset(),
        )
