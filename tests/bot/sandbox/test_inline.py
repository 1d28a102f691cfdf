"""Inline mode works in any chat, within Telegram's limits."""

import pytest
from telegram import InlineKeyboardButton as Button
from telegram import InlineKeyboardMarkup as Keyboard
from telegram import (
    InlineQueryResultArticle,
    InlineQueryResultCachedPhoto,
    InlineQueryResultsButton,
    InputMediaPhoto,
    InputTextMessageContent,
    SwitchInlineQueryChosenChat,
    WebAppInfo,
)
from telegram.error import BadRequest

ACCEPT = Keyboard([[Button("Accept", callback_data="yes")]])
APP = Keyboard([[Button("Open", web_app=WebAppInfo("https://app.invalid/"))]])


def article(result_id="invite", title="Invite", text="<b>Play?</b>", keyboard=ACCEPT):
    return InlineQueryResultArticle(result_id, title, InputTextMessageContent(text, "HTML"), keyboard)


@pytest.fixture
def boris(stand_in):
    return stand_in.user("Boris")


@pytest.fixture
def post(bot, anna):
    async def post_result(result, chat):
        query = anna.inline("long", chat)
        await bot.answer_inline_query(query.id, [result], cache_time=0)
        return query.choose((await query.results())[0])

    return post_result


async def test_a_result_in_a_dialog_is_pressed_and_edited_by_its_id(bot, stand_in, anna, boris, post):
    invite = await post(article(), stand_in.dialog(anna, boris))
    boris.send("/play", stand_in.dialog(boris, anna))
    boris.press(invite, "yes")
    _, asked, chosen, pressed = await bot.get_updates()
    assert (asked.inline_query.query, asked.inline_query.chat_type) == ("long", "private")
    assert chosen.chosen_inline_result.result_id == "invite"
    assert chosen.chosen_inline_result.inline_message_id == pressed.callback_query.inline_message_id
    assert pressed.callback_query.message is pressed.effective_chat is None
    assert await pressed.callback_query.edit_message_text("Accepted") is True
    assert [message.text for message in stand_in.dialog(anna, boris).messages] == ["Accepted", "/play"]
    anna.delete(invite)
    with pytest.raises(BadRequest, match="id_invalid"):
        await pressed.callback_query.edit_message_text("Over")


async def test_in_its_own_chats_the_bot_sees_the_message_but_cannot_edit_it_there(bot, stand_in, post):
    group = stand_in.group("Club")
    await post(article(keyboard=None), group)
    *_, posted, chosen = await bot.get_updates()
    assert (posted.message.via_bot.id, chosen.chosen_inline_result.inline_message_id) == (bot.id, None)
    with pytest.raises(BadRequest, match="can't be edited"):
        await posted.message.edit_text("Mine")


async def test_an_inline_message_takes_photos_by_id_only_and_no_app(bot, anna, picture, post):
    red, blue = [(await bot.send_photo(anna.id, picture(each))).photo[-1].file_id for each in ("red", "blue")]
    message = await post(
        InlineQueryResultCachedPhoto("1", red, caption="Red", reply_markup=ACCEPT), anna.chat
    )
    target = {"inline_message_id": message.inline_message_id}
    assert (message.photo, message.text) == (picture("red"), "Red")
    with pytest.raises(BadRequest, match="message content"):
        await bot.edit_message_media(InputMediaPhoto(picture()), **target)
    with pytest.raises(BadRequest, match="type_invalid"):
        await bot.edit_message_reply_markup(reply_markup=APP, **target)
    await bot.edit_message_media(InputMediaPhoto(blue), **target)
    assert message.photo == picture("blue")


@pytest.mark.parametrize(
    ("options", "asked_again"),
    [({}, [False, False]), ({"is_personal": True}, [False, True]), ({"cache_time": 0}, [True, True])],
)
async def test_an_answer_is_shared_for_five_minutes_by_default(bot, anna, boris, clock, options, asked_again):
    await bot.answer_inline_query(anna.inline("").id, [article()], **options)
    assert [bool(user.inline("").update) for user in (anna, boris)] == asked_again
    clock.now += 300
    assert anna.inline("").update


@pytest.mark.parametrize(
    ("answer", "error"),
    [
        ({"results": [article(str(number)) for number in range(51)]}, "results_too_much"),
        ({"results": [article(), article()]}, "id_duplicate"),
        ({"results": [article("я" * 33)]}, "id_invalid"),
        ({"results": [article(title="")]}, "title_empty"),
        ({"results": [article(text="<Anna>")]}, "parse entities"),
        ({"results": [article(keyboard=APP)]}, "type_invalid"),
        ({"results": [InlineQueryResultCachedPhoto("1", "unknown")]}, "wrong file identifier"),
        ({"results": [], "button": InlineQueryResultsButton("Go", start_parameter="a b")}, "param_invalid"),
    ],
)
async def test_a_bad_answer_is_refused(bot, anna, answer, error):
    with pytest.raises(BadRequest, match=f"(?i){error}"):
        await bot.answer_inline_query(anna.inline("").id, **answer)


async def test_a_late_answer_is_refused(bot, anna, clock):
    query = anna.inline("")
    clock.now += 11
    with pytest.raises(BadRequest, match="too old"):
        await bot.answer_inline_query(query.id, [])


async def test_a_button_that_switches_chats_must_allow_some(bot, anna):
    await bot.send_message(anna.id, "Invite", reply_markup=Keyboard([[Button("Go", switch_inline_query="")]]))
    nowhere = Button("Go", switch_inline_query_chosen_chat=SwitchInlineQueryChosenChat("long"))
    with pytest.raises(BadRequest, match="one chat type"):
        await bot.send_message(anna.id, "Invite", reply_markup=Keyboard([[nowhere]]))
