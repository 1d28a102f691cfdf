"""What the lobby's simple commands and buttons do."""

from bot.actions.lobby import forgetting
from bot.chat.kit import buttons, on
from bot.chat.kit.buttons import Forget, ListGames, ReadRules
from bot.chat.kit.pages import StatisticsPage
from bot.chat.kit.request import Handled, Request
from bot.chat.kit.screen import Screen
from bot.chat.lobby import menus, rules
from bot.chat.play.showing import bring_to_bottom
from bot.dialogs.command import Reply
from bot.dialogs.dialog import Dialog
from bot.dialogs.lobby import ShowSettings
from bot.domain.clock import DAY
from bot.domain.refusals import Cause, Refusal
from bot.words.typed import COMMAND_WORDS


@on.command("games")
async def games(request: Request, _: str) -> None:
    """Below the list comes the board that was lowest, or else one that waits for the person."""
    me, lowest = request.id, await request.table_in_view()
    await request.send(ListGames(0, finished_only=False))
    if running := await request.tx.store.tables.running(me):
        table = next((table for table in running if table.id == lowest), None)
        table = table or next((table for table in running if table.decider == me), running[0])
        await bring_to_bottom(request.tx, table, me)


@on.press
async def read_rules(request: Request, button: ReadRules) -> None:
    if button.page and button.page not in rules.PAGES:
        raise Refusal(Cause.GONE)
    reader, table = request.person, await request.table_in_view()
    screen = rules.page(button.page, reader, table) if button.page else rules.contents(reader, table)
    await (request.show(screen) if button.in_place else request.send(screen))


@on.command("forget")
async def ask_to_forget(request: Request, _: str) -> None:
    await request.send(menus.forget_question(request.words, request.tx.now))


@on.press
async def forget(request: Request, button: Forget) -> None:
    if request.tx.now - button.asked > DAY:
        return await ask_to_forget(request, "")
    await request.tx.store.outgoing.remove_all(request.id)
    await request.drop_keyboard()
    return await forgetting.forget(request.tx, request.id, request.arrival.username)


@on.command("stats")
async def stats(request: Request, _: str) -> Handled:
    await request.send(StatisticsPage(chart=False))
    return StatisticsPage(chart=True)


@on.command("help")
async def help_command(request: Request, _: str) -> Screen:
    return Screen(request.words("help", bot=request.site.username, **rules.long_points(request.person)))


@on.command("privacy")
async def privacy(request: Request, _: str) -> Screen:
    return Screen(request.words("privacy"))


@on.command("rules")
async def rule_book(request: Request, _: str) -> None:
    await read_rules(request, ReadRules(in_place=False))


@on.command("settings")
async def settings(request: Request, _: str) -> ShowSettings:
    return ShowSettings()


@on.press
async def turn_page(request: Request, page: ListGames) -> None:
    await request.show(page)


@on.press
async def go(request: Request, button: buttons.Go) -> Handled:
    if button.place is buttons.Target.NOWHERE:
        return Reply(Dialog([request.words("never-mind")]), closes=True)
    return await on.command["tournament" if button.place is buttons.Target.TOURNAMENTS else button.place](
        request, ""
    )


@on.press
async def run_command(request: Request, button: buttons.RunCommand) -> Handled:
    if button.name not in COMMAND_WORDS:
        raise Refusal(Cause.GONE)
    await request.drop_keyboard()
    return await on.command[button.name](request, "")
