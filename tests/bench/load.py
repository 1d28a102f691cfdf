"""Simulated players against a real `nardy run`, on Linux: `python -m tests.bench.load`."""

import asyncio
import gc
import time
from collections import defaultdict
from contextlib import suppress
from itertools import count, cycle
from random import Random
from tempfile import TemporaryDirectory
from typing import Annotated

import aiohttp
import numpy as np
import typer

from bot.chat.kit.buttons import ShowReview
from bot.sandbox.launch import free_port
from engine.rules.position import Variant
from engine.search.players import Level
from tests.bench.history import changing, copy_first_game, play_first_game, seat
from tests.bench.usage import family_megabytes, family_seconds
from tests.bot.running.process import hosted
from tests.bot.running.thumb import board_in, next_tap

OPPONENTS = (Level.MASTER, Level.STRONG, Level.MEDIUM, None)
"""None is a friend."""
MEMBERS = 10_000
LONGEST_WAIT = 60


async def fill(host, games, stored, random):
    """Returns the players, each with their opponent. The open games are at every stage."""
    players, opponents, first = {}, cycle(OPPONENTS), host.stand_in.user("Founder")
    async with changing(host, random) as tx:
        await play_first_game(tx, first)
        for _ in range(games):
            level = next(opponents)
            users = [host.stand_in.user("Player") for _ in range(1 if level else 2)]
            await seat(tx, users, level, random.choice(list(Variant)), random.randrange(40))
            players |= dict.fromkeys(users, level)
    host.sql("DELETE FROM outgoing WHERE slot IS NULL OR chat_id = ?", first.id)
    host.sql("DELETE FROM jobs")
    copy_first_game(host.database, stored, first.id + 1, MEMBERS, unreviewed=len(players))
    for user in players:
        user.chat.started = True
    return players


class Crowd:
    """Taps come at random moments, each from somebody who is on turn and has seen their board."""

    def __init__(self, host, players, random):
        self.host, self.players, self.random = host, players, random
        self.idle = list(players)
        self.seconds = defaultdict(list)

    async def tap_for(self, seconds, rate):
        end, due = time.monotonic() + seconds, time.monotonic()
        async with asyncio.TaskGroup() as taps:
            while (due := due + self.random.expovariate(rate)) < end:
                await asyncio.sleep(due - time.monotonic())
                for user in self.random.sample(self.idle, min(len(self.idle), 20)):
                    if (board := board_in(user.chat)) and (data := next_tap(board.keyboard, self.random)):
                        self.idle.remove(user)
                        taps.create_task(self._tap(user, board, data))
                        break

    async def keep_reviews_running(self):
        """Beside those of the games that end, one is asked for whenever none is waiting."""
        askers, since = zip(count(2), self.players), {}
        while True:
            waiting = {job for (job,) in self.host.sql("SELECT id FROM jobs")}
            since = dict.fromkeys(waiting, time.monotonic()) | since
            for job in since.keys() - waiting:
                self.seconds["review made"].append(time.monotonic() - since.pop(job))
            if not waiting and (asker := next(askers, None)):
                game, user = asker
                await user.press(user.chat.messages[0], ShowReview(game).data).answer(LONGEST_WAIT)
            await asyncio.sleep(0.1)

    async def _tap(self, user, board, data):
        began, before, level = time.monotonic(), board.content, self.players[user]
        toast, messages = None, len(user.chat.messages)

        def shown():
            """Tried for every waiting player at every change, so it looks for a new board only if need be."""
            moved = len(user.chat.messages) > messages and board_in(user.chat) is not board
            return moved or board.content is not before

        with suppress(TimeoutError):
            toast = await user.press(board, data).answer(LONGEST_WAIT)
        self.seconds["tap answered"].append(time.monotonic() - began)
        if toast == "":
            with suppress(TimeoutError):
                await self.host.stand_in.until(shown, LONGEST_WAIT)
            self.seconds["board shown"].append(time.monotonic() - began)
            if level is Level.MASTER and data.endswith("done"):
                self.seconds["… with Master's reply"].append(time.monotonic() - began)
        if level and not board_in(user.chat):
            user.send(f"/play {level}")
        self.idle.append(user)


async def measure(host, games, stored, rate, seconds, paced):
    random, port = Random(1), free_port()
    players = await fill(host, games, stored, random)
    host.stand_in.pace = paced
    await host.start("--port", str(port), paced=paced)
    await host.until(
        lambda: not host.sql("SELECT 1 FROM outgoing UNION SELECT 1 FROM tables WHERE awaits_computer")
    )
    gc.disable()  # A pause in the simulation would be charged to the bot.
    crowd, pid = Crowd(host, players, random), host.process.pid
    before, began = family_seconds(pid), time.monotonic()
    reviews = asyncio.create_task(crowd.keep_reviews_running())
    await crowd.tap_for(seconds, rate)
    reviews.cancel()
    took = time.monotonic() - began
    serving, *others = ((used - before.get(name, 0)) / took for name, used in family_seconds(pid).items())
    taps = len(crowd.seconds["tap answered"])
    print(f"{games} games open, {stored} stored, {taps / seconds:.1f} taps a second, done in {took:.0f} s")
    print(f"{'ms':24}{'count':>7}{'50%':>8}{'95%':>8}{'99%':>8}{'most':>8}")
    for name, times in crowd.seconds.items():
        print(
            f"{name:24}{len(times):7}"
            + "".join(f"{1000 * t:8.0f}" for t in np.percentile(times, (50, 95, 99, 100)))
        )
    sizes = family_megabytes(pid).values()
    print(f"Memory (PSS) {sum(sizes):.0f} MB, by process", *(f"{size:.0f}" for size in sizes))
    print(f"Of a core: serving {serving:.0%}, workers", *(f"{s:.0%}" for s in others if s >= 0.005))
    async with aiohttp.ClientSession() as session, session.get(f"http://127.0.0.1:{port}/health") as health:
        print(await health.text())
    print(*(line for line in host.log.splitlines() if " INFO " not in line), sep="\n", end="")


def main(
    games: int = 500,
    stored: Annotated[int, typer.Option(min=1000, help="Finished games in the database.")] = 10_000,
    rate: Annotated[float, typer.Option(help="Taps a second.")] = 30,
    seconds: int = 60,
    paced: Annotated[
        bool, typer.Option(help="Without Telegram's limits, the bot's own ceiling shows.")
    ] = True,
):
    async def run(folder):
        async with hosted(folder) as host:
            await measure(host, games, stored, rate, seconds, paced)

    with TemporaryDirectory() as folder:
        asyncio.run(run(folder))


if __name__ == "__main__":
    typer.run(main)
