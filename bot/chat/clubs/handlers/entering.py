"""A player's part in a tournament."""

from bot.actions.clubs import entering
from bot.actions.clubs.progress import tournament_at
from bot.chat.clubs import buttons
from bot.chat.clubs.notices.tournaments import post_pairing, redraw_sign_up
from bot.chat.clubs.pages import PairingPage
from bot.chat.kit.request import Notice, Request, Toast
from bot.domain.clubs.tournament import Stage


async def join(request: Request, button: buttons.Join) -> Toast:
    """Whoever is not known to have a chat with the bot is led there, where their entry waits."""
    tx, me = request.tx, request.id
    await entering.join(tx, request.person, (await request.venue()).club, button.tournament)
    is_known = await tx.store.messages.has_any(me) and not (await tx.store.chats.get(me)).is_closed
    await post_pairing(tx, me, PairingPage(button.tournament, 0, silent=True))
    return Toast(request.words("joined"), None if is_known else buttons.Link.TOURNAMENT.to(request.site.link))


async def unjoin(request: Request, button: buttons.Unjoin) -> Toast:
    found = await tournament_at(request.tx, button.tournament, Stage.SIGN_UP)
    await entering.withdraw(request.tx, found, request.id)
    return Toast(request.words("entry-withdrawn"))


async def own_tournaments(request: Request, _: str, by_link: bool = False) -> None:
    """`/tournament` in private. After a press of Join, the entry is at the bottom already."""
    tx, me = request.tx, request.id
    if not (entered := await tx.store.tournaments.entered_by(me)):
        raise Notice("not-in-any-tournament", bot=request.site.username)
    for found in entered:
        is_signing_up = found.stage is Stage.SIGN_UP
        await post_pairing(tx, me, PairingPage(found.id, found.round, silent=by_link and is_signing_up))
        if is_signing_up:
            await redraw_sign_up(tx, found)
