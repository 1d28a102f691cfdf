"""The buttons about single positions."""

from collections.abc import Awaitable, Callable
from typing import Any

from bot.chat.kit.buttons import Button
from bot.chat.kit.request import Request, Toast
from bot.chat.position import analysing, buttons
from bot.chat.puzzle import handlers

POSITION_BUTTONS: dict[type[Button], Callable[[Request, Any], Awaitable[Toast | None]]] = {
    buttons.OpenPuzzle: handlers.open_puzzle,
    buttons.AnalyseStart: analysing.analyse_start,
    buttons.AnalyseMove: analysing.analyse_move,
    buttons.AnalyseExercise: analysing.analyse_exercise,
    buttons.ShowAnalysis: analysing.show,
    buttons.NameRoll: analysing.name_roll,
    buttons.PassTurn: analysing.pass_turn,
    buttons.NameConditions: analysing.name_conditions,
    buttons.StartWork: analysing.start_work,
    buttons.StopWork: analysing.stop_work,
    buttons.KeepPosition: analysing.keep_position,
    buttons.PlayOn: analysing.play_on,
}
