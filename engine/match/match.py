"""The state of a match, computed from its actions."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import reduce

from engine.match.actions import Action, Arrange, Cube, Ending, Forfeit, Play, Resign, Roll
from engine.match.stakes import Owner, Stakes
from engine.match.terms import Terms
from engine.rules.position import POINTS, Position
from engine.rules.steps import BAR, Rule
from engine.rules.turn import Dice, IllegalMove, Turn

Score = tuple[int, int]


class Phase(Enum):
    OPENING = auto()
    ROLL = auto()
    PLAY = auto()
    ANSWER = auto()
    """To a double."""
    GAME_OVER = auto()
    """The next action is the next game's opening roll."""
    MATCH_OVER = auto()


@dataclass(frozen=True)
class Result:
    winner: int
    margin: int
    points: int
    ending: Ending


@dataclass(frozen=True, slots=True)
class GameEvent:
    """An action, with what one needs to tell of it. Of the rolls only opening ones are events."""

    side: int
    action: Action
    dice: Dice | None = None
    hits: tuple[bool, ...] = ()
    forced: bool = False
    obstacle: Rule | None = None
    """Why nothing could be played."""
    cube: int = 1
    forced_by: Rule | None = None
    """The dice rule that left no other play."""
    was_closed_out: bool = False
    """No roll could have been played."""


