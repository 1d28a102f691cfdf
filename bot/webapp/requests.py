"""Answering the page: a dialog's command, or one of the few questions that only the page has."""

from functools import partial
from typing import Annotated, Literal

from pydantic import Field

from bot.actions.lobby.people import note_icon_offered
from bot.actions.play import dice
from bot.actions.play.access import seated_at
from bot.actions.review.reviews import prepare_review
from bot.dialogs.clubs.rights import ClubCommand
from bot.dialogs.codes import Coded, Count
from bot.dialogs.command import Archive, Command, Place, Reply, Report
from bot.dialogs.dialog import Dialog, Form, Postcard, link_to_share
from bot.dialogs.lessons import to_rule
from bot.dialogs.play.dice import OfferNumber
from bot.dialogs.settings import ChangeSetting
from bot.domain.clubs.club import Role
from bot.domain.play.moves import check_phase
from bot.domain.refusals import Cause, Refusal
from bot.views.board import BoardView
from bot.views.play.dice import first_roll_of_last_secret, is_revealed
from bot.views.refusals import explain_at
from bot.webapp.dismissal import CloseCode, Dismissal
from bot.webapp.frames.dialogs import button, card, form_sheet, path_in_telegram
from bot.webapp.frames.dice import rolls
from bot.webapp.frames.pages import page_sheet, report_sheet
from bot.webapp.frames.shapes import PageJson, ReplyJson
from bot.webapp.window import HOME, Window
from engine.match.match import Phase
from engine.rules import steps
from engine.rules.steps import BAR, OFF, Rule
from engine.rules.turn import IllegalMove, Step

Point = Annotated[int, Field(ge=OFF, le=BAR)]


class Ping(Coded, code="ping"):
    """A browser keeps the protocol's own pings from the page, which must notice a dead socket too."""


class AskWhy(Coded, code="why"):
    """Which rule forbids a tap or a drop, after the steps made so far."""

    made: Annotated[tuple[Step, ...], Field(max_length=4)]
    start: Point
    end: Point | None = None


class AskRolls(Coded, code="ask-rolls"):
    table: Count
    roll: Count | None = None
    """Without it the secret in use is retired, and its rolls are shown."""


class NoteIcon(Coded, code="icon-offered"):
    """The page has offered an icon for the phone's home screen, or found one there."""


async def answer(window: Window, request: Coded | None) -> ReplyJson:
    """A refusal leaves its transaction, and so rolls it back."""
    match request:
        case Command():
            return await _run(window, request)
        case AskWhy():
            return _why(window.shown, request)
        case AskRolls():
            return await _rolls(window, request)
        case NoteIcon():
            async with window.acting(by_hand=False) as me:
                await note_icon_offered(me.tx, me.person)
            return {}
        case Ping():
            return {}
    raise Dismissal(CloseCode.JUNK)


async def _run(window: Window, command: Command) -> ReplyJson:
    async with window.acting(not isinstance(command, OfferNumber), await _role_for(window, command)) as me:
        reply = await command.run(me) or Reply()
        place = HOME if reply.goes_home else reply.shows
        if isinstance(place, Place):
            if place.screen == "review":
                await prepare_review(me.tx, me.id, place.id)
            window.go(place)
    answer: ReplyJson = {"notice": reply.note} if reply.note else {}
    match reply.shows:
        case Report() as report:
            answer["page"] = await _report(window, report)
        case Postcard() as sent:
            message = await window.owner.prepared(window.person.id, sent)
            answer["share"] = {
                "message": message,
                "telegram": path_in_telegram(link_to_share(sent.link, sent.text)),
            }
        case Dialog() as dialog if dialog.figure or dialog.takes_text or dialog.keeps_rows:
            answer["page"] = page_sheet(dialog, window.words)
        case Dialog(rows=()) as dialog:
            answer["notice"] = dialog.text
        case Dialog() as dialog:
            answer["sheet"] = card(dialog)
        case Form() as form:
            kind: Literal["changed", "form"] = "changed" if isinstance(command, ChangeSetting) else "form"
            answer[kind] = form_sheet(form, window.words)
    return answer


async def _role_for(window: Window, command: Command) -> Role | None:
    """It is Telegram's word at this moment, and never the page's."""
    if not isinstance(command, ClubCommand):
        return None
    async with window.core.database.reading() as store:
        group = await command.group_to_ask(store)
    return await window.owner.role_now(group, window.person.id) if group else None


async def _report(window: Window, report: Report) -> PageJson:
    given = Archive(window.core.database.archive(), window.person, window.core.clock.now(), window.compute)
    if page := await window.compute(partial(report_sheet, await report.gather(given), window.words)):
        return {**page, "again": report.fields}
    raise Refusal(Cause.GONE)


async def _rolls(window: Window, asked: AskRolls) -> ReplyJson:
    async with window.acting() as me:
        table = await (seated_at if asked.roll else dice.reveal_secret)(me.tx, me.id, asked.table)
    if not is_revealed(table.cup, roll := asked.roll or first_roll_of_last_secret(table.cup)):
        raise Refusal(Cause.GONE)
    games = await window.core.database.archive().games.of_match(table.id)
    earlier = [game.transcript for game in games if game.number < table.game]
    return {"rolls": await window.compute(partial(rolls, table, earlier, roll, window.words))}


def _why(board: BoardView | None, asked: AskWhy) -> ReplyJson:
    if board is None or not board.match.in_game:
        raise Refusal(Cause.GAME_OVER)
    if not board.is_deciding:
        raise IllegalMove(Rule.NOT_YOUR_TURN)
    check_phase(board.match, Phase.PLAY)
    try:
        turn = board.match.turn.through(asked.made)
        if asked.end is not None:
            turn.ways(asked.start, asked.end)
        elif asked.start != OFF or turn.position.rearmost > steps.HOME:
            turn.check_start(asked.start)
    except IllegalMove as illegal:
        reason, lesson = (
            explain_at(illegal, board.viewpoint, board.side, board.words),
            to_rule(illegal.rule, board),
        )
        return {"refusal": reason, "link": button(lesson)} if lesson else {"refusal": reason}
    raise Refusal(Cause.CHOOSE_CHECKER if asked.end is None else Cause.WAYS_DIFFER)
