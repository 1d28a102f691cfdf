"""The ways to a real board: a new recording, an earlier one, or the computer with one's own dice."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.actions import record
from bot.actions.play.seating import spend_form
from bot.dialogs.codes import Count, FormId
from bot.dialogs.command import Actor, Archive, Command, Gathered, Length, Place, Reply, Report
from bot.dialogs.dialog import Choice, Dialog, Form, Rows, page_turns, shortened
from bot.dialogs.fields import terms_fields, variant_field
from bot.dialogs.ladder import level_list
from bot.dialogs.lobby import NewGame, new_game
from bot.domain.ladder import ChosenLevel
from bot.domain.person import Person, Setup
from bot.domain.play.table import Seating, Table
from bot.views.names import dotted, terms_of
from bot.views.play.table import table_view
from bot.words import Words
from engine.match.terms import Scoring, Terms
from engine.rules.position import Variant

PAGE = 5


class ListRecordings(Report, code="recordings"):
    page: Count = 0

    turns_in_place = True

    async def gather(self, given: Archive) -> Gathered:
        tables = await given.store.tables.recordings(given.reader.id, self.page * PAGE, PAGE + 1)
        return partial(_recordings, tables, self.page, given.reader)


class NewRecording(Command, code="record"):
    """Until `start` it only shows the form with these values."""

    variant: Variant
    scoring: Scoring
    length: Length
    koks: bool
    start: bool = False
    form: FormId | None = None

    @classmethod
    def of(cls, setup: Setup, start: bool = False) -> "NewRecording":
        return cls(setup.variant, setup.scoring, setup.length, setup.koks, start)

    async def run(self, me: Actor) -> Reply:
        terms = Terms(self.variant, self.scoring, self.length, self.koks)
        if not self.start:
            return Reply(self._form(terms, me.words), closes=True)
        if self.form:
            await spend_form(me.tx, me.id, self.form)
        return Reply(Place("table", await record.start_recording(me.tx, me.id, terms)), closes=True)

    def _form(self, terms: Terms, words: Words) -> Form:
        return Form(
            words("key-new-recording"),
            words("new-recording", terms=terms_of(terms, words)),
            [variant_field(words), *terms_fields(words)],
            {"variant": self.variant, "scoring": self.scoring, "length": self.length, "koks": self.koks},
            lambda name, value: replace(self, form=None, **{name: value}),
            replace(self, start=True, form=None).choice(words("key-start-recording"), "success"),
        )


class OwnDiceGame(NewGame, code="own-dice"):
    async def run(self, me: Actor, at_once: bool = False) -> Reply:
        if not self.start:
            return Reply(_own_dice_form(self.setup, me.words), closes=True)
        if self.form:
            await spend_form(me.tx, me.id, self.form)
        table = await record.play_with_own_dice(me.tx, me.person, self.setup)
        return Reply(Place("table", table), closes=True)


class ChooseOwnDiceLevel(NewGame, code="own-level"):
    async def run(self, me: Actor, at_once: bool = False) -> Reply:
        def pick(level: ChosenLevel) -> NewGame:
            return OwnDiceGame.of(Seating.COMPUTER, replace(self.setup, level=level))

        return Reply(level_list(self.level, pick, me.words), closes=True)


def to_recordings(words: Words) -> Choice:
    return ListRecordings().choice(words("key-record"))


def _own_dice_form(setup: Setup, words: Words) -> Form:
    usual, kind = new_game(Seating.COMPUTER, setup, words), partial(OwnDiceGame.of, Seating.COMPUTER)
    levels = ChooseOwnDiceLevel.of(Seating.COMPUTER, setup)
    assert usual.submit
    return replace(
        usual,
        title=words("key-own-dice"),
        intro=words("new-own-dice", terms=terms_of(setup.terms, words)),
        fields=[replace(field, unfold=levels) if field.unfold else field for field in usual.fields],
        pick=lambda name, value: kind(replace(setup, **{name: value})),
        submit=replace(usual.submit, command=kind(setup, start=True)),
    )


def _recordings(tables: Sequence[Table], page: int, reader: Person) -> Dialog:
    """`tables` start at this page, and one more than fits shows that there is another."""
    words = Words(reader.language)
    rows: Rows = [
        [NewRecording.of(reader.setup).choice(words("key-new-recording"), "primary")],
        [OwnDiceGame.of(Seating.COMPUTER, reader.setup).choice(words("key-own-dice"))],
        *([_to_recording(table, reader)] for table in tables[:PAGE]),
        page_turns(page, len(tables) > PAGE, ListRecordings, words),
    ]
    return Dialog([words("recordings")], rows, words("key-record"))


def _to_recording(table: Table, reader: Person) -> Choice:
    shown = table_view(table, reader, 0)
    is_over = table.outcome and table.outcome.winner is not None
    return Choice(
        " – ".join(shown.names),
        Place("table", table.id),
        detail=dotted(shown.tag, "{}:{}".format(*table.match.score), "" if is_over else "…"),
        short_label="–".join(shortened(name, 10) for name in shown.names),
    )
