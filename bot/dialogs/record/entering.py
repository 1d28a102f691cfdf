"""What is asked at a table whose dice are real: the players, each roll, and which play was made."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from bot.actions import record
from bot.actions.play.access import deciding_at
from bot.dialogs.codes import Count
from bot.dialogs.command import Actor, Command, Place, Reply, Side
from bot.dialogs.dialog import Choice, Dialog, shortened
from bot.dialogs.play.moves import MakeMove
from bot.domain.play.recording import Naming
from bot.domain.refusals import Cause, Refusal
from bot.views.play.recording import sample_play
from bot.views.play.table import TableView
from engine.match.actions import Forfeit, Resign
from engine.match.match import Phase

Face = Annotated[int, Field(ge=0, le=6)]


class NamePlayers(Command, code="players"):
    table: Count
    text: str | None = None

    async def run(self, me: Actor) -> Reply:
        if not self.text:
            send, asked = self.choice(me.words("key-save"), "primary"), me.words("name-players")
            return Reply(Dialog([asked], [[send]], me.words("key-players"), takes_text=True))
        await record.name_players(me.tx, me.id, self.table, record.read_names(self.text))
        return Reply(Place("table", self.table))


class SkipNames(Command, code="no-names"):
    table: Count

    async def run(self, me: Actor) -> None:
        _, recording = await record.own_recording(me.tx, me.id, self.table)
        if recording.naming is not Naming.NAMES:
            raise Refusal(Cause.GONE)
        await record.name_players(me.tx, me.id, self.table, (me.person.name, me.words("opponent")))
        await record.choose_side(me.tx, me.id, self.table, 0)


class ChooseSide(Command, code="my-side"):
    table: Count
    side: Side | None = None

    async def run(self, me: Actor) -> None:
        await record.choose_side(me.tx, me.id, self.table, self.side)


class EnterRoll(Command, code="rolled"):
    """Without dice it is for a player who is closed out, and did not throw."""

    table: Count
    version: Count
    first: Face = 0
    second: Face = 0

    async def run(self, me: Actor) -> None:
        dice = (self.first, self.second) if self.first and self.second else None
        await record.enter_roll(me.tx, me.id, self.table, self.version, dice)


class ChooseLikely(Command, code="likely"):
    table: Count
    version: Count
    rank: Count

    async def run(self, me: Actor) -> None:
        likely = (await deciding_at(me.tx, me.id, self.table, self.version)).likely or ()
        if self.rank >= len(likely):
            raise Refusal(Cause.GONE)
        await MakeMove(self.table, self.version, likely[self.rank]).run(me)


class EnterIllegalPlay(Command, code="illegal"):
    """It is typed, since no board lets it be made."""

    table: Count
    text: str | None = None

    async def run(self, me: Actor) -> Reply | None:
        words = me.words
        if self.text:
            line = f"{' '.join(self.text.split())} {words('illegal-word')}"
            await record.enter_lines(me.tx, me.id, self.table, line)
            return None
        table, _ = await record.own_recording(me.tx, me.id, self.table)
        asked = words("illegal-prompt", play=sample_play(me.view(table), 14))
        send = self.choice(words("key-enter-illegal"), "danger")
        return Reply(Dialog([asked], [[send]], words("key-illegal"), takes_text=True))


class AskEnding(Command, code="gave-up?"):
    table: Count

    async def run(self, me: Actor) -> Reply:
        table, _ = await record.own_recording(me.tx, me.id, self.table)
        if not table.is_in_game:
            raise Refusal(Cause.GAME_OVER)
        return Reply(_who_gave_up(me.view(table)))


class EnterEnding(Command, code="gave-up"):
    table: Count
    version: Count
    side: Side
    margin: Annotated[int, Field(ge=0, le=3)]
    """0 for the whole match."""

    async def run(self, me: Actor) -> Reply:
        ending = Resign(self.side, self.margin) if self.margin else Forfeit(self.side)
        await record.enter_ending(me.tx, me.id, self.table, self.version, ending)
        return Reply(Place("table", self.table), closes=True)


def naming(table: TableView) -> Dialog | None:
    """What is asked before the moves."""
    words, stage = table.words, table.recording.naming if table.recording else Naming.DONE
    if stage is Naming.SIDE:
        sides = [ChooseSide(table.id, s).choice(words("key-i-am", name=table.names[s])) for s in (0, 1)]
        neither = ChooseSide(table.id).choice(words("key-neither"))
        return Dialog([words("which-recorded-player")], [sides, [neither]])
    if stage is Naming.DONE:
        return None
    write = NamePlayers(table.id).choice(words("key-name-players"), "primary")
    skip = SkipNames(table.id).choice(words("key-no-names"))
    return Dialog([words("who-plays"), words("name-players")], [[write], [skip]])


def roll_keys(table: TableView) -> list[list[Choice]]:
    """Each roll is one key. An opening roll names the first player's die first."""
    faces, is_opening = range(6, 0, -1), table.match.phase is Phase.OPENING
    return [
        [
            EnterRoll(table.id, table.version, first, second).choice(f"{first}-{second}")
            for second in faces
            if (second != first if is_opening else second <= first)
        ]
        for first in faces
    ]


def to_pass(table: TableView) -> Choice | None:
    is_offered = table.awaits_roll and table.match.position.is_closed_out
    return EnterRoll(table.id, table.version).choice(table.words("key-not-thrown")) if is_offered else None


def likely_plays(table: TableView) -> list[Choice]:
    if not (turn := table.turn):
        return []
    plays = table.likely or ()
    written = (table.viewpoint.play(table.side, steps, turn.through(steps).hits) for steps in plays)
    return [ChooseLikely(table.id, table.version, rank).choice(play) for rank, play in enumerate(written)]


def _who_gave_up(table: TableView) -> Dialog:
    words, match = table.words, table.match
    rows = []
    for side in (0, 1):
        ending, name = EnterEnding(table.id, table.version, side, 0), shortened(table.names[side])
        rows += [
            [
                replace(ending, margin=margin).choice(
                    words("key-gave-up", name=name, points=margin * match.cube)
                )
            ]
            for margin in range(1, match.most_to_lose(side) + 1)
        ]
        if match.terms.length:
            rows.append([ending.choice(words("key-gave-up-match", name=name))])
    return Dialog([words("who-gave-up")], [*rows, [Choice(words("key-cancel"))]])
