"""From a game's last tap to its review, against a real `nardy run`: `python -m tests.bench.waiting`."""

import asyncio
import time
from random import Random
from tempfile import TemporaryDirectory
from typing import Annotated

import numpy as np
import typer

from tests.bot.running.process import PATIENCE, hosted
from tests.bot.running.thumb import board_in, next_tap


async def play(host, variant, pause, random):
    """Random plays against Strong. Most are mistakes, and so are judged twice."""
    await asyncio.sleep(random.uniform(0, 30))
    (user := host.stand_in.user("Player")).send(f"/play {variant} strong")
    await host.stand_in.until(lambda: board_in(user.chat), PATIENCE)
    while board := board_in(user.chat):
        await asyncio.sleep(pause)
        before, tapped = board.content, time.monotonic()
        user.press(board, next_tap(board.keyboard, random))
        await host.stand_in.until(lambda board=board, before=before: board.content is not before, PATIENCE)
    await host.stand_in.until(lambda: "export:" in str(user.chat.messages[-1].keyboard), PATIENCE)
    return time.monotonic() - tapped


def main(games: int = 20, pause: Annotated[float, typer.Option(help="Seconds before each tap.")] = 1.5):
    async def run(folder):
        async with hosted(folder) as host:
            host.stand_in.pace = True
            await host.start()
            return await asyncio.gather(
                *(play(host, ("short", "long")[seed % 2], pause, Random(seed)) for seed in range(games))
            )

    with TemporaryDirectory() as folder:
        half, most, slowest = np.percentile(asyncio.run(run(folder)), (50, 95, 100))
    print(f"{games} games at once: 50% in {half:.2f} s, 95% in {most:.2f} s, all in {slowest:.2f} s")


if __name__ == "__main__":
    typer.run(main)
