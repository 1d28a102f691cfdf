"""From the start of `nardy run` to its first answer and its first board: `python -m tests.bench.start`."""

import asyncio
import statistics
import time
from tempfile import TemporaryDirectory

import typer

from tests.bot.running.process import PATIENCE, hosted
from tests.bot.running.thumb import board_in


async def one_start(host):
    user = host.stand_in.user("Anna")
    user.send("/start")
    user.send("/play master")
    began = time.perf_counter()
    await host.start()
    await host.stand_in.until(lambda: user.chat.messages[-1].from_bot, PATIENCE)
    answered = time.perf_counter() - began
    await host.stand_in.until(lambda: board_in(user.chat), PATIENCE)
    drawn = time.perf_counter() - began
    host.process.terminate()
    await host.process.wait()
    return answered, drawn


async def measure(starts):
    with TemporaryDirectory() as folder:
        async with hosted(folder) as host:
            await one_start(host)  # This one may compile.
            return [await one_start(host) for _ in range(starts)]


def main(starts: int = 5):
    answered, drawn = map(statistics.median, zip(*asyncio.run(measure(starts)), strict=True))
    print(f"Median of {starts} starts: first answer {answered:.2f} s, first board {drawn:.2f} s")


if __name__ == "__main__":
    typer.run(main)
