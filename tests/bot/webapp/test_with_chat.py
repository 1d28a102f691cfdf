"""One game in two windows: the app and the chat."""

from random import Random

from bot.dialogs.lobby import NewGame
from bot.domain.clock import MINUTE
from bot.domain.person import Setup
from bot.domain.play.table import Seating
from tests.bot.club import labels, on_turn, opened, seat_friends
from tests.bot.situations import BOTH_HAVE_MOVED
from tests.bot.webapp.app import Line, app_button

SENDING = ("send", "edit")


def sent_to(person, since=0):
    calls = person.club.stand_in.calls[since:]
    return [c for c in calls if c.method.startswith(SENDING) and str(c.params["chat_id"]) == str(person.id)]


async def friends_at_the_app(anna, boris, terms=""):
    """The first is on turn, and in the app."""
    await seat_friends(anna, boris, terms)
    await anna.set_game(*BOTH_HAVE_MOVED)
    first, second = await on_turn(anna, boris)
    return first, second, await Line.of(first, "table", (await first.table()).id)


async def test_without_an_address_the_bot_shows_no_trace_of_the_app(tmp_path_factory, judges):
    async with opened(tmp_path_factory.mktemp("chat"), judges) as club:
        await (anna := club.person("Anna")).say("/play easy")
        assert anna.board and not any(map(app_button, anna.inbox))
        assert "sockets_open" not in await club.service.health()


async def test_a_live_board_has_a_button_that_opens_its_table(club, anna):
    await anna.say("/play easy")
    assert app_button(anna.board) == f"{club.app_url}?table={(await anna.table()).id}"


async def test_the_chat_is_left_alone_while_the_app_shows_the_table_and_catches_up_after(club, anna, boris):
    first, second, line = await friends_at_the_app(anna, boris)
    since, caption = len(club.stand_in.calls), first.board.text
    await line.decide(Random(1))
    await club.settle()
    await second.decide()
    await line.until(lambda frame: frame["decision"])
    await club.wait(2 * MINUTE)
    assert not sent_to(first, since) and sent_to(second, since)
    await line.leave(club)
    assert first.board.text != caption and first.marked
    await first.decide()


async def test_a_restart_brings_the_chat_up_to_date(club, anna, boris):
    first, _, line = await friends_at_the_app(anna, boris)
    await line.decide(Random(1))
    assert first.marked
    await club.restart()
    assert not first.marked


async def test_an_app_left_open_does_not_freeze_the_keypad_and_follows_it(club, anna, boris):
    first, _, line = await friends_at_the_app(anna, boris)
    version = line.frame["version"]
    await first.decide()
    assert not first.marked
    await line.until(lambda frame: frame["version"] > version)


async def test_two_devices_show_the_same_game_and_a_play_sent_twice_is_made_once(club, anna, boris):
    first, _, line = await friends_at_the_app(anna, boris)
    other = await Line.of(first, "table", line.frame["place"]["id"])
    request = line.frame["decision"]["request"] | {"move": [[13, 5], [13, 3]]}
    assert "refusal" not in await line.ask(**request)
    version = (await first.table()).version
    assert "refusal" in await line.ask(**request) and "refusal" in await other.ask(**request)
    assert (await first.table()).version == version
    assert not (await other.until(lambda frame: frame["version"] == version))["decision"]


async def test_the_clock_starts_when_the_app_has_been_sent_the_turn(club, anna, boris):
    first, second, line = await friends_at_the_app(anna, boris, "clock")
    await line.decide(Random(1))
    await club.settle()
    await second.decide()
    frame = await line.until(lambda frame: frame["decision"] and frame["clock"]["running"])
    assert frame["clock"]["left"] == 5 * MINUTE
    await club.wait(5 * MINUTE + 1)
    assert (await line.until(lambda frame: frame["card"]))["card"]["winner"] == 1
    assert first.saw("time")


async def test_a_question_that_was_answered_in_the_app_never_reaches_the_chat(club, anna, boris):
    first, second, line = await friends_at_the_app(anna, boris)
    await second.say("/resign")
    await second.tap("Offer")
    await line.press((await line.until(lambda frame: frame["card"]))["card"], "Decline")
    await line.leave(club)
    assert not any("Accept" in label for message in first.inbox for label in labels(message))


async def test_a_question_that_was_left_open_follows_the_player_to_the_chat(club, anna, boris):
    first, second, line = await friends_at_the_app(anna, boris)
    await second.say("/resign")
    await second.tap("Offer")
    await line.leave(club)
    await first.tap("Accept")
    assert not (await first.table()).is_running


