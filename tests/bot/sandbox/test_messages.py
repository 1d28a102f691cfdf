"""The stand-in is as strict about messages as Telegram."""

import pytest
from telegram import InlineKeyboardButton as Button
from telegram import InlineKeyboardMarkup as Keyboard
from telegram import InputMediaPhoto, ReplyParameters
from telegram.error import BadRequest, ChatMigrated, Forbidden

from bot.sandbox.telegram.files import RECENT_PHOTOS, Files

GO = Button("Go", callback_data="go")


def spans(message):
    return [(entity["type"], entity["offset"], entity["length"]) for entity in message.entities]


async def test_html_becomes_text_with_entities_counted_in_utf16(bot, anna):
    html = " 🎲 <b>a &lt; <i>б</i></b> /play 6/off <blockquote expandable><code>/no</code></blockquote>\n"
    await bot.send_message(anna.id, html, parse_mode="HTML")
    message = anna.chat.messages[-1]
    assert message.text == "🎲 a < б /play 6/off /no"
    assert spans(message) == [
        ("bold", 3, 5),
        ("italic", 7, 1),
        ("bot_command", 9, 5),
        ("expandable_blockquote", 21, 3),
        ("code", 21, 3),
    ]


@pytest.mark.parametrize(
    ("html", "error"),
    [
        ("я <Anna>", 'parse entities: unsupported start tag "anna" at byte offset 3'),
        ("1 < 2", 'unsupported start tag ""'),
        ("<b", "unclosed start tag"),
        ("<b>bold", "find end tag"),
        ("bold</b>", "unexpected end tag"),
        ("<b><i>both</b></i>", "unmatched end tag"),
        ("<span>plain</span>", "must have class"),
        ('<tg-time unix="soon">then</tg-time>', "invalid date"),
        ("", "text is empty"),
        ("<b> </b>", "must be non-empty"),
        pytest.param("x" * 4097, "too long", id="long"),
    ],
)
async def test_bad_text_is_refused(bot, anna, html, error):
    with pytest.raises(BadRequest, match=f"(?i){error}"):
        await bot.send_message(anna.id, html, parse_mode="HTML")


async def test_a_caption_is_measured_without_its_markup(bot, anna, picture):
    await bot.send_photo(anna.id, picture(), f"<b>{'&amp;' * 1024}</b>", parse_mode="HTML")
    with pytest.raises(BadRequest, match="caption is too long"):
        await bot.send_photo(anna.id, picture(), "x" * 1025)


@pytest.mark.parametrize(
    ("rows", "error"),
    [
        ([[Button("Go", callback_data="я" * 33)]], "button_data_invalid"),
        ([[GO] * 9], "markup is too long"),
        ([[GO]] * 101, "markup is too long"),
        ([[Button("Go")]], "text buttons are unallowed"),
        ([[Button("Go", url="nowhere")]], "wrong http url"),
        ([[Button("Go", callback_data="go", style="pink")]], "invalid button style"),
    ],
)
async def test_a_bad_keyboard_is_refused(bot, anna, rows, error):
    with pytest.raises(BadRequest, match=f"(?i){error}"):
        await bot.send_message(anna.id, "Pick", reply_markup=Keyboard(rows))


async def test_a_photo_is_edited_in_place_by_upload_or_by_id(bot, anna, picture):
    other = await bot.send_photo(anna.id, picture("blue"))
    sent = await bot.send_photo(anna.id, picture(), "One", disable_notification=True)
    board = anna.chat.messages[-1]
    await sent.edit_media(InputMediaPhoto(picture("red"), "<b>Two</b>", "HTML"), Keyboard([[GO]]))
    assert (board.photo, board.text, board.keyboard) == (picture("red"), "Two", [[GO.to_dict()]])
    await sent.edit_media(InputMediaPhoto(other.photo[-1].file_id))
    assert (board.photo, board.text, board.edits, board.silent) == (picture("blue"), "", 2, True)
    await sent.edit_media(InputMediaPhoto(sent.photo[-1].file_id))
    assert board.photo == picture()


async def test_an_edit_without_a_keyboard_drops_it(bot, anna, picture):
    sent = await bot.send_photo(anna.id, picture(), "One", reply_markup=Keyboard([[GO]]))
    await sent.edit_caption("One")
    assert anna.chat.messages[-1].keyboard == []


