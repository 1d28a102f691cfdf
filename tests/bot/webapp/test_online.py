"""Strangers, table talk and watching, in the app."""

from random import Random

from bot.domain.clock import MINUTE
from engine.notation.ids import write_id
from tests.bot.chat.clubs.members import Hall
from tests.bot.club import on_turn
from tests.bot.webapp.app import Line, app_button


async def searching(person):
    await person.say("/start")
    line = await Line.of(person)
    await line.ask("find", variant="long")
    return line


async def test_who_plays_the_computer_meanwhile_is_asked_and_then_seated(club, anna, boris):
    first = await searching(anna)
    search = (await first.until(lambda frame: frame["search"]))["search"]
    assert "Nobody else is looking right now." in search["lines"]
    await first.press(search, "Play the computer")
    meanwhile = (await first.at("table"))["place"]
    await club.wait(2 * MINUTE)
    second = await searching(boris)
    while not (call := await first.told("call")):
        pass
    await first.ask(**call["request"])
    frame = await first.until(lambda frame: frame["place"] != meanwhile)
    assert frame["place"] == (await second.at("table"))["place"]
    assert [(player["name"], player["rating"]) for player in frame["players"]] == [
        ("Anna", "1500"),
        ("Boris", "1500"),
    ]
    assert frame["clock"]["left"] == 5 * MINUTE


async def test_a_phrase_is_read_in_the_readers_language_and_stays_out_of_their_chat(club, anna):
    boris = club.person("Boris", "ru")
    first, second = await searching(anna), await searching(boris)
    await second.at("table")
    await first.press((await first.at("table"))["talk"], "Good luck")
    assert await second.told("notice") == "Anna: Удачи!"
    assert "One phrase in" in (await first.press(first.frame["talk"], "Thanks"))["refusal"]
    await club.settle()
    assert not boris.saw("Удачи")
    reply = await first.press({"buttons": first.frame["menu"]}, "Never meet")
    assert "never pair you with Boris" in reply["sheet"]["lines"][0]


async def test_a_watcher_sees_the_plays_and_can_do_nothing(club):
    hall = Hall(club)
    anna, boris, vera = await hall.admit("Anna", "Boris", "Vera")
    await hall.seat(anna, boris)
    await hall.say(vera, "/games")
    await hall.follow(vera, "Anna – Boris")
    table = int(app_button(vera.last).partition("=")[2])
    watcher, mover = (
        await Line.of(vera, "table", table),
        await Line.of((await on_turn(anna, boris))[0], "table", table),
    )
    assert "refusal" in await watcher.ask(**mover.frame["decision"]["request"] | {"move": []})
    moved = await mover.decide(Random(1))
    frame = await watcher.until(lambda frame: frame["version"] == moved["version"])
    assert frame["events"][-1]["steps"] == moved["events"][-1]["steps"]
    assert not any(frame[name] for name in ("decision", "talk", "askHint", "dice"))
    assert [key["label"] for key in frame["menu"]] == ["Moves", "Settings", "Stop watching"]
    assert "page" in await watcher.ask(**frame["menu"][0]["request"])
    await club.wait(3)
    assert vera.last.edits == 0
    await watcher.leave(club)
    await club.wait(3)
    assert vera.last.edits == 1


async def test_a_watcher_gets_no_analysis_of_the_game(club):
    hall = Hall(club)
    anna, boris, vera = await hall.admit("Anna", "Boris", "Vera")
    await hall.seat(anna, boris)
    await hall.say(vera, "/games")
    await hall.follow(vera, "Anna – Boris")
    await vera.say(write_id((await anna.table()).match))
    await club.settle(jobs=True)
    assert "watching" in vera.last.text and not vera.saw("Depth")


async def test_a_tournaments_pairing_is_on_the_home_and_ready_starts_it(club):
    hall = Hall(club)
    people = await hall.admit("Anna", "Boris")
    lines = [await Line.of(person) for person in people]
    await hall.start(people)
    for line, opponent in zip(lines, ("Boris", "Anna"), strict=True):
        (entry,) = (await line.until(lambda frame: frame["running"]))["running"]
        assert entry["title"] == opponent
        await line.press(entry["sheet"], "Ready")
    assert (await lines[0].at("table"))["place"] == (await lines[1].at("table"))["place"]
