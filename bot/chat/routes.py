"""Finding the function for an event or a page. Each feature enters its own, by the decorators of `kit.on`."""

from importlib import import_module
from pkgutil import walk_packages

from bot import chat
from bot.actions.core import Core, Transaction
from bot.chat.kit import on
from bot.chat.kit.pages import Page, Recipe, Sources
from bot.chat.kit.posting import post
from bot.chat.kit.screen import Screen
from bot.chat.kit.site import Site
from bot.domain.events import Event, FeedbackLeft
from bot.domain.person import Person
from bot.store.chat.outgoing import Destination, Outgoing
from bot.store.database import Store
from bot.words import Words
from bot.workers.pool import Pool

for _module in walk_packages(chat.__path__, "bot.chat."):
    if not _module.name.startswith("bot.chat.delivery"):  # Which imports this module.
        import_module(_module.name)


async def tell_chats(site: Site, tx: Transaction, event: Event) -> None:
    """The chat's subscription."""
    for notice in on.NOTICES.get(type(event), ()):
        await notice(tx, event)
    if isinstance(event, FeedbackLeft) and site.admin_chat:
        await post(
            tx, Destination(site.admin_chat), Screen(Words("en")("feedback-forwarded", text=event.text))
        )


async def recipe_for(core: Core, pool: Pool, site: Site, outgoing: Outgoing, page: Page) -> Recipe:
    async def compose(composer: on.Composer, store: Store) -> Recipe:
        to = outgoing.destination.chat
        reader = await store.people.find(to)
        if to < 0:
            reader = Person(0, device_language=(await store.chats.get(to)).language)
        if reader is None:
            return None
        return await composer(
            Sources(store, pool, site, outgoing, reader, core.clock.now(), core.clock.running()), page
        )

    if type(page) in on.slow_page:
        return await compose(on.slow_page[type(page)], core.database.archive())
    async with core.database.reading() as store:
        return await compose(on.page[type(page)], store)
