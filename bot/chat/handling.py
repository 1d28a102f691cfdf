"""The way of one update: to its handler, and from what that ends in to the chat."""

import re
from dataclasses import replace

from bot.actions.core import Transaction
from bot.actions.lobby.people import arrive
from bot.actions.review.uploads import paste
from bot.chat import record
from bot.chat.clubs.groups import note_member
from bot.chat.kit import languages, on, prompts
from bot.chat.kit.arrival import NOBODY, Arrival, Document, Other, Press, SlashCommand, TextMessage
from bot.chat.kit.buttons import Button, Go, ShowReview, Target
from bot.chat.kit.dialogs import form_screen, screen_of, way_back
from bot.chat.kit.pages import Page
from bot.chat.kit.posting import post_anew
from bot.chat.kit.request import Handled, Notice, Request, Toast
from bot.chat.kit.screen import Screen
from bot.chat.kit.site import Site
from bot.chat.lobby import feedback, invites
from bot.chat.lobby.feedback import SendFeedback
from bot.chat.lobby.starting import first_screen
from bot.chat.play import typed
from bot.chat.play.showing import bring_down
from bot.chat.position import questions
from bot.chat.review.summary import show_review
from bot.chat.review.uploads import take_file
from bot.dialogs.command import Command, Place, Reply, Report
from bot.dialogs.dialog import Dialog, Form
from bot.domain.person import Person
from bot.domain.refusals import Cause, Refusal
from bot.words import Words
from bot.words.typed import COMMAND_WORDS
from engine.notation.spelling import plain


class RunCommand(Button, code="command"):
    name: str


async def handle(tx: Transaction, site: Site, arrival: Arrival) -> Toast:
    if _is_for_another_bot(arrival):
        return Toast()
    in_group = await languages.settle_group_language(tx, arrival)
    stranger = Person(arrival.user, device_language=(await languages.words_for(tx.store, arrival)).language)
    request = Request(
        tx,
        stranger,
        site.link,
        site,
        arrival,
        in_group,
        key=site.key,
        has_main_app=site.has_main_app,
        role=arrival.role,
    )
    try:
        if arrival.user != NOBODY:
            request = replace(request, person=await arrive(tx, arrival.user, arrival.name, arrival.language))
        if not arrival.in_group and await feedback.is_awaited(request) and await _is_feedback(request):
            return Toast()
    except Refusal as refusal:
        return await request.refuse(refusal)
    toast = await request.attempt(_answer(request))
    return toast if isinstance(toast, Toast) else Toast()


@on.press
async def go(request: Request, button: Go) -> Handled:
    if button.place is Target.NOWHERE:
        return Reply(Dialog([request.words("never-mind")]), closes=True)
    name = "tournament" if button.place is Target.TOURNAMENTS else button.place
    return await on.command[name](request, "")


@on.press
async def run_command(request: Request, button: RunCommand) -> Handled:
    if button.name not in COMMAND_WORDS:
        raise Refusal(Cause.GONE)
    await request.drop_keyboard()
    return await on.command[button.name](request, "")


def _is_for_another_bot(arrival: Arrival) -> bool:
    """Whoever sends such a command has not come to this one, and so is not stored."""
    what, ours = arrival.what, {*on.command, *on.group_command}
    return arrival.in_group and isinstance(what, SlashCommand) and what.name not in ours


async def _is_feedback(request: Request) -> bool:
    """Whether it was dealt with as the awaited feedback. Whatever else the person does ends the wait."""
    match request.arrival.what:
        case Press(button=SendFeedback()) | Other():
            return False
        case TextMessage(text) if not await request.board_replied_to():
            keys = await typed.boards_fitting(request, text) if typed.is_move(text) else []
            if name := _command_named(text):
                keys.append(RunCommand(name).key(f"/{name}"))
            if await feedback.take(request, text, keys):
                return True
        case SlashCommand(name) if _cancels(name):
            await feedback.cancel(request)
            return True
    await feedback.cancel(request)
    return False


def _cancels(command: str) -> bool:
    """Other bots have taught people /cancel, so any unknown command gets out of a question."""
    return not (command in on.command or _command_named(command) or typed.is_move(command))


