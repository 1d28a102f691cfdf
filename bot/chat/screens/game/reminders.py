"""What two people are told when one of them does not move."""

from bot.chat.markup import markup
from bot.chat.screens import buttons
from bot.chat.screens.screen import Screen, keyboard
from bot.domain.play.timer import Alarm
from bot.views.names import tag_of
from bot.views.table import TableView


def reminder(table: TableView, alarm: Alarm) -> Screen:
    words, html = table.words, markup(table.words)
    name, tag = table.names[1 - table.side], tag_of(table.id)
    if alarm is Alarm.CLAIM:
        claim = buttons.Claim(table.id).key(words("key-claim"))
        return Screen(html("may-claim", name=name, tag=tag), keyboard([claim]))
    if alarm is Alarm.NO_SHOW:
        call_off = buttons.CallOff(table.id).key(words("key-call-off"))
        clock = table.clock.control if table.clock else ""
        return Screen(html("may-call-off", name=name, tag=tag, clock=clock), keyboard([call_off]))
    if alarm is Alarm.WARNING and table.clock:
        return Screen(html("clock-warning", name=name, tag=tag, clock=table.clock.control))
    return Screen(html("last-call", name=name, tag=tag))


def reach(table: TableView, is_away: bool) -> Screen:
    html, name, tag = markup(table.words), table.names[1 - table.side], tag_of(table.id)
    if not is_away:
        return Screen(html("friend-reachable", name=name, tag=tag))
    return Screen(html("friend-unreachable", name=name, tag=tag, clock="timed" if table.clock else "none"))
