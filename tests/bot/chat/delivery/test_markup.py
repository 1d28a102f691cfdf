"""Keyboards as Telegram gets them."""

import pytest
from telegram import InlineKeyboardButton, InlineKeyboardMarkup

from bot.chat.delivery.sending import markup_of
from bot.chat.kit.screen import Key, Screen, keyboard


@pytest.mark.parametrize("style", [None, "primary"])
def test_a_key_is_written_as_the_library_writes_it(style):
    ours = markup_of(Screen("", keyboard([Key("6", "p:1:2:6:0", style=style)])))
    theirs = InlineKeyboardMarkup([[InlineKeyboardButton("6", callback_data="p:1:2:6:0", style=style)]])
    assert ours.to_dict() == theirs.to_dict()
