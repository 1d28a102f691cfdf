"""Meeting people: by a search, in a tournament, or as a watcher."""

from pydantic import BaseModel

from bot.actions.clubs import entering, watching
from bot.actions.online import searching, strangers, talking
from bot.actions.play.access import seated_at
from bot.domain.online.talk import Phrase
from bot.views.play.table import table_view
from bot.webapp.frames.parts import Json, button, card
from bot.webapp.window import HOME, Id, Place, Window
from engine.rules.position import Variant


class Wanted(BaseModel, extra="forbid"):
    variant: Variant


async def search(window: Window, /, values: Wanted) -> None:
    async with window.acting() as tx:
        await searching.search(tx, window.person.id, values.variant)
        window.go(HOME)


async def confirm(window: Window, /) -> None:
    async with window.acting() as tx:
        await searching.confirm(tx, window.person.id)


async def cancel_search(window: Window, /) -> None:
    async with window.acting() as tx:
        await searching.cancel(tx, window.person.id)


async def play_meanwhile(window: Window, /, variant: Variant) -> None:
    async with window.acting() as tx:
        table, _ = await searching.play_meanwhile(tx, window.person, variant)
        window.go(Place("table", table))


async def get_ready(window: Window, /, tournament: Id, number: Id) -> Json | None:
    async with window.acting() as tx:
        if table := await entering.get_ready(tx, window.person.id, tournament, number):
            window.go(Place("table", table))
    return None if table else {"notice": window.words("pairing-ready-noted")}


async def stop_watching(window: Window, /, table: Id) -> None:
    async with window.acting() as tx:
        await watching.stop_watching(tx, window.person.id, table)
    window.go(HOME)


async def say(window: Window, /, table: Id, phrase: Phrase) -> Json:
    async with window.acting() as tx:
        await talking.say(tx, window.person.id, table, phrase)
    return {"notice": window.words("phrase-said", phrase=window.words("phrase", phrase=phrase))}


async def avoid(window: Window, /, table: Id, is_avoided: bool) -> Json:
    async with window.acting() as tx:
        await (strangers.avoid if is_avoided else strangers.stop_avoiding)(tx, window.person.id, table)
        shown = table_view(await seated_at(tx, window.person.id, table), window.person, tx.running_time)
    words, name = window.words, shown.names[1 - shown.side]
    if not is_avoided:
        return {"notice": words("not-avoided", name=name)}
    undo = button(words("key-stop-avoiding"), "avoid", table=table, is_avoided=False)
    return {"sheet": card(words("key-avoid"), words("avoided", name=name), buttons=[undo])}
