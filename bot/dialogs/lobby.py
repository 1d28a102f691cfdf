"""Starting a game."""

from dataclasses import asdict, replace

from bot.actions.lobby import invites
from bot.actions.play.seating import play_computer, play_on_one_screen, spend_form
from bot.dialogs.codes import FormId
from bot.dialogs.command import Actor, Command, Length, Place, Reply
from bot.dialogs.dialog import Choice, Form
from bot.dialogs.fields import clock_fields, field, terms_fields, variant_field
from bot.dialogs.invites import own_invite
from bot.dialogs.ladder import level_list, level_options
from bot.domain.ladder import ChosenLevel
from bot.domain.person import Person, Setup
from bot.domain.play.table import Seating
from bot.domain.play.timer import TimeControl
from bot.views.names import terms_of
from bot.words import Words
from engine.match.terms import Scoring
from engine.rules.position import Variant


class NewGame(Command, code="new"):
    """Until `start` it only shows the form with these values."""

    seating: Seating
    variant: Variant
    level: ChosenLevel
    scoring: Scoring
    length: Length
    koks: bool
    has_clock: bool
    start: bool
    clock: TimeControl = TimeControl.MOVE
    form: FormId | None = None
    """The window fills in which form was pressed, since each starts one game."""

    @classmethod
    def of(cls, seating: Seating, setup: Setup, start: bool = False) -> "NewGame":
        return cls(seating, has_clock=True, start=start, **asdict(setup))

    @property
    def setup(self) -> Setup:
        clock = self.clock if self.has_clock else TimeControl.NONE
        return Setup(self.variant, self.level, self.scoring, self.length, self.koks, clock)

    async def run(self, me: Actor, at_once: bool = False) -> Reply:
        if not self.start:
            return Reply(new_game(self.seating, self.setup, me.words), closes=True)
        if self.form:
            await spend_form(me.tx, me.id, self.form)
        if self.seating is Seating.FRIEND:
            made = await invites.invite(me.tx, me.id, self.setup)
            return Reply(await own_invite(made, me), closes=True)
        play = play_computer if self.seating is Seating.COMPUTER else play_on_one_screen
        return Reply(Place("table", await play(me.tx, me.person, self.setup, at_once)), closes=True)


class ChooseLevel(NewGame, code="level"):
    """The form's list of levels, each of which leads back to it."""

    async def run(self, me: Actor, at_once: bool = False) -> Reply:
        def pick(level: ChosenLevel) -> NewGame:
            return NewGame.of(self.seating, replace(self.setup, level=level))

        return Reply(level_list(self.level, pick, me.words), closes=True)


def to_new_game(person: Person) -> Choice:
    words = Words(person.language)
    return NewGame.of(Seating.COMPUTER, person.setup).choice(words("key-new-game"), "primary")


def ways_to_play(person: Person) -> dict[Seating, Choice]:
    words = Words(person.language)
    return {
        each: NewGame.of(each, person.setup).choice(words("key-seating", seating=each)) for each in Seating
    }


def new_game(seating: Seating, setup: Setup, words: Words) -> Form:
    level = field("level", words, level_options(setup.level, words))
    fields = [
        variant_field(words),
        *[replace(level, unfold=ChooseLevel.of(seating, setup))] * (seating is Seating.COMPUTER),
        *terms_fields(words),
        *clock_fields(setup.clock, words) * (seating is Seating.FRIEND),
    ]
    terms = terms_of(setup.terms, words, setup.clock if seating is Seating.FRIEND else TimeControl.NONE)
    return Form(
        words("key-seating", seating=seating),
        words("new-table", seating=seating, terms=terms),
        fields,
        asdict(setup),
        lambda name, value: NewGame.of(seating, replace(setup, **{name: value})),
        NewGame.of(seating, setup, start=True).choice(words("key-start", seating=seating), "success"),
    )
