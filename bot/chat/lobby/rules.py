"""`/rules` and `/help`."""

from bot.chat.kit import on
from bot.chat.kit.dialogs import screen_of, way_back
from bot.chat.kit.request import Request
from bot.chat.kit.screen import Screen
from bot.dialogs.rules import ReadRules, rule_page
from bot.views.viewpoint import long_points


@on.command("rules")
async def rule_book(request: Request, _: str) -> None:
    await read_rules(request, ReadRules(in_place=False))


@on.press
async def read_rules(request: Request, command: ReadRules) -> None:
    back = way_back(await request.table_in_view(), request.words)
    await request.show(screen_of(rule_page(command.page, request.person), [back]), command.in_place)


@on.command("help")
async def help_command(request: Request, _: str) -> Screen:
    return Screen(request.words("help", bot=request.site.username, **long_points(request.person)))
