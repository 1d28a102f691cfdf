"""The app's home, and the way to it."""

import time

import pytest

from bot.dialogs.rules import PAGES
from tests.bot.club import resign, seat_friends
from tests.bot.sandbox.browser import open_page
from tests.bot.webapp.app import Line


def tab(line, name):
    return {"buttons": line.frame[name]}


def choices(page):
    return {"buttons": [button for row in page["rows"] for button in row]}


async def test_the_whole_product_is_in_the_app(club, anna, boris):
    await seat_friends(anna, boris)
    await resign(boris)
    line = await Line.of(anna)
    pages = {}
    for name, labels in (
        ("learn", ("leak", "Rules")),
        ("own", ("matches", "opponents", "Statistics", "Rating", "idea")),
    ):
        for label in labels:
            pages[label] = (await line.press(tab(line, name), label))["page"]
    assert "Too few games" in str(pages["leak"]) and "Boris: won 1" in str(pages["Statistics"])
    assert not [page for page in pages.values() if " /" in str(page["paragraphs"])]
    assert len(choices(pages["Rules"])["buttons"]) == len(PAGES) - 1
    first = (await line.press(choices(pages["Rules"]), "How to move"))["page"]
    assert "Drag a checker" in str(first) and sorted(first["figure"]["targets"]) == [5, 8, 10]
    assert "You stay off" in str(await line.press(choices(pages["Rating"]), "Hide me"))
    assert (
        "Thank you" in (await line.ask(**pages["idea"]["rows"][0][0]["request"] | {"text": "Hi"}))["notice"]
    )
    await line.press(choices(pages["matches"]), "Boris")
    await line.at("review")


async def test_a_challenge_goes_from_home_to_home(club, anna, boris):
    await seat_friends(anna, boris)
    await resign(boris)
    host, guest = await Line.of(anna), await Line.of(boris)
    (contact,) = host.frame["contacts"]
    assert (contact["title"], contact["detail"]) == ("Boris", "games 1 : 0")
    for answer in ("Decline", "Accept"):
        await host.ask(**contact["request"])
        (entry,) = (await guest.until(lambda frame: frame["running"]))["running"]
        await guest.press(entry["sheet"], answer)
        if answer == "Decline":
            assert "declined" in await host.told("notice")
            await guest.until(lambda frame: not frame["running"])
    assert (await host.at("table"))["place"] == (await guest.at("table"))["place"]


async def test_a_form_starts_one_game_and_an_icon_is_offered_once_after_three(club, anna):
    line = await Line.of(anna)
    quick = line.frame["quick"]["request"]
    for form in (-1, -2, -3):
        assert not (await Line.of(anna)).frame["icon"]
        assert "refusal" not in await line.ask(**quick | {"form": form})
        assert "started already" in (await line.ask(**quick | {"form": form}))["refusal"]
        await anna.set_game("roll 3 1", "play 8 3 6 1", "roll 4 2", "play 8 4 6 2", "roll 6 5")
        await resign(anna)
    assert (await Line.of(anna)).frame["icon"]
    await line.ask("icon-offered")
    assert not (await Line.of(anna)).frame["icon"]


@pytest.mark.faulty
async def test_an_invite_is_shared_as_a_link_if_telegram_prepares_no_message(club, anna, boris):
    assert "web_app" in (await anna.say("/start")).keyboard[0][0]
    host, guest = await Line.of(anna), await Line.of(boris)
    sheet = (await host.ask(**dict(host.frame["starts"])["friend"]["submit"]["request"]))["sheet"]
    club.stand_in.fail("savePreparedInlineMessage", status=400)
    code, shared = sheet["buttons"][0]["request"]["invite"], (await host.press(sheet, "Share"))["share"]
    assert shared["message"] is None and f"start%3D{code}" in shared["telegram"]
    assert "refusal" in await guest.press(sheet, "Share")
    assert "sheet" in await host.ask("follow", invite=code)
    for line in (guest, await Line.of(boris)):
        await line.ask("follow", invite=code)
        await line.at("table")
    assert (
        "accepted already"
        in (await (await Line.of(club.person("Vera"))).ask("follow", invite=code))["refusal"]
    )


async def test_an_inline_invite_leads_onto_the_board_and_one_with_a_clock_asks_first(club, anna, boris):
    await club.stop()
    club.stand_in.main_app = club.app_url
    await club.start(address=club.address)
    guest = await Line.of(boris)
    for terms in ("", "live"):
        invite, _ = await anna.user.inline(terms).results()
        code = invite["reply_markup"]["inline_keyboard"][0][0]["url"].partition("?startapp=")[2]
        assert "own invite" in (await (await Line.of(anna)).ask("follow", invite=code))["refusal"]
        reply = await guest.ask("follow", invite=code)
        if terms:
            assert "clock" in str(reply["sheet"]) and guest.frame["place"]["screen"] == "home"
            await guest.press(reply["sheet"], "Accept")
        await guest.at("table")
        await guest.ask("open")
        await guest.at("home")


async def test_five_taps_lead_from_start_to_a_moved_checker_and_a_link_to_the_board(club, browser):
    expect = pytest.importorskip("playwright.async_api").expect
    await club.stop()
    club.stand_in.main_app, club.now = club.app_url, time.time()  # The phones sign in by the real clock.
    await club.start(address=club.address)
    async with open_page(browser, club.settings.api_url) as page:
        anna, boris = page.get_by_test_id("phone-anna"), page.get_by_test_id("phone-boris")
        app, annas_app = boris.frame_locator("iframe"), anna.frame_locator("iframe")
        await expect(boris).to_contain_text("Любой бросок можно проверить")
        for tapped in (
            boris.get_by_test_id("start"),
            boris.get_by_test_id("keyboard").get_by_role("button").first,
            app.locator(".quick"),
            app.locator("[data-control=roll]:enabled"),
        ):
            await tapped.click()
        head = app.locator("[data-point='24'][data-movable]")
        await head.hover()
        await page.mouse.down()
        await app.locator("[data-point='23']").hover()
        await app.locator("[data-target]").first.hover()
        await page.mouse.up()
        await expect(app.locator("[data-control=undo]")).to_be_enabled()

        await boris.get_by_test_id("app-close").click()
        await boris.get_by_test_id("menu").click()
        await app.get_by_role("button", name="С другом").click()
        await app.get_by_role("button", name="Получить ссылку").click()
        await app.get_by_role("button", name="Отправить другу").click(delay=500)  # Sooner is a double tap.
        await boris.get_by_test_id("choice-friend").click()
        await anna.get_by_test_id("tab-friend").click()
        await anna.get_by_test_id("keyboard").get_by_role("button").click()
        await anna.get_by_test_id("choice-allow").click()
        await expect(annas_app.locator(".stage")).to_contain_text("Boris")
        await expect(app.locator(".stage")).to_contain_text("Anna")
