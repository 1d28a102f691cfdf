"""Whatever is sent gets a sensible answer, and changes nothing."""

import pytest

from tests.bot.club import data_of, labels


@pytest.fixture
async def table(anna):
    await anna.say("/play short easy")
    return await anna.table()


async def test_made_up_button_data_is_answered(anna, table):
    made_up = [
        "x",
        "p",
        "p:1:1",
        "p:1:1:99:0",
        "p:-1:0:0:0",
        f"p:{10**30}:1:1:1",
        "c:1:1:fly",
        "p:1:1:1:1:1",
        "rules:none",
    ]
    made_up += [
        "new:computer:short:easy:mars:99:0:0:1",
        "move:7:0",
        "resign:1:1:5:1:1",
        "set:language:xx",
        "rolls:1:1",
    ]
    for data in made_up:
        assert await anna.press(anna.board, data)
    assert await anna.table() == table


async def test_no_made_up_press_gets_the_fingerprint_edited(anna, table):
    await anna.press(anna.inbox[0], "go:nowhere")
    assert "fingerprint" in anna.inbox[0].text and anna.inbox[0].edits == 0


async def test_somebody_elses_button_does_nothing(anna, boris, table):
    await boris.say("/start")
    for data in (data_of(anna.board, anna.marked[0]), f"leave:{table.id}:0", f"reveal:{table.id}"):
        assert "somebody else's game" in await boris.press(boris.last, data)
    assert await anna.table() == table


async def test_nonsense_stickers_and_edits_get_a_short_answer(club, anna, table):
    assert "can't read that as a move" in (await anna.say("hello <b>")).text
    assert "/help" in (await anna.say("/dance")).text
    assert "“chess”" in (await anna.say("/play chess")).text
    anna.user.edit(anna.user.chat.messages[0], "/resign")
    anna.user.send_sticker()
    await club.settle()
    assert ["Editing" in anna.inbox[-2].text, "/play starts" in anna.last.text] == [True, True]
    assert await anna.table() == table


async def test_a_move_without_a_game_says_how_to_start_one(boris):
    for text in ("24/18 13/10", "/resign", "/dice"):
        assert "/play" in (await boris.say(text)).text


async def test_a_name_full_of_markup_stays_text(club):
    name = "<b>&amp; {$x} '\"--"
    eve = club.person(name)
    await eve.say("/play short easy")
    await eve.set_game("roll 5 3")
    assert f"{name} starts" in eve.board.text
    assert f"{name}, resign?" in (await eve.say("/resign")).text


@pytest.mark.parametrize(
    "text", ["/PLAY Long STRONG", "/play@nardy_test_bot  длинные, сильный ", "/play strong long nardy"]
)
async def test_play_is_understood_as_people_type_it(boris, text):
    await boris.say(text)
    assert "Long nardy" in boris.saw("Strong bot").text + boris.inbox[0].text
    assert "Done" in labels(boris.board)
