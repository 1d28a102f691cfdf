"""Every route of the bot."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

from bot.club.club import Change
from bot.handlers import browsing, checking, inviting, moving, personal, resigning, reviewing, starting
from bot.handlers.arrival import Arrival, Command, Other, Press, Text, Upload
from bot.handlers.visit import Refusal, Toast, Visit
from bot.screens import buttons
from bot.screens.buttons import Button, Place
from bot.screens.screen import Screen
from bot.table.person import Person
from engine.notation.ids import BadId, read_id
from engine.notation.plays import UnreadablePlay, read_legs
from engine.rules.turn import IllegalMove


async def _go(visit: Visit, button: buttons.Go) -> None:
    match button.place:
        case Place.START:
            await starting.start(visit, "")
        case Place.SETTINGS:
            await personal.settings(visit)
        case Place.PRACTICE:
            await reviewing.practise(visit)
        case Place.NOWHERE:
            await visit.show(Screen(visit.words("never-mind")))


COMMANDS: dict[str, Callable[[Visit, str], Awaitable[None]]] = {
    "start": starting.start,
    "play": starting.play,
    "games": browsing.games,
    "review": browsing.finished_games,
    "practice": reviewing.practise,
    "dice": checking.dice_command,
    "rules": browsing.rule_book,
    "settings": personal.settings,
    "stats": browsing.stats,
    "resign": resigning.resign,
    "feedback": personal.feedback,
    "help": browsing.help_command,
    "privacy": browsing.privacy,
    "forget": personal.ask_to_forget,
}

BUTTONS: dict[type[Button], Callable[[Visit, Any], Awaitable[Toast | None]]] = {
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
    buttons.Reveal: checking.reveal,
    buttons.CheckRolls: checking.check_rolls,
    buttons.Go: _go,
    buttons.Choose: starting.choose,
    buttons.AcceptInvite: inviting.accept,
    buttons.WithdrawInvite: inviting.withdraw,
    buttons.ShowInvite: inviting.show,
    buttons.ListGames: browsing.list_games,
    buttons.Toggle: personal.toggle,
    buttons.ReadRules: browsing.read_rules,
    buttons.Forget: personal.forget,
    buttons.ShowReview: reviewing.show_review,
    buttons.ListMoves: reviewing.list_moves,
    buttons.ShowMove: reviewing.show_move,
    buttons.TryAgain: reviewing.try_again,
    buttons.Export: reviewing.export,
}

GROUP_BUTTONS = (buttons.AcceptInvite, buttons.WithdrawInvite)


async def handle(change: Change, arrival: Arrival) -> Toast:
    known = await change.store.people.find(arrival.user)
    person = replace(known or Person(arrival.user), name=arrival.name, telegram_language=arrival.language)
    if (after := replace(person, writing_feedback=False)) != known:
        await change.store.people.save(after)
    visit = Visit(change.club, change.store, after, arrival)
    try:
        return await _route(visit, person.writing_feedback) or Toast()
    except IllegalMove as illegal:
        return await _refuse(visit, Refusal("rule", rule=illegal.rule.name))
    except Refusal as refusal:
        return await _refuse(visit, refusal)


async def _refuse(visit: Visit, refusal: Refusal) -> Toast:
    if isinstance(visit.arrival.what, Press):
        return Toast(visit.words.plain(refusal.key, **refusal.values))
    await visit.send(Screen(visit.words(refusal.key, **refusal.values)))
    return Toast()


async def _route(visit: Visit, writing_feedback: bool) -> Toast | None:
    in_group = visit.arrival.in_group
    match visit.arrival.what:
        case Press(button=button):
            if button is None or (in_group and not isinstance(button, GROUP_BUTTONS)):
                raise Refusal("button-gone")
            return await BUTTONS[type(button)](visit, button)
        case Command(name, rest) if name in COMMANDS:
            await COMMANDS["help" if in_group and name != "play" else name](visit, rest)
        case Command() if not in_group:
            raise Refusal("unknown-command")
        case Text(text):
            await _read_text(visit, text, writing_feedback)
        case Upload() as file:
            await reviewing.upload(visit, file)
        case Other(edit):
            raise Refusal("edits-do-nothing" if edit else "not-understood")
    return None


async def _read_text(visit: Visit, text: str, writing_feedback: bool) -> None:
    table = await visit.table_meant(drills=True)
    if _is_move(text):
        if table is None or not (table.running or visit.arrival.replied_to):
            raise Refusal("no-running-game")
        return await moving.type_move(visit, table, text)
    if writing_feedback:
        return await personal.feedback(visit, text)
    try:
        position = read_id(text)
    except BadId as bad:
        raise Refusal("id-refused", cause=bad.cause) from None
    if position is None:
        raise moving.no_move(visit, table, text)
    return await reviewing.weigh_position(visit, position)


def _is_move(text: str) -> bool:
    try:
        return bool(read_legs(text))
    except UnreadablePlay:
        return False