@dataclass(frozen=True)
class Match:
    terms: Terms
    position: Position
    """Seen from the mover."""
    score: Score = (0, 0)
    crawford: bool = False
    phase: Phase = Phase.OPENING
    mover: int = 0
    dice: Dice | None = None
    cube: int = 1
    cube_owner: int | None = None
    events: tuple[GameEvent, ...] = ()
    """Of the present game."""
    results: tuple[Result, ...] = ()

    @classmethod
    def start(cls, terms: Terms, score: Score = (0, 0), crawford: bool = False) -> "Match":
        return cls(terms, Position.start(terms.variant), score, crawford)

    @property
    def in_game(self) -> bool:
        return self.phase not in (Phase.GAME_OVER, Phase.MATCH_OVER)

    @property
    def decider(self) -> int:
        """Who must act now."""
        return 1 - self.mover if self.phase is Phase.ANSWER else self.mover

    @property
    def turn(self) -> Turn:
        if self.phase is not Phase.PLAY or self.dice is None:
            raise IllegalMove(Rule.NOT_YOUR_TURN)
        return Turn.begin(self.position, self.dice)

    @property
    def stakes(self) -> Stakes:
        """Seen from the mover."""
        owner = {self.mover: Owner.MINE, None: Owner.CENTRE}.get(self.cube_owner, Owner.THEIRS)
        length = self.terms.length
        away = (length - self.score[self.mover], length - self.score[1 - self.mover]) if length else None
        return Stakes(self.terms, away, self.cube, owner, self.crawford)

    @property
    def offers_cube(self) -> bool:
        """Whether the mover should be asked about doubling. One who is closed out is not."""
        return self.phase is Phase.ROLL and self.stakes.may_double and not self.position.is_closed_out

    @property
    def arrangement(self) -> tuple[Action, ...]:
        """Actions that lead from a game's start to this position and this decision."""
        arrange = Arrange(self.mover, self.position.mine, self.position.theirs, self.cube, self.cube_owner)
        if self.phase is Phase.ANSWER:
            return arrange, Cube.DOUBLE
        return (arrange, Roll(self.dice)) if self.dice else (arrange,)

    def seen_by(self, side: int) -> Position:
        return self.position if side == self.mover else self.position.turned

    def most_to_lose(self, side: int) -> int:
        """The highest margin by which `side` can still lose this game."""
        winner = self.seen_by(1 - side)
        can_be_sent_back = winner.margin == 2 and winner.in_contact and not self.terms.variant.is_long
        return self.stakes.counted(3 if can_be_sent_back else winner.margin)

    def next_game(self) -> "Match":
        """The empty start of the game after a finished one."""
        winner = self.results[-1].winner
        winner_leads = self.score[winner] == max(self.score)
        crawford = self.terms.crawford_rule and self.terms.can_be_crawford(self.score) and winner_leads
        return replace(Match.start(self.terms, self.score, crawford), results=self.results)

    def replay(self, actions: Iterable[Action]) -> "Match":
        return reduce(Match.after, actions, self)

    def after(self, action: Action) -> "Match":
        """Raises IllegalMove for an action that the rules forbid now."""
        match self.phase, action:
            case Phase.GAME_OVER, Roll() | Forfeit():
                return self.next_game().after(action)
            case Phase.OPENING, Roll(dice):
                return self._opened(dice)
            case Phase.ROLL, Roll(dice):
                return replace(self, phase=Phase.PLAY, dice=dice)
            case Phase.PLAY, Play() as play:
                return self._played(play)
            case Phase.ROLL, Cube.DOUBLE if self.stakes.has_cube:
                return replace(self._told(Cube.DOUBLE), phase=Phase.ANSWER)
            case Phase.ANSWER, Cube.TAKE:
                return replace(
                    self._told(Cube.TAKE), phase=Phase.ROLL, cube=2 * self.cube, cube_owner=self.decider
                )
            case Phase.ANSWER, Cube.DROP:
                return self._told(Cube.DROP)._won_by(self.mover, 1, Ending.DROPPED)
            case _, Arrange() as arrange if self.in_game:
                return self._arranged(arrange)
            case _, Resign(side, margin) if self.in_game:
                return self._won_by(1 - side, margin, Ending.RESIGNED)
            case _, Forfeit(side, ending) if self.in_game:
                return replace(
                    self._won_by(1 - side, self.most_to_lose(side), ending), phase=Phase.MATCH_OVER
                )
        raise IllegalMove(Rule.NOT_YOUR_TURN)

    def _opened(self, dice: Dice) -> "Match":
        starter = int(dice[1] > dice[0])
        match = replace(self, events=(*self.events, GameEvent(starter, Roll(dice))))
        return match if dice[0] == dice[1] else replace(match, phase=Phase.PLAY, mover=starter, dice=dice)

    def _played(self, play: Play) -> "Match":
        begun, steps = self.turn, play.steps
        turn = begun.through(steps)
        if turn.steps_left:
            raise IllegalMove(Rule.BOTH_DICE)
        obstacle = None if steps else _why_stuck(begun)
        forced = begun.choices == 1
        rule = begun.narrowed_by() if forced and steps and not turn.position.won else None
        event = GameEvent(self.mover, play, self.dice, turn.hits, forced, obstacle, forced_by=rule)
        if obstacle and self.position.is_closed_out:
            event = replace(event, was_closed_out=True)
        match = replace(
            self,
            position=turn.position.turned,
            phase=Phase.ROLL,
            mover=1 - self.mover,
            dice=None,
            events=(*self.events, event),
        )
        return (
            match._won_by(self.mover, turn.position.margin, Ending.BORNE_OFF) if turn.position.won else match
        )

    def _arranged(self, arrange: Arrange) -> "Match":
        match = replace(
            self,
            position=Position(self.terms.variant, arrange.mine, arrange.theirs),
            phase=Phase.ROLL,
            mover=arrange.mover,
            dice=None,
            cube=arrange.cube,
            cube_owner=arrange.cube_owner,
            events=(*self.events, GameEvent(1 - arrange.mover, arrange, self.dice)),
        )
        other = match.position.turned
        return match._won_by(1 - match.mover, other.margin, Ending.BORNE_OFF) if other.won else match

    def _told(self, action: Cube) -> "Match":
        return replace(self, events=(*self.events, GameEvent(self.decider, action, cube=2 * self.cube)))

    def _won_by(self, winner: int, margin: int, ending: Ending) -> "Match":
        margin = self.stakes.counted(margin)
        result = Result(winner, margin, margin * self.cube, ending)
        score = (self.score[0] + result.points * (winner == 0), self.score[1] + result.points * (winner == 1))
        phase = Phase.MATCH_OVER if max(score) >= self.terms.length else Phase.GAME_OVER
        return replace(self, score=score, phase=phase, results=(*self.results, result))


def _why_stuck(turn: Turn) -> Rule:
    if turn.position.mine[BAR]:
        return Rule.BAR_FIRST
    blocked = any(
        turn.obstacle(point) is Rule.SIX_POINT_BLOCK for point in POINTS if turn.position.mine[point]
    )
    return Rule.SIX_POINT_BLOCK if blocked else Rule.POINT_CLOSED
