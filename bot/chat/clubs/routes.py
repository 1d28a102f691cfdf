"""The routes of a club, in its group and in private."""

from collections.abc import Awaitable, Callable

from bot.chat.clubs import buttons
from bot.chat.clubs.buttons import Link
from bot.chat.clubs.handlers import entering, language, organising, quizzes, seasons, watching
from bot.chat.clubs.screens.language import SetLanguage
from bot.chat.kit.buttons import Button
from bot.chat.kit.request import ButtonHandler, CommandHandler, Request

GROUP_COMMANDS: dict[str, CommandHandler] = {
    "top": seasons.top,
    "tournament": organising.tournament,
    "puzzle": quizzes.puzzle,
    "games": watching.games,
    "language": language.show,
}

_ANYWHERE: dict[type[Button], ButtonHandler] = {
    buttons.Unjoin: entering.unjoin,
    buttons.Manage: organising.manage,
    buttons.CancelTournament: organising.cancel,
}

GROUP_BUTTONS: dict[type[Button], ButtonHandler] = {
    **_ANYWHERE,
    buttons.ShowStandings: seasons.show,
    buttons.ExportStandings: seasons.export,
    buttons.AskNewSeason: seasons.ask_for_new,
    buttons.NewSeason: seasons.start_new,
    buttons.SetQuiz: quizzes.switch,
    SetLanguage: language.choose,
    buttons.ListLive: watching.turn_page,
    buttons.Watch: watching.watch,
    buttons.Replan: organising.replan,
    buttons.OpenSignUp: organising.open_sign_up,
    buttons.StartTournament: organising.start,
    buttons.Join: entering.join,
}

BUTTONS: dict[type[Button], ButtonHandler] = {
    **_ANYWHERE,
    buttons.StopWatching: watching.stop,
    buttons.GetReady: entering.get_ready,
    buttons.Retire: entering.retire,
    buttons.ListPairings: organising.list_pairings,
    buttons.SetResult: organising.set_result,
    buttons.ListEntrants: organising.list_entrants,
    buttons.RemoveEntrant: organising.remove,
}


async def _stay_quiet(_: Request) -> None:
    """What the press in the group asked for is there already, or on its way."""


LINKS: dict[str, Callable[[Request], Awaitable[None]]] = {
    Link.TOURNAMENT: lambda request: entering.own_tournaments(request, "", by_link=True),
    Link.WATCH: watching.arrive,
    Link.MANAGE: _stay_quiet,
}
