"""Many touch boards at once against a real `nardy run`, on Linux: `python -m tests.bench.sockets`."""

import asyncio
import gc
import json
import os
import resource
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Annotated

import aiohttp
import numpy as np
import typer

from bot.sandbox.launch import free_port
from engine.rules.position import Variant
from tests.bench.history import changing, seat
from tests.bench.usage import peak_megabytes, processor_seconds
from tests.bot.running.process import eventually, hosted
from tests.bot.webapp.app import any_play


class Pair:
    """Two people at one table, each with a socket."""

    def __init__(self, table, users, seconds):
        self.table, self.users, self.seconds = table, users, seconds
        self.sockets, self.frames, self.sent = [None, None], [None, None], None

    async def listen(self, session, url, side):
        self.sockets[side] = socket = await session.ws_connect(url)
        place = {"screen": "table", "id": self.table}
        await socket.send_json({"init_data": self.users[side].init_data(), "place": place})
        async for message in socket:
            if "version" in (frame := json.loads(message.data)):
                self.frames[side] = frame
                if self.sent and self.sent[0] != side and frame["version"] > self.sent[1]:
                    self.seconds.append(time.monotonic() - self.sent[2])
                    self.sent = None
            assert "refusal" not in frame, frame

    async def play(self, random):
        """False if nobody can just now."""
        if self.sent or self.frames[0]["version"] != self.frames[1]["version"]:
            return False
        for side, frame in enumerate(self.frames):
            if decision := frame["decision"]:
                self.sent = side, frame["version"], time.monotonic()
                move = any_play(decision["tree"], random)
                await self.sockets[side].send_json({"serial": 1, **decision["request"], "move": move})
                return True
        return False


async def fill(host, tables, random, seconds):
    pairs = []
    async with changing(host, random) as tx:
        for _ in range(tables):
            users = [host.stand_in.user("Player") for _ in range(2)]
            table = await seat(tx, users, None, random.choice(list(Variant)), random.randrange(40))
            pairs.append(Pair(table.id, users, seconds))
            users[0].chat.started = users[1].chat.started = True
    host.sql("DELETE FROM outgoing")
    host.sql("DELETE FROM jobs")
    return pairs


async def measure(host, sockets, rates, duration):
    random, seconds = Random(1), []
    url = host.settings["NARDY_APP_URL"] = f"http://127.0.0.1:{free_port()}/"
    pairs = await fill(host, sockets // 2, random, seconds)
    await host.start(paced=False)
    await host.until(lambda: "Serving" in host.log)
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        listeners = []
        for pair in pairs:
            listeners += (asyncio.create_task(pair.listen(session, f"{url}socket", side)) for side in (0, 1))
            await asyncio.sleep(0.01)
        await eventually(lambda: all(all(pair.frames) for pair in pairs))
        gc.disable()  # A pause in the simulation would be charged to the bot.
        rows = [await at_rate(pairs, rate, duration, random, seconds, host.process.pid) for rate in rates]
        assert not [listener.result() for listener in listeners if listener.done()]
    return rows


async def at_rate(pairs, rate, duration, random, seconds, pid):
    seconds.clear()
    before, began = processor_seconds(pid), time.monotonic()
    due = began
    while (due := due + random.expovariate(rate)) < began + duration:
        await asyncio.sleep(due - time.monotonic())
        for pair in random.sample(pairs, 20):
            if await pair.play(random):
                break
    await eventually(lambda: not any(pair.sent for pair in pairs))
    took = time.monotonic() - began
    loop, *others = ((used - before.get(name, 0)) / took for name, used in processor_seconds(pid).items())
    times = 1000 * np.percentile(seconds, (50, 95, 99))
    return len(seconds) / took, *times, 100 * loop, 100 * sum(others), peak_megabytes(pid)


def measure_other(root, sockets, rates, seconds):
    """By that checkout's own benchmark, since its database and its frames may differ."""
    options = [f"--sockets={sockets}", f"--seconds={seconds}", *(f"--rate={rate}" for rate in rates)]
    command = [sys.executable, "-m", "tests.bench.sockets", *options]
    printed = subprocess.check_output(
        command, cwd=root, env=os.environ | {"PYTHONPATH": str(root)}, text=True
    )
    return [[float(word.strip("%")) for word in line.split()[:7]] for line in printed.splitlines()[1:]]


def show(rows):
    """Returns the serving process's milliseconds of processor time for a play, at each rate."""
    print(" Plays a second  50%, ms  95%, ms  99%, ms  Loop  Threads   MB  A play, ms  Of it the loop")
    costs = []
    for rate, *times, loop, threads, megabytes in rows:
        costs.append(10 * (loop + threads) / rate)
        waits = "".join(f"{each:9.0f}" for each in times)
        used = f"{loop:5.0f}%{threads:8.0f}%{megabytes:5.0f}{costs[-1]:12.2f}{10 * loop / rate:16.2f}"
        print(f"{rate:15.0f}{waits}{used}")
    return np.array(costs)


def main(
    sockets: int = 2000,
    rate: Annotated[list[float], typer.Option(help="Plays a second. Each is measured in turn.")] = (100, 250),
    seconds: int = 30,
    other: Annotated[Path | None, typer.Option(help="A checkout to compare with.", resolve_path=True)] = None,
):
    async def run(folder):
        async with hosted(folder) as host:
            return await measure(host, sockets, rate, seconds)

    resource.setrlimit(resource.RLIMIT_NOFILE, resource.getrlimit(resource.RLIMIT_NOFILE)[1:] * 2)
    with TemporaryDirectory() as folder:
        ours = show(asyncio.run(run(folder)))
    if other:
        print(f"\n{other}:")
        theirs = show(measure_other(other, sockets, rate, seconds))
        print("\nA play's processor time, this to that:", *(f"{ratio:.2f}" for ratio in ours / theirs))


if __name__ == "__main__":
    typer.run(main)
