"""Every route of the chat. A dialog's command needs none, unless the chat has something to add to it."""

from functools import partial

from bot.chat.clubs import buttons as club
from bot.chat.clubs.buttons import Link
from bot.chat.clubs.handlers import entering, groups, language, organising, quizzes, seasons, watching
from bot.chat.clubs.screens.language import SetLanguage
from bot.chat.coach import handlers as coach
from bot.chat.kit import buttons
from bot.chat.kit.pages import Page
from bot.chat.kit.request import ButtonHandler, CommandHandler, Handled, Request
from bot.chat.lobby import feedback, inviting, starting
from bot.chat.lobby import handlers as lobby
from bot.chat.online import top
from bot.chat.play import handlers as play
from bot.chat.play import typed
from bot.chat.position import buttons as asking
from bot.chat.position import handlers as position
from bot.chat.position import questions
from bot.chat.puzzle import puzzle_command
from bot.chat.review import handlers as review
from bot.dialogs.codes import Coded
from bot.dialogs.command import Reply
from bot.dialogs.dialog import Dialog
from bot.dialogs.lobby import NewGame, ShowSettings, WithdrawInvite
from bot.dialogs.online import Avoid, Say
from bot.dialogs.position import PlayOn
from bot.domain.refusals import Cause, Refusal
from bot.words.typed import COMMAND_WORDS


def _just(answer: Handled) -> CommandHandler:
    async def handler(request: Request, _: str) -> Handled:
        return answer

    return handler


async def _show(request: Request, page: Page) -> None:
    await request.show(page)


async def _send(request: Request, page: Page) -> Page:
    return page


async def _go(request: Request, button: buttons.Go) -> Handled:
    if button.place is buttons.Target.NOWHERE:
        return Reply(Dialog([request.words("never-mind")]), closes=True)
    return await COMMANDS["tournament" if button.place is buttons.Target.TOURNAMENTS else button.place](
        request, ""
    )


async def _run_command(request: Request, button: buttons.RunCommand) -> Handled:
    if button.name not in COMMAND_WORDS:
        raise Refusal(Cause.GONE)
    await request.drop_keyboard()
    return await COMMANDS[button.name](request, "")


COMMANDS: dict[str, CommandHandler] = {
    "start": starting.start,
    "play": starting.play,
    "games": lobby.games,
    "review": _just(buttons.ListGames(0, finished_only=True)),
    "coach": _just(buttons.ShowCoach()),
    "practice": coach.practise,
    "position": questions.position_command,
    "puzzle": puzzle_command,
    "dice": play.dice_command,
    "rules": lobby.rule_book,
    "settings": _just(ShowSettings()),
    "stats": lobby.stats,
    "top": top.top,
    "tournament": entering.own_tournaments,
    "resign": play.resign,
    "feedback": feedback.leave,
    "help": lobby.help_command,
    "privacy": lobby.privacy,
    "forget": lobby.ask_to_forget,
}

LINKS: dict[str, CommandHandler] = {
    Link.TOURNAMENT: partial(entering.own_tournaments, by_link=True),
    Link.WATCH: watching.arrive,
    Link.MANAGE: _just(None),  # What the press in the group asked for is there already, or on its way.
}

_ANYWHERE: dict[type[Coded], ButtonHandler] = {
    buttons.AcceptInvite: inviting.accept,
    WithdrawInvite: inviting.withdraw,
    buttons.DeclineInvite: inviting.decline,
    club.Unjoin: entering.unjoin,
    club.Manage: organising.manage,
    club.CancelTournament: organising.cancel,
}

BUTTONS: dict[type[Coded], ButtonHandler] = {
    **_ANYWHERE,
    buttons.TapPoint: play.tap_point,
    buttons.TapControl: play.tap_control,
    buttons.TypedMove: typed.make_move,
    buttons.ShowMenu: play.show_menu,
    buttons.BringBoard: play.bring_board,
    buttons.Reveal: play.reveal,
    buttons.CheckRolls: play.check_rolls,
    buttons.Go: _go,
    NewGame: starting.new_game,
    buttons.PickGame: starting.pick_game,
    buttons.ListGames: _show,
    buttons.ReadRules: lobby.read_rules,
    buttons.SendFeedback: feedback.send,
    buttons.RunCommand: _run_command,
    buttons.Forget: lobby.forget,
    Say: play.talk_from_menu,
    Avoid: play.talk_from_menu,
    buttons.ShowTop: _show,
    buttons.SetListed: top.set_listed,
    club.ListPairings: organising.list_pairings,
    club.SetResult: organising.set_result,
    club.ListEntrants: organising.list_entrants,
    club.RemoveEntrant: organising.remove,
    buttons.ShowReview: review.show_review,
    buttons.ListMatchGames: review.browse,
    buttons.ListMoves: review.browse,
    buttons.ShowMove: review.browse,
    buttons.Export: review.export,
    buttons.ShowUpload: review.show_upload,
    buttons.ClaimSide: review.claim_side,
    buttons.DeleteUpload: review.delete_upload,
    buttons.ShowCoach: _send,
    buttons.ShowExample: coach.show_example,
    buttons.ListTopics: _send,
    asking.AnalyseStart: position.analyse_start,
    buttons.ShowAnalysis: position.show,
    asking.NameRoll: position.name_roll,
    asking.PassTurn: position.pass_turn,
    asking.NameConditions: position.name_conditions,
    PlayOn: position.play_on,
}

GROUP_COMMANDS: dict[str, CommandHandler] = {
    "play": groups.play,
    "top": seasons.top,
    "tournament": organising.tournament,
    "puzzle": quizzes.puzzle,
    "games": watching.games,
    "language": language.show,
}
"""The bot's other commands get the group's help there."""

GROUP_BUTTONS: dict[type[Coded], ButtonHandler] = {
    **_ANYWHERE,
    NewGame: groups.invite_as_presser,
    club.ShowStandings: seasons.show,
    club.ExportStandings: seasons.export,
    club.AskNewSeason: seasons.ask_for_new,
    club.NewSeason: seasons.start_new,
    club.SetQuiz: quizzes.switch,
    SetLanguage: language.choose,
    club.ListLive: _show,
    club.Watch: watching.watch,
    club.Replan: organising.replan,
    club.OpenSignUp: organising.open_sign_up,
    club.StartTournament: organising.start,
    club.Join: entering.join,
}
