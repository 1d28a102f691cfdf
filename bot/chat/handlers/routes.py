"""Every route of the bot."""

import re

from bot.actions.core import Transaction
from bot.actions.people import arrive
from bot.chat.handlers import browsing, personal
from bot.chat.handlers.arrival import NOBODY, Arrival, Command, Other, Press, Text, Upload
from bot.chat.handlers.clubs import entering, groups
from bot.chat.handlers.clubs import routes as clubs
from bot.chat.handlers.invites import inviting
from bot.chat.handlers.online import searching, talking, top
from bot.chat.handlers.play import checking, moving, resigning, starting, typed
from bot.chat.handlers.position import puzzling, questions
from bot.chat.handlers.position.routes import POSITION_BUTTONS
from bot.chat.handlers.request import ButtonHandler, CommandHandler, Notice, Request, Toast
from bot.chat.handlers.study import coaching, library, reviewing
from bot.chat.screens import buttons
from bot.chat.screens.buttons import Button, Place
from bot.chat.screens.coach import buttons as coach
from bot.chat.screens.online import buttons as online
from bot.chat.screens.screen import Screen
from bot.chat.site import Site
from bot.domain.person import Person
from bot.domain.refusals import Cause, Refusal
from bot.views.refusals import explain
from engine.rules.turn import IllegalMove


async def _go(request: Request, button: buttons.Go) -> None:
    places: dict[Place, CommandHandler] = {
        Place.START: starting.start,
        Place.SETTINGS: personal.settings,
        Place.PRACTICE: coaching.practise,
        Place.TOURNAMENTS: entering.own_tournaments,
        Place.NOWHERE: personal.never_mind,
    }
    await places[button.place](request, "")


COMMANDS: dict[str, CommandHandler] = {
    "start": starting.start,
    "play": starting.play,
    "games": browsing.games,
    "review": browsing.finished_games,
    "coach": coaching.coach,
    "practice": coaching.practise,
    "position": questions.position_command,
    "puzzle": puzzling.puzzle_command,
    "dice": checking.dice_command,
    "rules": browsing.rule_book,
    "settings": personal.settings,
    "stats": browsing.stats,
    "top": top.top,
    "tournament": entering.own_tournaments,
    "resign": resigning.resign,
    "feedback": personal.feedback,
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
    coach.ShowCoach: coaching.send_page,
    coach.ShowExample: coaching.show_example,
    coach.ListTopics: coaching.send_page,
    coach.Practise: coaching.drill,
    coach.KeepMove: coaching.keep_move,
    coach.DropExercise: coaching.drop_exercise,
    coach.AnswerTutor: coaching.answer_tutor,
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
    language = (
        (await tx.store.chats.get(arrival.chat)).language if arrival.user == NOBODY else arrival.language
    )
    request = Request(tx, site, Person(arrival.user, device_language=language), arrival)
    is_press = isinstance(arrival.what, Press)
    try:
        if arrival.user != NOBODY:
            request = Request(tx, site, await arrive(tx, arrival.user, arrival.name, language), arrival)
        return await (_route_in_group if arrival.in_group else _route)(request) or Toast()
    except (Notice, Refusal, IllegalMove) as refused:
        words = request.words if is_press else request.html
        text = (
            words(refused.key, **refused.values) if isinstance(refused, Notice) else explain(refused, words)
        )
    if not is_press:
        await request.send(Screen(text))
    return Toast(text)


def _is_for_another_bot(arrival: Arrival) -> bool:
    """Whoever sends such a command has not come to this one, and so is not stored."""
    what = arrival.what
    return arrival.in_group and isinstance(what, Command) and what.name not in {*COMMANDS, *GROUP_COMMANDS}


async def _route(request: Request) -> Toast | None:
    match request.arrival.what:
        case Press(button=button):
            return await _press(request, button, BUTTONS)
        case Command("start", payload) if payload in clubs.LINKS:
            await clubs.LINKS[payload](request)
        case Command(name, rest) if name in COMMANDS:
            await personal.cancel_feedback(request)
            await COMMANDS[name](request, rest)
        case Command() if await personal.is_writing_feedback(request):
            await personal.cancel_feedback(request)  # Other bots have taught people /cancel.
        case Command(name, rest):
            await _read_word(request, name, rest, Notice("unknown-command"))
        case Text(text):
            await _read_text(request, text)
        case Upload() as file:
            await reviewing.upload(request, file)
        case Other(edit):
            raise Notice("edits-do-nothing" if edit else "not-understood")
    return None


async def _route_in_group(request: Request) -> Toast | None:
    match request.arrival.what:
        case Press(button=button):
            return await _press(request, button, GROUP_BUTTONS)
        case Command(name, rest):
            await GROUP_COMMANDS.get(name, groups.help_command)(request, rest)
    return None


async def _press(
    request: Request, button: Button | None, routes: dict[type[Button], ButtonHandler]
) -> Toast | None:
    if button is None or type(button) not in routes:
        raise Refusal(Cause.GONE)
    return await routes[type(button)](request, button)


async def _read_text(request: Request, text: str) -> None:
    if typed.is_move(text):
        if not await questions.follow_up(request, text):
            await typed.type_move(request, text)
    elif await personal.is_writing_feedback(request):
        await personal.feedback(request, text)
    elif link := re.search(rf"(?i)\b{request.site.username}\S*?[?&]start=([\w-]+)", text):
        await inviting.open_link(request, link[1])
    elif not await questions.read_text(request, text):
        await _read_word(request, text, "", await typed.no_move(request, text))


async def _read_word(request: Request, text: str, rest: str, otherwise: Notice) -> None:
    word = " ".join(text.lower().split()).strip("«»\"'.!? ")
    name = next((name for name, spelt in PLAIN_WORDS.items() if re.fullmatch(spelt, word)), None)
    if name is None:
        raise otherwise
    await COMMANDS[name](request, rest)
