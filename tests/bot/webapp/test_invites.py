"""Invites on the app's home."""

from bot.actions.lobby import invites
from bot.domain.person import Setup
from tests.bot.webapp.app import Line


async def opened_entry(line):
    (entry,) = line.frame["running"]
    return (await line.ask(**entry["request"]))["sheet"]


async def test_an_open_inline_invite_that_an_earlier_release_stored_is_shown_and_withdrawn(club, anna):
    await anna.say("/start")
    async with club.service.core.transaction() as tx:
        await tx.store.invites.save(await invites.offer(tx, b"key", anna.id, Setup()))
    line = await Line.of(anna)
    assert "withdrawn" in (await line.press(await opened_entry(line), "Withdraw"))["notice"]


async def test_a_groups_invite_has_no_link(club, anna):
    await anna.say("/start")
    await anna.say("/play", chat=club.stand_in.group("Club"))
    sheet = await opened_entry(await Line.of(anna))
    assert [key["label"] for key in sheet["buttons"]] == ["Withdraw"] and "start=" not in str(sheet)
