"""Finding the function for an event or a page. Each feature enters its own, by the decorators of `kit.on`."""

from contextlib import nullcontext
from functools import partial
from importlib import import_module
from pkgutil import walk_packages

import bot.chat
from bot.actions.core import Core, Transaction
from bot.chat.kit import on
from bot.chat.kit.dialogs import report_screen
from bot.chat.kit.pages import Page, Recipe, Sources
from bot.chat.kit.posting import post
from bot.chat.kit.screen import Screen
from bot.chat.kit.site import Site
from bot.dialogs.command import Report
from bot.domain.events import Event, FeedbackLeft
from bot.domain.person import Person
from bot.store.chat.outgoing import Destination, Outgoing
from bot.words import Words
from bot.workers.pool import Pool

for _module in walk_packages(bot.chat.__path__, "bot.chat."):
    if not _module.name.startswith("bot.chat.delivery"):  # Which imports this module.
        import_module(_module.name)


async def tell_chats(site: Site, tx: Transaction, event: Event) -> None:
    """The chat's subscription."""
    for notice in on.NOTICES.get(type(event), ()):
        await notice(tx, event)
    if isinstance(event, FeedbackLeft) and site.admin_chat:
        words = Words("en")
        await post(tx, Destination(site.admin_chat), Screen(words("feedback-forwarded", text=event.text)))


def is_slow(page: Page | Report) -> bool:
    return isinstance(page, Report) or type(page) in on.slow_page


async def recipe_for(core: Core, pool: Pool, site: Site, outgoing: Outgoing, page: Page | Report) -> Recipe:
    chat, database = outgoing.destination.chat, core.database
    async with nullcontext(database.archive()) if is_slow(page) else database.reading() as store:
        reader = await store.people.find(chat)
        if chat < 0:
            reader = Person(0, device_language=(await store.chats.get(chat)).language)
        if reader is None:
            return None
        given = Sources(store, pool, site, outgoing, reader, core.clock.now(), core.clock.running())
        if isinstance(page, Report):
            return partial(report_screen, await page.gather(given.archive))
        return await (on.slow_page if is_slow(page) else on.page)[type(page)](given, page)
