"""The memory of all the bot's processes, on Linux: `python -m tests.bench.memory`.

The bot starts with nothing compiled. Then its caches are filled, and every kind of worker is put to work.
"""

import asyncio
from contextlib import suppress
from random import Random
from tempfile import TemporaryDirectory

from bot.sandbox.launch import free_port
from tests.bench.load import Crowd, fill
from tests.bench.usage import family_megabytes
from tests.bot.club import data_of
from tests.bot.running.process import eventually, hosted
from tests.bot.running.samples import a_match_file

GAMES = 2000
"""More than the store's cache holds."""
PATIENCE = 600


async def peak_during(host, name, work):
    """PSS shares out the libraries, so no other Python may be running but this one."""
    peak, task = {}, asyncio.create_task(work)
    while not task.done():
        with suppress(OSError, TypeError):  # A process has just ended.
            peak = max(peak, family_megabytes(host.process.pid), key=lambda sizes: sum(sizes.values()))
        await asyncio.sleep(0.25)
    task.result()
    print(f"{name:28}{sum(peak.values()):5.0f} MB, by process", *(f"{size:.0f}" for size in peak.values()))


async def use_everything(host, players, random):
    for game in ("short", "long"):
        student, analyst = host.stand_in.user("Student"), host.stand_in.user("Analyst")
        student.send_file("game.mat", a_match_file(80))
        for command in (f"/puzzle {game}", "/games", "/stats", "/rules"):
            student.send(command)
        analyst.send(f"/position {game} start 6-5")
        await eventually(lambda chat=analyst.chat: "Roll out" in str([m.keyboard for m in chat.messages]))
        analyst.press(answer := analyst.chat.messages[-1], data_of(answer, "Roll out"))
    await Crowd(host, players, random).tap_for(30, 30)


async def main(folder):
    async with hosted(folder) as host:
        players = await fill(host, GAMES, 10_000, random := Random(1))
        host.stand_in.pace = False
        host.settings |= {"XDG_CACHE_HOME": folder, "NARDY_APP_URL": f"http://127.0.0.1:{free_port()}/"}
        await host.start()
        await peak_during(host, "The first start", eventually(lambda: "Serving" in host.log, PATIENCE))
        drawn = eventually(lambda: not host.sql("SELECT 1 FROM outgoing LIMIT 1"), PATIENCE)
        await peak_during(host, "Every board drawn", drawn)
        await peak_during(host, "Every kind of work", use_everything(host, players, random))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(main(folder))
