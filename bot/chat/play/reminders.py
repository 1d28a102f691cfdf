"""What two people are told when one of them does not move."""

from bot.chat.kit import buttons
from bot.chat.kit.screen import Screen, keyboard
from bot.domain.play.timer import Alarm
from bot.views.names import tag_of
from bot.views.play.table import TableView


def reminder(table: TableView, alarm: Alarm) -> Screen:
    words = table.words
    name, tag = table.names[1 - table.side], tag_of(table.id)
    if alarm is Alarm.CLAIM:
        claim = buttons.Claim(table.id).key(words("key-claim"))
        return Screen(words("may-claim", name=name, tag=tag), keyboard([claim]))
    if alarm is Alarm.NO_SHOW:
        call_off = buttons.CallOff(table.id).key(words("key-call-off"))
        clock = table.clock.control if table.clock else ""
        return Screen(words("may-call-off", name=name, tag=tag, clock=clock), keyboard([call_off]))
    if alarm is Alarm.WARNING and table.clock:
        return Screen(words("clock-warning", name=name, tag=tag, clock=table.clock.control))
    return Screen(words("last-call", name=name, tag=tag))


def reach(table: TableView, is_away: bool) -> Screen:
    words, name, tag = table.words, table.names[1 - table.side], tag_of(table.id)
    if not is_away:
        return Screen(words("friend-reachable", name=name, tag=tag))
    return Screen(words("friend-unreachable", name=name, tag=tag, clock="timed" if table.clock else "none"))
