"""Starting a game, and inviting a friend."""

from dataclasses import asdict, replace
from typing import Annotated
from urllib.parse import quote, urlencode

from pydantic import StringConstraints

from bot.actions.lobby import invites
from bot.actions.play.seating import play_computer, play_on_one_screen
from bot.dialogs.command import Actor, Command, Length, Place, Reply
from bot.dialogs.dialog import Choice, Dialog, Form, Option
from bot.dialogs.fields import clock_field, field, terms_fields, variant_field
from bot.domain.lobby import Invite
from bot.domain.person import Person, Setup
from bot.domain.play.table import Seating
from bot.domain.play.timer import TimeControl
from bot.views.names import terms_of
from bot.words import Words
from engine.match.terms import Scoring
from engine.rules.position import Variant
from engine.search.players import Level

Code = Annotated[str, StringConstraints(pattern="^[0-9a-z-]{1,64}$")]


class NewGame(Command, code="new"):
    """Until `start` it only shows the form with these values."""

    seating: Seating
    variant: Variant
    level: Level
    scoring: Scoring
    length: Length
    koks: bool
    has_clock: bool
    start: bool
    clock: TimeControl = TimeControl.MOVE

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
        if self.seating is Seating.FRIEND:
            made = await invites.invite(me.tx, me.id, self.setup)
            return Reply(own_invite(made, me.bot_link, me.words), closes=True)
        play = play_computer if self.seating is Seating.COMPUTER else play_on_one_screen
        return Reply(Place("table", await play(me.tx, me.person, self.setup, at_once)), closes=True)


class ShowInvite(Command, code="invite"):
    invite: Code

    async def run(self, me: Actor) -> Reply:
        return Reply(own_invite(await invites.as_host(me.tx, me.id, self.invite), me.bot_link, me.words))


class WithdrawInvite(Command, code="withdraw"):
    invite: Code

    async def run(self, me: Actor, sealed: Invite | None = None) -> Reply:
        await invites.withdraw(me.tx, me.id, sealed or self.invite)
        return Reply(note=me.words("invite-withdrawn"))


def ways_to_play(person: Person) -> dict[Seating, Choice]:
    words = Words(person.language)
    return {
        each: NewGame.of(each, person.setup).choice(words("key-seating", seating=each)) for each in Seating
    }


def new_game(seating: Seating, setup: Setup, words: Words) -> Form:
    levels = (
        Option(each, words("level", level=each), words("level-explained", level=each)) for each in Level
    )
    fields = [
        variant_field(words),
        *[field("level", words, levels)] * (seating is Seating.COMPUTER),
        *terms_fields(words),
        *[clock_field(words)] * (seating is Seating.FRIEND),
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


def own_invite(invite: Invite, bot_link: str, words: Words) -> Dialog:
    link, terms = f"{bot_link}?start={invite.code}", terms_of(invite.terms, words, invite.clock)
    if invite.venue:
        said = [words("heading", text=terms), words("invite-waits-in-group")]
        return Dialog(said, [[to_withdraw(invite, words)]], name=name_of_invite(invite))
    query = urlencode({"url": link, "text": words("invite-share", terms=terms)}, quote_via=quote)
    rows = [
        [Choice(words("key-share"), tone="primary", url=f"https://t.me/share/url?{query}")],
        [Choice(words("key-copy-link"), copy=link), to_withdraw(invite, words)],
    ]
    return Dialog([words("invite-made", terms=terms, link=link)], rows, name=name_of_invite(invite))


def to_withdraw(invite: Invite, words: Words) -> Choice:
    return WithdrawInvite(invite.code).choice(words("key-withdraw"))


def name_of_invite(invite: Invite) -> str:
    return f"invite:{invite.code}"
