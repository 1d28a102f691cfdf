"""Bad input gets a refusal or is closed, changes nothing, and slows nobody."""

import asyncio
import gc
import logging
import re
import socket
from dataclasses import replace
from random import Random
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest
from aiohttp import WSMessage

from bot.domain.clock import DAY
from bot.sandbox.telegram.initdata import sign
from bot.webapp import allowance, composing, limits, session
from bot.webapp.dismissal import CloseCode, Dismissal
from bot.webapp.signin import signed_in
from tests.bot.club import seat_friends
from tests.bot.running.samples import cheap_judges
from tests.bot.running.scenes import is_served
from tests.bot.situations import BOTH_HAVE_MOVED
from tests.bot.webapp.app import Line, init_data, sockets_open

VECTOR = (
    "user=%7B%22id%22%3A42%2C%22first_name%22%3A%22%D0%AF%D0%BD%22%7D&start_param=t7&auth_date=1800000000"
    "&signature=abc&hash=7b766e9e3df2cf4de688a2aaa3c169a423312f8fc9752225a58541f0c011ecc9"
)


@pytest.fixture
def judges():
    return cheap_judges


async def at_a_table(anna):
    await anna.say("/play short easy")
    await anna.set_game(*BOTH_HAVE_MOVED)
    return await Line.of(anna, "table", (await anna.table()).id)


def test_init_data_that_other_libraries_accept_is_accepted_for_a_week():
    user = signed_in(VECTOR, "123456:TEST", 1_800_000_000 + 7 * DAY)
    assert (user.id, user.first_name) == (42, "Ян")
    with pytest.raises(Dismissal, match="EXPIRED"):
        signed_in(VECTOR, "123456:TEST", 1_800_000_001 + 7 * DAY)


async def test_forged_stale_or_another_bots_init_data_gets_no_data_and_is_not_logged(
    club, anna, boris, caplog
):
    caplog.set_level(logging.DEBUG)
    good = init_data(anna)
    fields = {"user": f'{{"id":{anna.id}}}', "auth_date": str(int(club.now))}
    for sent, reason in (
        (good.replace(str(anna.id), str(boris.id)), CloseCode.FORGED),
        (f"{good}&user=%7B%22id%22%3A1%7D", CloseCode.FORGED),
        (good.partition("&hash")[0], CloseCode.FORGED),
        ("hash=é", CloseCode.FORGED),
        ("", CloseCode.FORGED),
        (sign(fields, "654321:ANOTHER"), CloseCode.FORGED),
        (anna.user.init_data(auth_date=int(club.now - 8 * DAY)), CloseCode.EXPIRED),
    ):
        line = await Line.opened(club)
        await line.socket.send_json({"init_data": sent})
        assert await line.closing() == reason and not line.heard
    await Line.of(anna)
    assert "auth_date" not in caplog.text


async def test_what_is_somebody_elses_is_neither_shown_nor_changed(club, anna, boris):
    line = await at_a_table(anna)
    table, request = await anna.table(), line.frame["decision"]["request"]
    other = await Line.of(boris, "table", table.id)
    assert other.frame["place"]["screen"] == "home" and "Anna" not in "".join(other.heard)
    for asked in (
        request | {"move": [[13, 5], [13, 3]]},
        {"do": "leave", "table": table.id, "side": 0},
        {"do": "ask-rolls", "table": table.id},
    ):
        assert "somebody else" in (await other.ask(**asked))["refusal"]
    assert await anna.table() == table
    await line.ask("leave", table=table.id, side=0)
    await club.settle(jobs=True)
    for do in ("try", "ask-move", "keep-move"):
        assert "somebody else" in (await other.ask(do, game=1, decision=0))["refusal"]
    await line.ask("try", game=1, decision=0)
    exercise = (await line.at("exercise"))["place"]["id"]
    await line.ask("ask-move", game=1, decision=0)
    analysis = (await line.at("analysis"))["place"]["id"]
    for screen, place in (
        ("review", 1),
        ("exercise", exercise),
        ("analysis", analysis),
        ("editor", analysis),
    ):
        assert (await Line.of(boris, screen, place)).frame["place"]["screen"] == "home"


