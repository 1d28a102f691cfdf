"""What a real process leaves behind when it is killed or stopped."""

import asyncio
import os
import re
import signal
import sys
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from bot.chat.kit.draft import Draft
from tests.bench.usage import family
from tests.bot.club import data_of
from tests.bot.running.process import TOKEN, eventually, hosted
from tests.bot.running.samples import a_match_file
from tests.bot.running.thumb import board_in, next_tap

pytestmark = pytest.mark.slow
KILLS = 3
GAMES = ("short master", "long medium", "short easy cube", "long strong", "short two", "long easy")


@pytest.fixture
async def host(tmp_path):
    async with hosted(tmp_path) as host:
        yield host


def said(user, text):
    return [message for message in user.chat.messages if message.from_bot and text in message.text]


def workers_of(host):
    """With the processes that start them. Only on Linux are they easy to find."""
    return family(host.process.pid)[1:] if sys.platform == "linux" else []


def is_alive(pid):
    with suppress(FileNotFoundError, ProcessLookupError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    return False


def kill_workers(host):
    for pid in workers_of(host):
        with suppress(ProcessLookupError):
            if os.getpriority(os.PRIO_PROCESS, pid) > os.getpriority(os.PRIO_PROCESS, host.process.pid):
                os.kill(pid, signal.SIGKILL)


def transcripts(host):
    return {
        table_id: actions.splitlines() for table_id, actions in host.sql("SELECT id, actions FROM tables")
    }


async def keep_tapping(stand_in, user, random, taps):
    """One tap for each drawing of the board."""
    while True:
        board = await stand_in.until(lambda: board_in(user.chat), None)
        seen = board.content
        if data := next_tap(board.keyboard, random):
            taps.append(user.press(board, data).update)
        await stand_in.until(lambda b=board, s=seen: b.content != s or board_in(user.chat) is not b, None)


async def seat_with_a_clock(host, anna, boris):
    anna.send("/play friend clock")
    await host.until(lambda: said(anna, "start="))
    boris.send("/start " + re.search(r"start=(\w+)", said(anna, "start=")[0].text)[1])
    await host.until(lambda: boris.chat.messages[-1].keyboard)
    boris.press(boris.chat.messages[-1], data_of(boris.chat.messages[-1], "Accept"))
    tapping = [
        asyncio.create_task(keep_tapping(host.stand_in, user, Random(1), [])) for user in (anna, boris)
    ]
    await host.until(lambda: said(anna, "clock is running"))
    for task in tapping:
        task.cancel()


async def test_nothing_is_lost_or_done_twice_when_the_process_or_its_workers_are_killed_at_random(host):
    stand_in, random, updates = host.stand_in, Random(6), []
    players = [stand_in.user(f"Player {number}") for number in range(2 * len(GAMES))]
    anna, boris, writer = (stand_in.user(name) for name in ("Anna", "Boris", "Writer"))
    await host.start(paced=False)
    await seat_with_a_clock(host, anna, boris)
    updates += [user.send(f"/play {game}") for user, game in zip(players, 2 * GAMES, strict=True)]
    tapping = [asyncio.create_task(keep_tapping(stand_in, user, random, updates)) for user in players]
    seen = []
    for kill in range(KILLS):
        enough = len(updates) + random.randrange(40, 90)
        await host.until(lambda enough=enough: len(updates) >= enough - 20)
        kill_workers(host)
        await host.until(lambda enough=enough: len(updates) >= enough)
        updates.extend(user.send(f"/feedback idea {kill} of {user.id}") for user in players)
        updates.extend(writer.send("/play two") for _ in range(5))
        await asyncio.sleep(random.uniform(0, 0.1))
        workers = workers_of(host)
        await host.kill()
        await eventually(lambda workers=workers: not any(map(is_alive, workers)))
        stored = {update_id for (update_id,) in host.sql("SELECT id FROM updates")}
        assert all(update["update_id"] in stored for update in updates if update not in stand_in.unconfirmed)
        seen.append(transcripts(host))
        if kill == KILLS - 1:
            for task in tapping:
                task.cancel()
            host.sql("UPDATE clock SET downtime = downtime - 301")  # As if five minutes had gone by.
        await host.start(paced=False)

    owed = "SELECT 1 FROM outgoing UNION SELECT 1 FROM tables WHERE awaits_computer"
    await host.until(
        lambda: said(anna, "ran out of time") and not stand_in.unconfirmed and not host.sql(owed)
    )
    assert sorted(host.sql("SELECT single_games_won FROM contacts")) == [(0,), (1,)]
    assert list(Counter(host.sql("SELECT text FROM feedback")).values()) == [1] * KILLS * len(players)
    assert host.sql("SELECT count(DISTINCT match_id) FROM seats WHERE person_id = ?", writer.id) == [
        (5 * KILLS,)
    ]
    now = transcripts(host)
    assert all(now[table][: len(lines)] == lines for before in seen for table, lines in before.items())
    for user in players:
        if board := board_in(user.chat):
            _, table, version, _, drawing = board.keyboard[0][0]["callback_data"].split(":")
            drafts = host.sql("SELECT draft FROM drafts WHERE board_id = ? AND version = ?", table, version)
            assert int(version) == len(now[int(table)])
            assert int(drawing) == Draft.read(drafts[0][0] if drafts else None).drawing
    assert "ERROR" not in host.log and ("worker process has died" in host.log or not workers)


async def test_sigterm_in_a_review_and_an_outage_ends_it_at_once_and_the_review_comes_later(host):
    stand_in, anna = host.stand_in, host.stand_in.user("Anna")
    anna.send_file("game.mat", a_match_file())
    anna.send("private words")
    await host.start()
    await host.until(
        lambda: said(anna, "/help") and host.sql("SELECT 1 FROM jobs WHERE kind = 'file-review'")
    )
    held = stand_in.fail(times=None, status=None, delay=600)
    anna.send("/help")
    anna.press(said(anna, "/help")[0], "junk")
    await stand_in.until(lambda: held.hits >= 2, 60)
    began = time.monotonic()
    host.process.terminate()
    assert await host.process.wait() == 0
    assert time.monotonic() - began < 15  # It takes under 3 s, but a busy machine may hold it up.

    held.lift()
    await host.start()
    await host.until(lambda: not host.sql("SELECT 1 FROM jobs UNION SELECT 1 FROM outgoing"))
    assert said(anna, "Boris")[-1].photo
    assert not re.search(f"{TOKEN[7:]}|private words|Traceback|ERROR", host.log)


async def test_a_rejected_token_ends_in_one_line_that_does_not_hold_it(host):
    host.settings["TELEGRAM_BOT_TOKEN"] = "123456:revoked"
    await host.start()
    assert await host.process.wait() == 1
    (line,) = host.log.splitlines()
    assert "rejected the token" in line and "revoked" not in line


async def test_a_missing_token_ends_in_one_line_that_says_where_to_get_one(host):
    host.settings["TELEGRAM_BOT_TOKEN"] = ""
    await host.start()
    assert await host.process.wait() == 1
    (line,) = host.log.splitlines()
    assert "@BotFather" in line