async def _answer(request: Request) -> Handled:
    if request.arrival.in_group:
        await note_member(request)
    handled = await _awaited_answer(request) or await _route(request)
    if isinstance(handled, Command):
        handled = await handled.run(request)
    if isinstance(handled, Screen | Page):
        await request.send(handled)
    return await _show(request, handled) if isinstance(handled, Reply) else handled


async def _awaited_answer(request: Request) -> Command | Screen | None:
    """A move is no answer, and the link that leads to a question from a group does not end the wait."""
    match request.arrival.what:
        case _ if request.arrival.in_group or await feedback.is_awaited(request):
            return None
        case SlashCommand(name) if _cancels(name) and await prompts.awaited(request.tx.store, request.id):
            await prompts.wait_for(request.tx, request.id, None)
            return Screen(request.words("never-mind"))
        case SlashCommand("start", payload) if payload in on.link:
            return None
        case TextMessage(text) if not typed.is_move(text):
            return await prompts.end_wait(request.tx, request.id, text)
    return await prompts.end_wait(request.tx, request.id, None)


async def _route(request: Request) -> Handled:
    in_group = request.arrival.in_group
    presses = on.group_press if in_group else on.press
    match request.arrival.what:
        case Press(button=button) if button and type(button) in presses:
            return await presses[type(button)](request, button)
        case Press(button=Command() as command) if not in_group:
            return command
        case SlashCommand(name, rest) if in_group:
            return await on.group_command.get(name, on.group_command["help"])(request, rest)
        case what if in_group or isinstance(what, Press):
            raise Refusal(Cause.GONE)
        case SlashCommand("start", payload) if payload in on.link:
            return await on.link[payload](request, "")
        case SlashCommand(name, rest) if known := (name if name in on.command else _command_named(name)):
            return await on.command[known](request, rest)
        case SlashCommand(name, "") if typed.is_move(name):
            return await typed.type_move(request, name)
        case SlashCommand():
            raise Notice("unknown-command")
        case TextMessage(text):
            return await _read_text(request, text)
        case Document() as file:
            await take_file(request, file)
        case Other(edit):
            raise Notice("edits-do-nothing" if edit else "not-understood")
    return None


async def _read_text(request: Request, text: str) -> Handled:
    if await record.take_entry(request, text) or await paste(request.tx, request.id, text):
        return None
    if typed.is_move(text):
        return None if await questions.follow_up(request, text) else await typed.type_move(request, text)
    if name := _command_named(text):
        return await on.command[name](request, "")
    if link := re.search(rf"(?i)\b{request.site.username}\S*?[?&]start(?:app)?=([\w-]+)", text):
        await invites.open_link(request, link[1])
    elif not (await questions.read_text(request, text) or await record.take_names(request, text)):
        raise await typed.no_move(request, text)
    return None


def _command_named(text: str) -> str | None:
    return COMMAND_WORDS.meaning_of(plain(text).strip("«»\"'.!? "))


async def _show(request: Request, reply: Reply) -> Toast:
    """A dialog or a form takes the place of the one that it closes."""
    note, put = reply.note, request.show if reply.closes else request.send
    match reply.shows:
        case Dialog(takes_text=True) as dialog:
            await put(await prompts.ask(request.tx, request.id, dialog, request.words))
            return Toast(note)
        case Dialog(name=None) as dialog:
            await put(screen_of(dialog))
            return Toast(note)
        case Report() as report:
            await put(report)
            return Toast(note)
        case Form() as form:
            words = Words((await request.tx.store.people.get(request.id)).language)  # It may have changed.
            back = None if form.submit else way_back(await request.table_in_view(), words)
            await put(form_screen(form, [back]))
            return Toast(note)
        case Dialog(name=name) as dialog:
            await post_anew(request.tx, request.destination(name), screen_of(dialog))
        case Place() as place:
            note = await _open(request, place) or note
    if reply.closes:
        await request.drop_keyboard()
    return Toast(note)


async def _open(request: Request, place: Place) -> str | None:
    """Returns a toast for what has yet to come."""
    match place:
        case Place("home"):
            await request.send(first_screen(request.person, request.site))
        case Place("editor"):
            await request.send(questions.how_to_ask(request))
        case Place("review", game):
            toast = await show_review(request, ShowReview(game, in_place=True))
            return toast.text if toast else None
        case Place("analysis"):
            return request.words("analysis-coming")
        case Place("table" | "exercise", board) if board:
            await bring_down(request.tx, request.id, board)
    return None
