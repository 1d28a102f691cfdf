"""Every route of the bot."""

import re
from dataclasses import replace

from bot.actions.core import Transaction
from bot.actions.lobby.people import arrive
from bot.chat.clubs import routes as clubs
from bot.chat.clubs.handlers import entering, groups
from bot.chat.coach import buttons as coach
from bot.chat.coach import handlers
from bot.chat.kit import buttons, languages
from bot.chat.kit.arrival import NOBODY, Arrival, Document, Other, Press, SlashCommand, TextMessage
from bot.chat.kit.buttons import Button, Target
from bot.chat.kit.request import ButtonHandler, CommandHandler, Notice, Request, Toast
from bot.chat.kit.screen import Screen
from bot.chat.kit.site import Site
from bot.chat.lobby import browsing, feedback, inviting, personal, starting
from bot.chat.online import buttons as online
from bot.chat.online import handlers as searching
from bot.chat.online import handlers as talking
from bot.chat.online import handlers as top
from bot.chat.play import checking, moving, resigning, typed
from bot.chat.position import questions
from bot.chat.position.routes import POSITION_BUTTONS
from bot.chat.puzzle import handlers as puzzling
from bot.chat.review import handlers as library
from bot.chat.review import handlers as reviewing
from bot.domain.person import Person
from bot.domain.refusals import Cause, Refusal
from bot.views.refusals import explain
from engine.notation.spelling import plain
from engine.rules.turn import IllegalMove


async def _go(request: Request, button: buttons.Go) -> None:
    places: dict[Target, CommandHandler] = {
        Target.START: starting.start,
        Target.SETTINGS: personal.settings,
        Target.PRACTICE: handlers.practise,
        Target.TOURNAMENTS: entering.own_tournaments,
        Target.NOWHERE: personal.never_mind,
    }
    await places[button.place](request, "")


async def _run_command(request: Request, button: buttons.RunCommand) -> None:
    if button.name not in PLAIN_WORDS:
        raise Refusal(Cause.GONE)
    await request.drop_keyboard()
    await COMMANDS[button.name](request, "")


COMMANDS: dict[str, CommandHandler] = {
    "start": starting.start,
    "play": starting.play,
    "games": browsing.games,
    "review": browsing.finished_games,
    "coach": handlers.coach,
    "practice": handlers.practise,
    "position": questions.position_command,
    "puzzle": puzzling.puzzle_command,
    "dice": checking.dice_command,
    "rules": browsing.rule_book,
    "settings": personal.settings,
    "stats": browsing.stats,
    "top": top.top,
    "tournament": entering.own_tournaments,
    "resign": resigning.resign,
    "feedback": feedback.leave,
    "help": browsing.help_command,
    "privacy": browsing.privacy,
    "forget": personal.ask_to_forget,
}

PLAIN_WORDS = {
    "start": "start|menu|старт|начать|меню",
    "play": "play|new game|играть|игра|новая игра|сыграем",
    "games": "(my )?games|board|(мои )?(партии|игры)|доска",
    "review": "review|разбор|анализ",
    "coach": "coach|тренер",
    "practice": "practi[cs]e|тренировка|ошибки",
    "position": "position|позиция",
    "puzzle": "puzzle|задача( дня)?",
    "dice": "dice|зары|кости|кубики",
    "rules": "rules|how to play|правила( игры)?|как играть",
    "settings": "settings|language|настройки|язык",
    "stats": "stats|statistics|статистика",
    "top": "top|ratings?|топ|рейтинг",
    "tournament": "tournaments?|турниры?",
    "resign": "resign|сдаться|сдаюсь",
    "feedback": "feedback|отзыв",
    "help": "help|помощь|справка",
}
"""What people send for a command when they leave out the slash."""

BUTTONS: dict[type[Button], ButtonHandler] = {
    buttons.TapPoint: moving.tap_point,
    buttons.TapControl: moving.tap_control,
    buttons.MakeMove: typed.make_move,
    buttons.ShowMenu: moving.show_menu,
    buttons.BringBoard: browsing.bring_board,
    buttons.NextGame: starting.next_game,
    buttons.Rematch: starting.rematch,
    buttons.AcceptRematch: starting.accept_rematch,
    buttons.DeclineRematch: starting.decline_rematch,
    buttons.AskResign: resigning.ask,
    buttons.ResignGame: resigning.resign_game,
    buttons.AnswerOffer: resigning.answer_offer,
    buttons.Leave: resigning.leave,
    buttons.Claim: resigning.claim,
    buttons.CallOff: resigning.call_off,
    buttons.Reveal: checking.reveal,
    buttons.CheckRolls: checking.check_rolls,
    buttons.Go: _go,
    buttons.Choose: starting.choose,
    buttons.AcceptInvite: inviting.accept,
    buttons.WithdrawInvite: inviting.withdraw,
    buttons.DeclineInvite: inviting.decline,
    buttons.ShowInvite: inviting.show,
    online.PickGame: searching.pick_game,
    online.FindOpponent: searching.find,
    online.Ready: searching.ready,
    online.CancelSearch: searching.cancel,
    online.PlayMeanwhile: searching.play_meanwhile,
    online.Say: talking.say,
    online.Mute: talking.mute,
    online.Avoid: talking.avoid,
    online.ShowTop: top.show,
    online.SetListed: top.set_listed,
    buttons.ListGames: browsing.list_games,
    buttons.Toggle: personal.toggle,
    buttons.ReadRules: browsing.read_rules,
    buttons.SendFeedback: feedback.send,
    buttons.RunCommand: _run_command,
    buttons.Forget: personal.forget,
    buttons.ShowReview: reviewing.show_review,
    buttons.ListMatchGames: reviewing.browse,
    buttons.ListMoves: reviewing.browse,
    buttons.ShowMove: reviewing.browse,
    buttons.TryAgain: reviewing.try_again,
    buttons.GiveUp: reviewing.give_up,
    buttons.Export: reviewing.export,
    coach.ShowUpload: library.show_upload,
    coach.ClaimSide: library.claim_side,
    coach.DeleteUpload: library.delete_upload,
    coach.ShowCoach: handlers.send_page,
    coach.ShowExample: handlers.show_example,
    coach.ListTopics: handlers.send_page,
    coach.Practise: handlers.drill,
    coach.KeepMove: handlers.keep_move,
    coach.DropExercise: handlers.drop_exercise,
    coach.AnswerTutor: handlers.answer_tutor,
    **POSITION_BUTTONS,
    **clubs.BUTTONS,
}