async def test_a_devices_number_is_taken_once_and_silently_and_never_replaces_a_typed_one(club, anna, boris):
    await seat_friends(anna, boris)
    await boris.say("/dice 42")
    table = await anna.table()
    lines = [await Line.of(person, "table", table.id) for person in (anna, boris)]
    assert [line.frame["dice"]["wantsNumber"] for line in lines] == [True, False]
    await club.settle()
    calls, present = len(club.stand_in.calls), table.cup.fingerprint
    for line in lines:
        for fingerprint, number in (("an older one", "5"), (present, "9" * 18), (present, "6")):
            await line.ask("own-number", table=table.id, fingerprint=fingerprint, number=number)
    await club.settle()
    assert not [call for call in club.stand_in.calls[calls:] if "chat_id" in call.params]
    assert not [text for line in lines for text in line.heard if '"notice"' in text]
    await club.stop()
    await club.start(address=club.address)
    cup = (await anna.table()).cup
    assert (cup.numbers, cup.own_numbers) == ((10**18 - 1, 42), {0, 1})
    assert not (await Line.of(anna, "table", table.id)).frame["dice"]["wantsNumber"]


async def test_the_clock_goes_on_by_itself_after_an_offer_and_at_once_if_it_is_declined(club, anna, boris):
    await seat_friends(anna, boris, "short cube 5 live")
    await anna.set_game(*BOTH_HAVE_MOVED)
    table = await anna.table()
    mover, other = [await Line.of(person, "table", table.id) for person in await on_turn(anna, boris)]
    left = (await mover.until(lambda frame: frame["clock"]["running"]))["clock"]["left"]
    offer = {"table": table.id, "side": table.match.decider, "margin": 1}
    await mover.ask("resign", game=1, cube=1, **offer)
    clock = (await mover.until(lambda frame: frame["clock"]["pause"]))["clock"]
    assert (clock["running"], clock["pause"], clock["left"]) == (True, 60, left)
    club.now += 10
    await other.ask("offer", version=table.version, accept=False, **offer)
    clock = (await mover.until(lambda frame: not frame["clock"]["pause"]))["clock"]
    assert (clock["running"], clock["left"]) == (True, left)


async def test_a_later_frame_still_has_the_last_play_to_mark(club, anna, boris):
    _, second, line = await friends_at_the_app(anna, boris, "clock")
    await line.decide(Random(1))
    await club.settle()
    await second.decide()
    frame = await line.until(lambda frame: frame["decision"] and frame["clock"]["running"])
    assert frame["events"][-1]["colour"] == 1 and frame["events"][-1]["steps"]


async def test_an_invite_is_on_the_home_as_soon_as_it_is_made(anna):
    line = await Line.of(anna)
    await line.ask(**NewGame.of(Seating.FRIEND, Setup(), start=True).fields)
    (entry,) = (await line.until(lambda frame: frame["running"]))["running"]
    assert "?start=" in str(await line.ask(**entry["request"]))


async def test_a_board_without_a_number_opens_the_home(anna):
    assert (await Line.of(anna, "table", 0)).frame["place"]["screen"] == "home"


async def test_a_refusal_points_to_a_command_only_in_the_chat(anna):
    await anna.say("/play two")
    table = await anna.table()
    line = await Line.of(anna, "table", table.id)
    assert (await line.ask("number", table=table.id, typed="x"))["refusal"].endswith("nothing else.")
    assert (await anna.say("/dice x")).text.endswith("nothing else, like /dice 1987.")


async def test_whoever_faces_a_double_is_offered_the_drop_and_nothing_dearer(anna, boris):
    await seat_friends(anna, boris, "short cube 5")
    await anna.set_game(*BOTH_HAVE_MOVED[:-1], "double")
    doubled, _ = await on_turn(anna, boris)
    assert "Dropping it gives up this game for 1 point" in (await doubled.say("/resign")).text
    line = await Line.of(doubled, "table", (table := await doubled.table()).id)
    sheet = (await line.ask("resign?", table=table.id))["sheet"]
    assert [key["label"] for key in sheet["buttons"]] == ["Drop", "Resign the whole match", "Keep playing"]
    await doubled.tap("Drop")
    async with doubled.club.store() as store:
        assert (await store.games.find(1)).result.points == 1


async def test_the_bar_says_that_a_clock_runs_only_once_it_does(anna, boris):
    await seat_friends(anna, boris, "short clock")
    first, _ = await on_turn(anna, boris)
    assert (await (await Line.of(first)).told("call"))["label"].startswith("Your move")
    await anna.set_game(*BOTH_HAVE_MOVED)
    first, _ = await on_turn(anna, boris)
    assert (await (await Line.of(first)).told("call"))["label"].startswith("Your clock is running")
