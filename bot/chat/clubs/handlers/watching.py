"""`/games` in a group, and watching one of them."""

from bot.actions.clubs import watching
from bot.chat.clubs.buttons import Link, ListLive, Watch
from bot.chat.clubs.notices.watching import redraw_watched
from bot.chat.clubs.pages import WatchPage
from bot.chat.kit.request import Notice, Request, Toast
from bot.chat.play.showing import bring_to_bottom


async def games(request: Request, _: str) -> None:
    await request.send_once(ListLive(request.chat_words.language))


async def watch(request: Request, button: Watch) -> Toast:
    """Only those who see the group can press there. A player gets their own board."""
    tx, me = request.tx, request.id
    table = await watching.watch(tx, me, (await request.venue()).club, button.watched)
    if me in table.people:
        await bring_to_bottom(tx, table, me)
    else:
        await tx.store.messages.supersede(me, WatchPage(table.id).data)
        await redraw_watched(tx, me, table.id, at_once=True)
    return Toast(url=Link.WATCH.to(request.site.link))


async def arrive(request: Request, _: str) -> None:
    """By the link that the press led to. The board is there already, or on its way."""
    store, me = request.tx.store, request.id
    if not (await store.watchers.watched_by(me) or await store.tables.count_running(me)):
        raise Notice("watch-from-group")