async def test_impossible_edits_are_refused(bot, anna, picture):
    text, photo = await bot.send_message(anna.id, "1"), await bot.send_photo(anna.id, picture())
    with pytest.raises(BadRequest, match="is not modified"):
        await text.edit_text("1")
    with pytest.raises(BadRequest, match="no text in the message"):
        await photo.edit_text("2")
    with pytest.raises(BadRequest, match="no caption in the message"):
        await text.edit_caption("2")
    with pytest.raises(BadRequest, match="can't be edited"):
        await bot.edit_message_text("2", anna.id, anna.chat.messages[0].id)
    anna.delete(anna.chat.messages[-1])
    with pytest.raises(BadRequest, match="to edit not found"):
        await photo.edit_reply_markup(Keyboard([[GO]]))


async def test_a_deleted_message_cannot_be_deleted_or_answered(bot, anna):
    sent = await bot.send_message(anna.id, "Oops")
    await sent.delete()
    with pytest.raises(BadRequest, match="to delete not found"):
        await sent.delete()
    with pytest.raises(BadRequest, match="to be replied not found"):
        await bot.send_message(anna.id, "Sorry", reply_parameters=ReplyParameters(sent.id))


async def test_a_photo_must_be_a_picture(bot, anna, picture):
    with pytest.raises(BadRequest, match="process_failed"):
        await bot.send_photo(anna.id, b"not a picture")
    with pytest.raises(BadRequest, match="invalid_dimensions"):
        await bot.send_photo(anna.id, picture(size=(210, 10)))


async def test_documents_travel_both_ways(bot, anna):
    await bot.send_document(anna.id, b"out", filename="матч 1.mat")
    assert anna.chat.messages[-1].document == ("матч 1.mat", b"out")
    update = anna.send_file("game.mat", b"in")
    file = await bot.get_file(update["message"]["document"]["file_id"])
    assert await file.download_as_bytearray() == b"in"


async def test_the_bot_writes_only_to_those_who_let_it(bot, stand_in, anna):
    with pytest.raises(Forbidden, match="can't initiate"):
        await bot.send_message(stand_in.user("Boris").id, "Hello")
    with pytest.raises(BadRequest, match="not found"):
        await bot.send_message(1, "Hello")
    anna.block()
    with pytest.raises(Forbidden, match="blocked"):
        await bot.send_message(anna.id, "Hello")
    anna.unblock()
    await bot.send_message(anna.id, "Hello")


async def test_a_migrated_group_leaves_its_id_and_its_messages_behind(bot, stand_in):
    group = stand_in.group("Club")
    sent = await bot.send_message(group.id, "Before")
    group.migrate()
    with pytest.raises(ChatMigrated) as refusal:
        await bot.send_message(sent.chat_id, "After")
    assert refusal.value.new_chat_id == group.id != sent.chat_id
    with pytest.raises(BadRequest, match="to edit not found"):
        await bot.edit_message_text("After", group.id, sent.id)


async def test_code_is_never_styled(bot, anna):
    await bot.send_message(anna.id, "<b>a <code>24/18*/13 <i>x</i></code> b</b>", parse_mode="HTML")
    assert spans(anna.chat.messages[-1]) == [("bold", 0, 2), ("code", 2, 11), ("bold", 13, 2)]
    await bot.send_message(anna.id, "<b>24/18*/13</b>", parse_mode="HTML")
    assert spans(anna.chat.messages[-1]) == [("bold", 0, 9), ("bot_command", 6, 3)]


async def test_a_time_keeps_its_moment_and_its_format(bot, anna):
    sent = await bot.send_message(anna.id, '<tg-time unix="60" format="dt">then</tg-time>', parse_mode="HTML")
    assert [(time.unix_time.timestamp(), time.date_time_format) for time in sent.entities] == [(60, "dt")]


async def test_a_link_to_a_known_user_is_a_mention(bot, anna):
    html = f'<a href="tg://user?id={anna.id}">Anna</a> and <a href="tg://user?id=1">nobody</a>'
    (mention,) = (await bot.send_message(anna.id, html, parse_mode="HTML")).entities
    assert (mention.type, mention.user.id, mention.length) == ("text_mention", anna.id, 4)


def test_an_old_photo_keeps_its_id_but_its_picture_only_if_it_was_reused(picture):
    files = Files()
    reused, forgotten = (files.add_photo(picture()).id for _ in range(2))
    files.reuse(reused)
    for _ in range(RECENT_PHOTOS):
        files.add_photo(picture("red", (8, 8)))
    assert files.reuse(reused).data == picture()
    assert files.reuse(forgotten).data == picture("grey")
