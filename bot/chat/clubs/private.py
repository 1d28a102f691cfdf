"""What is pressed in a group and answered in the private chat, where alone a button can open the app."""

from bot.chat.clubs.groups import Link
from bot.chat.kit import on, prompts
from bot.chat.kit.dialogs import screen_of
from bot.chat.kit.posting import post_anew
from bot.chat.kit.request import Request, Toast
from bot.chat.kit.screen import Screen
from bot.dialogs.clubs.club import ShowClub
from bot.dialogs.clubs.managing import Manage, SetResult
from bot.dialogs.clubs.planning import NameDraft
from bot.dialogs.clubs.tournaments import ShowTournament
from bot.dialogs.dialog import Dialog
from bot.domain.refusals import Cause, Refusal
from bot.store.chat.outgoing import Destination

Asked = Manage | SetResult | NameDraft | ShowTournament | ShowClub


@on.group_press
async def _answer_in_private(request: Request, command: Asked) -> Toast:
    await post_anew(request.tx, Destination(request.id, command.data), await _screen(request, command))
    return Toast(url=Link.MANAGE.to(request.site.link))


@on.press
async def _answer_with_app(request: Request, command: Manage | ShowTournament) -> None:
    await request.show(await _screen(request, command), in_place=isinstance(command, Manage))


@on.link(Link.MANAGE)
async def _arrive(request: Request, _: str) -> None:
    """What the press in the group asked for is there already, or on its way."""


async def _screen(request: Request, command: Asked) -> Screen:
    dialog = (await command.run(request)).shows
    if not isinstance(dialog, Dialog):
        raise Refusal(Cause.GONE)
    if dialog.takes_text:
        return await prompts.ask(request.tx, request.id, dialog, request.words)
    if isinstance(command, Manage | ShowTournament):
        return screen_of(dialog, [request.site.app_key(request.words, "tournament", command.tournament)])
    return screen_of(dialog)
