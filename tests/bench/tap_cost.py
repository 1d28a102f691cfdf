"""What a tap costs, beside another checkout, on Linux: `python -m tests.bench.tap_cost FOLDER`."""

import asyncio
import json
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Annotated

import numpy as np
import typer

from tests.bench.usage import family_seconds
from tests.bot.running.process import PATIENCE, ROOT, hosted
from tests.bot.running.thumb import board_in, next_tap

WARMING = 20
"""Rounds that are not counted, in which caches fill."""
ROUND = 1.1
"""Seconds. Each player taps once in a round, which is within Telegram's pace, so every tap is drawn."""


async def tap(stand_in, user, random, delay):
    """Returns the bytes that it took to show the board."""
    await asyncio.sleep(delay)
    board = board_in(user.chat)
    before = board.content
    await user.press(board, next_tap(board.keyboard, random)).answer(PATIENCE)
    await stand_in.until(lambda: board.content is not before, PATIENCE)
    return len(board.photo) + len(board.text.encode()) + len(json.dumps(board.keyboard))


def used(host):
    """By all processes, judging included, and by the serving one."""
    serving, *workers = family_seconds(host.process.pid).values()
    return np.array([serving + sum(workers), serving])


async def measure(host, players, rounds, in_step):
    """Two on one screen, so that no computer thinks. The bots take turns, so that neither slows the other."""
    random, users = Random(1), [host.stand_in.user(f"Player {number}") for number in range(players)]
    for number, user in enumerate(users):
        user.send(f"/play two {('short', 'long')[number % 2]}")
    await host.start()
    await host.stand_in.until(lambda: all(board_in(user.chat) for user in users), 10 * PATIENCE)
    sizes = []
    for count in range(WARMING + rounds):
        if count == WARMING:
            before, sizes = used(host), []
        lag = await in_step.wait() / 2
        playing = enumerate(user for user in users if board_in(user.chat))
        taps = (tap(host.stand_in, user, random, ROUND * (n + lag) / players) for n, user in playing)
        sizes += (await asyncio.gather(asyncio.sleep(ROUND), *taps))[1:]
    total, serving = 1000 * (used(host) - before) / len(sizes)
    return total, serving, sum(sizes) / len(sizes) / 1000


def main(
    other: Annotated[Path, typer.Argument(exists=True, resolve_path=True)],
    players: int = 12,
    rounds: int = 40,
):
    async def run(root, in_step):
        with TemporaryDirectory() as folder:
            async with hosted(folder) as host:
                host.root = root
                return await measure(host, players, rounds, in_step)

    async def both():
        in_step = asyncio.Barrier(2)
        return await asyncio.gather(run(ROOT, in_step), run(other, in_step))

    ours, theirs = asyncio.run(both())
    print(f"{'For a tap':26}{'This':>8}{'Other':>8}{'Ratio':>8}")
    for name, our, their in zip(
        ("Processor time, ms", "… of the serving process", "Uploaded, KB"), ours, theirs, strict=True
    ):
        print(f"{name:26}{our:8.1f}{their:8.1f}{our / their:8.2f}")


if __name__ == "__main__":
    typer.run(main)