@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        ({"move": [[24, 5], [24, 3]]}, "closed"),
        ({"move": [[13, 5]]}, "Both dice"),
        ({"move": [[13, 6], [13, 3]]}, "No such die"),
        ({"move": [[99, 5], [-1, 3]]}, "not your checker"),
        ({"move": "take"}, "Nobody has doubled"),
        ({"move": "roll"}, "rolled already"),
        ({"move": [[13, 5], [13, 3]], "version": 1}, "earlier move"),
    ],
)
async def test_an_illegal_or_stale_play_is_refused(anna, change, refusal):
    line = await at_a_table(anna)
    table = await anna.table()
    assert refusal in (await line.ask(**line.frame["decision"]["request"] | change))["refusal"]
    assert await anna.table() == table


@pytest.mark.parametrize(
    "junk",
    [
        "",
        "[]",
        "[" * 5000,
        '{"serial": 1}',
        '{"serial": 1, "do": "__init__"}',
        '{"serial": 1, "do": "make"}',
        '{"serial": 1, "do": "forget", "asked": 1}',
        '{"serial": 1, "do": "open", "screen": "table", "id": 1e99}',
        '{"serial": 1, "do": "number", "table": 1, "typed": "\\ud800"}',
    ],
)
async def test_junk_closes_the_socket(anna, junk):
    line = await Line.of(anna)
    await line.socket.send_str(junk)
    assert await line.closing() == CloseCode.JUNK


async def test_an_oversized_frame_closes_the_socket(club, anna):
    line = await Line.of(anna)
    await line.socket.send_str(" " * (limits.FRAME_BYTES + 1))
    await line.closing()
    await sockets_open(club, 0)


async def test_a_flood_is_cut_off_until_its_period_is_over(club, anna, boris):
    line = await Line.of(anna)
    for number in range(3 * limits.REQUESTS):
        await line.socket.send_json({"serial": number, "do": "ping"})
    await line.closing()
    assert sum('"reply"' in text for text in line.heard) < limits.REQUESTS
    again = await Line.opened(club)
    await again.socket.send_json({"init_data": init_data(anna)})
    assert await again.closing() == CloseCode.FLOOD and await Line.of(boris)
    club.now += limits.REQUESTS_PERIOD + 1
    assert await Line.of(anna)


@pytest.mark.parametrize("is_signed_in", [False, True])
@pytest.mark.parametrize("kind", ["ping", "pong"])
async def test_a_flood_of_pings_is_cut_off(club, anna, kind, is_signed_in):
    line = await (Line.of(anna) if is_signed_in else Line.opened(club))
    for _ in range(limits.SOCKET_PINGS + 1):
        await getattr(line.socket, kind)()
    assert await line.closing() != CloseCode.SILENT
    await sockets_open(club, 0)


async def test_what_a_dropped_socket_left_unread_is_freed_without_the_collector(club):
    line = await Line.opened(club)
    gc.disable()
    try:
        with line.socket.get_extra_info("socket").dup() as raw:
            raw.send(b"\x89\x80mask" * 2000)
        await line.closing()
        await Line.opened(club)
        assert sum(isinstance(each, WSMessage) for each in gc.get_objects()) < 100
    finally:
        gc.enable()


async def test_a_few_pings_are_answered(club):
    async with club.http.ws_connect(f"{club.app_url}socket", autoping=False) as line:
        await line.ping(b"there?")
        assert (await line.receive()).data == b"there?"


