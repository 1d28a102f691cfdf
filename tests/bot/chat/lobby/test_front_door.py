"""What a newcomer meets in the chat."""

from bot.chat.delivery.client import connected
from bot.chat.delivery.profile import set_up_profile
from tests.bot.club import labels, resign, seat_friends


async def test_the_bot_describes_itself_unless_the_operator_has_and_its_menu_button_follows_the_app(club):
    stand_in, url = club.stand_in, "https://app.invalid/board"
    await stand_in.until(lambda: len(stand_in.descriptions) == 4)
    assert "нарды" in stand_in.description(stand_in.user("Boris", "ru"))
    assert "nardy" in stand_in.description(stand_in.user("Hans", "de"))
    own = {("description", ""): "Наш двор", ("short_description", "ru"): "Двор"}
    stand_in.descriptions = own.copy()
    async with connected(club.settings) as bot:
        await set_up_profile(bot, url)
        assert stand_in.menu_button()["web_app"] == {"url": url}
        await set_up_profile(bot, None)
    assert stand_in.menu_button() == {"type": "commands"}
    assert "nardy" in stand_in.descriptions.pop(("short_description", "")) and stand_in.descriptions == own


async def test_the_game_is_that_of_ones_language_until_one_chooses(club):
    boris = club.person("Boris", "ru")
    menu = await boris.say("/start")
    assert "Длинные нарды ⇄" in labels(menu)
    assert not [key for row in menu.keyboard for key in row if "web_app" in key]
    await boris.press(menu, "set:language:en")
    assert "Backgammon ⇄" in labels(await boris.say("/play"))
    await boris.say("/play short easy")
    await boris.press(menu, "set:language:ru")
    assert "Короткие нарды ⇄" in labels(await boris.say("/play"))


async def test_each_person_counts_their_own_tables(club, anna, boris):
    await anna.say("/play short easy")
    await seat_friends(anna, boris)
    assert anna.saw("№2")
    assert boris.saw("№1") and not boris.saw("№2")


async def test_what_the_menus_leave_out_is_one_step_away(club, anna):
    assert len(labels(await anna.say("/settings"))) <= 8
    await anna.tap("More settings")
    await anna.tap("Tutor on")
    assert "✓ Tutor on" in labels(anna.last)
    await anna.say("/start")
    for name in ("Learn", "Me"):
        await anna.tap(name, anna.saw("Who would you like"))
        for row in (menu := anna.last).keyboard:
            for key in row:
                if not key["callback_data"].startswith("puzzle"):  # Which would have to be found first.
                    before = anna.last, anna.last.text, menu.text
                    assert await anna.press(menu, key["callback_data"]) or before != (
                        anna.last,
                        anna.last.text,
                        menu.text,
                    )


async def test_a_search_for_the_other_game_leaves_one_card(club, anna):
    await anna.say("/play short online")
    await anna.press(anna.last, "find:long")
    (card,) = anna.inbox
    assert "Long nardy" in card.text


async def test_a_past_opponent_is_challenged_by_one_tap_and_can_refuse(club, anna, boris):
    await seat_friends(anna, boris, "long")
    await resign(boris)
    await club.settle(jobs=True)
    await anna.press(anna.last, "contacts:0")
    listed = next(message for message in anna.inbox if "Your opponents" in message.text)
    assert labels(listed) == ["Boris · games 1 : 0"]
    await anna.tap("Boris", listed)
    assert "Anna invites you" in boris.last.text and "Long nardy" in boris.last.text
    await boris.tap("No more challenges")
    await boris.tap("From Anna")
    assert anna.saw("declined") and "does not take challenges" in await anna.tap("Boris", listed)
