"""A table as one player, or somebody who watches, sees it."""

from dataclasses import dataclass, replace

from bot.domain.person import Person
from bot.domain.play.moves import Move, choice_of
from bot.domain.play.recording import Recording
from bot.domain.play.resignation import Offer
from bot.domain.play.table import Origin, Seating, Table
from bot.domain.play.timer import TimeControl
from bot.views.board import BoardView
from bot.views.names import dotted, names_of, tag_of
from bot.views.play.scoreboard import Scoreboard
from bot.views.viewpoint import Viewpoint
from bot.views.why import Whose, Why
from bot.words import Words
from engine.rules.turn import Steps


@dataclass(frozen=True)
class ClockView:
    """In seconds, as they stood when the view was made."""

    control: TimeControl
    is_armed: bool
    """Somebody can lose on time."""
    is_running: bool
    pause: float
    """For an offer to resign. A running clock goes on by itself after it."""
    left: float
    """To the side that decides."""
    free: float
    """How much of that does not come out of its bank."""
    banks: tuple[float, float]


@dataclass(frozen=True)
class TableView(BoardView):
    tag: str
    game: int
    seating: Seating
    is_seated: bool
    is_running: bool
    is_in_game: bool
    scoreboard: Scoreboard
    ratings: tuple[float | None, float | None]
    clock: ClockView | None
    hint: Move | None
    questioned: Move | None
    """The viewer's move that the tutor has called a blunder."""
    was_stopped: bool
    """By the tutor, at the present decision."""
    why: Why | None
    offers: frozenset[Offer]
    wants_rematch: frozenset[int]
    can_ask_hint: bool
    can_claim: bool
    can_call_off: bool
    can_rematch: bool
    can_talk: bool
    is_between_strangers: bool
    awaits_delivery: bool
    """The viewer's clock starts once they have been shown this."""
    takes_rolls: bool
    awaits_roll: bool
    """The viewer is to enter one."""
    is_automatic: bool
    """The viewer's race is being finished for them."""
    can_undo: bool
    recording: Recording | None
    likely: tuple[Steps, ...] | None

    def notation(self, side: int) -> Viewpoint:
        """A recording tells each play as it is typed: in its own player's numbers."""
        return replace(self.viewpoint, counting=side) if self.recording else self.viewpoint

    @property
    def waits(self) -> bool:
        """For the viewer, to move or to start the next game."""
        return self.is_deciding or (self.is_seated and not self.is_in_game)

    @property
    def score(self) -> str:
        """The viewer's first. Empty in a single game."""
        mine, theirs = self.match.score[self.side], self.match.score[1 - self.side]
        return f"{mine}:{theirs}" if self.match.terms.length else ""

    @property
    def label(self) -> str:
        """Says which of the viewer's games this is."""
        game = self.words("variant-short", variant=self.match.terms.variant)
        who = " – ".join(self.names) if self.seating is Seating.SCREEN else self.names[1 - self.side]
        return dotted(self.words("recording-title") if self.recording else "", who, game, self.tag)


def table_view(table: Table, viewer: Person, running_time: float) -> TableView:
    """On a shared screen the board stays put, and only the numbers follow the mover."""
    seated, names = viewer.id in table.people, names_of(table.seats, Words(viewer.language), viewer.id)
    side = table.side_of(viewer.id) if seated else 0
    light = 0 if table.seating is Seating.SCREEN else side
    is_deserted = table.seating is Seating.FRIEND and len(table.people) < 2
    is_one_off = is_deserted or table.origin in (Origin.TOURNAMENT, Origin.RECORDING)
    viewpoint = Viewpoint(viewer, table.terms.variant, light, side)
    return TableView(
        table.id,
        table.version,
        table.match,
        viewpoint,
        names,
        side,
        is_deciding=seated and table.decider == viewer.id,
        tag=tag_of(table.seats, viewer.id),
        game=table.game,
        seating=table.seating,
        is_seated=seated,
        is_running=table.is_running,
        is_in_game=table.is_in_game,
        scoreboard=Scoreboard.of_table(table, names, light),
        ratings=(table.seats[0].rating, table.seats[1].rating),
        clock=_clock(table, running_time) if table.timer.is_on and table.is_running else None,
        hint=table.hint if seated else None,
        questioned=table.questioned if seated and table.is_in_game else None,
        was_stopped=table.transcript.first_try is not None,
        why=_why(table, viewpoint) if seated and table.is_in_game else None,
        offers=table.offers if seated else frozenset(),
        wants_rematch=table.wants_rematch,
        can_ask_hint=table.seating is Seating.COMPUTER and table.decider == viewer.id and table.offers_choice,
        can_claim=seated and table.can_claim(side, running_time),
        can_call_off=seated and table.can_call_off(side, running_time),
        can_rematch=seated and not (table.is_running or is_one_off or len(table.wants_rematch) == 2),
        can_talk=seated and len(table.people) == 2,
        is_between_strangers=table.origin is Origin.SEARCH,
        awaits_delivery=table.awaits_delivery(viewer.id),
        takes_rolls=table.takes_rolls,
        awaits_roll=table.awaits_roll,
        is_automatic=table.is_in_game and any(table.seats[at].person == viewer.id for at in table.automatic),
        can_undo=table.takes_rolls and bool(table.transcript.lines or (table.recording and table.game > 1)),
        recording=table.recording,
        likely=table.likely,
    )


def _why(table: Table, view: Viewpoint) -> Why | None:
    if table.reason is None:
        return None
    tried = table.transcript.first_try
    is_own = tried is not None and choice_of(tried) == table.reason.worse.action
    whose = Whose.OWN if is_own or table.hint is None else Whose.FOIL
    return Why(table.reason, table.match, view, whose, tells_answer=table.hint is not None)


def _clock(table: Table, now: float) -> ClockView:
    timer, elapsed = table.timer, table.timer.elapsed(now)
    return ClockView(
        timer.control.kind,
        is_armed=table.is_on_the_clock,
        is_running=timer.running_from is not None,
        pause=0 if timer.running_from is None else max(timer.running_from - now, 0),
        left=max(timer.allowed(table.match.decider) - elapsed, 0),
        free=max(timer.control.free - elapsed, 0),
        banks=timer.banks,
    )
