"""Dialogs, forms and explanations as the chat shows them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.chat.kit.buttons import BringBoard
from bot.chat.kit.figures import picture_for
from bot.chat.kit.screen import Key, Screen, keyboard
from bot.dialogs.command import Gathered
from bot.dialogs.dialog import Choice, Dialog, Field, Form, Option, in_rows
from bot.dialogs.review import Explanation
from bot.words import Words
from bot.words.text import Text, lines, paragraphs

SHORT_LABEL, WIDEST_ROW = 6, 7


def screen_of(dialog: Dialog, *more: Iterable[Key | Choice | None], silent: bool = False) -> Screen:
    """`more` are rows of keys that only the chat needs."""
    picture = picture_for(dialog.figure) if dialog.figure else None
    return Screen(dialog.text, keyboard(*dialog.rows, *more), picture, silent=silent)


def report_screen(gathered: Gathered) -> Screen | None:
    """It answers what the person has just asked, so it need not ring."""
    return screen_of(dialog, silent=True) if (dialog := gathered()) else None


def form_screen(form: Form, *more: Iterable[Key | Choice | None]) -> Screen:
    asked = [field for field in form.fields if field.applies_to(form.values) and not field.is_for_app]
    meanings = (o.meaning for field in asked for o in field.options if o.value == form.values[field.name])
    rows = (row for field in asked for row in field_rows(form, field))
    return Screen(
        lines(form.intro, *meanings), keyboard(*rows, [form.other_page], [form.submit], *form.onward, *more)
    )


def field_rows(form: Form, field: Field) -> list[Sequence[Choice]]:
    """Options that do not fit a phone's width take two rows, or more if they are very many."""
    now = form.values[field.name]
    if field.unfold:
        chosen = next(option.label for option in field.options if option.value == now)
        return [[ticked(Choice(lines(chosen, "▾", between=" "), field.unfold), True)]]
    options = [Option(not now, field.options[1].label)] if field.is_switch else field.options
    keys = [
        ticked(Choice(option.label, command), bool(now) if field.is_switch else option.value == now)
        for option in options
        if (command := form.pick(field.name, option.value))
    ]
    is_narrow = len(keys) <= 6 and all(len(option.label) <= SHORT_LABEL for option in options)
    return [keys] if len(keys) <= 3 or is_narrow else in_rows(keys, min(-(-len(keys) // 2), WIDEST_ROW))


def ticked(choice: Choice, is_chosen: bool) -> Choice:
    return (
        replace(choice, label=lines("✓", choice.label, between=" "), tone="primary") if is_chosen else choice
    )


def explained(said: Explanation) -> Text:
    rows = (
        lines(lines(row.rank, row.name, "◂" * row.is_played, between=" "), row.cost, row.odds, between=" · ")
        for row in said.candidates
    )
    return paragraphs(lines(said.heading, *said.lines), lines(*rows, *said.legend))


def way_back(running_table: int | None, words: Words) -> Key | None:
    """For a message that pushes the board of a running game up the chat."""
    return BringBoard(running_table).key(words("key-show-board"), "primary") if running_table else None