GROUP_COMMANDS: dict[str, CommandHandler] = {"play": groups.play, **clubs.GROUP_COMMANDS}
"""The bot's other commands get the group's help there."""

GROUP_BUTTONS: dict[type[Button], ButtonHandler] = {
    buttons.AcceptInvite: inviting.accept,
    buttons.WithdrawInvite: inviting.withdraw,
    buttons.DeclineInvite: inviting.decline,
    buttons.Choose: groups.invite_as_presser,
    **clubs.GROUP_BUTTONS,
}


async def handle(tx: Transaction, site: Site, arrival: Arrival) -> Toast:
    if _is_for_another_bot(arrival):
        return Toast()
    in_group = await languages.settle_group_language(tx, arrival)
    stranger = Person(arrival.user, device_language=(await languages.words_for(tx.store, arrival)).language)
    request = Request(tx, site, stranger, arrival, in_group)
    is_press = isinstance(arrival.what, Press)
    try:
        if arrival.user != NOBODY:
            request = replace(request, person=await arrive(tx, arrival.user, arrival.name, arrival.language))
        return await (_route_in_group if arrival.in_group else _route)(request) or Toast()
    except (Notice, Refusal, IllegalMove) as refused:
        words = request.words if is_press else request.chat_words
        text = (
            words(refused.key, **refused.values) if isinstance(refused, Notice) else explain(refused, words)
        )
    if not is_press:
        await request.send(Screen(text))
    return Toast(text)


def _is_for_another_bot(arrival: Arrival) -> bool:
    """Whoever sends such a command has not come to this one, and so is not stored."""
    what = arrival.what
    return (
        arrival.in_group and isinstance(what, SlashCommand) and what.name not in {*COMMANDS, *GROUP_COMMANDS}
    )


async def _route(request: Request) -> Toast | None:
    if await feedback.is_awaited(request) and await _is_feedback(request):
        return None
    match request.arrival.what:
        case Press(button=button):
            return await _press(request, button, BUTTONS)
        case SlashCommand("start", payload) if payload in clubs.LINKS:
            await clubs.LINKS[payload](request)
        case SlashCommand(name, rest) if command := (name if name in COMMANDS else _command_named(name)):
            await COMMANDS[command](request, rest)
        case SlashCommand(name, "") if typed.is_move(name):
            await typed.type_move(request, name)
        case SlashCommand():
            raise Notice("unknown-command")
        case TextMessage(text):
            await _read_text(request, text)
        case Document() as file:
            await reviewing.upload(request, file)
        case Other(edit):
            raise Notice("edits-do-nothing" if edit else "not-understood")
    return None


async def _is_feedback(request: Request) -> bool:
    """Whether it was dealt with as the awaited feedback. Whatever else the person does ends the wait."""
    match request.arrival.what:
        case Press(button=buttons.SendFeedback()) | Other():
            return False
        case TextMessage(text) if not await request.board_replied_to():
            keys = await typed.boards_fitting(request, text) if typed.is_move(text) else []
            if name := _command_named(text):
                keys.append(buttons.RunCommand(name).key(f"/{name}"))
            if await feedback.take(request, text, keys):
                return True
        case SlashCommand(name) if name not in COMMANDS and not (_command_named(name) or typed.is_move(name)):
            await feedback.cancel(request)  # Other bots have taught people /cancel.
            return True
    await feedback.cancel(request)
    return False


async def _route_in_group(request: Request) -> Toast | None:
    match request.arrival.what:
        case Press(button=button):
            return await _press(request, button, GROUP_BUTTONS)
        case SlashCommand(name, rest):
            await GROUP_COMMANDS.get(name, groups.help_command)(request, rest)
    return None


async def _press(
    request: Request, button: Button | None, routes: dict[type[Button], ButtonHandler]
) -> Toast | None:
    if button is None or type(button) not in routes:
        raise Refusal(Cause.GONE)
    return await routes[type(button)](request, button)


async def _read_text(request: Request, text: str) -> None:
    if await reviewing.read_pasted(request, text):
        return
    if typed.is_move(text):
        if not await questions.follow_up(request, text):
            await typed.type_move(request, text)
    elif name := _command_named(text):
        await COMMANDS[name](request, "")
    elif link := re.search(rf"(?i)\b{request.site.username}\S*?[?&]start=([\w-]+)", text):
        await inviting.open_link(request, link[1])
    elif not await questions.read_text(request, text):
        raise await typed.no_move(request, text)


def _command_named(text: str) -> str | None:
    word = plain(text).strip("«»\"'.!? ")
    return next((name for name, spelt in PLAIN_WORDS.items() if re.fullmatch(spelt, word)), None)