async def test_a_message_in_endless_empty_fragments_is_cut_off(club, anna):
    line = await Line.of(anna)
    first, further = b"\x01\x80mask", b"\x00\x80mask"
    with line.socket.get_extra_info("socket").dup() as raw:
        raw.setblocking(False)
        await asyncio.get_running_loop().sock_sendall(raw, first + further * (limits.SOCKET_BYTES // 6))
    await sockets_open(club, 0)


async def test_whoever_has_had_their_share_of_work_waits_for_it(monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 100.0)
    monkeypatch.setattr(allowance, "time", clock)
    monkeypatch.setattr(
        allowance, "asyncio", SimpleNamespace(Lock=asyncio.Lock, sleep=(sleep := AsyncMock()))
    )
    own = allowance.Allowance(clock.monotonic)
    for _ in range(4):
        own.charge(0.1)
        await own.rest()
    sleep.assert_not_called()
    for _ in range(2):
        own.charge(0.1)
    await own.rest()
    sleep.assert_called_once_with(pytest.approx(0.5))


@pytest.mark.faulty
@pytest.mark.parametrize("screen", ["home", "table"])
async def test_a_screen_that_cannot_be_made_locks_nobody_out(anna, monkeypatch, screen):
    await anna.say("/play short easy")
    monkeypatch.setattr(composing, f"{screen}_frame", None)
    monkeypatch.setattr(session, "call_for", None)
    line = await Line.of(anna, screen, (await anna.table()).id * (screen == "table"))
    while "could not" not in "".join(line.heard):
        await line.receive()
    assert line.frame["starts"]
    monkeypatch.undo()
    assert (await line.start())["players"]


async def test_of_hundreds_of_sockets_from_one_person_only_the_newest_stay(club, anna, boris):
    lines = []
    for number in range(200):
        club.now += 1
        lines.append(await Line.of(anna))
        if number == limits.SOCKETS_A_PERSON:
            assert await lines[0].closing() == CloseCode.REPLACED
    await sockets_open(club, limits.SOCKETS_A_PERSON)
    assert await lines[-1].ask("ping") and await is_served(boris)


async def test_silent_sockets_are_closed_and_cannot_bar_the_door(club, anna, monkeypatch):
    monkeypatch.setattr(limits, "STRANGERS", 3)
    monkeypatch.setattr(limits, "SIGN_IN_SECONDS", 0.5)
    silent = [await Line.opened(club) for _ in range(6)]
    assert await Line.of(anna)
    assert await silent[-1].closing() == CloseCode.SILENT


async def test_a_client_that_never_reads_is_dropped_and_holds_up_nobody(club, anna, boris, monkeypatch):
    monkeypatch.setattr(limits, "SEND_SECONDS", 0.3)
    monkeypatch.setattr(limits, "REQUESTS", 10**6)
    monkeypatch.setattr(limits, "SOCKET_BYTES", 10**9)
    await seat_friends(anna, boris)
    deaf = await Line.of(anna)
    deaf.socket.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    with pytest.raises(ConnectionError):
        async with asyncio.timeout(60):
            while True:
                await deaf.socket.send_json({"serial": 1, "do": "settings"})
                await asyncio.sleep(0)
    await sockets_open(club, 0)
    assert await is_served(boris)


async def test_the_page_comes_with_a_strict_policy(club):
    async with club.http.get(club.app_url) as page:
        policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "script-src 'self';" in policy
    own, _, ancestors = policy.partition("frame-ancestors ")
    assert "unsafe" not in own and "*" not in own and "X-Frame-Options" not in page.headers
    assert "https://*.telegram.org" in ancestors.split()


async def test_the_scripts_of_a_board_come_in_three_round_trips(club):
    async with club.http.get(club.app_url) as page:
        scripts = re.findall('"modulepreload" href="([^"]+)', await page.text())
    assert any(script.endswith("/mover.js") for script in scripts)
    assert len(scripts) <= 3 * 6, "A browser asks for six at a time, so load what can wait by import()"


@pytest.mark.parametrize("variant", ["short", "long"])
async def test_no_frame_of_a_whole_match_carries_a_secret_in_use(club, anna, boris, variant):
    await seat_friends(anna, boris, f"{variant} mars 3")
    table_id, random, heard, reveals = (await anna.table()).id, Random(4), set(), 0
    lines = [await Line.of(person, "table", table_id) for person in (anna, boris)]
    while True:
        club.now += 1
        async with club.store() as store:
            table = await store.tables.find(table_id)
        for line in lines:
            await line.until(lambda frame, now=table: frame["version"] >= now.version)
        heard.update(*(re.findall("[0-9a-f]{64}", line.heard.pop()) for line in lines for _ in line.heard[:]))
        assert heard and heard.isdisjoint(secrets_to_come(table.cup))
        if not table.is_running:
            break
        if not table.is_in_game:
            await lines[0].press(lines[0].frame["card"], "Next game")
        elif random.random() < 0.05:
            secret = (await lines[0].ask("ask-rolls", table=table_id))["rolls"]["secret"]
            reveals += secret in secrets_to_come(table.cup)
        else:
            await lines[table.decider == boris.id].decide(random)
    assert reveals


def secrets_to_come(cup):
    later = replace(cup, in_use=cup.in_use + 3)
    return [*cup.seeds, *map(later.revealed, range(cup.in_use, later.in_use))]
