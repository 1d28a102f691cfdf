"""The buttons about single positions."""

from collections.abc import Awaitable, Callable
from typing import Any

from bot.chat.handlers.position import analysing, puzzling
from bot.chat.handlers.request import Request, Toast
from bot.chat.screens.buttons import Button
from bot.chat.screens.position import buttons

POSITION_BUTTONS: dict[type[Button], Callable[[Request, Any], Awaitable[Toast | None]]] = {
    buttons.OpenPuzzle: puzzling.open_puzzle,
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
