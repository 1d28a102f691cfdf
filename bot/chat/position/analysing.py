"""The buttons that open an analysis, and those under it."""

from bot.actions.coach import practice
from bot.actions.position import asking, playing_on, work
from bot.chat.kit.boards import analysis_destination
from bot.chat.kit.posting import post
from bot.chat.kit.request import Request, Toast
from bot.chat.position import buttons
from bot.domain.position.conditions import opening_question, with_other_side_on_roll, with_roll
from bot.domain.refusals import Cause, Refusal


async def analyse_start(request: Request, button: buttons.AnalyseStart) -> Toast:
    await asking.ask_about(request.tx, request.person.id, opening_question(button.variant))
    return _coming(request)


async def analyse_move(request: Request, button: buttons.AnalyseMove) -> Toast:
    await asking.ask_about_move(request.tx, request.person.id, button.game, button.decision)
    return _coming(request)


async def analyse_exercise(request: Request, button: buttons.AnalyseExercise) -> Toast:
    await asking.ask_about_exercise(request.tx, request.person.id, button.exercise)
    return _coming(request)


async def show(request: Request, page: buttons.ShowAnalysis | buttons.NameConditions) -> None:
    await work.own_analysis(request.tx, request.person.id, page.analysis)
    await post(request.tx, analysis_destination(request.person.id, page.analysis), page)


async def name_roll(request: Request, button: buttons.NameRoll) -> None:
    tx, me = request.tx, request.person.id
    analysis = await work.own_analysis(tx, me, button.analysis)
    dice = (button.high, button.low) if button.high and button.low else None
    await asking.amend(tx, me, analysis.id, with_roll(analysis.match, dice))


async def pass_turn(request: Request, button: buttons.PassTurn) -> None:
    tx, me = request.tx, request.person.id
    analysis = await work.own_analysis(tx, me, button.analysis)
    if analysis.match.mover != button.mover:
        raise Refusal(Cause.STALE)
    await asking.amend(tx, me, analysis.id, with_other_side_on_roll(analysis.match))


async def name_conditions(request: Request, button: buttons.NameConditions) -> None:
    tx, me = request.tx, request.person.id
    if button.chosen:
        analysis = await work.own_analysis(tx, me, button.analysis)
        await asking.amend(tx, me, analysis.id, button.conditions.applied_to(analysis.match))
    else:
        await show(request, button)


async def start_work(request: Request, button: buttons.StartWork) -> None:
    await work.start_work(request.tx, request.person.id, button.analysis, button.work)


async def stop_work(request: Request, button: buttons.StopWork) -> None:
    await work.stop_work(request.tx, request.person.id, button.analysis)


async def keep_position(request: Request, button: buttons.KeepPosition) -> None:
    analysis = await work.own_analysis(request.tx, request.person.id, button.analysis)
    await practice.keep_position(request.tx, request.person.id, analysis.position)


async def play_on(request: Request, button: buttons.PlayOn) -> None:
    await playing_on.play_on(request.tx, request.person.id, button.analysis, button.level)
    await show(request, buttons.ShowAnalysis(button.analysis))


def _coming(request: Request) -> Toast:
    return Toast(request.words("analysis-coming"))
