"""Telling the players of a table what happens there."""

from bot.actions.core import Transaction
from bot.actions.play.clocks import start_clock
from bot.chat.kit import on
from bot.chat.kit.dialogs import screen_of, way_back
from bot.chat.kit.draft import Draft
from bot.chat.kit.posting import post, post_or_hold, release
from bot.chat.kit.reach import tell_unreachable
from bot.chat.kit.screen import Screen
from bot.chat.play.dice import fingerprint
from bot.chat.play.showing import bring_to_bottom, post_result, redraw, to_check_rolls, view_for
from bot.dialogs.play import dice, endings, results
from bot.domain import events
from bot.domain.play.table import Table
from bot.domain.play.timer import Alarm
from bot.store.chat.outgoing import Destination
from bot.words import Words


@on.event
async def post_fingerprint(tx: Transaction, event: events.TableOpened | events.FingerprintRenewed) -> None:
    table = event.table
    for person in table.people:
        words = Words((reader := await tx.store.people.get(person)).language)
        if not table.takes_rolls:
            await post(tx, _about(table, person), fingerprint(table, reader))
        elif not table.recording:
            await post(tx, _about(table, person), Screen(words("own-dice-set")))


@on.event
async def opened(tx: Transaction, event: events.TableOpened) -> None:
    for person in event.table.people:
        if (await tx.store.chats.get(person)).is_closed:
            await tell_unreachable(tx, event.table, person)


@on.event
async def moved(tx: Transaction, event: events.TableMoved) -> None:
    table = event.table
    for person in table.people:
        await redraw(tx, table, person)
    decider = table.decider
    if decider and table.awaits_delivery(decider) and (await tx.store.chats.get(decider)).is_closed:
        await start_clock(tx, decider, table.id, table.version)


@on.event
async def redraw_for_decider(
    tx: Transaction,
    event: events.HintGiven | events.ClockStopped | events.MoveQuestioned | events.MoveTakenBack,
) -> None:
    if event.table.decider:
        await redraw(tx, event.table, event.table.decider)


@on.event
async def game_finished(tx: Transaction, event: events.GameFinished) -> None:
    for person in event.table.people if event.table.is_running else ():
        await post_result(tx, event.table, person)


@on.event
async def match_finished(tx: Transaction, event: events.MatchFinished) -> None:
    table = await tx.store.tables.find(event.table.id) or event.table  # Its ratings have changed since.
    for person in table.people:
        await post_result(tx, table, person)


@on.event
async def offer_made(tx: Transaction, event: events.OfferMade) -> None:
    table, offer = event.table, event.offer
    if opponent := table.seats[1 - offer.side].person:
        question = screen_of(endings.offer_question(await view_for(tx, table, opponent), offer))
        await tx.store.messages.supersede(opponent, slot := _offer_slot(table, offer.side))
        await post_or_hold(tx, _about(table, opponent, slot), question)


@on.event
async def offer_declined(tx: Transaction, event: events.OfferDeclined) -> None:
    table = event.table
    if person := table.seats[event.offer.side].person:
        if not tx.presence.is_at(person, table.id):
            shown = await view_for(tx, table, person)
            declined = screen_of(endings.offer_declined(shown), [way_back(table.id, shown.words)])
            await post(tx, _about(table, person), declined)
        await redraw(tx, table, person)


@on.event
async def rematch_asked(tx: Transaction, event: events.RematchAsked) -> None:
    table = event.table
    if other := table.seats[1 - event.side].person:
        question = screen_of(results.rematch_question(await view_for(tx, table, other)))
        await post_or_hold(tx, _about(table, other, _rematch_slot(table)), question)


@on.event
async def rematch_declined(tx: Transaction, event: events.RematchDeclined) -> None:
    table, asker = event.table, event.table.seats[1 - event.side].person
    if asker and not tx.presence.is_at(asker, table.id):
        declined = screen_of(results.rematch_declined(await view_for(tx, table, asker)))
        await post(tx, _about(table, asker), declined)


@on.event
async def board_left(tx: Transaction, event: events.BoardLeft) -> None:
    """What was held back goes now, but for questions that were answered in the app."""
    person = event.person
    table = await tx.store.tables.find(event.board)
    if table and person in table.people and table.opponent_of(person):
        other = 1 - table.side_of(person)
        if other not in {offer.side for offer in table.offers}:
            await tx.store.outgoing.drop_held(person, _offer_slot(table, other))
        if table.wants_rematch != {other}:
            await tx.store.outgoing.drop_held(person, _rematch_slot(table))
    await release(tx, person, event.board)


@on.event
async def secret_revealed(tx: Transaction, event: events.SecretRevealed) -> None:
    table, asker = event.table, event.table.seats[event.side].person
    if asker and (other := table.opponent_of(asker)):
        shown = await view_for(tx, table, other)
        notice = screen_of(dice.secret_revealed(shown), [to_check_rolls(table, shown.words)], silent=True)
        await post(tx, _about(table, other, f"revealed:{table.id}:{table.game}"), notice)


@on.event
async def number_chosen(tx: Transaction, event: events.NumberChosen) -> None:
    table, side, roll = event.table, event.side, event.table.cup.thrown + 1
    for person in table.people:
        # One message for the numbers chosen before a roll, so that nobody can flood a friend with them.
        slot = None if person == table.seats[side].person else f"number:{table.id}:{roll}"
        shown = await view_for(tx, table, person)
        notice = screen_of(dice.number_chosen(shown, side, table.cup), [way_back(table.id, shown.words)])
        await post(tx, _about(table, person, slot), notice)


@on.event
async def alarm_rang(tx: Transaction, event: events.AlarmRang) -> None:
    """The board follows a reminder, so that what is typed next goes to the game that it names."""
    table, alarm, late = event.table, event.alarm, event.table.decider
    assert late
    reader = table.opponent_of(late) if alarm in (Alarm.CLAIM, Alarm.NO_SHOW) else late
    if reader and alarm is not Alarm.NUDGE and not tx.presence.is_at(reader, table.id):
        reminder = endings.reminder(await view_for(tx, table, reader), alarm)
        await post(tx, _about(table, reader), screen_of(reminder))
    if reader == late:
        await bring_to_bottom(tx, table, late, aloud=alarm is Alarm.NUDGE)


@on.event
async def move_taken_back(tx: Transaction, event: events.MoveTakenBack) -> None:
    table, drafts = event.table, tx.store.drafts
    draft = Draft.read(await drafts.find(table.id, table.version))
    await drafts.save(table.id, table.version, draft.cleared().write())


def _about(table: Table, reader: int, slot: str | None = None) -> Destination:
    return Destination(reader, slot, board=table.id)


def _offer_slot(table: Table, side: int) -> str:
    return f"offer:{table.id}:{side}"


def _rematch_slot(table: Table) -> str:
    return f"#rematch:{table.id}"
