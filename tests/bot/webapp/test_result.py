"""The end of a game, in the app and in the chat."""

from tests.bot.club import resign
from tests.bot.webapp.app import Line


async def test_a_result_is_shared_from_either_window_by_its_players_only(club, anna, boris):
    await anna.say("/play short easy")
    await resign(anna)
    assert "Forward" in await anna.tap("Share")
    card = anna.last
    assert card.photo and "Easy bot wins 3 points" in card.text
    assert [key["url"] for row in card.keyboard for key in row] == ["https://t.me/nardy_test_bot"]

    messages = len(anna.inbox)
    shared = (await (await Line.of(anna)).ask("share-result", game=1))["share"]
    prepared = club.stand_in.queries.prepared[shared["message"]].content
    assert (prepared.file.data, prepared.keyboard) == (card.photo, card.keyboard)
    assert "refusal" in await (await Line.of(boris)).ask("share-result", game=1)
    assert (await club.http.get(f"{club.app_url}poster/1.jpg")).status == 404
    await club.settle()
    assert len(anna.inbox) == messages
