"""The chat's own buttons about a position."""

from bot.actions import position
from bot.chat.kit import on
from bot.chat.kit.buttons import ShowAnalysis
from bot.chat.kit.posting import post
from bot.chat.kit.request import Request
from bot.chat.play.showing import analysis_destination
from bot.chat.position import buttons
from bot.dialogs.command import Command, Place, Reply
from bot.dialogs.position import PlayOn
from bot.domain.position import opening_question, with_other_side_on_roll, with_roll
from bot.domain.refusals import Cause, Refusal


@on.press
async def show(request: Request, page: ShowAnalysis) -> None:
    await position.own_analysis(request.tx, request.id, page.analysis)
    await post(request.tx, analysis_destination(request.id, page.analysis), page)


@on.press
async def name_roll(request: Request, button: buttons.NameRoll) -> None:
    tx, me = request.tx, request.id
    analysis = await position.own_analysis(tx, me, button.analysis)
    dice = (button.high, button.low) if button.high and button.low else None
    await position.amend(tx, me, analysis.id, with_roll(analysis.match, dice))


@on.press
async def pass_turn(request: Request, button: buttons.PassTurn) -> None:
    tx, me = request.tx, request.id
    analysis = await position.own_analysis(tx, me, button.analysis)
    if analysis.match.mover != button.mover:
        raise Refusal(Cause.STALE)
    await position.amend(tx, me, analysis.id, with_other_side_on_roll(analysis.match))


@on.press
async def name_conditions(request: Request, button: buttons.NameConditions) -> None:
    tx, me = request.tx, request.id
    analysis = await position.own_analysis(tx, me, button.analysis)
    if button.chosen:
        await position.amend(tx, me, analysis.id, button.conditions.applied_to(analysis.match))
    else:
        await post(tx, analysis_destination(me, analysis.id), button)


@on.press
async def analyse_start(request: Request, button: buttons.AnalyseStart) -> Command:
    return Place(
        "analysis", await position.ask_about(request.tx, request.id, opening_question(button.variant))
    )


@on.press
async def play_on(request: Request, command: PlayOn) -> Reply:
    """The analysis gets its usual keys back."""
    await show(request, ShowAnalysis(command.analysis))
    return await command.run(request)
