"""Every call that the bot makes is one that the Bot API describes."""

import json

from tests.bot.club import data_of, on_turn, seat_friends
from tests.bot.sandbox.spec import problems


async def test_every_kind_of_call_agrees_with_the_api_description(club, anna, boris, shared):
    group = club.stand_in.group("Club")
    await seat_friends(anna, boris, "long")
    for _ in range(4):
        await (await on_turn(anna, boris))[0].decide()
    await anna.tap("Menu")
    for command in ("/dice", "/settings"):
        await anna.say(command)
    await anna.tap("English")
    await anna.say("/resign")
    await anna.tap("Resign the game")
    await club.settle(jobs=True)
    await anna.tap("Export")
    anna.user.send_file(*anna.last.document)
    await club.settle(jobs=True)
    await anna.say("/play", chat=group)
    await boris.press(group.messages[-1], data_of(group.messages[-1], "Accept"))

    api, calls = (
        json.loads((shared / "telegram" / "api.json").read_text(encoding="utf-8")),
        club.stand_in.calls,
    )
    assert [problem for call in calls for problem in problems(call, api)] == []
    assert {call.method for call in calls} == {
        *("getMe", "deleteWebhook", "getUpdates", "setMyCommands", "answerCallbackQuery", "getFile"),
        *("getMyDescription", "setMyDescription", "getMyShortDescription", "setMyShortDescription"),
        *("getChatMenuButton", "sendMessage", "sendPhoto", "sendDocument"),
        *("editMessageText", "editMessageMedia", "editMessageReplyMarkup"),
    }
