"""Going about the app, starting a game, and the settings."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from bot.actions.lobby import invites, people
from bot.actions.play.seating import play_computer, play_on_one_screen
from bot.domain.person import LENGTHS, Setup
from bot.domain.play.seat import Seating
from bot.domain.refusals import Cause, Refusal
from bot.webapp.frames import forms, home
from bot.webapp.frames.parts import Json
from bot.webapp.window import Place, Window

Code = Annotated[str, Field(pattern="^[0-9a-z-]{1,64}$")]
"""An invite's, which may be a sealed one."""


async def ping(window: Window, /) -> None:
    """A browser keeps the protocol's own pings from the page, which must notice a dead socket too."""


async def go(window: Window, /, place: Place) -> None:
    window.core.presence.turn_to_app(window.person.id)
    window.go(place)


async def start(window: Window, /, seating: Seating, values: Setup) -> Json | None:
    if values.length not in LENGTHS:
        raise Refusal(Cause.GONE)
    async with window.acting() as tx:
        if seating is Seating.FRIEND:
            invite = await invites.invite(tx, window.person.id, values)
            window.refresh()
            return {"sheet": home.invitation(invite, window.bot_link, window.words)}
        play = play_computer if seating is Seating.COMPUTER else play_on_one_screen
        window.go(Place("table", await play(tx, window.person, values)))
    return None


async def show_invite(window: Window, /, code: Code) -> Json:
    async with window.acting() as tx:
        invite = await invites.as_host(tx, window.person.id, code)
    return {"sheet": home.invitation(invite, window.bot_link, window.words)}


async def withdraw(window: Window, /, code: Code) -> Json:
    async with window.acting() as tx:
        await invites.withdraw(tx, window.person.id, code)
    return {"notice": window.words("invite-withdrawn")}


async def show_settings(window: Window, /) -> Json:
    return {"form": forms.settings(window.person)}


class Settings(BaseModel, extra="forbid"):
    language: Literal["en", "ru"]
    home_left: bool
    rolls_by_hand: bool
    counts_down: bool
    shortcut: bool
    has_tutor: bool
    hears_talk: bool


async def change_settings(window: Window, /, values: Settings) -> None:
    async with window.acting() as tx:
        person = window.person.with_settings(**values.model_dump(exclude={"language"}))
        if values.language != person.language:
            person = person.with_settings(chosen_language=values.language)
        await people.change_settings(tx, person)
